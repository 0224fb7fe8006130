//! rucc-base against independent oracles: exact big-integer arithmetic, Rust's own floats and
//! `rustc_apfloat`. Every random test is seeded.

#![allow(clippy::disallowed_types, reason = "the host's floats are an oracle")]

mod apfloat;
#[cfg(feature = "maths")]
mod decimal;
mod host;
mod integers;
#[cfg(feature = "maths")]
mod maths;
mod special;
mod ties;

use fastrand::Rng;
use rucc_base::{Float, Format, Rounding};

const FORMATS: [Format; 7] = [
    Format::BINARY16,
    Format::BFLOAT16,
    Format::BINARY32,
    Format::BINARY64,
    Format::X87,
    Format::BINARY128,
    Format::DOUBLE_DOUBLE,
];

const ROUNDINGS: [Rounding; 5] = [
    Rounding::TiesToEven,
    Rounding::TiesToAway,
    Rounding::TowardZero,
    Rounding::TowardPositive,
    Rounding::TowardNegative,
];

fn parse(format: Format, text: &str) -> Float {
    Float::parse(format, text, Rounding::TiesToEven).unwrap().value
}

/// Bits with long runs of ones and zeros, which is where carries and ties are.
fn streaky_bits(rng: &mut Rng) -> u128 {
    let noise = rng.u128(..).unbounded_shr(rng.u32(..256).saturating_sub(64));
    (0..rng.u32(..4)).fold(noise, |bits, _| bits ^ u128::MAX >> rng.u32(..128))
}

/// A decimal number of any length, whose exponent reaches a little past the format's range.
fn random_decimal(rng: &mut Rng, format: Format) -> String {
    let longest = rng.choice([3, 19, 45, 120]).unwrap();
    let mut digits: String = (0..rng.usize(1..=longest)).map(|_| rng.digit(10)).collect();
    digits.insert(rng.usize(..=digits.len()), '.');
    let reach = rng.choice([5, 30, format.max_exponent() / 3 + 20]).unwrap();
    format!("{}{digits}e{}", if rng.bool() { "-" } else { "" }, rng.i32(-reach..=reach))
}
