//! The suffixes of numbers, and the dialects that have them.
//!
//! C++11 gave every unknown suffix to user-defined literals, so its ISO dialects lose gcc's own
//! suffixes, and from C++14 on even the GNU dialects leave `i`, `if` and `il` to the library.

use super::remark::{Extension, Remark};
use crate::behaviour::TextBehaviour;
use crate::dialect::{CStandard, CxxStandard, Dialect};
use rucc_base::DecimalFormat;
use rucc_target::FloatType;

/// The size that an integer's suffix asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum IntegerSuffix {
    /// None: `int` or more.
    None,
    /// `l`: `long` or more.
    Long,
    /// `ll`: `long long`.
    LongLong,
    /// `z`: the size of `size_t`.
    Size,
    /// `wb`: the narrowest `_BitInt` that holds the value.
    BitInt,
    /// Microsoft's `i8`: exactly 8 bits.
    I8,
    /// Microsoft's `i16`.
    I16,
    /// Microsoft's `i32`.
    I32,
    /// Microsoft's `i64`.
    I64,
    /// Microsoft's `i128`.
    I128,
}

/// The type that a floating constant's suffix asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FloatSuffix {
    /// None: `double`.
    None,
    /// A suffix that names the same type everywhere, such as `f` or `f64x`.
    Type(FloatType),
    /// `q`: the target's 128-bit type.
    Q,
    /// `w`: the x87's extended type.
    W,
    /// `df`, `dd`, `dl` and their like.
    Decimal(DecimalFormat),
}

impl IntegerSuffix {
    pub(super) fn remark(self, dialect: &Dialect) -> Option<Remark> {
        match self {
            Self::LongLong if !dialect.is_since(CStandard::C99, CxxStandard::Cxx11) => {
                Some(Remark::Extension(Extension::LongLong))
            }
            Self::BitInt if !dialect.is_c_since(CStandard::C23) => {
                Some(Remark::Extension(Extension::BitInt))
            }
            Self::Size if !dialect.is_cxx_since(CxxStandard::Cxx23) => Some(Remark::SizeSuffix),
            _ => None,
        }
    }
}

impl FloatSuffix {
    pub(super) fn extension(self, dialect: &Dialect) -> Option<Extension> {
        use FloatType::*;
        let in_c23 =
            dialect.is_c_since(CStandard::C23) && dialect.has(TextBehaviour::SizedFloatsInC23);
        let in_cxx23 = dialect.is_cxx_since(CxxStandard::Cxx23);
        match self {
            Self::None | Self::Type(Float | LongDouble) | Self::Decimal(_) => None,
            Self::Type(Double) => Some(Extension::DoubleSuffix),
            Self::Q | Self::W => Some(Extension::FloatSuffix),
            Self::Type(Float32x | Float64x) => (!in_c23).then_some(Extension::FloatSuffix),
            Self::Type(BFloat16) => (!in_cxx23).then_some(Extension::SizedFloatSuffix),
            Self::Type(_) => (!in_c23 && !in_cxx23).then_some(Extension::SizedFloatSuffix),
        }
    }
}

fn has_gnu_suffixes(dialect: &Dialect) -> bool {
    dialect.gnu || !dialect.is_cxx_since(CxxStandard::Cxx11)
}

fn allows_imaginary(text: &[u8], dialect: &Dialect) -> bool {
    has_gnu_suffixes(dialect)
        && !(dialect.is_cxx_since(CxxStandard::Cxx14) && matches!(text, b"i" | b"if" | b"il"))
}

/// The size, and whether the number is unsigned and imaginary. The three come in any order.
#[inline]
pub(super) fn integer(text: &[u8], dialect: &Dialect) -> Option<(IntegerSuffix, bool, bool)> {
    use IntegerSuffix::{BitInt, Long, LongLong, Size};
    let has_bit_int = || {
        !dialect.is_cxx() && dialect.has(TextBehaviour::BitIntInAllEditions)
            || dialect.is_c_since(CStandard::C23)
    };
    let (mut size, mut is_unsigned, mut is_imaginary) = (IntegerSuffix::None, false, false);
    let mut rest = text;
    while !rest.is_empty() {
        if let [b'i' | b'I', digits @ ..] = rest
            && let Some(width) = microsoft_width(digits, dialect)
        {
            let is_alone = size == IntegerSuffix::None && !is_imaginary;
            return is_alone.then_some((width, is_unsigned, false));
        }
        match rest {
            [b'u' | b'U', after @ ..] if !is_unsigned => (is_unsigned, rest) = (true, after),
            [b'i' | b'I' | b'j' | b'J', after @ ..] if !is_imaginary => {
                (is_imaginary, rest) = (true, after)
            }
            _ if size != IntegerSuffix::None => return None,
            [b'l', b'l', after @ ..] | [b'L', b'L', after @ ..] => (size, rest) = (LongLong, after),
            [b'l' | b'L', after @ ..] => (size, rest) = (Long, after),
            [b'z' | b'Z', after @ ..] if dialect.is_cxx() => (size, rest) = (Size, after),
            [b'w', b'b', after @ ..] | [b'W', b'B', after @ ..] if has_bit_int() => {
                (size, rest) = (BitInt, after)
            }
            _ => return None,
        }
    }
    let refused =
        is_imaginary && (matches!(size, Size | BitInt) || !allows_imaginary(text, dialect));
    (!refused).then_some((size, is_unsigned, is_imaginary))
}

fn microsoft_width(digits: &[u8], dialect: &Dialect) -> Option<IntegerSuffix> {
    let suffix = match digits {
        b"8" => IntegerSuffix::I8,
        b"16" => IntegerSuffix::I16,
        b"32" => IntegerSuffix::I32,
        b"64" => IntegerSuffix::I64,
        b"128" => IntegerSuffix::I128,
        _ => return None,
    };
    dialect.has(TextBehaviour::MicrosoftText).then_some(suffix)
}

/// The type, and whether the number is imaginary.
pub(super) fn float(text: &[u8], dialect: &Dialect) -> Option<(FloatSuffix, bool)> {
    use FloatType::*;
    let (name, is_imaginary) = match text {
        [b'i' | b'I' | b'j' | b'J', name @ ..] | [name @ .., b'i' | b'I' | b'j' | b'J'] => {
            (name, true)
        }
        name => (name, false),
    };
    let has_sized_types = !dialect.is_cxx() || dialect.has(TextBehaviour::SizedFloatsInCxx);
    let suffix = match name {
        b"" => FloatSuffix::None,
        b"f" | b"F" => FloatSuffix::Type(Float),

        b"l" | b"L" => FloatSuffix::Type(LongDouble),
        b"q" | b"Q" if has_gnu_suffixes(dialect) => FloatSuffix::Q,
        b"f16" | b"F16" if has_sized_types => FloatSuffix::Type(Float16),
        _ if !dialect.has(TextBehaviour::ExtendedFloatSuffixes) => return None,
        b"d" | b"D" => FloatSuffix::Type(Double),
        b"w" | b"W" if has_gnu_suffixes(dialect) => FloatSuffix::W,
        b"bf16" | b"BF16" if has_sized_types => FloatSuffix::Type(BFloat16),
        [b'f' | b'F', size @ ..] if has_sized_types => FloatSuffix::Type(match size {
            b"32" => Float32,
            b"64" => Float64,
            b"128" => Float128,
            b"32x" => Float32x,
            b"64x" => Float64x,
            _ => return None,
        }),
        _ => return None,
    };
    (!is_imaginary || allows_imaginary(text, dialect)).then_some((suffix, is_imaginary))
}

/// The outer `None` is for a suffix that is no decimal float's, and the inner one for `_Decimal64x`.
pub(super) fn decimal(text: &[u8], dialect: &Dialect) -> Option<Option<DecimalFormat>> {
    let is_sized = dialect.has(TextBehaviour::SizedDecimalSuffixes) && !dialect.is_cxx();
    Some(Some(match (text, is_sized) {
        (b"df" | b"DF", _) | (b"d32" | b"D32", true) => DecimalFormat::Decimal32,
        (b"dd" | b"DD", _) | (b"d64" | b"D64", true) => DecimalFormat::Decimal64,
        (b"dl" | b"DL", _) | (b"d128" | b"D128", true) => DecimalFormat::Decimal128,
        (b"d64x" | b"D64x", true) => return Some(None),
        _ => return None,
    }))
}

pub(super) fn is_fixed_point(text: &[u8], dialect: &Dialect) -> bool {
    let [modifiers @ .., b'k' | b'K' | b'r' | b'R'] = text else { return false };
    let ([b'u' | b'U', size @ ..] | size) = modifiers;
    has_gnu_suffixes(dialect) && matches!(size, b"" | b"h" | b"H" | b"l" | b"L" | b"ll" | b"LL")
}
