//! Decimal and hexadecimal text to floats, correctly rounded once.
//!
//! Up to 19 decimal digits are one machine word, gathered while the syntax is checked. Of a longer
//! number the first 38 are tried, which nearly always settles the result. Otherwise the exact tier
//! takes as many digits as a tie can have; any later ones only tell whether the number is past it.
//! An exponent far out of range is recognised before any arithmetic. So the cost is one pass over
//! the digits and a bounded amount of work.

use super::decimal::digits::{self, Digits, WORD_DIGITS};
use super::decimal::powers::{MAX_POWER, floor_log10_pow2};
use super::decimal::scale;
use super::round::{Rounded, Rounding};
use super::unrounded::Unrounded;
use super::value::Float;
use crate::format::Format;
use core::fmt;

/// The text is not a floating-point number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseFloatError {
    /// There is no digit before or after the point.
    NoDigits,
    /// An `e` or `p` has no digits after it.
    EmptyExponent,
    /// Something follows the number.
    TrailingText,
}

impl fmt::Display for ParseFloatError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoDigits => "the number has no digits",
            Self::EmptyExponent => "the exponent has no digits",
            Self::TrailingText => "unexpected text after the number",
        })
    }
}

impl core::error::Error for ParseFloatError {}

type Parsed<T> = Result<T, ParseFloatError>;

impl Float {
    /// Reads an optional sign and then a decimal number (`1.5e-3`), a hexadecimal one (`0x1.8p3`),
    /// `inf`, `infinity` or `nan`, in either case. The point and the exponent may be left out, and
    /// there is no limit on digits or exponent.
    ///
    /// # Errors
    /// If the whole of `text` is not such a number.
    #[inline]
    pub fn parse(
        format: Format,
        text: impl AsRef<[u8]>,
        rounding: Rounding,
    ) -> Parsed<Rounded<Self>> {
        parse(format, text.as_ref(), rounding)
    }
}

fn parse(format: Format, text: &[u8], rounding: Rounding) -> Parsed<Rounded<Float>> {
    let (negative, text) = split_sign(text);
    let mut word = 0;
    let (whole, rest) = digits::take(text, &mut word);
    let (fraction, rest) = match rest {
        [b'.', rest @ ..] => digits::take_many(rest, &mut word),
        _ => (&[][..], rest),
    };
    let digits = Digits { whole, fraction };
    if digits.len() == 0 || matches!(rest, [b'x' | b'X', ..]) {
        return not_decimal(format, text, negative, rounding);
    }
    let tens = exponent(rest, b'e')? - fraction.len() as i64;
    if digits.len() > WORD_DIGITS || word == 0 || tens.abs() > MAX_POWER.into() {
        return long_decimal(format, Digits { whole, fraction }, tens, negative, rounding);
    }
    // The commonest request gets its own copy of the rounding, in which every mask is a constant.
    if format.precision() == Format::BINARY64.precision()
        && rounding == Rounding::TiesToEven
        && let Some(magnitude) = scale::scale_in_one_word(word, tens as i32)
        && magnitude.is_well_within(Format::BINARY64)
    {
        return Ok(magnitude.round_to_precision(Format::BINARY64, negative, Rounding::TiesToEven));
    }
    short_decimal(format, word, tens as i32, negative, rounding)
}

#[inline(never)]
fn short_decimal(
    format: Format,
    word: u64,
    tens: i32,
    negative: bool,
    rounding: Rounding,
) -> Parsed<Rounded<Float>> {
    Ok(scale::scale_short(word, tens, format.precision() + 1).round(format, negative, rounding))
}

#[inline(never)]
fn long_decimal(
    format: Format,
    digits: Digits<'_>,
    tens: i64,
    negative: bool,
    rounding: Rounding,
) -> Parsed<Rounded<Float>> {
    Ok(finish(scale_digits(digits, tens, format), format, negative, rounding))
}

/// Reads text that has no decimal digits, or an `x` after them.
#[inline(never)]
fn not_decimal(
    format: Format,
    text: &[u8],
    negative: bool,
    rounding: Rounding,
) -> Parsed<Rounded<Float>> {
    let named = match text {
        [b'0', b'x' | b'X', rest @ ..] => {
            return Ok(finish(hexadecimal(rest)?, format, negative, rounding));
        }
        [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => return Err(ParseFloatError::TrailingText),
        _ if text.eq_ignore_ascii_case(b"inf") => Float::infinity(format),
        _ if text.eq_ignore_ascii_case(b"infinity") => Float::infinity(format),
        _ if text.eq_ignore_ascii_case(b"nan") => Float::nan(format, 0),
        _ => return Err(ParseFloatError::NoDigits),
    };
    Ok(Rounded::exact(named.with_sign(negative)))
}

/// Rounds a magnitude, where `None` is zero.
#[inline(always)]
fn finish(
    magnitude: Option<Unrounded>,
    format: Format,
    negative: bool,
    rounding: Rounding,
) -> Rounded<Float> {
    match magnitude {
        Some(magnitude) => magnitude.round(format, negative, rounding),
        None => Rounded::exact(Float::zero(format).with_sign(negative)),
    }
}

#[inline(always)]
fn split_sign(text: &[u8]) -> (bool, &[u8]) {
    match text {
        [sign @ (b'-' | b'+'), rest @ ..] => (*sign == b'-', rest),
        _ => (false, text),
    }
}

/// Reads all that follows the digits. The result saturates far beyond the length of any text, so
/// no run of zeros can bring a saturated exponent back into range.
#[inline(always)]
fn exponent(text: &[u8], marker: u8) -> Parsed<i64> {
    const LIMIT: i64 = 1 << 59;
    let (negative, digits) = match text {
        [] => return Ok(0),
        [first, rest @ ..] if first | 0x20 == marker => split_sign(rest),
        _ => return Err(ParseFloatError::TrailingText),
    };
    if !digits.first().is_some_and(u8::is_ascii_digit) {
        return Err(ParseFloatError::EmptyExponent);
    }
    let mut value = 0;
    for &digit in digits {
        if !digit.is_ascii_digit() {
            return Err(ParseFloatError::TrailingText);
        }
        value = LIMIT.min(value * 10 + i64::from(digit - b'0'));
    }
    Ok(if negative { -value } else { value })
}

/// `digits × 10^tens`, or `None` for zero.
#[inline(always)]
fn scale_digits(digits: Digits<'_>, tens: i64, format: Format) -> Option<Unrounded> {
    let digits = digits.without_leading_zeros();
    if digits.len() == 0 {
        return None;
    }
    // The number is below 10^order and at least a tenth of that.
    let order = tens + digits.len() as i64;
    let least_half = format.min_exponent() - format.precision() as i32;
    if order > i64::from(floor_log10_pow2(format.max_exponent() + 1)) + 1 {
        return Some(Unrounded::HUGE);
    }
    if order <= floor_log10_pow2(least_half).into() {
        return Some(Unrounded::TINY);
    }
    let tens_after = |head: Digits<'_>| order as i32 - head.len() as i32;

    let wanted = format.precision() + 1;
    let (head, tail) = digits.split(2 * WORD_DIGITS);
    if tail.is_zero() {
        return Some(scale::scale(head.to_u128(), tens_after(head), wanted));
    }
    scale::scale_truncated(head.to_u128(), tens_after(head), wanted).or_else(|| {
        // Every tie is a multiple of 2^least_half, so it has no digit below 10^least_half.
        let (head, tail) = digits.split((order as i32 - least_half) as usize);
        let mut exact = scale::scale_exactly(head.to_big(), tens_after(head));
        exact.significand |= u128::from(!tail.is_zero());
        Some(exact)
    })
}

/// Reads what follows `0x`. `None` is zero.
fn hexadecimal(text: &[u8]) -> Parsed<Option<Unrounded>> {
    fn take(text: &[u8]) -> (&[u8], &[u8]) {
        text.split_at(text.iter().take_while(|byte| byte.is_ascii_hexdigit()).count())
    }
    let (whole, rest) = take(text);
    let (fraction, rest) = rest.strip_prefix(b".").map_or((&[][..], rest), take);
    let digits = Digits { whole, fraction };
    if digits.len() == 0 {
        return Err(ParseFloatError::NoDigits);
    }
    let (head, tail) = digits.without_leading_zeros().split(128 / 4);
    let twos = exponent(rest, b'p')? + 4 * (tail.len() as i64 - fraction.len() as i64);
    let twos = twos.clamp(Unrounded::TINY.exponent.into(), Unrounded::HUGE.exponent.into());
    let values = head.iter().filter_map(|digit| char::from(digit).to_digit(16));
    let bits = values.fold(0, |bits, digit| bits << 4 | u128::from(digit));
    Ok((bits != 0).then(|| Unrounded::new(bits | u128::from(!tail.is_zero()), twos as i32)))
}
