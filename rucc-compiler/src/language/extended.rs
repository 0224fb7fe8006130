//! The types that a compiler has beyond C's, and how it describes those that it predeclares.

use rucc_lex::literal::IntegerType;
use rucc_target::FloatType;

use crate::features::BuiltinType;

/// An arithmetic type beyond those whose constants are evaluated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum ExtendedType {
    /// Arm's `__fp16`.
    Half,
    /// `__bf16`, where gcc only stores it.
    BrainHalf,
    /// `_Decimal32`.
    Decimal32,
    /// `_Decimal64`.
    Decimal64,
    /// `_Decimal128`.
    Decimal128,
    /// 32-bit Arm's only integer of 128 bits.
    Polynomial,
    /// Arm's `__mfp8`.
    Modal8,
}

impl ExtendedType {
    /// Its `sizeof`.
    pub fn size(self) -> u32 {
        match self {
            Self::Modal8 => 1,
            Self::Half | Self::BrainHalf => 2,
            Self::Decimal32 => 4,
            Self::Decimal64 => 8,
            Self::Decimal128 | Self::Polynomial => 16,
        }
    }

    /// Its format, if it is a decimal float.
    pub fn decimal_format(self) -> Option<rucc_base::DecimalFormat> {
        match self {
            Self::Decimal32 => Some(rucc_base::DecimalFormat::Decimal32),
            Self::Decimal64 => Some(rucc_base::DecimalFormat::Decimal64),
            Self::Decimal128 => Some(rucc_base::DecimalFormat::Decimal128),
            _ => None,
        }
    }

    /// Its name in C.
    pub fn name(self) -> &'static str {
        match self {
            Self::Half => "__fp16",
            Self::BrainHalf => "__bf16",
            Self::Decimal32 => "_Decimal32",
            Self::Decimal64 => "_Decimal64",
            Self::Decimal128 => "_Decimal128",
            Self::Polynomial => "__builtin_neon_poly128",
            Self::Modal8 => "__mfp8",
        }
    }
}

/// The type of a predeclared typedef, or of the elements of one.
#[derive(Clone, Copy, Debug)]
#[doc(hidden)]
pub enum Number {
    /// The first integer type with so many bits, if the target has one.
    Holding {
        /// Its least width.
        bits: u32,
        /// Its sign.
        is_signed: bool,
    },
    /// This integer type.
    Integer(IntegerType),
    /// This floating type.
    Float(FloatType),
    /// This type beyond C's.
    Extended(ExtendedType),
}

/// What a typedef stands for that the compiler knows without a declaration.
#[derive(Clone, Copy, Debug)]
#[doc(hidden)]
pub enum Predeclared {
    /// A number.
    Number(Number),
    /// A vector of so many numbers.
    Vector(Number, u32),
    /// A struct of the same name, whose one member `val` is an array of so many such vectors.
    Tuple(Number, u32, u64),
    /// `char *`.
    Text,
    /// The target's `va_list`.
    VaList,
    /// A type from the measured table.
    Measured(BuiltinType),
    /// A type whose size is not known when the program is compiled.
    Opaque,
}
