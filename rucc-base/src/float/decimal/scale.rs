//! The leading bits of an integer times a power of ten, in two tiers.
//!
//! The fast tier multiplies by the leading 128 bits of the power. That gives a lower bound, and
//! the truth is at most a few units above it. If adding those units changes none of the bits that
//! the caller wants, they are right. Otherwise the tier says so, and the exact tier divides big
//! integers.
//!
//! The fast tier is unsure mostly when the product is a short binary fraction, as `5 × 10^-1` is:
//! the bound then ends in a long run of ones. One machine division recognises that case.

use super::powers::{self, MAX_EXACT_POWER};
use crate::big::BigUint;
use crate::float::unrounded::Unrounded;
use crate::wide;
use core::hint::select_unpredictable;

/// How far an estimate can fall short, in its last place. The power is short by less than 2^-125
/// of itself, which is 8 units, and cutting the product loses less than one more.
const ERROR: u128 = 9;

/// `integer × 10^tens`, of which the top `wanted` bits are right and the rest are sticky. The
/// integer is not zero, and the power is within the tables.
#[inline(always)]
pub(crate) fn scale(integer: u128, tens: i32, wanted: u32) -> Unrounded {
    let estimate = lower_bound(Unrounded::new(integer, 0), tens);
    if is_settled(estimate, ERROR, wanted) { estimate } else { resolve(integer, tens) }
}

/// As [`scale`], for an integer of 64 bits, which needs half the multiplications.
#[inline(always)]
pub(crate) fn scale_short(integer: u64, tens: i32, wanted: u32) -> Unrounded {
    let zeros = integer.leading_zeros();
    let significand = u128::from(integer << zeros) << 64;
    let estimate = lower_bound(Unrounded { significand, exponent: 63 - zeros as i32 }, tens);
    if is_settled(estimate, ERROR, wanted) { estimate } else { resolve(integer.into(), tens) }
}

/// As [`scale_short`], for up to 62 bits, with the whole result in its high word. This settles
/// short binary fractions without a division. `None` if it is unsure.
#[inline(always)]
pub(crate) fn scale_in_one_word(integer: u64, tens: i32) -> Option<Unrounded> {
    let zeros = integer.leading_zeros();
    let factor = u128::from(integer << zeros) << 64;
    // With a power from the fine table, the truth is less than two units above the product.
    let upper_bound = wide::multiply(factor, powers::fine(tens)?).0 + 2;
    let high = (upper_bound >> 64) as u64;
    // Between these exponents, the low word of the truth moves in steps of at least 2^64 / 5^25,
    // which is 61. So if it is within two units of zero, it is zero.
    let nearly_whole = upper_bound as u64 <= 2;
    if !(-25..=25).contains(&tens) && nearly_whole {
        return None;
    }
    let short = u32::from(high >> 63 == 0);
    Some(Unrounded {
        significand: u128::from(high << short | u64::from(!nearly_whole)) << 64,
        exponent: 64 - (zeros + short) as i32 + powers::floor_log2_pow10(tens),
    })
}

/// As [`scale`], for a number strictly between `integer` and `integer + 1`. `None` if its leading
/// bits depend on where it lies between them.
#[inline]
pub(crate) fn scale_truncated(integer: u128, tens: i32, wanted: u32) -> Option<Unrounded> {
    let mut estimate = lower_bound(Unrounded::new(integer, 0), tens);
    estimate.significand |= 1;
    is_settled(estimate, ERROR + (2 << integer.leading_zeros()), wanted).then_some(estimate)
}

#[inline(always)]
fn lower_bound(factor: Unrounded, tens: i32) -> Unrounded {
    let (high, low) = wide::multiply(factor.significand, powers::leading_bits(tens));
    let full = high >> 127 != 0;
    let (high, low) = select_unpredictable(full, (high, low), (high << 1 | low >> 127, low << 1));
    let inexact = (low != 0) | !(0..=MAX_EXACT_POWER).contains(&tens);
    Unrounded {
        significand: high | u128::from(inexact),
        exponent: factor.exponent + powers::floor_log2_pow10(tens) + i32::from(full),
    }
}

/// Whether adding `error` leaves the top `wanted` bits alone.
#[inline(always)]
fn is_settled(estimate: Unrounded, error: u128, wanted: u32) -> bool {
    !estimate.significand & (u128::MAX >> wanted) >= error
}

#[inline(never)]
fn resolve(integer: u128, tens: i32) -> Unrounded {
    if (-MAX_EXACT_POWER..0).contains(&tens) {
        let divisor = powers::exact(-tens);
        let quotient = integer / divisor;
        if quotient * divisor == integer {
            return Unrounded::new(quotient, tens);
        }
    }
    scale_exactly(integer.into(), tens)
}

/// The exact tier: `integer × 10^tens`, with all 127 bits above the sticky one right.
#[cold]
pub(crate) fn scale_exactly(integer: BigUint, tens: i32) -> Unrounded {
    // A little over 128 bits, so that the quotient is short and the division quick.
    let twos = 132 - integer.bits() as i32 - powers::floor_log2_pow10(tens);
    let (floor, inexact) = floor_scaled(integer, twos, tens);
    let mut scaled = Unrounded::from_big(&floor, -twos);
    scaled.significand |= u128::from(inexact);
    scaled
}

/// `⌊integer × 2^twos × 10^tens⌋`, and whether a fraction was dropped.
pub(crate) fn floor_scaled(integer: BigUint, twos: i32, tens: i32) -> (BigUint, bool) {
    let fives = BigUint::from(5u8).pow(tens.unsigned_abs());
    let (product, divisor) =
        if tens < 0 { (integer, Some(fives)) } else { (integer * fives, None) };
    let (shifted, inexact) = match (twos + tens).unsigned_abs() {
        left if twos + tens >= 0 => (product << left, false),
        right => (&product >> right, product.trailing_zeros().is_some_and(|n| n < right.into())),
    };
    match divisor {
        None => (shifted, inexact),
        Some(divisor) => {
            let quotient = &shifted / &divisor;
            let inexact = inexact || &quotient * divisor != shifted;
            (quotient, inexact)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 5000,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn the_fast_tier_agrees_with_the_exact_one(
            bits: u128,
            length in 0..128u32,
            tens in prop_oneof![-60..60, -5000..5000],
            wanted in 9..=120u32,
        ) {
            let integer = (bits >> length).max(1);
            let outline = |n: Unrounded| {
                (n.exponent, n.significand >> (128 - wanted), n.significand << wanted != 0)
            };
            let exact = outline(scale_exactly(integer.into(), tens));
            prop_assert_eq!(outline(scale(integer, tens, wanted)), exact);
            if let Ok(short) = u64::try_from(integer) {
                prop_assert_eq!(outline(scale_short(short, tens, wanted)), exact);
                if wanted <= 62 && let Some(word) = scale_in_one_word(short, tens) {
                    prop_assert_eq!(outline(word), exact);
                }
            }
        }
    }
}
