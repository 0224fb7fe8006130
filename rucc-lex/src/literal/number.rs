//! The syntax of numbers: from a preprocessing number to digits, a suffix and remarks.
//!
//! No type is chosen here, because `#if`, where `0xffffffff > -1`, chooses differently from C. The
//! base is known only at the end: `09` is a bad octal constant, and `09.5` a good decimal one.

use super::decoded::Decoded;
use super::error::Error;
use super::error::excerpt;
use super::remark::{Extension, Remark};
use super::suffix::{self, FloatSuffix, IntegerSuffix};
use crate::behaviour::TextBehaviour;
use crate::dialect::{CStandard, CxxStandard, Dialect};

/// An integer or floating constant that has no type yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Number<'a> {
    /// An integer constant.
    Integer(IntegerNumber<'a>),
    /// A floating constant.
    Float(FloatNumber<'a>),
}

/// The parts of an integer constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct IntegerNumber<'a> {
    /// 2, 8, 10 or 16.
    pub radix: u8,
    /// The digits, with their separators.
    pub digits: &'a [u8],
    /// The value, modulo 2^64.
    pub low_bits: u64,
    /// Whether the value needs more than 64 bits.
    pub overflowed: bool,
    /// The size that the suffix asks for.
    pub suffix: IntegerSuffix,
    /// Whether the suffix has a `u`.
    pub is_unsigned: bool,
    /// Whether the suffix has an `i` or a `j`.
    pub is_imaginary: bool,
}

/// The parts of a floating constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FloatNumber<'a> {
    /// All that precedes the suffix, with its separators.
    pub text: &'a [u8],
    /// The type that the suffix asks for.
    pub suffix: FloatSuffix,
    /// Whether the suffix has an `i` or a `j`.
    pub is_imaginary: bool,
}

impl IntegerNumber<'_> {
    /// Whether `#if` takes the number as `uintmax_t`.
    pub fn is_unsigned_in_condition(&self) -> bool {
        self.is_unsigned || !self.overflowed && i64::try_from(self.low_bits).is_err()
    }
}

impl<'a> Number<'a> {
    /// Splits a preprocessing number. This allocates only to hold a remark or an error.
    ///
    /// # Errors
    /// If the spelling is no constant in this dialect.
    pub fn parse(spelling: &'a [u8], dialect: &Dialect) -> Result<Decoded<'a, Self>, Error> {
        let (prefix, body) = match spelling {
            [b'0', b'x' | b'X' | b'b' | b'B', b'\'', ..] => return Err(Error::MisplacedSeparator),
            [b'0', b'x' | b'X', next, ..] if next.is_ascii_hexdigit() || *next == b'.' => {
                (Some(16), &spelling[2..])
            }
            [b'0', b'b' | b'B', b'0' | b'1', ..] => (Some(2), &spelling[2..]),
            [b'0', b'o' | b'O', b'0'..=b'9', ..]
                if dialect.has(if dialect.is_cxx() {
                    TextBehaviour::OctalPrefixInCxx
                } else {
                    TextBehaviour::OctalPrefix
                }) =>
            {
                (Some(8), &spelling[2..])
            }
            [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => (None, spelling),
            _ => return Err(Error::NotALiteral),
        };
        let is_hex = prefix == Some(16);
        let (digits, rest) = take_digits(body, is_hex)?;
        match (rest, prefix) {
            ([b'.' | b'p' | b'P', ..], Some(16)) | ([b'.' | b'e' | b'E', ..], None) => {
                float(spelling, digits, rest, is_hex, dialect)
            }
            ([b'.' | b'e' | b'E', ..], _) => Err(Error::InvalidFloatPrefix),
            _ => integer(prefix, digits, rest, dialect),
        }
    }
}

/// Splits off the digits that open `text`, with the separators between them.
#[inline]
fn take_digits(text: &[u8], is_hex: bool) -> Result<(&[u8], &[u8]), Error> {
    let is_digit =
        |byte: &u8| if is_hex { byte.is_ascii_hexdigit() } else { byte.is_ascii_digit() };
    let mut end = 0;
    loop {
        end += text[end..].iter().take_while(|byte| is_digit(byte)).count();
        match &text[end..] {
            [b'\'', next, ..] if end > 0 && is_digit(next) => end += 1,
            [b'\'', ..] => return Err(Error::MisplacedSeparator),
            _ => return Ok(text.split_at(end)),
        }
    }
}

/// The values of digits, without their separators.
pub(super) fn digit_values(digits: &[u8]) -> impl Iterator<Item = u8> {
    // A letter has bit 6 set, and its low four bits count from one.
    digits.iter().filter(|&&byte| byte != b'\'').map(|byte| (byte & 15) + 9 * (byte >> 6))
}

fn integer<'a>(
    prefix: Option<u8>,
    digits: &'a [u8],
    ending: &'a [u8],
    dialect: &Dialect,
) -> Result<Decoded<'a, Number<'a>>, Error> {
    let radix = prefix.unwrap_or(if matches!(digits, [b'0', _, ..]) { 8 } else { 10 });
    if !ending.is_empty() && suffix::is_fixed_point(ending, dialect) {
        return Err(Error::FixedPoint);
    }
    let (mut low_bits, mut overflowed) = (0, false);
    for digit in digit_values(digits) {
        if digit >= radix {
            return Err(Error::InvalidDigit { digit: char::from(b'0' + digit), radix });
        }
        let next = u128::from(low_bits) * u128::from(radix) + u128::from(digit);
        low_bits = next as u64;
        overflowed |= next >> 64 != 0;
    }

    let mut remarks = Vec::new();
    let (user_suffix, (suffix, is_unsigned, is_imaginary)) = match suffix::integer(ending, dialect)
    {
        Some(parts) => (None, parts),
        None if dialect.is_cxx_since(CxxStandard::Cxx11) => {
            (Some(ending), (IntegerSuffix::LongLong, true, false))
        }
        None => return Err(Error::InvalidIntegerSuffix(excerpt(ending))),
    };
    remarks.extend(suffix.remark(dialect));
    if is_imaginary {
        remarks.push(Remark::Extension(Extension::Imaginary));
    }
    match prefix {
        Some(2) if !dialect.is_since(CStandard::C23, CxxStandard::Cxx14) => {
            remarks.push(Remark::Extension(Extension::BinaryPrefix));
        }
        Some(8) if !dialect.is_c_since(CStandard::C2y) => {
            remarks.push(Remark::Extension(Extension::OctalPrefix));
        }
        _ => {}
    }
    if overflowed
        && suffix != IntegerSuffix::BitInt
        && dialect.has(TextBehaviour::RefusesTruncatedLiterals)
    {
        return Err(Error::DoesNotFit);
    } else if overflowed {
        remarks.push(Remark::IntegerTooLarge);
    } else if radix == 10 && !is_unsigned && i64::try_from(low_bits).is_err() {
        remarks.push(Remark::TooLargeForSigned);
    }
    let number =
        IntegerNumber { radix, digits, low_bits, overflowed, suffix, is_unsigned, is_imaginary };
    Ok(Decoded { value: Number::Integer(number), user_suffix, remarks })
}

/// `rest` follows the `whole` digits, and opens with a point or an exponent.
fn float<'a>(
    spelling: &'a [u8],
    whole: &[u8],
    rest: &'a [u8],
    is_hex: bool,
    dialect: &Dialect,
) -> Result<Decoded<'a, Number<'a>>, Error> {
    let (fraction, rest) = match rest {
        [b'.', rest @ ..] => take_digits(rest, is_hex)?,
        _ => (&[][..], rest),
    };
    if whole.is_empty() && fraction.is_empty() {
        return Err(Error::NoDigits);
    }
    let ending = match (rest, is_hex) {
        ([b'.', ..], _) => return Err(Error::TooManyPoints),
        ([b'p' | b'P', signed @ ..], true) | ([b'e' | b'E', signed @ ..], false) => {
            let ([b'+' | b'-', exponent @ ..] | exponent) = signed;
            match take_digits(exponent, false)? {
                ([], _) => return Err(Error::EmptyExponent),
                (_, ending) => ending,
            }
        }
        (_, true) => return Err(Error::HexFloatWithoutExponent),
        (_, false) => rest,
    };

    let mut parts = suffix::float(ending, dialect);
    if parts.is_none()
        && !is_hex
        && let Some(format) = suffix::decimal(ending, dialect)
    {
        parts = Some((FloatSuffix::Decimal(format.ok_or(Error::DecimalFloat)?), false));
    }
    let (user_suffix, (suffix, is_imaginary)) = match parts {
        Some(parts) => (None, parts),
        None if suffix::is_fixed_point(ending, dialect) => return Err(Error::FixedPoint),
        None if dialect.is_cxx_since(CxxStandard::Cxx11) => {
            (Some(ending), (FloatSuffix::Type(rucc_target::FloatType::LongDouble), false))
        }
        None => return Err(Error::InvalidFloatSuffix(excerpt(ending))),
    };
    let mut remarks = Vec::new();
    if is_hex && !dialect.gnu && !dialect.is_since(CStandard::C99, CxxStandard::Cxx17) {
        remarks.push(Remark::Extension(Extension::HexFloat));
    }
    if is_imaginary && !dialect.is_c_since(CStandard::C2y) {
        remarks.push(Remark::Extension(Extension::Imaginary));
    }
    remarks.extend(suffix.extension(dialect).map(Remark::Extension));
    let text = &spelling[..spelling.len() - ending.len()];
    Ok(Decoded {
        value: Number::Float(FloatNumber { text, suffix, is_imaginary }),
        user_suffix,
        remarks,
    })
}
