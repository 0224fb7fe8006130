//! Values as Rust's expressions. Each function gives `None` where Rust has no type for the value.

use rucc_base::{Category, Float, Format, Integer};
use rucc_lex::literal::StringLiteral;
use rucc_target::Target;

/// A Rust type and an expression of it.
pub(super) type Typed = (String, String);

/// A number of 32 or 64 bits.
pub(super) fn float(value: &Float) -> Option<Typed> {
    let ty = match value.format() {
        Format::BINARY32 => "f32",
        Format::BINARY64 => "f64",
        _ => return None,
    };
    let expression = match value.category() {
        Category::Infinite if value.is_negative() => format!("{ty}::NEG_INFINITY"),
        Category::Infinite => format!("{ty}::INFINITY"),
        Category::Nan => format!("{ty}::from_bits({:#x})", value.to_bits()),
        Category::Zero | Category::Nonzero => value.to_string(),
    };
    Some((ty.into(), expression))
}

/// The smallest of Rust's integers that has all the values of this one's type.
pub(super) fn integer_type(value: &Integer) -> Option<String> {
    let (format, bits) = (value.format(), value.format().bits().next_power_of_two().max(8));
    (bits <= 128).then(|| format!("{}{bits}", if format.is_signed() { 'i' } else { 'u' }))
}

/// An array may be this much longer than the string that fills it.
const MOST_ZEROS: u64 = 1 << 16;

/// With its terminator, so that it can be handed to C.
pub(super) fn string(text: &StringLiteral, target: &Target) -> Option<Typed> {
    characters(text, text.elements().len() as u64 + 1, target)
}

/// The array of this `length` that `text` initializes.
pub(super) fn characters(text: &StringLiteral, length: u64, target: &Target) -> Option<Typed> {
    let length =
        (length <= text.elements().len() as u64 + MOST_ZEROS).then_some(length as usize)?;
    if let Some(mut bytes) = text.narrow_bytes() {
        bytes.truncate(length);
        let zeros = "\\0".repeat(length - bytes.len());
        return Some((format!("&[u8; {length}]"), format!("b\"{}{zeros}\"", bytes.escape_ascii())));
    }
    let element =
        |&bits: &u32| Integer::from_u128(text.element_type().format(target), bits.into()).value;
    let mut elements = Vec::new();
    for index in 0..length {
        elements.push(element(text.elements().get(index).unwrap_or(&0)).to_string());
    }
    let (ty, expression) = array(&integer_type(&element(&0))?, elements);
    Some((format!("&{ty}"), format!("&{expression}")))
}

/// An array of these elements.
pub(super) fn array(element_type: &str, elements: Vec<String>) -> Typed {
    (format!("[{element_type}; {}]", elements.len()), format!("[{}]", elements.join(", ")))
}

/// Appends the item that gives a value its name.
pub(super) fn define(name: &str, (ty, expression): &Typed, out: &mut String) {
    out.extend(["pub const ", name, ": ", ty, " = ", expression, ";\n"]);
}
