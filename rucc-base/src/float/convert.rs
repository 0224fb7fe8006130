//! Conversions between formats, and to and from integers.

use super::round::{Discarded, Rounded, Rounding, Status};
use super::unrounded::Unrounded;
use super::value::{Category, Float, QUIET};
use crate::big::BigInt;
use crate::format::Format;
use crate::integer::{Integer, IntegerFormat};

impl Float {
    /// The value in another format. A NaN keeps the top of its payload and becomes quiet.
    pub fn convert(self, format: Format, rounding: Rounding) -> Rounded<Self> {
        match self.category {
            Category::Nonzero => self.magnitude().round(format, self.negative, rounding),
            Category::Zero | Category::Infinite => Rounded::exact(Self { format, ..self }),
            Category::Nan => Rounded {
                value: Self::from_nan_fraction(format, self.negative, self.significand | QUIET),
                status: if self.is_signaling() { Status::INVALID } else { Status::empty() },
            },
        }
    }

    /// A finite magnitude as `odd × 2^exponent`. Both are zero for a zero.
    pub(crate) fn odd_multiple(self) -> (u128, i32) {
        if self.category != Category::Nonzero {
            return (0, 0);
        }
        let Unrounded { significand, exponent } = self.magnitude();
        let zeros = significand.trailing_zeros();
        (significand >> zeros, exponent - 127 + zeros as i32)
    }

    /// An integer's value in `format`.
    pub fn from_integer(format: Format, integer: &Integer, rounding: Rounding) -> Rounded<Self> {
        let magnitude = match integer.to_u128().or(integer.to_i128().map(i128::unsigned_abs)) {
            Some(0) => return Rounded::exact(Self::zero(format)),
            Some(small) => Unrounded::new(small, 0),
            None => Unrounded::from_big(integer.to_big().magnitude(), 0),
        };
        magnitude.round(format, integer.is_negative(), rounding)
    }

    /// The value rounded to an integer. Out of range, the result is [`Status::INVALID`] and what
    /// gcc folds to: the nearer end of the range, or zero for a NaN.
    pub fn to_integer(self, format: IntegerFormat, rounding: Rounding) -> Rounded<Integer> {
        let invalid = |value| Rounded { value, status: Status::INVALID };
        let limit = || if self.negative { format.min_value() } else { format.max_value() };
        match self.category {
            Category::Zero => return Rounded::exact(Integer::zero(format)),
            Category::Nan => return invalid(Integer::zero(format)),
            Category::Infinite => return invalid(limit()),
            Category::Nonzero => {}
        }
        let fraction_bits = (127 - self.exponent).max(0) as u32;
        let (kept, discarded) = Discarded::split(self.significand, fraction_bits);
        let whole = kept + u128::from(rounding.increments(self.negative, kept & 1 != 0, discarded));
        let signed = match (self.negative, 0i128.checked_sub_unsigned(whole)) {
            (false, _) => Integer::from_u128(format, whole),
            (true, Some(negated)) => Integer::from_i128(format, negated),
            (true, None) => Integer::from_big(format, -BigInt::from(whole)),
        };
        let scaled = signed.value.shift_left((self.exponent - 127).max(0) as u32);
        if signed.overflowed || scaled.overflowed {
            return invalid(limit());
        }
        let status = if discarded.is_zero() { Status::empty() } else { Status::INEXACT };
        Rounded { value: scaled.value, status }
    }
}
