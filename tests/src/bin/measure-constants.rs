//! Stores what Debian's eight gccs and clang make of the constants and records in `tests/data/constants/`.
//!
//! ```text
//! cargo run -p rucc-tests --bin measure-constants
//! ```
//!
//! rucc is asked only for the names of the sample's records and members.

use std::fs;
use std::path::Path;

use rucc_target::Family;
use rucc_tests::compilers::Compiler;
use rucc_tests::expressions::Group;
use rucc_tests::{expressions, probe, records, units};

const RECORDS_LEGEND: &str = "\
What gcc 12, or 5.4 for AVR, gave for `records::sample()`: a record's size and alignment in bytes, then each named
member's offset and a bit-field's width in bits. `measure-constants` writes this file.";
const VALUES_LEGEND: &str = "\
What gcc 12 gave for each expression of `expressions.txt`: its type and bytes, or `-` if it is no
static initializer. The digits stand for the targets in the next line. `measure-constants` writes
this file.";

/// One triple for each set of rules that clang has.
const CLANG_RECORDS: &str = "x86_64-linux-gnu i686-linux-gnu aarch64-linux-gnu aarch64-apple-darwin \
    thumbv6m-none-eabi powerpc-linux-gnu x86_64-w64-windows-gnu x86_64-pc-windows-msvc i686-pc-windows-msvc";
const CLANG_VALUES: &str =
    "x86_64-linux-gnu i686-linux-gnu aarch64-apple-darwin x86_64-pc-windows-msvc";

fn main() -> std::io::Result<()> {
    let folder = Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/data/constants"));
    let (compilers, sample) = (Compiler::debian_gccs(), records::sample(Family::Gcc));

    let mut text = RECORDS_LEGEND.to_owned();
    for compiler in compilers.iter().chain([&Compiler::gcc("avr-gcc")]) {
        let names = units::records(compiler.target.triple(), &units::SEALED, &sample);
        let lines = probe::layout_lines(compiler, &[], &sample, &names);
        text += &format!("\n= {}\n{}", compiler.target.triple(), lines.join("\n"));
    }
    fs::write(folder.join("records.txt"), text + "\n")?;

    let (mut text, sample) = (
        RECORDS_LEGEND.replace("gcc 12, or 5.4 for AVR,", "clang 22"),
        records::sample(Family::Clang),
    );
    for triple in CLANG_RECORDS.split_whitespace() {
        let names = units::records(triple, &units::SEALED_CLANG, &sample);
        let lines =
            probe::layout_lines(&Compiler::clang(triple), &records::CLANG_FLAGS, &sample, &names);
        text += &format!("\n= {triple}\n{}", lines.join("\n"));
    }
    fs::write(folder.join("clang-records.txt"), text + "\n")?;

    fs::write(folder.join("values.txt"), values(VALUES_LEGEND, &compilers, expressions::groups()))?;
    let clangs: Vec<_> = CLANG_VALUES.split_whitespace().map(Compiler::clang).collect();
    let legend =
        VALUES_LEGEND.replace("gcc 12", "clang 22").replace("`expressions", "`clang-expressions");
    fs::write(
        folder.join("clang-values.txt"),
        values(&legend, &clangs, expressions::clang_groups()),
    )
}

fn values(legend: &str, compilers: &[Compiler], groups: Vec<Group>) -> String {
    let triples: Vec<_> = compilers.iter().map(|compiler| compiler.target.triple()).collect();
    let mut text = format!("{legend}\n= {}\n", triples.join(" "));
    for group in groups {
        let measure =
            |compiler| probe::constants(compiler, &group.flags, group.prelude, &group.expressions);
        let answers: Vec<_> = compilers.iter().map(measure).collect();
        for (index, expression) in group.expressions.iter().enumerate() {
            text += &format!("{expression}\n");
            let mut outcomes = Vec::<(String, &str)>::new();
            for (target, answer) in answers.iter().map(|answers| &answers[index]).enumerate() {
                match outcomes.iter_mut().find(|(_, known)| known == answer) {
                    Some((digits, _)) => *digits += &target.to_string(),
                    None => outcomes.push((target.to_string(), answer)),
                }
            }
            text.extend(outcomes.iter().map(|(digits, answer)| format!("\t{digits} {answer}\n")));
        }
    }
    text
}
