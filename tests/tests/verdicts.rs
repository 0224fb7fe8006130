//! The checker says to each program of `data/verdicts.txt` what gcc said.

use rucc_driver::Report;
use rucc_lex::{Diagnostic, SourceMap};
use rucc_tests::units::{SEALED, preprocessor};
use rucc_tests::verdicts::{Row, verdict};

fn verdict_of(diagnostics: &[Diagnostic], sources: &SourceMap) -> String {
    let mut report = Report::plain("rucc");
    diagnostics.iter().for_each(|diagnostic| report.add(diagnostic, Some(sources)));
    verdict(&String::from_utf8_lossy(&report.into_bytes()))
}

#[test]
fn verdicts_are_gccs_with_and_without_a_tree() {
    let rows = Row::all();
    assert!(!rows.is_empty());
    let mut wrong = Vec::new();
    for row in rows {
        let version = format!("-fgnuc-version={}.2.0", row.major);
        let flags: Vec<_> =
            SEALED.into_iter().chain([&*version]).chain(row.flags.split_whitespace()).collect();
        let start = || preprocessor("x86_64-linux-gnu", &flags, &row.source());
        let (unit, mut tokens) = (rucc_sema::parse(&mut start()), start());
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
