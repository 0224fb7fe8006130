//! Powers, of which many are exact.

use core::cmp::Ordering;

use num_bigint::BigInt;

use super::ball::Ball;
use super::formulas::{exp, ln};
use super::settle::{Side, settle};
use crate::exact::Exact;
use crate::float::Category::{Infinite, Nan, Nonzero, Zero};
use crate::float::{Float, Rounded, Rounding, Status, Unrounded};

/// An odd number with more bits than these is neither in any format nor halfway between two of its numbers.
const MOST_BITS: u64 = 128;

/// `x` to the power of `y`.
pub fn pow(x: Float, y: Float, rounding: Rounding) -> Rounded<Float> {
    let (format, power) = (x.format(), Exact::of(y));
    let (one, is_odd) = (Float::one(format), y.category() == Nonzero && power.exponent == 0);
    let (size, is_negative) = (x.with_sign(false).compare(one), x.is_negative() && is_odd);
    let grows = (size == Some(Ordering::Greater)) != y.is_negative();
    let limit =
        if grows { Float::infinity(format) } else { Float::zero(format) }.with_sign(is_negative);
    match (x.category(), y.category()) {
        _ if x.is_signaling() || y.is_signaling() => x.propagate_nan(y),
        (_, Zero) => Rounded::exact(one),
        _ if x == one => Rounded::exact(one),
        (Nan, _) | (_, Nan) => x.propagate_nan(y),
        (_, Infinite) if size == Some(Ordering::Equal) => Rounded::exact(one),
        (Zero, Nonzero) if grows => Rounded { value: limit, status: Status::DIVISION_BY_ZERO },
        (Zero | Infinite, _) | (_, Infinite) => Rounded::exact(limit),
        _ if x.is_negative() && power.exponent < 0 => x.invalid(),
        _ => match short_power(Exact::of(x.with_sign(false)), &power) {
            Some(result) => {
                if is_negative { -result } else { result }.round(format, rounding, false)
            }
            None => settle(format, rounding, Side::of(one, grows), |precision| {
                let logarithm =
                    ln(&Ball::of_magnitude(x, precision)) * Ball::exactly(power.clone(), precision);
                exp(&logarithm).negated_if(is_negative)
            }),
        },
    }
}

/// The power of a positive `base`, if it is a binary fraction that is short enough to matter to rounding.
pub(super) fn short_power(mut base: Exact, power: &Exact) -> Option<Exact> {
    if base.integer.bits() == 1 && base.exponent == 0 {
        return Some(base);
    }
    // Each halving of the power needs a square. No base but one has many.
    for _ in power.exponent..0 {
        let root = base.integer.sqrt();
        (base.exponent % 2 == 0 && &root * &root == base.integer).then_some(())?;
        base = Exact::new(root, base.exponent / 2);
    }
    let far = Unrounded::HUGE.exponent;
    let count = BigInt::clone(&power.integer) << power.exponent.clamp(0, 32);
    let count = i64::try_from(count.clamp((-far).into(), far.into())).ok()?;
    let exponent = (i64::from(base.exponent) * count).clamp((-far).into(), far.into()) as i32;
    match base.integer.bits() - 1 {
        0 => Some(Exact::new(1, exponent)),
        bits => (count > 0 && bits * count as u64 <= MOST_BITS)
            .then(|| Exact::new(base.integer.pow(count as u32), exponent)),
    }
}
