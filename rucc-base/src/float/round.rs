//! The one routine that rounds, for every format and every operation.
//!
//! An operation hands over the top 128 bits of its exact result. If it dropped anything, it sets
//! the lowest of them, the sticky bit. No format keeps more than 113 bits, so the sticky bit lies
//! well below the halfway bit: it cannot move a value across a tie, yet it tells a tie from a
//! value just past one. The result is the same as if every bit had been kept.

use super::unrounded::Unrounded;
use super::value::{Category, Float};
use crate::format::Format;

/// The five rounding directions of IEEE 754.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Rounding {
    /// To the nearest value; from halfway, to the one whose last bit is zero.
    #[default]
    TiesToEven,
    /// To the nearest value; from halfway, away from zero.
    TiesToAway,
    /// Toward zero, as C converts to an integer.
    TowardZero,
    /// Toward positive infinity.
    TowardPositive,
    /// Toward negative infinity.
    TowardNegative,
}

crate::flag_set! {
    with bitflags;
    /// The exceptions of IEEE 754 that an operation raised.
    #[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
    pub struct Status: u8 {
        /// The operation has no meaningful result, or met a signaling NaN.
        const INVALID = 1;
        /// A finite number other than zero was divided by zero.
        const DIVISION_BY_ZERO = 2;
        /// The rounded result would exceed the largest finite number.
        const OVERFLOW = 4;
        /// The result is inexact and was below the smallest normal number before rounding.
        const UNDERFLOW = 8;
        /// The result differs from the exact one.
        const INEXACT = 16;
    }
}

/// The result of a floating-point operation, with the exceptions that it raised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Rounded<T> {
    /// The result.
    pub value: T,
    /// Empty if the result is exact.
    pub status: Status,
}

impl<T> Rounded<T> {
    pub(crate) fn exact(value: T) -> Self {
        Self { value, status: Status::empty() }
    }
}

/// What rounding discards, as a fraction of the last place that it keeps: `1 << 127` is a half.
#[derive(Clone, Copy)]
pub(crate) struct Discarded(u128);

impl Discarded {
    /// Splits `bits` into what lies above its lowest `count` bits, and those.
    #[inline(always)]
    pub(crate) fn split(bits: u128, count: u32) -> (u128, Self) {
        let fraction = match 128u32.checked_sub(count) {
            Some(kept) => bits.unbounded_shl(kept),
            None => u128::from(bits != 0),
        };
        (bits.unbounded_shr(count), Self(fraction))
    }

    /// Something between nothing and a whole, from how it compares with a half.
    pub(crate) fn beside_half(order: core::cmp::Ordering) -> Self {
        Self((1_u128 << 127).wrapping_add_signed(order as i128))
    }

    pub(crate) fn is_zero(self) -> bool {
        self.0 == 0
    }
}

impl Rounding {
    /// What to add before cutting off the bits under `mask`. Rounding by a carry, not a branch,
    /// matters because its direction cannot be predicted.
    #[inline(always)]
    fn bias(self, negative: bool, is_odd: bool, mask: u128) -> u128 {
        match (self, negative) {
            (Self::TiesToEven, _) => (mask >> 1) + u128::from(is_odd),
            (Self::TiesToAway, _) => (mask >> 1) + 1,
            (Self::TowardPositive, false) | (Self::TowardNegative, true) => mask,
            _ => 0,
        }
    }

    /// Whether the magnitude that is kept must grow by one.
    pub(crate) fn increments(self, negative: bool, is_odd: bool, discarded: Discarded) -> bool {
        discarded.0.checked_add(self.bias(negative, is_odd, u128::MAX)).is_none()
    }
}

impl Unrounded {
    /// Rounds to `format`.
    #[inline(always)]
    pub(crate) fn round(
        self,
        format: Format,
        negative: bool,
        rounding: Rounding,
    ) -> Rounded<Float> {
        if !self.is_well_within(format) {
            return self.round_at_range_end(format, negative, rounding);
        }
        self.round_to_precision(format, negative, rounding)
    }

    /// Whether rounding can neither underflow nor overflow.
    #[inline(always)]
    pub(crate) fn is_well_within(self, format: Format) -> bool {
        (format.min_exponent()..format.max_exponent()).contains(&self.exponent)
    }

    /// Rounds with no regard for the format's range.
    #[inline(always)]
    pub(crate) fn round_to_precision(
        self,
        format: Format,
        negative: bool,
        mode: Rounding,
    ) -> Rounded<Float> {
        let mask = u128::MAX >> format.precision();
        let is_odd = self.significand & (mask + 1) != 0;
        let (sum, carried) = self.significand.overflowing_add(mode.bias(negative, is_odd, mask));
        // A carry out of the top leaves zero, and means the next power of two.
        let rounded = Self {
            significand: sum & !mask | 1 << 127,
            exponent: self.exponent + i32::from(carried),
        };
        let status = if self.significand & mask == 0 { Status::empty() } else { Status::INEXACT };
        Rounded { value: Float::finite(format, negative, rounded), status }
    }

    #[cold]
    fn round_at_range_end(self, format: Format, negative: bool, mode: Rounding) -> Rounded<Float> {
        if self.exponent < format.min_exponent() {
            return self.round_to_subnormal(format, negative, mode);
        }
        let rounded = self.round_to_precision(format, negative, mode);
        let largest = Float::largest(format).with_sign(negative);
        if rounded.value.magnitude_key() <= largest.magnitude_key() {
            return rounded;
        }
        let outward = mode.increments(negative, true, Discarded(u128::MAX));
        let infinity = Float::special(format, negative, Category::Infinite);
        let value = if outward { infinity } else { largest };
        Rounded { value, status: Status::OVERFLOW | Status::INEXACT }
    }

    fn round_to_subnormal(self, format: Format, negative: bool, mode: Rounding) -> Rounded<Float> {
        let last_place = format.min_exponent() - (format.precision() as i32 - 1);
        let count = (last_place - (self.exponent - 127)) as u32;
        let (kept, discarded) = Discarded::split(self.significand, count);
        let units = kept + u128::from(mode.increments(negative, kept & 1 != 0, discarded));
        let mut status = Status::empty();
        status.set(Status::UNDERFLOW | Status::INEXACT, !discarded.is_zero());
        Rounded { value: Float::from_units(format, negative, units, last_place), status }
    }
}
