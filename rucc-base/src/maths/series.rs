//! The one routine that sums a power series, and the two constants that come from it.

use num_bigint::{BigInt, BigUint};

use super::ball::Ball;

/// The first 256 bits of π / 4 and of ln 2, which spare usual arguments the series. A test derives them.
const QUARTER_PI: [u128; 2] =
    [0xc90fdaa2_2168c234_c4c6628b_80dc1cd1, 0x29024e08_8a67cc74_020bbea6_3b139b22];
const LN_2: [u128; 2] =
    [0xb17217f7_d1cf79ab_c9e3b398_03f2f6af, 0x40f34326_7298b62d_8a0d175b_8baafa2b];

/// `1 + t₁ + t₂ + …`, where each term is the last times `x` and the fraction that `step` gives for its number.
///
/// `x` must be at most one, and `x` times a fraction at most a half. Then the error of a term is half that of the
/// last, with three roundings and the error of `x`, and all that is left out is less than the last term.
pub(super) fn sum(x: &Ball, step: impl Fn(u64) -> (u64, u64)) -> Ball {
    let units = -(x.precision() as i32);
    let slack = x.error(units);
    if slack.bits() + 8 > x.precision().into() {
        return Ball::unknown();
    }
    let mut term = BigInt::from(1u8) << x.precision();
    let (mut total, mut count) = (term.clone(), 0);
    while term.bits() > 1 {
        count += 1;
        let (numerator, denominator) = step(count);
        term = x.times(&term);
        if numerator != 1 {
            term *= numerator;
        }
        term /= denominator;
        total += &term;
    }
    Ball::new(total, (slack + 3u8) * (2 * count + 4), units, x.precision())
}

/// The step of `atanh(z) / z` in `z²`, and of `atan(z) / z` in `-z²`.
pub(super) fn odd_reciprocals(k: u64) -> (u64, u64) {
    (2 * k - 1, 2 * k + 1)
}

/// `atanh(1 / n)` for a `sign` of one, and `atan(1 / n)` for minus one.
fn of_reciprocal(n: u64, sign: i8, precision: u32) -> Ball {
    let sign = Ball::new(sign.into(), 0u8, 0, precision);
    sum(&sign, |k| (2 * k - 1, (2 * k + 1) * n * n)) / sign.whole(n)
}

fn stored([high, low]: [u128; 2], precision: u32) -> Option<Ball> {
    (precision <= 256)
        .then(|| Ball::new(((BigUint::from(high) << 128u8) + low).into(), 1u8, -256, precision))
}

/// By Machin's formula.
fn derived_quarter_pi(precision: u32) -> Ball {
    of_reciprocal(5, -1, precision).scaled(2) - of_reciprocal(239, -1, precision)
}

fn derived_ln_2(precision: u32) -> Ball {
    of_reciprocal(3, 1, precision).scaled(1)
}

pub(super) fn pi(precision: u32) -> Ball {
    stored(QUARTER_PI, precision)
        .unwrap_or_else(|| derived_quarter_pi(precision + 24).with_precision(precision))
        .scaled(2)
}

pub(super) fn ln_2(precision: u32) -> Ball {
    stored(LN_2, precision)
        .unwrap_or_else(|| derived_ln_2(precision + 24).with_precision(precision))
}

#[test]
fn the_stored_constants_are_those_of_the_series() {
    for (bits, derived) in [(QUARTER_PI, derived_quarter_pi(400)), (LN_2, derived_ln_2(400))] {
        assert_eq!(stored(bits, 256).map(|it| it.floor(-256)), Some(derived.floor(-256)));
    }
}
