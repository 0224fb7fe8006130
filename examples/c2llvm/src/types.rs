//! C's types as LLVM's. Only numbers and pointers are values there: all else stays in memory.

use std::fmt::{Display, Formatter};

use rucc::ast::{Type, TypeKind, Types};
use rucc::base::{Format, IntegerFormat};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    Void,
    /// It has just the bits of the value, so `_Bool` is `i1`.
    Integer(IntegerFormat),
    Float(Format),
    Pointer,
    Complex(Type),
    /// A struct, a union, an array or a function.
    Memory,
    /// A vector, or a decimal float.
    Unsupported,
}

impl Kind {
    pub(crate) fn of(types: &Types, ty: Type) -> Self {
        match types.kind(ty) {
            _ if let Some(format) = types.integer_format(ty) => Self::Integer(format),
            _ if let Some(format) = types.float_format(ty) => Self::Float(format),
            TypeKind::Void => Self::Void,
            TypeKind::Pointer(_) | TypeKind::NullPointer => Self::Pointer,
            TypeKind::Complex(part) => Self::Complex(part),
            TypeKind::Record(_) | TypeKind::Array(..) | TypeKind::Function(_) => Self::Memory,
            _ => Self::Unsupported,
        }
    }

    pub(crate) fn is_signed(self) -> bool {
        matches!(self, Self::Integer(format) if format.is_signed())
    }

    pub(crate) fn bits(self) -> u32 {
        if let Self::Integer(format) = self { format.bits() } else { 0 }
    }
}

impl Display for Kind {
    fn fmt(&self, out: &mut Formatter<'_>) -> std::fmt::Result {
        out.write_str(match *self {
            Self::Integer(format) => return write!(out, "i{}", format.bits()),
            Self::Float(Format::BINARY16) => "half",
            Self::Float(Format::BFLOAT16) => "bfloat",
            Self::Float(Format::BINARY32) => "float",
            Self::Float(Format::BINARY64) => "double",
            Self::Float(Format::X87) => "x86_fp80",
            Self::Float(Format::DOUBLE_DOUBLE) => "ppc_fp128",
            Self::Float(_) => "fp128",
            _ => "ptr",
        })
    }
}

/// An operand of LLVM's, which `{}` shows with its type and `{:#}` without. For a complex number or an
/// aggregate it is the address.
#[derive(Clone)]
pub(crate) struct Value {
    pub(crate) ty: Type,
    pub(crate) kind: Kind,
    pub(crate) text: String,
}

impl Value {
    pub(crate) const VOID: Self = Self { ty: Type::VOID, kind: Kind::Void, text: String::new() };
}

impl Display for Value {
    fn fmt(&self, out: &mut Formatter<'_>) -> std::fmt::Result {
        let Self { kind, text, .. } = self;
        if out.alternate() { out.write_str(text) } else { write!(out, "{kind} {text}") }
    }
}

/// Any bytes as a string of LLVM's.
pub(crate) fn quoted(bytes: &[u8]) -> String {
    let escaped = bytes.iter().map(|&byte| match byte {
        b' '..=b'~' if byte != b'"' && byte != b'\\' => char::from(byte).to_string(),
        _ => format!("\\{byte:02x}"),
    });
    format!("\"{}\"", String::from_iter(escaped))
}

pub(crate) fn commas(items: impl IntoIterator<Item = impl ToString>) -> String {
    Vec::from_iter(items.into_iter().map(|it| it.to_string())).join(", ")
}
