//! The one routine that rounds to a decimal format. It keeps the exponent that it is given if it can.

use crate::big::BigUint;

use super::format::DecimalFormat;
use super::value::Decimal;
use crate::float::{Discarded, Rounded, Rounding, Status};

pub(super) fn ten_to(power: u32) -> BigUint {
    BigUint::from(10u8).pow(power)
}

fn digits(number: &BigUint) -> i64 {
    // 0.30102 is just below the logarithm of two.
    let least = number.bits().saturating_sub(1) * 30102 / 100_000;
    (least..).find(|&count| *number < ten_to(count as u32)).unwrap_or(least) as i64
}

/// `number` without its last `count` digits, rounded, and whether nothing was lost.
pub(super) fn without_digits(
    number: &BigUint,
    count: i64,
    negative: bool,
    rounding: Rounding,
) -> (BigUint, bool) {
    let unit = ten_to(count.clamp(0, number.bits() as i64 / 3 + 2) as u32);
    let (kept, rest) = (number / &unit, number % &unit);
    let is_exact = rest == BigUint::ZERO;
    let grows = !is_exact
        && rounding.increments(
            negative,
            kept.bit(0),
            Discarded::beside_half((rest << 1u8).cmp(&unit)),
        );
    (kept + u8::from(grows), is_exact)
}

impl Decimal {
    /// `coefficient × 10^exponent`, in that form if the format has it and otherwise in the nearest.
    pub fn new(
        format: DecimalFormat,
        coefficient: u128,
        exponent: i32,
        rounding: Rounding,
    ) -> Rounded<Self> {
        Self::round(format, false, &coefficient.into(), exponent.into(), rounding)
    }

    pub(super) fn round(
        format: DecimalFormat,
        negative: bool,
        number: &BigUint,
        exponent: i64,
        rounding: Rounding,
    ) -> Rounded<Self> {
        let (precision, limit) = (i64::from(format.precision()), 10_u128.pow(format.precision()));
        let (least, most) = (i64::from(format.min_exponent()), i64::from(format.max_exponent()));
        let excess = digits(number) - precision;
        let dropped = excess.max(least - exponent).max(0);
        let (kept, is_exact) = without_digits(number, dropped, negative, rounding);
        let mut status = if is_exact { Status::empty() } else { Status::INEXACT };
        status.set(Status::UNDERFLOW, !is_exact && exponent + excess < least);

        let (mut coefficient, mut exponent) =
            (u128::try_from(kept).unwrap_or(limit), exponent + dropped);
        if coefficient == limit {
            (coefficient, exponent) = (limit / 10, exponent + 1);
        }
        // Above the greatest exponent, zeros move into the coefficient while there is room.
        while exponent > most && coefficient != 0 && coefficient < limit / 10 {
            (coefficient, exponent) = (coefficient * 10, exponent - 1);
        }
        if exponent <= most || coefficient == 0 {
            return Rounded {
                value: Self::finite(format, negative, coefficient, exponent.min(most) as i32),
                status,
            };
        }
        let value = match rounding.increments(
            negative,
            true,
            Discarded::beside_half(core::cmp::Ordering::Greater),
        ) {
            true => Self::infinity(format).with_sign(negative),
            false => Self::finite(format, negative, limit - 1, format.max_exponent()),
        };
        Rounded { value, status: Status::OVERFLOW | Status::INEXACT }
    }
}
