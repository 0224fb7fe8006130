//! The literal decoders against what gcc gave: type, bytes, sign in `#if` and diagnostics.
//!
//! To add a case, put it in `data/literals/corners.txt` and run `measure-literals`.

use rucc_lex::literal::{self, Constant, Number};
use rucc_lex::{Dialect, GccVersion};
use rucc_target::Target;
use std::collections::HashMap;

const MEASURED: &str = include_str!("../data/literals/measured.txt");

#[test]
fn literals_decode_as_in_gcc() {
    let mut compilers = HashMap::new();
    let (mut text, mut checked, mut wrong) = ("", 0, Vec::new());
    for line in MEASURED.lines().filter(|line| !line.starts_with('#')) {
        if let ["=", letter, triple, version, standard] = line.split(' ').collect::<Vec<_>>()[..] {
            let dialect = Dialect::from_std(standard, GccVersion::parse(version).unwrap()).unwrap();
            let compiler = (line, dialect, Target::from_triple(triple).unwrap());
            compilers.insert(letter.parse::<char>().unwrap(), compiler);
        } else if let Some(row) = line.strip_prefix('\t') {
            let (letters, expected) = row.split_once(' ').unwrap();
            for (name, dialect, target) in letters.chars().map(|letter| &compilers[&letter]) {
                let ours = outcome(text, dialect, target).unwrap_or("error".into());
                if ours != expected {
                    wrong.push(format!("{text} {name}\n  gcc:  {expected}\n  rucc: {ours}"));
                }
                checked += 1;
            }
        } else {
            text = line;
        }
    }
    assert!(checked > 10_000, "only {checked} measurements were read");
    assert!(wrong.is_empty(), "{} of {checked} differ:\n{}", wrong.len(), wrong.join("\n"));
}

/// In the form that `measure-literals` writes. `None` where gcc would give an error, as it does
/// for a user-defined suffix that nothing declares.
fn outcome(text: &str, dialect: &Dialect, target: &Target) -> Option<String> {
    let tokens: Vec<_> = text.split(' ').collect();
    let decoded =
        literal::constant(&tokens, dialect, target).ok().filter(|it| it.user_suffix.is_none())?;
    let ty = match &decoded.value {
        Constant::String(string) => format!("{}[]", string.element_type()),
        other => other.type_name(),
    };
    let bytes: String =
        decoded.value.bytes(target).iter().map(|byte| format!("{byte:02x}")).collect();
    let sign = match is_unsigned_in_condition(text.as_bytes(), dialect, target) {
        Some(true) => " unsigned",
        Some(false) => " signed",
        None => "",
    };
    let describe = |remark: &literal::Remark| match remark.option(dialect) {
        Some(option) => format!(" {:?}:{option}", remark.severity(dialect)),
        None => format!(" {:?}", remark.severity(dialect)),
    };
    let mut remarks: Vec<_> = decoded.remarks.iter().map(describe).collect();
    remarks.sort();
    Some(format!("{ty}; {bytes};{sign};{}", remarks.concat()))
}

fn is_unsigned_in_condition(text: &[u8], dialect: &Dialect, target: &Target) -> Option<bool> {
    match Number::parse(text, dialect).map(|decoded| decoded.value) {
        Ok(Number::Integer(it)) => (!it.is_imaginary).then_some(it.is_unsigned_in_condition()),
        Ok(_) => None,
        Err(_) => {
            Some(literal::character(text, dialect, target).ok()?.value.is_unsigned_in_condition)
        }
    }
}
