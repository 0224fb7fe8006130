//! What is doubtful about a literal that does have a value, and how gcc reports it.

use crate::behaviour::TextBehaviour;
use crate::diagnostic::{Concern, Warning};
use crate::dialect::{CStandard, CxxStandard, Dialect};
use rucc_target::FloatType;
use std::fmt;

/// A spelling that gcc accepts although the dialect's standard lacks it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Extension {
    /// `0b1`.
    BinaryPrefix,
    /// `0o7`.
    OctalPrefix,
    /// `0x1p0`.
    HexFloat,
    /// `1ll`.
    LongLong,
    /// `1wb`.
    BitInt,
    /// `1i`.
    Imaginary,
    /// `1.0d`.
    DoubleSuffix,
    /// `1.0q`, `1.0w` or `1.0f32x`.
    FloatSuffix,
    /// `1.0f32` or `1.0bf16`.
    SizedFloatSuffix,
    /// `\e`.
    EscapeCharacter,
    /// `\(`, `\[`, `\{` or `\%`.
    EscapedPunctuation,
    /// `\x{41}`.
    DelimitedEscape,
    /// `\u0041`.
    BasicUniversalName,
}

/// Something to tell about a literal. Its [`Display`](fmt::Display) is the message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Remark {
    /// The spelling is not in the dialect's standard.
    Extension(Extension),
    /// An integer needs more than 64 bits, and only those are kept.
    IntegerTooLarge,
    /// A decimal integer without `u` is too large for `intmax_t`.
    TooLargeForSigned,
    /// A decimal integer has an unsigned type, as it would not since C99.
    UnsignedOnlyInC90,
    /// `1z` before C++23.
    SizeSuffix,
    /// A floating constant is too large for this type, and became infinity.
    FloatOverflow(FloatType),
    /// A floating constant is too small for this type, and became zero.
    FloatUnderflow(FloatType),
    /// `'ab'`.
    MultiCharacter,
    /// A character constant has more elements than its type holds, and only the last are kept.
    CharacterTooLong,
    /// A hexadecimal escape was truncated to one element.
    HexEscapeOutOfRange,
    /// An octal escape was truncated to one element.
    OctalEscapeOutOfRange,
    /// A backslash before this byte means nothing, and was dropped.
    UnknownEscape(u8),
    /// A universal character name in C89.
    UniversalNameInC89,
    /// A decimal floating constant is out of its type's range, and became infinity or zero.
    DecimalOutOfRange,
}

impl Remark {
    /// How gcc treats the remark in this dialect, for a [`WarningPolicy`](crate::WarningPolicy) to judge.
    pub fn concern(self, dialect: &Dialect) -> Concern {
        let warning = self.option(dialect).and_then(Warning::from_name);
        match self {
            Self::Extension(_) => Concern::Extension(warning),
            Self::TooLargeForSigned if dialect.is_since(CStandard::C99, CxxStandard::Cxx11) => {
                Concern::Required(warning)
            }
            Self::IntegerTooLarge
            | Self::HexEscapeOutOfRange
            | Self::OctalEscapeOutOfRange
            | Self::UnknownEscape(_) => Concern::Required(warning),
            _ => Concern::Warning(warning),
        }
    }

    /// The name, without `-W`, of the option that controls the remark in this version of gcc.
    fn option(self, dialect: &Dialect) -> Option<&'static str> {
        use Extension::*;
        let extension = match self {
            Self::MultiCharacter => return Some("multichar"),
            Self::FloatOverflow(_) | Self::FloatUnderflow(_) | Self::DecimalOutOfRange => {
                return Some("overflow");
            }
            Self::Extension(extension) => extension,
            _ => return None,
        };
        // gcc 15 gave options to most of the preprocessor's pedantic warnings.
        let named = dialect.has(TextBehaviour::NamedPedanticWarnings);
        match extension {
            LongLong => Some("long-long"),
            BinaryPrefix if named && dialect.is_cxx() => Some("c++14-extensions"),
            HexFloat if named && dialect.is_cxx() => Some("c++17-extensions"),
            SizedFloatSuffix | DelimitedEscape if named && dialect.is_cxx() => {
                Some("c++23-extensions")
            }
            FloatSuffix | SizedFloatSuffix => Some("pedantic"),
            EscapedPunctuation => None,
            _ => named.then_some("pedantic"),
        }
    }
}

impl fmt::Display for Extension {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::BinaryPrefix => "a binary constant",
            Self::OctalPrefix => "the prefix '0o'",
            Self::HexFloat => "a hexadecimal floating constant",
            Self::LongLong => "a 'long long' constant",
            Self::BitInt => "the suffix 'wb'",
            Self::Imaginary => "an imaginary constant",
            Self::DoubleSuffix => "the suffix 'd'",
            Self::FloatSuffix | Self::SizedFloatSuffix => "this floating suffix",
            Self::EscapeCharacter => r"the escape '\e'",
            Self::EscapedPunctuation => "a backslash before a bracket or '%'",
            Self::DelimitedEscape => "an escape with braces",
            Self::BasicUniversalName => "a universal character name below U+00A0",
        })
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Extension(what) => return write!(f, "{what} is an extension in this dialect"),
            Self::IntegerTooLarge => {
                "the integer constant is too large: only its low 64 bits are kept"
            }
            Self::TooLargeForSigned => "the decimal constant is too large for 'long long'",
            Self::UnsignedOnlyInC90 => "this decimal constant is unsigned only in C90",
            Self::SizeSuffix => "the suffix 'z' is new in C++23",
            Self::FloatOverflow(ty) => {
                return write!(
                    f,
                    "the constant is too large for '{}' and becomes infinity",
                    ty.name()
                );
            }
            Self::FloatUnderflow(ty) => {
                return write!(f, "the constant is too small for '{}' and becomes zero", ty.name());
            }
            Self::DecimalOutOfRange => "the constant is out of its type's range",
            Self::MultiCharacter => "multi-character character constant",
            Self::CharacterTooLong => "the character constant is too long for its type",
            Self::HexEscapeOutOfRange => "the hexadecimal escape is out of range and is truncated",
            Self::OctalEscapeOutOfRange => "the octal escape is out of range and is truncated",
            Self::UnknownEscape(byte) if byte.is_ascii_graphic() => {
                return write!(f, r"unknown escape sequence '\{}'", char::from(*byte));
            }
            Self::UnknownEscape(byte) => {
                return write!(
                    f,
                    "unknown escape sequence: a backslash before the byte {byte:#04x}"
                );
            }
            Self::UniversalNameInC89 => "universal character names are new in C99",
        })
    }
}
