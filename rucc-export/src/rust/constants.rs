//! A list of constants as `pub const` items that compile without warnings in any edition, as a file of
//! their own or under `include!`. Their names are spelled as in bindings.

use std::io::{self, Write};

use rucc_base::{Integer, IntegerFormat};
use rucc_lex::literal::{Constant, IntegerType, Real};
use rucc_target::Target;

use super::literal::{Typed, array, define, float, integer_type, string};
use super::text::put;
use super::words::Namespace;
use crate::visible::visible;

/// What a name in a list of constants is worth.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum ListedValue<'a> {
    /// A number or a string.
    Constant(&'a Constant),
    /// An integer that is cast to a pointer.
    Pointer(&'a Integer),
    /// An object at a fixed address.
    Register {
        /// Its address.
        address: u64,
        /// Its type, as C spells it.
        type_name: &'a str,
        /// Its width and sign, if it is an integer.
        integer: Option<IntegerFormat>,
        /// Whether it may only be read.
        is_const: bool,
    },
}

/// Writes each of `constants` under its name in C, or under the name that [`bind`](crate::bind) has for one
/// that Rust cannot take. Their types are Rust's own, of the widths that they have on `target`.
///
/// # Errors
/// Those of `out`.
pub fn write_rust_constants(
    constants: &[(&[u8], ListedValue<'_>)],
    target: &Target,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut space = Namespace::new(constants.len());
    constants.iter().for_each(|(name, _)| space.reserve(String::from_utf8_lossy(name)));
    let mut text = format!("// Made by rucc for {}.\n", target.triple());
    for &(original, value) in constants {
        let name = space.claim(String::from_utf8_lossy(original));
        if name.as_bytes() != original {
            put!(text, "// In C this is {}.\n", visible(original));
        }
        let typed = typed(value, target, &mut text);
        let has_lower_case = name.contains(|letter: char| letter.is_ascii_lowercase());
        let lint = if has_lower_case { ", non_upper_case_globals" } else { "" };
        // A program uses few of a header's constants.
        put!(text, "#[allow(dead_code{lint})] ");
        define(&name, &typed, &mut text);
    }
    out.write_all(text.as_bytes())
}

/// Where the Rust does not show what the value is in C, a comment is added to `remarks`.
fn typed(value: ListedValue<'_>, target: &Target, remarks: &mut String) -> Typed {
    match value {
        ListedValue::Constant(constant) => native(constant, target).unwrap_or_else(|| {
            put!(remarks, "// The bytes of the {} {constant}.\n", constant.type_name());
            array("u8", constant.bytes(target).iter().map(|byte| format!("{byte:#04x}")).collect())
        }),
        ListedValue::Pointer(address) => {
            pointer("mut", None, address.to_u128().unwrap_or_default())
        }
        ListedValue::Register { address, type_name, integer, is_const } => {
            let ty = visible(type_name.as_bytes());
            put!(remarks, "// The address of a register, of the type {ty}.\n");
            pointer(if is_const { "const" } else { "mut" }, integer, address.into())
        }
    }
}

/// `None` if Rust has no type for the value.
fn native(constant: &Constant, target: &Target) -> Option<Typed> {
    match constant {
        Constant::Real(number) => real(number),
        Constant::Complex { real: a, imaginary: b } => {
            let ((ty, a), (_, b)) = real(a).zip(real(b))?;
            Some(array(&ty, vec![a, b]))
        }
        Constant::String(text) => string(text, target),
        _ => None,
    }
}

fn pointer(kind: &str, pointee: Option<IntegerFormat>, address: u128) -> Typed {
    let pointee = pointee.and_then(|format| integer_type(&Integer::zero(format)));
    let ty = format!("*{kind} {}", pointee.as_deref().unwrap_or("core::ffi::c_void"));
    let expression = format!("{address:#x}_usize as {ty}");
    (ty, expression)
}

fn real(number: &Real) -> Option<Typed> {
    match number {
        Real::Integer(IntegerType::Bool, value) => {
            Some(("bool".into(), (!value.is_zero()).to_string()))
        }
        Real::Integer(_, value) => Some((integer_type(value)?, value.to_string())),
        Real::Float(_, value) => float(value),
        _ => None,
    }
}
