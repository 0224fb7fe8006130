//! Writes what its compiler says to each program of `verdicts.txt`, `clang-verdicts.txt` and
//! `unsupported.txt` in `tests/data` at the start of its row.
//!
//! Usage: `measure-verdicts GCC...`, with the path of an x86-64 gcc of each version that the rows name.
//! With none, only `clang-22` is asked.

use rucc_tests::compilers::Compiler;
use rucc_tests::verdicts::{CLANG_FILE, FILE, Reference, Row, UNSUPPORTED_FILE, verdict};

fn main() {
    let gccs: Vec<_> = std::env::args().skip(1).map(|path| Compiler::gcc(&path)).collect();
    let line = |mut row: Row| {
        if !gccs.is_empty() || matches!(row.reference(), Reference::Clang(_)) {
            row.verdict = measure(&row, &gccs);
        }
        format!("{row}\n")
    };
    for file in [CLANG_FILE, UNSUPPORTED_FILE, FILE] {
        std::fs::write(file, Row::all(file).into_iter().map(line).collect::<String>()).expect(file);
    }
}

fn measure(row: &Row, gccs: &[Compiler]) -> String {
    let arguments: Vec<_> =
        row.flags.split_whitespace().chain(["-fsyntax-only", "-xc", "-"]).collect();
    let run = |compiler: &Compiler| compiler.run(&arguments, &row.source());
    match row.reference() {
        Reference::Gcc(major) => {
            let gcc = gccs.iter().find(|gcc| gcc.major == major);
            verdict(&run(gcc.unwrap_or_else(|| panic!("no gcc for {row}"))).errors)
        }
        Reference::CrossGcc(triple) => {
            verdict(&run(&Compiler::gcc(&format!("{triple}-gcc"))).errors)
        }
        Reference::Clang(triple) if run(&Compiler::clang(triple)).succeeded => "ok".to_owned(),
        Reference::Clang(_) => "error".to_owned(),
    }
}
