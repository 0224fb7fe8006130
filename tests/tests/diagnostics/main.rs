//! Every row of the checker's and the lexer's tables of diagnostics is drawn by a case whose outcome was
//! measured from a compiler. The preprocessor words its messages in place, and has no table.

mod table;

use std::collections::BTreeSet;

use rucc_lex::{Diagnostic, Severity, literal};
use rucc_tests::cases::{Case, preprocess};
use rucc_tests::literals::{Measurement, measurements};
use rucc_tests::verdicts::{CLANG_FILE, FILE, Row, UNSUPPORTED_FILE};
use table::{Problem, Template, lexer_texts};

struct Tables {
    problems: Vec<Problem>,
    lexer: Vec<Template>,
}

impl Tables {
    fn read() -> Self {
        let lexer = lexer_texts().iter().map(|text| Template::new(text)).collect();
        Self { problems: Problem::all(), lexer }
    }

    /// The rows whose texts account for most of `message`, unless one of the lexer's does better.
    fn likeliest(&self, message: &str) -> Vec<&Problem> {
        let all = self.problems.iter().map(|it| &it.template).chain(&self.lexer);
        let most = all.filter(|it| it.gives(message)).map(Template::length).max();
        let is_best = |it: &Template| it.gives(message) && Some(it.length()) >= most;
        self.problems.iter().filter(|it| is_best(&it.template)).collect()
    }

    /// The row that `diagnostic` came from, if only one can have given it.
    fn problem(&self, diagnostic: &Diagnostic, row: &Row) -> Option<&Problem> {
        let mut found = self.likeliest(&diagnostic.message);
        if found.len() > 1 {
            found.retain(|it| it.could_be(diagnostic, row.flags.contains("-pedantic-errors")));
        }
        found.pop().filter(|_| found.is_empty())
    }
}

/// What the checker says about places in the program of `row`, without what the preprocessor says.
fn checked(row: &Row) -> Vec<Diagnostic> {
    let mut tokens = row.preprocessor();
    let mut said = rucc_sema::parse(&mut tokens).diagnostics().to_vec();
    said.retain(|it| it.location.is_some() && !tokens.diagnostics().contains(it));
    said
}

fn all_rows() -> impl Iterator<Item = Row> {
    [FILE, CLANG_FILE, UNSUPPORTED_FILE]
        .into_iter()
        .flat_map(Row::all)
        .chain(Row::of_warning_cases())
}

#[test]
fn each_of_the_checkers_diagnostics_is_drawn() {
    let tables = Tables::read();
    let mut undrawn: BTreeSet<_> = tables.problems.iter().map(|it| &it.name).collect();
    assert!(undrawn.len() > 300, "only {} rows were read", undrawn.len());
    for row in all_rows() {
        for diagnostic in checked(&row) {
            let notes = diagnostic.notes.iter().map(|note| tables.likeliest(&note.message));
            let notes = notes.filter(|found| found.len() == 1).flatten();
            for problem in notes.chain(tables.problem(&diagnostic, &row)) {
                undrawn.remove(&problem.name);
            }
        }
    }
    assert!(undrawn.is_empty(), "no case draws these {}: {undrawn:?}", undrawn.len());
}

#[test]
fn what_is_not_supported_is_called_so() {
    let (tables, mut wrong) = (Tables::read(), Vec::new());
    for row in Row::all(UNSUPPORTED_FILE) {
        let error = checked(&row).into_iter().find(|it| it.severity > Severity::Warning);
        let problem = error.as_ref().and_then(|it| tables.problem(it, &row));
        // The lexer's messages have no row.
        let says_so = problem.is_none()
            && error.as_ref().is_some_and(|it| it.message.ends_with("is not supported"));
        if row.verdict.starts_with("error")
            || !(says_so || problem.is_some_and(Problem::is_refusal))
        {
            wrong.push(format!("{row}\n    rucc: {:?}", error.map(|it| it.message)));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn each_of_the_lexers_diagnostics_is_drawn() {
    let mut said = BTreeSet::new();
    measurements(|Measurement { text, dialect, target, .. }| {
        match literal::constant(&text.split(' ').collect::<Vec<_>>(), dialect, target) {
            Ok(decoded) => said.extend(decoded.remarks.iter().map(ToString::to_string)),
            Err(error) => _ = said.insert(error.to_string()),
        }
    });
    said.extend(all_rows().flat_map(|row| checked(&row)).map(|it| it.message));
    for case in Case::all() {
        case.transcript(|run| {
            let output = preprocess(run, &[]);
            let errors = String::from_utf8_lossy(&output.errors);
            let lines = errors.lines().filter(|line| !line.starts_with(' '));
            said.extend(lines.filter_map(|line| line.splitn(3, ": ").nth(2)).map(str::to_owned));
            output
        });
    }
    let mut undrawn = lexer_texts();
    assert!(undrawn.len() > 60, "only {} texts were read", undrawn.len());
    undrawn.retain(|text| {
        // An option may follow, and the name of an extension is only the start of its message.
        let endings = ["", " [-W{}]", " is an extension in this dialect{}"];
        let templates = endings.map(|ending| Template::new(&[text, ending].concat()));
        !said.iter().any(|message| templates.iter().any(|it| it.gives(message)))
    });
    assert!(undrawn.is_empty(), "no case draws these: {undrawn:#?}");
}
