//! A value with its C type, and the three ways to show it: type name, text and target bytes.
//!
//! Nothing here is particular to literals. A constant evaluator can build the same values.

use super::integer_type::IntegerType;
use super::text::{Character, StringLiteral};
use rucc_base::{Decimal, DecimalEncoding, Float, Format, Integer, Rounding};
use rucc_target::{ByteOrder, FloatType, Target};
use std::fmt;

/// A value of a real type, in the format that the type has on its target.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Real {
    /// An integer.
    Integer(IntegerType, Integer),
    /// A floating-point number.
    Float(FloatType, Float),
    /// A decimal float, whose format tells its type.
    Decimal(Decimal),
}

impl Real {
    /// Zero, in the same type.
    pub(super) fn zero_like(&self) -> Self {
        match self {
            Self::Integer(ty, value) => Self::Integer(*ty, Integer::zero(value.format())),
            Self::Float(ty, value) => Self::Float(*ty, Float::zero(value.format())),
            Self::Decimal(value) => {
                Self::Decimal(Decimal::new(value.format(), 0, 0, Rounding::default()).value)
            }
        }
    }

    fn type_name(&self) -> String {
        match self {
            Self::Integer(ty, _) => ty.to_string(),
            Self::Float(ty, _) => ty.name().to_owned(),
            Self::Decimal(value) => format!("_Decimal{}", value.format().storage_bits()),
        }
    }

    fn store(&self, memory: &mut Vec<u8>, target: &Target) {
        match self {
            Self::Integer(ty, value) => {
                store(memory, &value.to_le_bytes(ty.size(target) as usize), target)
            }
            Self::Decimal(value) => {
                let bits = value.to_bits(target.decimal_encoding().unwrap_or(DecimalEncoding::Bid));
                store(
                    memory,
                    &bits.to_le_bytes()[..value.format().storage_bits() as usize / 8],
                    target,
                )
            }
            // The high double comes first in either byte order.
            Self::Float(_, value) if value.format() == Format::DOUBLE_DOUBLE => {
                value
                    .to_bits()
                    .to_le_bytes()
                    .rchunks(8)
                    .for_each(|half| store(memory, half, target));
            }
            Self::Float(ty, value) => {
                let unpadded = value.format().storage_bits() / 8;
                let size = target.float_layout(*ty).map_or(unpadded, |it| it.layout.size);
                store(memory, &value.to_bits().to_le_bytes()[..size as usize], target);
            }
        }
    }
}

fn store(memory: &mut Vec<u8>, little_endian: &[u8], target: &Target) {
    match target.byte_order {
        ByteOrder::Little => memory.extend(little_endian),
        ByteOrder::Big => memory.extend(little_endian.iter().rev()),
    }
}

impl fmt::Display for Real {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Integer(_, value) => value.fmt(f),
            Self::Float(_, value) => value.fmt(f),
            Self::Decimal(value) => value.fmt(f),
        }
    }
}

/// A typed value.
///
/// Its [`Display`](fmt::Display) is an integer in decimal, a float as the shortest decimal that
/// reads back, a complex number as `2.5i` or `1.0+2.5i`, a vector as `{1, 2}`, and a string as its text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Constant {
    /// An integer, a character or a float.
    Real(Real),
    /// A complex number, whose two parts have the same type.
    Complex {
        /// The real part.
        real: Real,
        /// The imaginary part.
        imaginary: Real,
    },
    /// A string.
    String(StringLiteral),
    /// The elements of one of GNU's vectors, which all have the same type.
    Vector(Box<[Real]>),
}

impl Constant {
    /// The type without typedef names: `unsigned long`, `_Complex float`, `char[4]`.
    pub fn type_name(&self) -> String {
        match self {
            Self::Real(real) => real.type_name(),
            Self::Complex { real, .. } => format!("_Complex {}", real.type_name()),
            Self::String(text) => format!("{}[{}]", text.element_type(), text.elements().len() + 1),
            Self::Vector(lanes) => {
                let element = lanes.first().map(Real::type_name).unwrap_or_default();
                format!(
                    "{element} __attribute__((vector_size({} * sizeof({element}))))",
                    lanes.len()
                )
            }
        }
    }

    /// The whole object as it lies in the memory of the target that it was made for, with padding
    /// as zeros and a string's terminator included.
    pub fn bytes(&self, target: &Target) -> Vec<u8> {
        let mut memory = Vec::new();
        match self {
            Self::Real(real) => real.store(&mut memory, target),
            Self::Complex { real, imaginary } => {
                real.store(&mut memory, target);
                imaginary.store(&mut memory, target);
            }
            Self::Vector(lanes) => lanes.iter().for_each(|it| it.store(&mut memory, target)),
            Self::String(text) => {
                let size = text.element_type().size(target) as usize;
                for element in text.elements().iter().chain(&[0]) {
                    store(&mut memory, &element.to_le_bytes()[..size], target);
                }
            }
        }
        memory
    }
}

impl fmt::Display for Constant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Real(real) => real.fmt(f),
            Self::Complex { real, imaginary } if *real == real.zero_like() => {
                write!(f, "{imaginary}i")
            }
            Self::Complex { real, imaginary } => write!(f, "{real}{imaginary:+}i"),
            Self::String(text) => text.fmt(f),
            Self::Vector(lanes) => {
                write!(f, "{{{}}}", Vec::from_iter(lanes.iter().map(Real::to_string)).join(", "))
            }
        }
    }
}

impl Character {
    /// The same value as an integer of its type.
    pub(super) fn to_constant(self, target: &Target) -> Constant {
        let value = Integer::from_i128(self.ty.format(target), self.value.into()).value;
        Constant::Real(Real::Integer(self.ty, value))
    }
}
