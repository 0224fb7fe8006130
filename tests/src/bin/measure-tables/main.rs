//! Measures the tables that the product embeds: gcc's flags, attributes, built-in functions and
//! x86 processors.
//!
//! ```text
//! cargo run -p rucc-tests --bin measure-tables -- GCC13 GCC14 GCC15
//! ```
//!
//! The arguments are the paths of newer x86-64 gccs, oldest first. Debian's gcc 12 for each target
//! is found by its name, as are `arm-none-eabi-gcc` and `avr-gcc`. Arguments such as
//! `signatures.txt` choose some of the tables.

mod census;
mod diagnostics;
mod flags;
mod functions;
mod models;
mod names;
mod needs;
mod scalars;
mod signature;
mod uses;
mod verdicts;

use std::cell::LazyCell;
use std::path::Path;

use rucc_tests::compilers::Compiler;

fn main() -> std::io::Result<()> {
    let (chosen, paths): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|argument| argument.ends_with(".txt"));
    let targets = Compiler::debian_gccs();
    let mut versions = vec![targets[0].clone()];
    versions.extend(paths.iter().map(|path| Compiler::gcc(path)));
    assert!(versions.len() > 1, "give the paths of gcc 13, 14 and 15");

    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let write = |path: &str, legend: &str, measure: &dyn Fn() -> Vec<String>| {
        if !chosen.is_empty() && !chosen.iter().any(|name| Path::new(path).ends_with(name)) {
            return Ok(());
        }
        let note = "Written by the measure-tables program of rucc-tests.";
        let legend = legend.lines().chain([note]).map(|line| format!("# {line}\n"));
        let rows = measure().into_iter().map(|row| row + "\n");
        std::fs::write(root.join(path), legend.chain(rows).collect::<String>())
    };
    let feature = |name: &str| format!("rucc-compiler/src/features/{name}");
    write("rucc-target/src/x86/models.txt", models::LEGEND, &|| models::measure(&versions))?;
    let survey = LazyCell::new(|| names::Survey::new(&versions, &targets));
    write(&feature("attributes.txt"), names::ATTRIBUTES_LEGEND, &|| survey.attributes())?;
    write(&feature("builtins.txt"), names::BUILTINS_LEGEND, &|| survey.builtins())?;
    let builtins = std::fs::read_to_string(root.join(feature("builtins.txt")))?;
    write(&feature("signatures.txt"), functions::LEGEND, &|| {
        functions::measure(&versions, &targets, &builtins)
    })?;
    let signatures = std::fs::read_to_string(root.join(feature("signatures.txt")))?;
    write(&feature("builtins_needs.txt"), needs::LEGEND, &|| {
        needs::measure(&versions, &targets, &builtins, &signatures)
    })?;
    write("tests/data/macros/builtin_types.txt", functions::SAMPLE_LEGEND, &|| {
        functions::sample(&versions, &targets)
    })?;
    let attributes = std::fs::read_to_string(root.join(feature("attributes.txt")))?;
    write(&feature("verdicts.txt"), verdicts::LEGEND, &|| {
        verdicts::measure(&versions, &targets, &attributes)
    })?;
    write("tests/data/macros/attribute_uses.txt", uses::LEGEND, &|| uses::measure(&targets))?;
    write(&feature("scalars.txt"), scalars::LEGEND, &|| scalars::measure(&targets))?;
    write("rucc-compiler/src/predefined/gcc_flags.txt", flags::LEGEND, &|| {
        flags::measure(&versions, &targets)
    })
}

/// The words of each row of a table.
fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().filter(|line| !line.starts_with('#')).map(|line| line.split(' ').collect())
}

/// The completions that gcc offers for the start of a flag.
fn completions(gcc: &Compiler, start: &str) -> Vec<String> {
    gcc.run(&[&format!("--completion={start}")], "").output.lines().map(str::to_owned).collect()
}
