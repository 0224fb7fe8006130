//! Writes what gcc says to each program of `tests/data/verdicts.txt` at the start of its row, and
//! what `clang-22` says to those of `clang-verdicts.txt`.
//!
//! Usage: `measure-verdicts GCC...`, with the path of an x86-64 gcc of each version that the rows name.
//! With none, only clang is asked.

use rucc_tests::compilers::{Compiler, Printed};
use rucc_tests::verdicts::{CLANG_FILE, FILE, Row, verdict};

fn main() {
    let compilers: Vec<_> = std::env::args().skip(1).map(|path| Compiler::gcc(&path)).collect();
    rewrite(CLANG_FILE, |row| {
        if check(&Compiler::clang(&row.compiler), row).succeeded { "ok" } else { "error" }
            .to_owned()
    });
    if compilers.is_empty() {
        return;
    }
    rewrite(FILE, |row| {
        let gcc = compilers
            .iter()
            .find(|gcc| gcc.major.to_string() == row.compiler)
            .unwrap_or_else(|| panic!("no gcc for {row}"));
        verdict(&check(gcc, row).errors)
    });
}

fn check(compiler: &Compiler, row: &Row) -> Printed {
    let arguments: Vec<_> =
        row.flags.split_whitespace().chain(["-fsyntax-only", "-xc", "-"]).collect();
    compiler.run(&arguments, &row.source())
}

fn rewrite(file: &str, measure: impl Fn(&Row) -> String) {
    let line = |mut row: Row| {
        row.verdict = measure(&row);
        format!("{row}\n")
    };
    std::fs::write(file, Row::all(file).into_iter().map(line).collect::<String>()).expect(file);
}
