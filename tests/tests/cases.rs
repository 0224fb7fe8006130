//! Runs the stored cases, and compares bytes and diagnostics with what gcc gave.

use bstr::ByteSlice;
use pretty_assertions::StrComparison;
use rucc_tests::cases::{Case, FOLDER, preprocess};

/// Fails with every case for which `pair` gives two different transcripts.
fn check(pair: impl Fn(&Case) -> (Vec<u8>, Vec<u8>)) {
    let cases = Case::all();
    assert!(!cases.is_empty(), "no cases in {FOLDER}");
    let mut failed = Vec::new();
    for case in &cases {
        let (expected, actual) = pair(case);
        if expected != actual {
            let (expected, actual) = (expected.to_str_lossy(), actual.to_str_lossy());
            println!("{}\n{}", case.name, StrComparison::new(&expected, &actual));
            failed.push(&case.name);
        }
    }
    assert!(failed.is_empty(), "these cases differ: {failed:?}");
}

#[test]
fn cases_give_what_their_compilers_give() {
    check(|case| {
        let stored = std::fs::read(case.stored()).expect("measure-cases has been run");
        // On Windows, `__FILE_NAME__` starts after a backslash too.
        let name = if cfg!(windows) { r#" "b\"c" "modes"# } else { r#" "a\\b\"c" "modes"# };
        (stored.replace(r#" "a\\b\"c" "modes"#, name), case.transcript(|run| preprocess(run, &[])))
    });
}

#[test]
fn reading_bodies_eagerly_changes_nothing() {
    // Both sides force in a file of the same shape, so that the same markers are printed.
    let after = |case: &Case, header: &str| {
        let transcript = case.transcript(|run| preprocess(run, &["-imacros", header]));
        // A rule of clang's has a space between all its tokens.
        transcript
            .replace(header, "forced.h")
            .replace(header.replace('/', " / ").replace('.', " . "), "")
    };
    check(|case| (after(case, "inc/lazy.h"), after(case, "inc/eager.h")));
}
