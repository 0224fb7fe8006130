//! A program written against the release 1.0.0-beta.1. It stands for those of users, so it is never
//! edited: if it stops compiling or passing, the library has broken its promise.

#![allow(deprecated, clippy::all, reason = "it cannot follow later advice")]

use std::cmp::Ordering;

use rucc_base::{
    Category, Float, Format, Integer, IntegerFormat, ParseFloatError, Rounding, Status,
};

const NEAREST: Rounding = Rounding::TiesToEven;

fn double(value: f64) -> Float {
    Float::from_bits(Format::BINARY64, value.to_bits().into())
}

fn host(value: Float) -> f64 {
    f64::from_bits(value.to_bits().try_into().unwrap())
}

#[test]
fn floats_are_parsed_and_printed() {
    let tenth = Float::parse(Format::BINARY64, "0.1", NEAREST).unwrap();
    assert_eq!((host(tenth.value), tenth.status), (0.1, Status::INEXACT));
    assert_eq!(format!("{0} {0:.20}", tenth.value), format!("{0} {0:.20}", 0.1));
    assert_eq!(format!("{:x}", tenth.value), "0x1.999999999999ap-4");
    let long = Float::parse(Format::X87, b"0.1", NEAREST).unwrap().value;
    assert_eq!((long.format(), long.to_bits()), (Format::X87, 0x3ffb_cccc_cccc_cccc_cccd));
    let error = Float::parse(Format::BINARY32, "1e", NEAREST).unwrap_err();
    assert_eq!(error, ParseFloatError::EmptyExponent);
}

#[test]
fn float_arithmetic_is_the_hosts() {
    let (left, right) = (double(0.1), double(-3.0));
    assert_eq!(host(left.add(right, NEAREST).value), 0.1 + -3.0);
    assert_eq!(host(left.subtract(right, NEAREST).value), 0.1 - -3.0);
    assert_eq!(host(left.multiply(right, NEAREST).value), 0.1 * -3.0);
    assert_eq!(host(left.divide(-right, NEAREST).value), 0.1 / 3.0);
    assert_eq!(left.compare(right), Some(Ordering::Greater));
    assert!(right.is_negative() && !right.with_sign(false).is_negative());

    let infinite = left.divide(Float::zero(Format::BINARY64), NEAREST);
    assert_eq!(infinite.value.category(), Category::Infinite);
    assert_eq!(infinite.status, Status::DIVISION_BY_ZERO);
    assert_eq!(left.compare(Float::nan(Format::BINARY64, 0)), None);
    assert!(Float::signaling_nan(Format::BINARY64, 1).is_signaling());
}

#[test]
fn formats_know_their_limits() {
    let format = Format::BINARY64;
    assert_eq!((format.precision(), format.storage_bits()), (f64::MANTISSA_DIGITS, 64));
    assert_eq!(host(Float::largest(format)), f64::MAX);
    assert_eq!(host(Float::smallest_normal(format)), f64::MIN_POSITIVE);
    assert_eq!(host(Float::epsilon(format)), f64::EPSILON);
    assert_eq!(host(Float::infinity(format)), f64::INFINITY);
    assert!(Float::smallest_subnormal(format).is_subnormal());
    let others = [Format::BFLOAT16, Format::BINARY16, Format::DOUBLE_DOUBLE, Format::BINARY128];
    assert_eq!(others.map(Format::precision), [8, 11, 106, 113]);
}

#[test]
fn conversions_round_as_they_are_told() {
    let narrow = |rounding| double(0.1).convert(Format::BINARY32, rounding).value.to_bits();
    assert_eq!(narrow(NEAREST), u128::from(0.1_f32.to_bits()));
    assert_eq!(narrow(Rounding::TowardZero), u128::from(0.1_f32.next_down().to_bits()));
    assert!(double(1e300).convert(Format::BINARY32, NEAREST).status.contains(Status::OVERFLOW));

    let whole = |rounding| double(-2.5).to_integer(IntegerFormat::signed(32), rounding).value;
    let roundings =
        [NEAREST, Rounding::TiesToAway, Rounding::TowardPositive, Rounding::TowardNegative];
    assert_eq!(roundings.map(|it| whole(it).to_i128().unwrap()), [-2, -3, -2, -3]);
    let largest = IntegerFormat::unsigned(64).max_value();
    assert_eq!(
        host(Float::from_integer(Format::BINARY64, &largest, NEAREST).value),
        u64::MAX as f64
    );
}

#[test]
fn integers_wrap_at_their_width() {
    let format = IntegerFormat::new(16, true);
    assert_eq!((format.bits(), format.is_signed()), (16, true));
    let short = |value: i16| Integer::from_i128(format, value.into()).value;
    let (left, right) = (short(-300), short(700));
    let product = left.multiply(&right);
    assert_eq!((product.value, product.overflowed), (short((-300_i16).wrapping_mul(700)), true));
    assert_eq!(left.add(&right).value, short(400));
    assert_eq!(left.subtract(&right).value, short(-1000));
    assert_eq!(right.divide(&left).unwrap().value, short(700 / -300));
    assert_eq!(right.remainder(&left).unwrap().value, short(700 % -300));
    assert!(left.divide(&Integer::zero(format)).is_none());
    assert!(format.min_value().negate().overflowed);

    let bitwise = [left.and(&right), left.or(&right), left.xor(&right), left.not()];
    assert_eq!(bitwise, [-300 & 700, -300 | 700, -300 ^ 700, !-300].map(short));
    assert_eq!((right.shift_left(2).value, left.shift_right(3)), (short(2800), short(-300 >> 3)));
    assert_eq!(left.compare(&right), Ordering::Less);
    assert_eq!(left.to_le_bytes(2), (-300_i16).to_le_bytes());
    assert_eq!(left.convert(IntegerFormat::unsigned(8)).value.to_u128(), Some(212));
}

#[test]
fn integers_can_be_wider_than_the_hosts() {
    let format = IntegerFormat::unsigned(200);
    let one = Integer::from_digits(format, 10, [0, 1]).value;
    let power = Integer::from_u128(format, u128::MAX).value.add(&one).value;
    assert_eq!(power.to_string(), "340282366920938463463374607431768211456");
    assert_eq!((power.to_u128(), power.magnitude_bits(), power.format()), (None, 129, format));
    assert!(!power.is_zero() && !power.is_negative());
}
