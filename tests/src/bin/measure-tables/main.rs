//! Measures the tables that the product embeds: gcc's flags, attributes, built-in functions and
//! x86 processors.
//!
//! ```text
//! cargo run -p rucc-tests --bin measure-tables -- GCC13 GCC14 GCC15
//! ```
//!
//! The arguments are the paths of newer x86-64 gccs, oldest first. Debian's gcc 12 for each target
//! is found by its name.

mod flags;
mod models;
mod names;

use std::path::Path;

use rucc_tests::compilers::Compiler;

fn main() -> std::io::Result<()> {
    let targets = Compiler::debian_gccs();
    let mut versions = vec![targets[0].clone()];
    versions.extend(std::env::args().skip(1).map(|path| Compiler::gcc(&path)));
    assert!(versions.len() > 1, "give the paths of gcc 13, 14 and 15");

    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let write = |path: &str, legend: &str, rows: Vec<String>| {
        let note = "Written by the measure-tables program of rucc-tests.";
        let legend = legend.lines().chain([note]).map(|line| format!("# {line}\n"));
        let rows = rows.into_iter().map(|row| row + "\n");
        std::fs::write(root.join(path), legend.chain(rows).collect::<String>())
    };
    write("rucc-target/src/x86/models.txt", models::LEGEND, models::measure(&versions))?;
    let survey = names::Survey::new(&versions, &targets);
    write(
        "rucc-compiler/src/features/attributes.txt",
        names::ATTRIBUTES_LEGEND,
        survey.attributes(),
    )?;
    write("rucc-compiler/src/features/builtins.txt", names::BUILTINS_LEGEND, survey.builtins())?;
    write(
        "rucc-compiler/src/predefined/gcc_flags.txt",
        flags::LEGEND,
        flags::measure(&versions, &targets),
    )
}

/// The completions that gcc offers for the start of a flag.
fn completions(gcc: &Compiler, start: &str) -> Vec<String> {
    gcc.run(&[&format!("--completion={start}")], "").output.lines().map(str::to_owned).collect()
}
