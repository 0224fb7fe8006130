//! Decimal values from text and back. Both keep the member of the cohort.

use alloc::string::ToString;
use core::fmt;

use super::format::DecimalFormat;
use super::value::Decimal;
use crate::float::{Category, ParseFloatError, Rounded, Rounding};

/// From here on a coefficient has more digits than rounding looks at.
const FULL: u128 = 10_u128.pow(35);

fn signed(text: &[u8]) -> (bool, &[u8]) {
    match text {
        [sign @ (b'+' | b'-'), rest @ ..] => (*sign == b'-', rest),
        _ => (false, text),
    }
}

impl Decimal {
    /// Reads an optional sign, digits with an optional point, and an optional exponent after `e`.
    ///
    /// # Errors
    /// Any other text.
    pub fn parse(
        format: DecimalFormat,
        text: impl AsRef<[u8]>,
        rounding: Rounding,
    ) -> Result<Rounded<Self>, ParseFloatError> {
        let (negative, text) = signed(text.as_ref());
        let mut halves = text.splitn(2, |it| it.eq_ignore_ascii_case(&b'e'));
        let mut sides = halves.next().unwrap_or_default().splitn(2, |&it| it == b'.');
        let (whole, fraction) =
            (sides.next().unwrap_or_default(), sides.next().unwrap_or_default());
        let (is_small, power) = signed(halves.next().unwrap_or(b"0"));
        if ![whole, fraction, power].iter().all(|it| it.iter().all(u8::is_ascii_digit)) {
            return Err(ParseFloatError::TrailingText);
        } else if whole.is_empty() && fraction.is_empty() {
            return Err(ParseFloatError::NoDigits);
        } else if power.is_empty() {
            return Err(ParseFloatError::EmptyExponent);
        }
        let power = power
            .iter()
            .fold(0_i64, |all, digit| (all * 10 + i64::from(digit - b'0')).min(1 << 48));
        let mut exponent = if is_small { -power } else { power } - fraction.len() as i64;
        let mut coefficient = 0;
        for digit in whole.iter().chain(fraction).map(|it| u128::from(it - b'0')) {
            match coefficient < FULL {
                true => coefficient = coefficient * 10 + digit,
                // The last digit is sticky.
                false => {
                    (coefficient, exponent) = (coefficient | u128::from(digit != 0), exponent + 1)
                }
            }
        }
        Ok(Self::round(format, negative, &coefficient.into(), exponent, rounding))
    }
}

/// All the digits of its coefficient, such as `1.50`, `1.5e+3` or `0e-9`, or else `inf` or `nan`.
impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut text, top) = (self.coefficient.to_string(), self.top());
        match self.category {
            Category::Nan => text = "nan".into(),
            Category::Infinite => text = "inf".into(),
            _ if self.exponent == 0 => {}
            _ if self.exponent < 0 && top >= -6 => {
                text.insert_str(0, &"0".repeat((-top).max(0) as usize));
                text.insert(top.max(0) as usize + 1, '.');
            }
            _ => {
                let (first, rest) = text.split_at(1);
                text = alloc::format!(
                    "{first}{}{rest}e{top:+}",
                    if rest.is_empty() { "" } else { "." }
                );
            }
        }
        f.pad_integral(!self.negative, "", &text)
    }
}

impl fmt::Debug for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self} as {:?}", self.format)
    }
}
