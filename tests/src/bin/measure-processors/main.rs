//! Writes the tables in `rucc-target/src/processor`: what each processor flag does to the macros.
//!
//! ```text
//! cargo run -p rucc-tests --bin measure-processors -- [TABLE...]
//! ```
//!
//! It runs the compiler on each model, and on each flag after a range of models. From those runs it
//! works out rules. Then it tries random commands, learns from each that the rules get wrong, and
//! goes on until they get none wrong. The runs are kept in `target/`, so a second try is quick.

mod facts;
mod learn;
mod oracle;
mod subjects;
mod survey;

use std::path::Path;

fn main() -> std::io::Result<()> {
    let wanted: Vec<String> = std::env::args().skip(1).collect();
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    for subject in subjects::ALL {
        if wanted.is_empty() || wanted.iter().any(|name| name == subject.name) {
            let runs = root.join("target/processors").join(subject.name);
            let text = survey::table(subject, oracle::Oracle::open(subject, &runs)?);
            let folder = root.join("rucc-target/src/processor");
            std::fs::write(folder.join(subject.name).with_extension("txt"), text)?;
        }
    }
    Ok(())
}
