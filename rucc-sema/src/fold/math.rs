//! The functions of `<math.h>` and `<complex.h>`, where gcc folds them.
//!
//! Most are folded only from finite arguments to a finite result, which must lose nothing more as a subnormal number.

use std::cmp::Ordering;

use rucc_ast::Value;
use rucc_base::maths::{self, Function};
use rucc_base::{
    Category, Complex, Float, Format, Integer, IntegerFormat, Rounded, Rounding, Status,
};
use rucc_compiler::Behaviour;

use super::complex::{of_parts, unbounded};
use super::convert::{Call, Folded, Folder, NEAREST, as_input};

/// gcc folds these, and rucc has no value for them.
const UNCOMPUTED: [&str; 9] = ["erf", "erfc", "tgamma", "j0", "j1", "jn", "y0", "y1", "yn"];
const SUFFIXES: [&str; 14] =
    ["", "f", "l", "q", "f16", "f16b", "f32", "f64", "f128", "f32x", "f64x", "d32", "d64", "d128"];

impl Folder<'_> {
    pub(super) fn on_floats(self, call: Call<'_>) -> Folded {
        let stems = || SUFFIXES.iter().filter_map(|suffix| call.name.strip_suffix(suffix));
        let fold = |name| {
            let call = Call { name, ..call };
            self.without_rounding(call)
                .or_else(|| self.exactly(call))
                .or_else(|| rounded(call).filter(|_| !self.rounds_late))
        };
        let is_finite = |it: &Value| !matches!(it, Value::Complex(parts) if unbounded(parts).is_none_or(|it| !it.is_finite()));
        match stems().find_map(fold) {
            Some(value) => self.convert(value, call.result, true),
            None if self.rounds_late => Folded::Nothing,
            None if stems().any(|it| {
                UNCOMPUTED.contains(&it) || it == "cpow" && call.arguments.iter().all(is_finite)
            }) =>
            {
                Folded::Uncomputed
            }
            None => Folded::Nothing,
        }
    }

    /// Those whose result does not depend on the mode of rounding.
    fn exactly(self, Call { name, arguments, result }: Call<'_>) -> Option<Value> {
        Some(Value::Float(match (name, arguments) {
            ("logb" | "ilogb", &[Value::Float(x)]) if let Some(power) = x.exponent() => {
                return Some(Value::Integer(
                    Integer::from_i128(IntegerFormat::signed(32), power.into()).value,
                ));
            }
            ("logb", &[Value::Float(x)]) if !x.is_finite() => {
                x.with_sign(x.is_negative() && x.category() == Category::Nan)
            }
            ("significand", &[Value::Float(x)]) => {
                x.exponent().map_or(x, |power| x.scale(-power, NEAREST).value)
            }
            (_, &[Value::Float(x)]) => {
                let whole = x.round_to_whole(direction(name).filter(|_| !x.is_signaling())?).value;
                let fits =
                    |format| !whole.to_integer(format, NEAREST).status.contains(Status::INVALID);
                self.tree.types().integer_format(result).is_none_or(fits).then_some(whole)?
            }
            ("fmin" | "fmax", &[Value::Float(x), Value::Float(y)]) => {
                let is_known = x.is_finite() && y.is_finite()
                    || self.conduct.does(Behaviour::FoldsConstexprBuiltins);
                let order =
                    x.compare(y).filter(|_| is_known)?.then(y.is_negative().cmp(&x.is_negative()));
                if order.is_lt() == (name == "fmin") { x } else { y }
            }
            ("nextafter" | "nexttoward", &[Value::Float(x), Value::Float(goal)]) => {
                let next = x.next_toward(goal);
                let is_extreme = next.is_subnormal()
                    || matches!(next.category(), Category::Zero | Category::Infinite);
                let raises = x.is_signaling()
                    || goal.is_signaling()
                    || is_extreme && x.category() == Category::Nonzero && next != x;
                (!raises && x.format() != Format::DOUBLE_DOUBLE).then_some(next)?
            }
            ("ldexp" | "scalbn" | "scalbln", [Value::Float(x), Value::Integer(power)]) => {
                let reach = 2 * (x.format().max_exponent() - x.format().min_exponent());
                let power = i32::try_from(power.to_i128()?)
                    .ok()
                    .filter(|it| it.unsigned_abs() < reach as u32)?;
                Some(x.scale(power, NEAREST))
                    .filter(|it| it.status.is_empty() && x.is_finite())?
                    .value
            }
            ("cproj", [whole @ Value::Complex(parts)]) => {
                let [Value::Float(x), Value::Float(y)] = **parts else { return None };
                let pole = || {
                    of_parts([
                        Float::infinity(x.format()),
                        Float::zero(x.format()).with_sign(y.is_negative()),
                    ])
                };
                return Some(if [x, y].iter().any(|it| it.category() == Category::Infinite) {
                    pole()
                } else {
                    whole.clone()
                });
            }
            _ => return None,
        }))
    }
}

/// That of a function that gives a whole number.
fn direction(name: &str) -> Option<Rounding> {
    Some(match name {
        "floor" | "ifloor" | "lfloor" | "llfloor" => Rounding::TowardNegative,
        "ceil" | "iceil" | "lceil" | "llceil" => Rounding::TowardPositive,
        "round" | "iround" | "lround" | "llround" => Rounding::TiesToAway,
        "trunc" => Rounding::TowardZero,
        "roundeven" => NEAREST,
        _ => return None,
    })
}

fn rounded(Call { name, arguments, .. }: Call<'_>) -> Option<Value> {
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
