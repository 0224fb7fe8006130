//! Writes what gcc says to each program of `tests/data/verdicts.txt` at the start of its row.
//!
//! Usage: `measure-verdicts GCC...`, with the path of an x86-64 gcc of each version that the rows name.

use rucc_tests::compilers::Compiler;
use rucc_tests::verdicts::{FILE, Row, verdict};

fn main() {
    let compilers: Vec<_> = std::env::args().skip(1).map(|path| Compiler::gcc(&path)).collect();
    let measure = |mut row: Row| {
        let gcc = compilers
            .iter()
            .find(|gcc| gcc.major == row.major)
            .unwrap_or_else(|| panic!("no gcc for {row}"));
        let arguments: Vec<_> =
            row.flags.split_whitespace().chain(["-fsyntax-only", "-xc", "-"]).collect();
        row.verdict = verdict(&gcc.run(&arguments, &row.source()).errors);
        format!("{row}\n")
    };
    std::fs::write(FILE, Row::all().into_iter().map(measure).collect::<String>()).expect(FILE);
}
