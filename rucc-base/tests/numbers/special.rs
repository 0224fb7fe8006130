//! Limits, NaNs, double-double pairs, the layout of text, and malformed text.

use crate::{FORMATS, parse, random_decimal};
use fastrand::Rng;
use rucc_base::{Category, Float, Format, ParseFloatError, Rounding, Status};

/// Format, function and gcc's text, as `gcc -dM -E` prints it on x86-64 and ppc64le.
type Limit = (Format, fn(Format) -> Float, &'static str);

#[test]
fn limits_print_as_gcc_defines_them() {
    let limits: [Limit; _] = [
        (Format::BINARY16, Float::largest, "6.55040000000000000000000000000000000e+4"),
        (Format::BINARY16, Float::smallest_normal, "6.10351562500000000000000000000000000e-5"),
        (Format::BINARY16, Float::smallest_subnormal, "5.96046447753906250000000000000000000e-8"),
        (Format::BINARY16, Float::epsilon, "9.76562500000000000000000000000000000e-4"),
        (Format::BINARY64, Float::largest, "1.79769313486231570814527423731704357e+308"),
        (Format::BINARY64, Float::smallest_normal, "2.22507385850720138309023271733240406e-308"),
        (Format::BINARY64, Float::smallest_subnormal, "4.94065645841246544176568792868221372e-324"),
        (Format::BINARY64, Float::epsilon, "2.22044604925031308084726333618164062e-16"),
        (Format::X87, Float::largest, "1.18973149535723176502126385303097021e+4932"),
        (Format::X87, Float::smallest_normal, "3.36210314311209350626267781732175260e-4932"),
        (Format::X87, Float::smallest_subnormal, "3.64519953188247460252840593361941982e-4951"),
        (Format::X87, Float::epsilon, "1.08420217248550443400745280086994171e-19"),
        (Format::BINARY128, Float::largest, "1.18973149535723176508575932662800702e+4932"),
        (Format::BINARY128, Float::smallest_normal, "3.36210314311209350626267781732175260e-4932"),
        (
            Format::BINARY128,
            Float::smallest_subnormal,
            "6.47517511943802511092443895822764655e-4966",
        ),
        (Format::BINARY128, Float::epsilon, "1.92592994438723585305597794258492732e-34"),
        (Format::DOUBLE_DOUBLE, Float::largest, "1.79769313486231580793728971405301199e+308"),
        (
            Format::DOUBLE_DOUBLE,
            Float::smallest_normal,
            "2.00416836000897277799610805135016205e-292",
        ),
        (
            Format::DOUBLE_DOUBLE,
            Float::smallest_subnormal,
            "4.94065645841246544176568792868221372e-324",
        ),
        (Format::DOUBLE_DOUBLE, Float::epsilon, "4.94065645841246544176568792868221372e-324"),
        (
            Format::DOUBLE_DOUBLE,
            Float::largest_normalized,
            "8.98846567431157953864652595394501288e+307",
        ),
    ];
    for (format, limit, expected) in limits {
        assert_eq!(format!("{:.35e}", limit(format)), expected);
    }
}

/// The bits are those that gcc emits for `__builtin_nan` and `__builtin_nans`.
#[test]
fn nans_have_gccs_bits() {
    for (format, payload, quiet, signaling) in [
        (Format::BINARY32, 0, 0x7fc0_0000, 0x7fa0_0000),
        (Format::BINARY32, 0xffffffff, 0x7fff_ffff, 0x7fbf_ffff),
        (Format::BINARY64, 0x123, 0x7ff8_0000_0000_0123, 0x7ff0_0000_0000_0123),
        (Format::X87, 0, 0x7fff_c000_0000_0000_0000, 0x7fff_a000_0000_0000_0000),
        (Format::X87, 0x123, 0x7fff_c000_0000_0000_0123, 0x7fff_8000_0000_0000_0123),
        (
            Format::BINARY128,
            0x123,
            0x7fff_8000_0000_0000_0000_0000_0000_0123,
            0x7fff_0000_0000_0000_0000_0000_0000_0123,
        ),
        (
            Format::DOUBLE_DOUBLE,
            0x123,
            0x7ff8_0000_0000_0123_0000_0000_0000_0000,
            0x7ff0_0000_0000_0123_0000_0000_0000_0000,
        ),
    ] {
        let nans = [Float::nan(format, payload), Float::signaling_nan(format, payload)];
        assert_eq!(nans.map(Float::to_bits), [quiet, signaling], "{format}");
        assert_eq!([quiet, signaling].map(|bits| Float::from_bits(format, bits)), nans);
        let converted = nans[1].convert(Format::BINARY32, Rounding::TiesToEven);
        assert_eq!((converted.value.is_signaling(), converted.status), (false, Status::INVALID));
    }
}

#[test]
fn a_double_double_survives_encoding() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..5_000 {
        let value = parse(Format::DOUBLE_DOUBLE, &random_decimal(&mut rng, Format::DOUBLE_DOUBLE));
        assert_eq!(Float::from_bits(Format::DOUBLE_DOUBLE, value.to_bits()), value);
    }
}

#[test]
fn overflow_and_underflow_are_flagged_in_every_direction() {
    for format in FORMATS {
        for (text, rounding, value, flag) in [
            ("1e9999", Rounding::TiesToEven, Float::infinity(format), Status::OVERFLOW),
            ("0x1p99999999999", Rounding::TowardZero, Float::largest(format), Status::OVERFLOW),
            ("-1e99999", Rounding::TowardPositive, -Float::largest(format), Status::OVERFLOW),
            ("1e-9999", Rounding::TiesToAway, Float::zero(format), Status::UNDERFLOW),
            (
                "0x1p-99999",
                Rounding::TowardPositive,
                Float::smallest_subnormal(format),
                Status::UNDERFLOW,
            ),
        ] {
            let ours = Float::parse(format, text, rounding).unwrap();
            assert_eq!((ours.value, ours.status), (value, flag | Status::INEXACT), "{text}");
        }
    }
}

#[test]
fn an_x87_pattern_without_its_leading_bit_is_a_nan() {
    assert_eq!(Float::from_bits(Format::X87, 0x3fff << 64 | 1).category(), Category::Nan);
}

#[test]
fn only_long_runs_of_zeros_get_an_exponent() {
    for text in "0.0 -0.0 3.0 100.0 12.5 0.00001 1e-6 1e+21 1.5e+300 inf -inf nan".split(' ') {
        assert_eq!(parse(Format::BINARY64, text).to_string(), text);
    }
}

#[test]
fn malformed_text_is_refused() {
    for (texts, error) in [
        (&["", "-", ".", "e5", "0x", "0x.p1", " 1", "infin"][..], ParseFloatError::NoDigits),
        (&["1e", "1e+", "1ex", "0x1p"], ParseFloatError::EmptyExponent),
        (&["1f", "1.2.3", "1e5x", "1p3", "00x1", "0.1234567\u{e9}"], ParseFloatError::TrailingText),
    ] {
        for text in texts {
            assert_eq!(
                Float::parse(Format::BINARY64, text, Rounding::TiesToEven),
                Err(error),
                "{text}"
            );
        }
    }
}
