//! The literal decoders against what gcc gave: type, bytes, sign in `#if` and diagnostics.
//!
//! To add a case, put it in `data/literals/corners.txt` and run `measure-literals`.

use rucc_lex::literal::{self, Constant, Number};
use rucc_lex::{Concern, Dialect};
use rucc_target::Target;
use rucc_tests::literals::{Measurement, measurements};

#[test]
fn literals_decode_as_in_gcc() {
    let (mut checked, mut wrong) = (0, Vec::new());
    measurements(|Measurement { text, compiler, dialect, target, outcome: expected }| {
        let ours = outcome(text, dialect, target).unwrap_or("error".into());
        if ours != expected {
            wrong.push(format!("{text} {compiler}\n  gcc:  {expected}\n  rucc: {ours}"));
        }
        checked += 1;
    });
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
    let describe = |remark: &literal::Remark| {
        let (severity, option) = match remark.concern(dialect) {
            Concern::Warning(option) => ("Warning", option),
            Concern::Required(option) => ("Pedwarn", option),
            Concern::Extension(option) => ("Pedantic", option),
            other => panic!("{other:?} for a literal that has a value"),
        };
        format!(" {severity}{}", option.map(|it| format!(":{}", it.name())).unwrap_or_default())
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
