//! Stores what Debian's eight gccs make of the constants and records in `tests/data/constants/`.
//!
//! ```text
//! cargo run -p rucc-tests --bin measure-constants
//! ```
//!
//! rucc is asked only for the names of the sample's records and members.

use std::fs;
use std::path::Path;

use rucc_tests::compilers::Compiler;
use rucc_tests::{expressions, probe, records, units};

const RECORDS_LEGEND: &str = "\
What gcc 12 gave for `records::sample()`: a record's size and alignment in bytes, then each named
member's offset and a bit-field's width in bits. `measure-constants` writes this file.";
const VALUES_LEGEND: &str = "\
What gcc 12 gave for each expression of `expressions.txt`: its type and bytes, or `-` if it is no
static initializer. The digits stand for the targets in the next line. `measure-constants` writes
this file.";

fn main() -> std::io::Result<()> {
    let folder = Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/data/constants"));
    let (compilers, sample) = (Compiler::debian_gccs(), records::sample());

    let mut text = RECORDS_LEGEND.to_owned();
    for compiler in &compilers {
        let names = units::records(compiler.target.triple(), &units::SEALED, &sample);
        let lines = probe::layout_lines(compiler, &[], &sample, &names);
        text += &format!("\n= {}\n{}", compiler.target.triple(), lines.join("\n"));
    }
    fs::write(folder.join("records.txt"), text + "\n")?;

    let triples: Vec<_> = compilers.iter().map(|compiler| compiler.target.triple()).collect();
    let mut text = format!("{VALUES_LEGEND}\n= {}\n", triples.join(" "));
    for group in expressions::groups() {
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
    fs::write(folder.join("values.txt"), text)
}
