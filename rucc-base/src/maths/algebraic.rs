//! The functions whose results come from integer arithmetic alone.

use num_bigint::BigInt;

use crate::exact::Exact;
use crate::float::Category::{Infinite, Nan, Nonzero, Zero};
use crate::float::{Float, Rounded, Rounding};

/// `x × y + z`, rounded once.
pub fn fma(x: Float, y: Float, z: Float, rounding: Rounding) -> Rounded<Float> {
    if (x.category(), y.category()) != (Nonzero, Nonzero) {
        let product = x.multiply(y, rounding);
        let sum = product.value.add(z, rounding);
        return Rounded { status: product.status | sum.status, ..sum };
    } else if !z.is_finite() {
        return z.convert(x.format(), rounding);
    }
    (&Exact::of(x) * &Exact::of(y) + Exact::of(z)).round(
        x.format(),
        rounding,
        rounding == Rounding::TowardNegative,
    )
}

/// `√(x² + y²)`.
pub fn hypot(x: Float, y: Float, rounding: Rounding) -> Rounded<Float> {
    match (x.category(), y.category()) {
        (Infinite, _) | (_, Infinite) if !x.is_signaling() && !y.is_signaling() => {
            Rounded::exact(Float::infinity(x.format()))
        }
        (Nan, _) | (_, Nan) => x.propagate_nan(y),
        _ => {
            let (width, height) = (Exact::of(x), Exact::of(y));
            (&width * &width + &height * &height).root(2).round(x.format(), rounding, false)
        }
    }
}

/// What is left of `x` after taking away the multiple of `y` that is next toward zero.
pub fn fmod(x: Float, y: Float) -> Rounded<Float> {
    left_over(x, y, |dividend, divisor| dividend % divisor)
}

/// What is left of `x` after taking away the nearest multiple of `y`, or the even one of two.
pub fn remainder(x: Float, y: Float) -> Rounded<Float> {
    left_over(x, y, |dividend, divisor| {
        let rest = dividend % (&divisor << 1u8);
        let twice = &rest << 1u8;
        match (twice > divisor, twice >= &divisor * 3u8) {
            (false, _) => rest,
            (_, false) => rest - divisor,
            (_, true) => rest - (divisor << 1u8),
        }
    })
}

fn left_over(
    x: Float,
    y: Float,
    of_magnitudes: impl Fn(BigInt, BigInt) -> BigInt,
) -> Rounded<Float> {
    match (x.category(), y.category()) {
        (Nan, _) | (_, Nan) => x.propagate_nan(y),
        (Infinite, _) | (_, Zero) => x.invalid(),
        (Zero, _) | (_, Infinite) => Rounded::exact(x),
        (Nonzero, Nonzero) => {
            let (dividend, divisor, exponent) =
                Exact::of(x.with_sign(false)).aligned(&Exact::of(y.with_sign(false)));
            let rest = Exact::new(of_magnitudes(dividend, divisor), exponent);
            if x.is_negative() { -rest } else { rest }.round(
                x.format(),
                Rounding::TiesToEven,
                x.is_negative(),
            )
        }
    }
}
