//! Conversions between decimal formats, and to and from integers and binary floats.

use alloc::format;

use crate::big::{BigInt, BigUint, Sign};

use super::format::DecimalFormat;
use super::round::{ten_to, without_digits};
use super::value::Decimal;
use crate::float::{Category, Float, Rounded, Rounding, Status};
use crate::format::Format;
use crate::integer::{Integer, IntegerFormat};

fn quieted<T>(value: T, was_signaling: bool) -> Rounded<T> {
    Rounded { value, status: if was_signaling { Status::INVALID } else { Status::empty() } }
}

impl Decimal {
    /// The value in another format. A NaN becomes quiet.
    pub fn convert(self, format: DecimalFormat, rounding: Rounding) -> Rounded<Self> {
        match self.parts() {
            Some((coefficient, exponent)) => {
                Self::round(format, self.negative, &coefficient.into(), exponent.into(), rounding)
            }
            None => quieted(Self { format, coefficient: 0, ..self }, self.is_signaling()),
        }
    }

    /// An integer's value in `format`.
    pub fn from_integer(
        format: DecimalFormat,
        integer: &Integer,
        rounding: Rounding,
    ) -> Rounded<Self> {
        Self::round(format, integer.is_negative(), integer.to_big().magnitude(), 0, rounding)
    }

    /// The value rounded to an integer. Out of range, it is as for [`Float::to_integer`].
    pub fn to_integer(self, format: IntegerFormat, rounding: Rounding) -> Rounded<Integer> {
        let invalid = |value| Rounded { value, status: Status::INVALID };
        let limit = || if self.negative { format.min_value() } else { format.max_value() };
        let (whole, is_exact) = match self.category {
            Category::Nan => return invalid(Integer::zero(format)),
            Category::Infinite => return invalid(limit()),
            _ if self.exponent >= 0 => (ten_to(self.exponent as u32) * self.coefficient, true),
            _ => without_digits(
                &self.coefficient.into(),
                (-self.exponent).into(),
                self.negative,
                rounding,
            ),
        };
        match Integer::from_big(
            format,
            BigInt::from_biguint(if self.negative { Sign::Minus } else { Sign::Plus }, whole),
        ) {
            wrapped if wrapped.overflowed => invalid(limit()),
            wrapped => Rounded {
                value: wrapped.value,
                status: if is_exact { Status::empty() } else { Status::INEXACT },
            },
        }
    }

    /// A binary float's value in `format`.
    pub fn from_float(format: DecimalFormat, value: Float, rounding: Rounding) -> Rounded<Self> {
        let (odd, exponent) = match value.category() {
            Category::Nan => {
                return quieted(
                    Self::nan(format).with_sign(value.is_negative()),
                    value.is_signaling(),
                );
            }
            Category::Infinite => {
                return Rounded::exact(Self::infinity(format).with_sign(value.is_negative()));
            }
            _ => value.odd_multiple(),
        };
        // A half is five tenths.
        let factor = BigUint::from(if exponent < 0 { 5u8 } else { 2 }).pow(exponent.unsigned_abs());
        Self::round(format, value.is_negative(), &(factor * odd), exponent.min(0).into(), rounding)
    }

    /// The value in a binary format.
    pub fn to_float(self, format: Format, rounding: Rounding) -> Rounded<Float> {
        let sign = if self.negative { "-" } else { "" };
        let parsed = |(coefficient, exponent)| {
            Float::parse(format, format!("{sign}{coefficient}e{exponent}"), rounding).ok()
        };
        self.parts().and_then(parsed).unwrap_or_else(|| {
            let special = if self.category == Category::Nan {
                Float::nan(format, 0)
            } else {
                Float::infinity(format)
            };
            quieted(special.with_sign(self.negative), self.is_signaling())
        })
    }
}
