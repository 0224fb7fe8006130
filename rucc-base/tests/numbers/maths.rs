//! The maths functions where gcc is no oracle: other directions of rounding, bfloat16, the ends of the range, and
//! special arguments.

use fastrand::Rng;
use rucc_base::maths::{self, Function};
use rucc_base::{Category, Float, Format, Rounded, Rounding, Status};

use crate::{ROUNDINGS, parse, streaky_bits};

type Binary = fn(Float, Float, Rounding) -> Rounded<Float>;

/// binary128 is compared with gcc. Cut short and made odd, its result rounds as the exact one does.
fn by_binary128(format: Format, rounding: Rounding, wide: Rounded<Float>) -> Float {
    let bits = wide.value.to_bits() | u128::from(wide.status.contains(Status::INEXACT));
    Float::from_bits(Format::BINARY128, bits).convert(format, rounding).value
}

#[test]
fn narrow_results_are_the_widest_ones_rounded() {
    let mut rng = Rng::with_seed(1);
    let widened = |it: Float| it.convert(Format::BINARY128, Rounding::TiesToEven).value;
    for format in [Format::BINARY16, Format::BFLOAT16, Format::BINARY32, Format::BINARY64] {
        for rounding in ROUNDINGS.into_iter().cycle().take(200) {
            let [x, y] = [(); 2].map(|()| {
                Float::from_bits(format, streaky_bits(&mut rng) ^ Float::one(format).to_bits())
            });
            for function in Function::ALL {
                let expected =
                    by_binary128(format, rounding, function.of(widened(x), Rounding::TowardZero));
                assert_eq!(
                    function.of(x, rounding).value,
                    expected,
                    "{function:?}({x:x}), {rounding:?}"
                );
            }
            for function in [maths::pow as Binary, maths::atan2, maths::hypot]
                .into_iter()
                .filter(|_| !x.is_signaling() && !y.is_signaling())
            {
                let expected = by_binary128(
                    format,
                    rounding,
                    function(widened(x), widened(y), Rounding::TowardZero),
                );
                assert_eq!(
                    function(x, y, rounding).value,
                    expected,
                    "{x:x} and {y:x}, {rounding:?}"
                );
            }
        }
    }
}

#[test]
fn a_tiny_argument_is_rounded_to_the_right_side_at_once() {
    let (format, tiny) = (Format::BINARY128, parse(Format::BINARY128, "0x1p-16000"));
    let (one, zero) = (Float::one(format), Float::zero(format));
    let cases = [
        (Function::Sin, Rounding::TowardZero, tiny.next_toward(zero)),
        (Function::Sin, Rounding::TowardPositive, tiny),
        (Function::Tan, Rounding::TowardPositive, tiny.next_toward(one)),
        (Function::Cos, Rounding::TowardZero, one.next_toward(zero)),
        (Function::Exp, Rounding::TowardPositive, one.next_toward(Float::infinity(format))),
        (Function::Log1p, Rounding::TowardZero, tiny.next_toward(zero)),
    ];
    for (function, rounding, value) in cases {
        assert_eq!(
            function.of(tiny, rounding),
            Rounded { value, status: Status::INEXACT },
            "{function:?}"
        );
    }
}

#[test]
fn special_arguments_act_as_on_the_host() {
    let specials =
        [0.0, -0.0, 1.0, -1.0, 2.0, -3.0, 0.5, f64::INFINITY, f64::NEG_INFINITY, f64::NAN];
    let float = |it: f64| Float::from_bits(Format::BINARY64, it.to_bits().into());
    // The host may round otherwise, so only what is not a plain number is compared.
    let outline = |it: Float| (it.category(), it.is_negative() && it.category() != Category::Nan);
    type Host = fn(f64) -> f64;
    let unary: [(Function, Host); _] = [
        (Function::Sqrt, f64::sqrt),
        (Function::Cbrt, f64::cbrt),
        (Function::Exp, f64::exp),
        (Function::Exp2, f64::exp2),
        (Function::Expm1, f64::exp_m1),
        (Function::Log, f64::ln),
        (Function::Log2, f64::log2),
        (Function::Log10, f64::log10),
        (Function::Log1p, f64::ln_1p),
        (Function::Sin, f64::sin),
        (Function::Cos, f64::cos),
        (Function::Tan, f64::tan),
        (Function::Asin, f64::asin),
        (Function::Acos, f64::acos),
        (Function::Atan, f64::atan),
        (Function::Sinh, f64::sinh),
        (Function::Cosh, f64::cosh),
        (Function::Tanh, f64::tanh),
        (Function::Acosh, f64::acosh),
    ];
    for x in specials {
        for (function, host) in unary {
            assert_eq!(
                outline(function.of(float(x), Rounding::TiesToEven).value),
                outline(float(host(x))),
                "{function:?}({x})"
            );
        }
        for y in specials {
            let ours =
                [maths::pow as Binary, maths::atan2, maths::hypot, |x, y, _| maths::fmod(x, y)];
            for (function, host) in ours.into_iter().zip([x.powf(y), x.atan2(y), x.hypot(y), x % y])
            {
                assert_eq!(
                    outline(function(float(x), float(y), Rounding::TiesToEven).value),
                    outline(float(host)),
                    "{x} and {y}"
                );
            }
        }
    }
}
