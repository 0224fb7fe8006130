//! The checker says to each program of `data/verdicts.txt` what gcc said, and likewise for clang.

use rucc_driver::Report;
use rucc_lex::{Diagnostic, Severity, SourceMap};
use rucc_tests::verdicts::{CLANG_FILE, FILE, Row, verdict};

fn verdict_of(diagnostics: &[Diagnostic], sources: &SourceMap) -> String {
    let mut report = Report::plain("rucc");
    diagnostics.iter().for_each(|diagnostic| report.add(diagnostic, Some(sources)));
    verdict(&String::from_utf8_lossy(&report.into_bytes()))
}

#[test]
fn verdicts_are_gccs_with_and_without_a_tree() {
    let rows = Row::all(FILE);
    assert!(!rows.is_empty());
    let mut wrong = Vec::new();
    for row in rows {
        let (unit, mut tokens) = (rucc_sema::parse(&mut row.preprocessor()), row.preprocessor());
        let checked = rucc_sema::check(&mut tokens);
        let said = [
            verdict_of(unit.diagnostics(), unit.sources()),
            verdict_of(&checked, tokens.sources()),
        ];
        if said.iter().any(|it| *it != row.verdict) {
            wrong.push(format!("{row}\n    rucc: {said:?}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn verdicts_are_clangs_with_and_without_a_tree() {
    let rows = Row::all(CLANG_FILE);
    assert!(!rows.is_empty());
    let mut wrong = Vec::new();
    for row in rows {
        let unit = rucc_sema::parse(&mut row.preprocessor());
        let checked = rucc_sema::check(&mut row.preprocessor());
        for diagnostics in [unit.diagnostics(), &checked] {
            let error = diagnostics.iter().find(|it| it.severity > Severity::Warning);
            if error.map_or("ok", |_| "error") != row.verdict {
                wrong.push(format!("{row}\n    rucc: {:?}", error.map(|it| &it.message)));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
