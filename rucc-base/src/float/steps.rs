//! Operations on a value's exponent and its last place.

use core::cmp::Ordering;

use super::round::{Discarded, Rounded, Rounding, Status};
use super::unrounded::Unrounded;
use super::value::{Category, Float};
use crate::format::Format;

impl Float {
    /// One.
    pub fn one(format: Format) -> Self {
        Self::from_units(format, false, 1, 0)
    }

    /// Whether it is neither an infinity nor a NaN.
    pub const fn is_finite(self) -> bool {
        matches!(self.category, Category::Zero | Category::Nonzero)
    }

    /// The power of two that its leading bit stands for, as C's `ilogb`. Only a [`Category::Nonzero`] has one.
    pub fn exponent(self) -> Option<i32> {
        (self.category == Category::Nonzero).then_some(self.exponent)
    }

    /// `self × 2^power`, as C's `ldexp`.
    pub fn scale(self, power: i32, rounding: Rounding) -> Rounded<Self> {
        if self.category != Category::Nonzero {
            return self.convert(self.format, rounding);
        }
        let exponent =
            self.exponent + power.clamp(Unrounded::TINY.exponent, Unrounded::HUGE.exponent);
        Unrounded { exponent, ..self.magnitude() }.round(self.format, self.negative, rounding)
    }

    /// The whole number that it rounds to, in its own format: C's `floor`, `ceil`, `trunc`, `round` or `roundeven`.
    pub fn round_to_whole(self, rounding: Rounding) -> Rounded<Self> {
        if self.category != Category::Nonzero || self.exponent >= 127 {
            return self.convert(self.format, rounding);
        }
        let (kept, discarded) = Discarded::split(self.significand, (127 - self.exponent) as u32);
        let whole = kept + u128::from(rounding.increments(self.negative, kept & 1 != 0, discarded));
        let status = if discarded.is_zero() { Status::empty() } else { Status::INEXACT };
        Rounded { value: Self::from_units(self.format, self.negative, whole, 0), status }
    }

    /// Its neighbour on the side of `goal`, as C's `nexttoward`.
    #[must_use]
    pub fn next_toward(self, goal: Self) -> Self {
        let (is_down, rounding) = match self.compare(goal) {
            None => return Self::nan(self.format, 0),
            Some(Ordering::Equal) => return self.with_sign(goal.negative),
            Some(Ordering::Less) => (false, Rounding::TowardPositive),
            Some(Ordering::Greater) => (true, Rounding::TowardNegative),
        };
        match self.category {
            Category::Infinite => Self::largest(self.format).with_sign(self.negative),
            _ => {
                self.add(
                    Self::from_units(self.format, is_down, 1, Unrounded::TINY.exponent),
                    rounding,
                )
                .value
            }
        }
    }
}
