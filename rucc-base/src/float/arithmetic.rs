//! The four operations.
//!
//! Each computes the top 128 bits of the exact result with a sticky bit, and rounds once. Zeros,
//! infinities and NaNs are settled out of line. The result has the format of the left operand; the
//! right one takes part with its exact value, whatever its format.

use super::round::{Rounded, Rounding, Status};
use super::unrounded::Unrounded;
use super::value::{Category::*, Float};
use crate::wide;

impl Float {
    /// `self + other`, in the format of `self`.
    pub fn add(self, other: Self, rounding: Rounding) -> Rounded<Self> {
        if (self.category, other.category) != (Nonzero, Nonzero) {
            return self.add_special(other, rounding);
        }
        let ordered = (self.exponent, self.significand) >= (other.exponent, other.significand);
        let (large, small) = if ordered { (self, other) } else { (other, self) };
        // One bit of room for the carry. Bits are lost only when the exponents are far apart, and
        // then at most one more cancels, so the sticky bit stays far below the last place.
        let left = large.significand >> 1;
        let distance = large.exponent.abs_diff(small.exponent);
        let right = wide::shift_right_sticky(small.significand, distance + 1);
        let sum = if large.negative == small.negative { left + right } else { left - right };
        if sum == 0 {
            return self.cancelled(rounding);
        }
        Unrounded::new(sum, large.exponent - 126).round(self.format, large.negative, rounding)
    }

    /// `self - other`, in the format of `self`.
    pub fn subtract(self, other: Self, rounding: Rounding) -> Rounded<Self> {
        self.add(if other.category == Nan { other } else { -other }, rounding)
    }

    /// `self × other`, in the format of `self`.
    pub fn multiply(self, other: Self, rounding: Rounding) -> Rounded<Self> {
        let negative = self.negative != other.negative;
        match (self.category, other.category) {
            (Nonzero, Nonzero) => {
                let (high, low) = wide::multiply(self.significand, other.significand);
                Unrounded::new(high | u128::from(low != 0), self.exponent + other.exponent - 126)
                    .round(self.format, negative, rounding)
            }
            (Nan, _) | (_, Nan) => self.propagate_nan(other),
            (Zero, Infinite) | (Infinite, Zero) => self.invalid(),
            (Zero, _) | (_, Zero) => Rounded::exact(Self::special(self.format, negative, Zero)),
            _ => Rounded::exact(Self::special(self.format, negative, Infinite)),
        }
    }

    /// `self ÷ other`, in the format of `self`.
    pub fn divide(self, other: Self, rounding: Rounding) -> Rounded<Self> {
        let negative = self.negative != other.negative;
        let infinity = Self::special(self.format, negative, Infinite);
        match (self.category, other.category) {
            (Nonzero, Nonzero) => {
                let (quotient, rest) = wide::divide(self.significand >> 1, other.significand);
                let scale = self.exponent - other.exponent - 127;
                Unrounded::new(quotient | u128::from(rest != 0), scale).round(
                    self.format,
                    negative,
                    rounding,
                )
            }
            (Nan, _) | (_, Nan) => self.propagate_nan(other),
            (Zero, Zero) | (Infinite, Infinite) => self.invalid(),
            (Nonzero, Zero) => Rounded { value: infinity, status: Status::DIVISION_BY_ZERO },
            (Infinite, _) => Rounded::exact(infinity),
            _ => Rounded::exact(Self::special(self.format, negative, Zero)),
        }
    }

    #[cold]
    fn add_special(self, other: Self, rounding: Rounding) -> Rounded<Self> {
        let opposite = self.negative != other.negative;
        match (self.category, other.category) {
            (Nan, _) | (_, Nan) => self.propagate_nan(other),
            (Infinite, Infinite) if opposite => self.invalid(),
            (Zero, Zero) if opposite => self.cancelled(rounding),
            (Infinite, _) | (_, Zero) => Rounded::exact(self),
            _ => other.convert(self.format, rounding),
        }
    }

    /// The zero that `x - x` is.
    fn cancelled(self, rounding: Rounding) -> Rounded<Self> {
        Rounded::exact(Self::special(self.format, rounding == Rounding::TowardNegative, Zero))
    }

    #[cold]
    pub(crate) fn invalid(self) -> Rounded<Self> {
        Rounded { value: Self::nan(self.format, 0), status: Status::INVALID }
    }

    /// The first operand that is a NaN, made quiet.
    #[cold]
    pub(crate) fn propagate_nan(self, other: Self) -> Rounded<Self> {
        let nan = if self.category == Nan { self } else { other };
        let mut result = nan.convert(self.format, Rounding::default());
        result.status.set(Status::INVALID, self.is_signaling() || other.is_signaling());
        result
    }
}
