//! The integer types that a constant can have.

use std::fmt;

use rucc_base::IntegerFormat;
use rucc_target::{IntRank, IntType, Target};

/// An integer type of C or C++. Its [`Display`](fmt::Display) is its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum IntegerType {
    /// `_Bool`.
    Bool,
    /// Plain `char`.
    Char,
    /// One of the ten types from `signed char` to `unsigned long long`.
    Standard(IntType),
    /// `__int128`.
    Int128 {
        /// Whether it is signed.
        is_signed: bool,
    },
    /// `_BitInt(width)`.
    BitInt {
        /// The number of bits, the sign included.
        width: u32,
        /// Whether it is signed.
        is_signed: bool,
    },
    /// C++'s `wchar_t`. In C, this name and the next three are typedefs of standard types.
    WChar,
    /// C++'s `char8_t`.
    Char8,
    /// C++'s `char16_t`.
    Char16,
    /// C++'s `char32_t`.
    Char32,
    /// AVR's `__int24` and `__uint24`.
    Int24 {
        /// Whether it is signed.
        is_signed: bool,
    },
}

impl IntegerType {
    /// The width and signedness on `target`.
    pub fn format(self, target: &Target) -> IntegerFormat {
        let standard = match self {
            Self::Bool => return IntegerFormat::unsigned(1),
            Self::Int128 { is_signed } => return IntegerFormat::new(128, is_signed),
            Self::Int24 { is_signed } => return IntegerFormat::new(24, is_signed),
            Self::BitInt { width, is_signed } => return IntegerFormat::new(width, is_signed),
            Self::Standard(standard) => standard,
            Self::Char => target.char_type(),
            Self::WChar => target.wchar_type(),
            Self::Char8 => IntRank::Char.unsigned(),
            Self::Char16 => target.char16_type(),
            Self::Char32 => target.char32_type(),
        };
        IntegerFormat::new(target.int_width(standard.rank), standard.is_signed)
    }

    /// The value of `sizeof` on `target`.
    pub fn size(self, target: &Target) -> u32 {
        let padded = match self {
            Self::BitInt { width, .. } => target.bit_int_layout(width),
            _ => None,
        };
        padded.map_or(self.format(target).bits().div_ceil(8), |layout| layout.size)
    }
}

impl fmt::Display for IntegerType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Bool => "_Bool",
            Self::Char => "char",
            Self::Standard(standard) => standard.name(),
            Self::Int128 { is_signed: true } => "__int128",
            Self::Int128 { is_signed: false } => "unsigned __int128",
            Self::BitInt { width, is_signed: true } => return write!(f, "_BitInt({width})"),
            Self::BitInt { width, is_signed: false } => {
                return write!(f, "unsigned _BitInt({width})");
            }
            Self::Int24 { is_signed: true } => "__int24",
            Self::Int24 { is_signed: false } => "__uint24",
            Self::WChar => "wchar_t",
            Self::Char8 => "char8_t",
            Self::Char16 => "char16_t",
            Self::Char32 => "char32_t",
        })
    }
}
