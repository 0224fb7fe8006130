//! The literals of `data/literals/measured.txt`, with what each gcc gave for them.

use std::collections::HashMap;

use rucc_lex::{Dialect, GccVersion};
use rucc_target::Target;

const MEASURED: &str = include_str!("../data/literals/measured.txt");

/// One literal under one compiler.
#[derive(Debug)]
pub struct Measurement<'a> {
    /// Its tokens, which spaces separate.
    pub text: &'a str,
    /// The line that describes the compiler.
    pub compiler: &'a str,
    /// The compiler's dialect.
    pub dialect: &'a Dialect,
    /// Its target.
    pub target: &'a Target,
    /// What it gave, in the form that `measure-literals` writes.
    pub outcome: &'a str,
}

/// Calls `take` with each.
pub fn measurements(mut take: impl FnMut(Measurement<'_>)) {
    let (mut compilers, mut text) = (HashMap::new(), "");
    for line in MEASURED.lines().filter(|line| !line.starts_with('#')) {
        if let ["=", letter, triple, version, standard] = line.split(' ').collect::<Vec<_>>()[..] {
            let dialect = GccVersion::parse(version).and_then(|it| Dialect::from_std(standard, it));
            let compiler = (line, dialect.expect(line), Target::from_triple(triple).expect(line));
            compilers.insert(letter.parse::<char>().expect(line), compiler);
        } else if let Some(row) = line.strip_prefix('\t') {
            let (letters, outcome) = row.split_once(' ').expect(line);
            for (compiler, dialect, target) in letters.chars().map(|letter| &compilers[&letter]) {
                take(Measurement { text, compiler, dialect, target, outcome });
            }
        } else {
            text = line;
        }
    }
}
