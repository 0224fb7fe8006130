//! A magnitude that has not met a format yet.

use crate::big::BigUint;

/// The positive number `significand × 2^(exponent - 127)`. The top bit of the significand is set,
/// and its lowest bit is sticky.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Unrounded {
    pub(crate) significand: u128,
    pub(crate) exponent: i32,
}

impl Unrounded {
    /// Too large for every format.
    pub(crate) const HUGE: Self = Self { significand: u128::MAX, exponent: 1 << 20 };
    /// Too small for every format.
    pub(crate) const TINY: Self = Self { significand: u128::MAX, exponent: -(1 << 20) };

    /// `integer × 2^scale`, where `integer` is not zero.
    #[inline(always)]
    pub(crate) fn new(integer: u128, scale: i32) -> Self {
        let zeros = integer.leading_zeros();
        Self { significand: integer << zeros, exponent: scale + 127 - zeros as i32 }
    }

    /// As [`Self::new`], for an integer of any length.
    pub(crate) fn from_big(integer: &BigUint, scale: i32) -> Self {
        let excess = integer.bits().saturating_sub(128);
        let sticky = integer.trailing_zeros() < Some(excess);
        match (u128::try_from(integer >> excess), i32::try_from(excess)) {
            (Ok(top), Ok(excess)) if excess < Self::HUGE.exponent => {
                Self::new(top | u128::from(sticky), scale + excess)
            }
            _ => Self::HUGE,
        }
    }
}
