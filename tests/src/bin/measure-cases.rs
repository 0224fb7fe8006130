//! Writes what gcc or clang does with each case of `tests/cases` to the `.out` file beside it.
//!
//! Usage: `measure-cases GCC...`, with the paths of the gccs, beyond Debian's, that cases ask for.

use std::process::Command;

use rucc_tests::cases::{Case, FOLDER, Output, Run};
use rucc_tests::compilers::Compiler;

fn main() {
    let mut compilers = Compiler::debian_gccs();
    compilers.extend(std::env::args().skip(1).map(|path| Compiler::gcc(&path)));
    for case in Case::all() {
        let transcript = case.transcript(|run| preprocess(&compilers, run));
        std::fs::write(case.stored(), transcript).expect(&case.name);
    }
}

fn preprocess(compilers: &[Compiler], run: &Run) -> Output {
    let is_wanted = |compiler: &&Compiler| {
        compiler.target.triple() == run.target
            && run.version.starts_with(&format!("{}.", compiler.major))
    };
    let gcc = || compilers.iter().find(is_wanted).unwrap_or_else(|| panic!("no gcc for {run:?}"));
    let mut command = Command::new(if run.is_clang { "clang-22" } else { &gcc().command[0] });
    command.args(run.is_clang.then(|| format!("--target={}", run.target)));
    if run.has_builtin_headers {
        // This keeps gcc's <limits.h> from going on to the C library's.
        command.arg("-D_LIBC_LIMITS_H_");
    }
    command.args(&run.arguments).current_dir(FOLDER).env("LC_ALL", "C");
    let output = command.output().expect("the compiler runs");
    Output { succeeded: output.status.success(), text: output.stdout, errors: output.stderr }
}
