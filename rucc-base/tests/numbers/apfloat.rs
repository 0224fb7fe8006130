//! Arithmetic, conversions and parsing against `rustc_apfloat`, in every rounding mode.

use crate::{ROUNDINGS, random_decimal, streaky_bits};
use fastrand::Rng;
use rucc_base::{Category, Float, Format, Integer, IntegerFormat, Rounded, Rounding, Status};
use rustc_apfloat::ieee::{BFloat, Double, Half, Quad, Single, X87DoubleExtended};
use rustc_apfloat::{Float as Oracle, FloatConvert, Round, StatusAnd};

fn random_rounding(rng: &mut Rng) -> (Rounding, Round) {
    use Round::*;
    let theirs = [NearestTiesToEven, NearestTiesToAway, TowardZero, TowardPositive, TowardNegative];
    let index = rng.usize(..5);
    (ROUNDINGS[index], theirs[index])
}

/// Favours the ends of the range, and exponents that are near each other.
fn random_bits(rng: &mut Rng, format: Format) -> u128 {
    let (bias, precision) = (format.max_exponent() as u128, format.precision());
    let spread = bias.min(precision.into());
    let exponent = match rng.u8(..8) {
        0 => rng.u128(..3),
        1 => 2 * bias + 1 - rng.u128(..3),
        2 | 3 => rng.u128(..2 * bias),
        _ => rng.u128(bias - spread..bias + spread),
    };
    let fraction = streaky_bits(rng) >> (129 - precision);
    let magnitude = match format {
        Format::X87 => exponent << 64 | u128::from(exponent != 0) << 63 | fraction,
        _ => exponent << (precision - 1) | fraction,
    };
    u128::from(rng.bool()) << (format.storage_bits() - 1) | magnitude
}

#[track_caller]
fn check<T: Oracle>(ours: Rounded<Float>, theirs: StatusAnd<T>, inputs: impl std::fmt::Debug) {
    let mut expected = Status::from_bits(theirs.status.bits()).unwrap();
    let magnitude = ours.value.with_sign(false);
    // The oracle detects underflow after rounding, and no overflow when it rounds inward.
    if magnitude == Float::smallest_normal(magnitude.format()) {
        expected |= ours.status & Status::UNDERFLOW;
    } else if magnitude == Float::largest(magnitude.format()) && expected == Status::INEXACT {
        expected |= ours.status & Status::OVERFLOW;
    }
    assert_eq!(
        (ours.value.to_bits(), ours.status),
        (theirs.value.to_bits(), expected),
        "{inputs:?}"
    );
}

fn check_format<T>(format: Format)
where
    T: Oracle + FloatConvert<Half> + FloatConvert<Double> + FloatConvert<Quad>,
{
    let mut rng = Rng::with_seed(format.precision().into());
    for _ in 0..30_000 {
        let (mode, round) = random_rounding(&mut rng);
        let bits = [random_bits(&mut rng, format), random_bits(&mut rng, format)];
        let ([a, b], [x, y]) =
            (bits.map(|it| Float::from_bits(format, it)), bits.map(T::from_bits));
        assert_eq!(a.to_bits(), bits[0]);
        assert_eq!(a.compare(b), x.partial_cmp(&y), "{a:?} {b:?}");
        check(a.add(b, mode), x.add_r(y, round), (a, '+', b, mode));
        check(a.subtract(b, mode), x.sub_r(y, round), (a, '-', b, mode));
        check(a.multiply(b, mode), x.mul_r(y, round), (a, '*', b, mode));
        check(a.divide(b, mode), x.div_r(y, round), (a, '/', b, mode));
        if a.category() != Category::Nan {
            check::<Half>(
                a.convert(Format::BINARY16, mode),
                x.convert_r(round, &mut false),
                (a, mode),
            );
            check::<Double>(
                a.convert(Format::BINARY64, mode),
                x.convert_r(round, &mut false),
                (a, mode),
            );
            check::<Quad>(
                a.convert(Format::BINARY128, mode),
                x.convert_r(round, &mut false),
                (a, mode),
            );
        }

        let width = rng.choice([8, 32, 64, 128]).unwrap();
        let ours = a.to_integer(IntegerFormat::unsigned(width), mode);
        let theirs = x.to_u128_r(width as usize, round, &mut false);
        assert_eq!(
            (ours.value.to_u128(), ours.status.bits()),
            (Some(theirs.value), theirs.status.bits()),
            "{a:?} {mode:?}"
        );
        let ours = a.to_integer(IntegerFormat::signed(width), mode);
        let theirs = x.to_i128_r(width as usize, round, &mut false);
        assert_eq!(
            (ours.value.to_i128(), ours.status.bits()),
            (Some(theirs.value), theirs.status.bits()),
            "{a:?} {mode:?}"
        );

        let whole = streaky_bits(&mut rng) as i128;
        let integer = Integer::from_i128(IntegerFormat::signed(128), whole).value;
        check(
            Float::from_integer(format, &integer, mode),
            T::from_i128_r(whole, round),
            (whole, mode),
        );
    }
    for _ in 0..2_000 {
        let (mode, round) = random_rounding(&mut rng);
        let reach = format.max_exponent() + 250;
        let hex =
            format!("{:#x}.{:x}p{}", rng.u8(..), streaky_bits(&mut rng), rng.i32(-reach..reach));
        for text in [hex, random_decimal(&mut rng, format)] {
            let ours = Float::parse(format, &text, mode).unwrap();
            check(ours, T::from_str_r(&text, round).unwrap(), (&text, mode));
        }
    }
}

#[test]
fn binary16() {
    check_format::<Half>(Format::BINARY16);
}

#[test]
fn bfloat16() {
    check_format::<BFloat>(Format::BFLOAT16);
}

#[test]
fn binary32() {
    check_format::<Single>(Format::BINARY32);
}

#[test]
fn binary64() {
    check_format::<Double>(Format::BINARY64);
}

#[test]
fn x87() {
    check_format::<X87DoubleExtended>(Format::X87);
}

#[test]
fn binary128() {
    check_format::<Quad>(Format::BINARY128);
}
