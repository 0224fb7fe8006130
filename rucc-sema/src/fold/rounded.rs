//! The calls of `<math.h>` and `<complex.h>` whose results have to be rounded.

use std::cmp::Ordering;

use rucc_ast::Value;
use rucc_base::maths::{self, Function};
use rucc_base::{Category, Complex, Float, Format, Integer, IntegerFormat, Rounded, Status};

use super::convert::{Call, NEAREST, as_input};
use super::exact::of_parts;

pub(super) fn rounded(Call { name, arguments, .. }: Call<'_>) -> Option<Value> {
    let (mut floats, mut format) = (Vec::new(), None);
    for argument in arguments {
        for part in if let Value::Complex(parts) = argument {
            &**parts
        } else {
            std::slice::from_ref(argument)
        } {
            if let Value::Float(part) = part {
                let wide = format.get_or_insert(part.format()).without_subnormals();
                floats.push(as_input(*part).convert(wide, NEAREST).value);
            }
        }
    }
    let format = format?;
    let fitted = |value: Float| {
        Some(value.convert(format, NEAREST))
            .filter(|it| it.status.is_empty() && value.is_finite())
            .map(|it| it.value)
    };
    let real = |result: Rounded<Float>| {
        fitted(result.value)
            .filter(|_| !result.status.contains(Status::UNDERFLOW))
            .map(Value::Float)
    };
    let complex = |result: Complex| {
        let [x, y] = result.parts().map(fitted);
        Some(of_parts([x?, y?]))
    };
    let usual = match (name, &*floats) {
        _ if !floats.iter().all(|it| it.is_finite()) => None,
        ("pow10", &[x]) => real(Function::Exp10.of(x, NEAREST)),
        ("cexpi", &[x]) => complex(Complex::new(
            Function::Cos.of(x, NEAREST).value,
            Function::Sin.of(x, NEAREST).value,
        )),
        (_, &[x]) => Function::named(name).and_then(|it| real(it.of(x, NEAREST))),
        ("pow", &[x, y]) => real(maths::pow(x, y, NEAREST)),
        ("atan2", &[y, x]) | ("carg", &[x, y]) => real(maths::atan2(y, x, NEAREST)),
        ("hypot" | "cabs", &[x, y]) => real(maths::hypot(x, y, NEAREST)),
        ("fmod", &[x, y]) => real(maths::fmod(x, y)),
        ("remainder" | "drem", &[x, y]) => real(maths::remainder(x, y)),
        ("fdim", &[x, y]) if x.compare(y) == Some(Ordering::Greater) => {
            real(x.subtract(y, NEAREST))
        }
        ("fdim", _) => Some(Value::Float(Float::zero(format))),
        ("fma", &[x, y, z]) => real(maths::fma(x, y, z, NEAREST)),
        ("cpow", &[x, y, c, d]) => {
            // To gcc's library the angle of -1 is always pi where the power's real part is zero.
            let is_minus_one =
                x == -Float::one(x.format()) && y.category() == Category::Zero && y.is_negative();
            let power = |y| maths::complex_pow(Complex::new(x, y), Complex::new(c, d));
            let is_imaginary = |it: &Complex| {
                it.parts()[0].category() == Category::Zero && d.category() == Category::Zero
            };
            is_minus_one
                .then(|| power(-y).filter(is_imaginary))
                .flatten()
                .or_else(|| power(y))
                .and_then(complex)
        }
        (_, &[x, y]) => complex(maths::complex_function(
            Function::named(name.strip_prefix('c')?)?,
            Complex::new(x, y),
        )?),
        _ => None,
    };
    usual.or_else(|| whole_power(name, arguments).map(Value::Float))
}

/// gcc multiplies these out with more precision, so they may overflow or start from an infinity. Unlike `powi`, `pow`
/// is then folded only if no step had to round.
fn whole_power(name: &str, arguments: &[Value]) -> Option<Float> {
    let (base, power) = match (name, arguments) {
        ("powi", [Value::Float(base), Value::Integer(power)]) => {
            (as_input(*base), Float::from_integer(Format::BINARY128, power, NEAREST).value)
        }
        ("pow", &[Value::Float(base), Value::Float(power)]) => {
            let whole = power.to_integer(IntegerFormat::signed(64), NEAREST);
            let count = whole.value.to_i128().filter(|_| whole.status.is_empty())?;
            multiplies_exactly(base, count).then_some((as_input(base), power))?
        }
        _ => return None,
    };
    Some(maths::pow(base, power, NEAREST).value)
}

/// Whether `base` to the power of `count` fits gcc's own numbers, which were measured to have 192 bits, and 26 for the exponent.
fn multiplies_exactly(base: Float, count: i128) -> bool {
    let Some(exponent) = base.exponent() else {
        return base.category() != Category::Zero || count >= 0;
    };
    let digits = base
        .convert(Format::BINARY128, NEAREST)
        .value
        .scale(112 - exponent, NEAREST)
        .value
        .with_sign(false);
    let digits =
        digits.to_integer(IntegerFormat::unsigned(128), NEAREST).value.to_u128().unwrap_or(1);
    let odd =
        Integer::from_u128(IntegerFormat::unsigned(192), digits >> digits.trailing_zeros()).value;
    let times = |product: Integer, _| {
        Some(product.multiply(&odd)).filter(|it| !it.overflowed).map(|it| it.value)
    };
    match digits.is_power_of_two() {
        true => (i128::from(exponent) * count).abs() < 1 << 25,
        false => count >= 0 && (1..count).try_fold(odd.clone(), times).is_some(),
    }
}
