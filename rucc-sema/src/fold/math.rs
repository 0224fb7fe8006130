//! The built-in functions on floats. gcc rounds each correctly; here only exact results are computed.

use rucc_compiler::Behaviour;
use std::cmp::Ordering;

use rucc_ast::Value;
use rucc_base::{Category, Float, Format, Integer, IntegerFormat, Rounding};

use super::convert::{Folded, Folder, NEAREST, to_float};
use super::functions::Call;

/// The functions that gcc folds for all arguments in their domain, beyond those that are computed here.
const OTHERS: &str = "acos acosh asin asinh atan atan2 atanh cabs cacos cacosh carg casin casinh catan catanh cbrt ccos \
    ccosh cexp clog cos cosh cpow cproj csin csinh csqrt ctan ctanh drem erf erfc exp exp10 exp2 expm1 fdim fma fmod \
    hypot ilogb j0 j1 jn ldexp log log10 log1p log2 logb nextafter nexttoward pow pow10 powi remainder scalbln scalbn \
    significand sin sinh sqrt tan tanh tgamma y0 y1 yn";
const SUFFIXES: [&str; 14] =
    ["", "f", "l", "q", "f16", "f16b", "f32", "f64", "f128", "f32x", "f64x", "d32", "d64", "d128"];

impl Folder<'_> {
    pub(super) fn on_floats(self, call: Call<'_>) -> Folded {
        let stems = || SUFFIXES.iter().filter_map(|suffix| call.name.strip_suffix(suffix));
        let computed = stems().find_map(|name| self.exactly(Call { name, ..call }));
        let is_decimal =
            matches!(self.tree.types().kind(call.result), rucc_ast::TypeKind::Extended(_));
        let depends_on_mode = |stem| {
            ["rint", "lrint", "llrint", "nearbyint"].contains(&stem)
                || OTHERS.split(' ').any(|it| it == stem)
        };
        match computed {
            _ if self.rounds_late && stems().any(depends_on_mode) => Folded::Nothing,
            Some(value) => self.convert(value, call.result, true),
            None if is_decimal
                || stems().any(|stem| OTHERS.split(' ').any(|other| other == stem)) =>
            {
                Folded::Uncomputed
            }
            None => Folded::Nothing,
        }
    }

    fn exactly(self, Call { name, arguments, result }: Call<'_>) -> Option<Value> {
        let format = || self.tree.types().float_format(result);
        let flag = |truth: bool| self.integer(result, truth.into());
        let float = match (name, arguments) {
            ("inf" | "huge_val", []) => Float::infinity(format()?),
            ("nan", [text]) => Float::nan(format()?, self.payload(text)?),
            ("nans", [text]) => Float::signaling_nan(format()?, self.payload(text)?),
            ("creal", [Value::Complex(parts)]) => return Some(parts[0].clone()),
            ("cimag", [Value::Complex(parts)]) => return Some(parts[1].clone()),
            ("conj", [Value::Complex(parts)]) => {
                let Value::Float(imaginary) = parts[1] else { return None };
                return Some(Value::Complex(Box::new([
                    parts[0].clone(),
                    Value::Float(-imaginary),
                ])));
            }
            ("fpclassify", [nan, infinite, normal, subnormal, zero, Value::Float(value)]) => {
                return Some(Value::clone(match value.category() {
                    Category::Nan => nan,
                    Category::Infinite => infinite,
                    Category::Zero => zero,
                    Category::Nonzero if value.is_subnormal() => subnormal,
                    Category::Nonzero => normal,
                }));
            }
            (_, &[Value::Float(value)]) => match name {
                "fabs" => value.with_sign(false),
                "sqrt" => square_root(value)?,
                "floor" | "lfloor" | "llfloor" => whole(value, Rounding::TowardNegative)?,
                "ceil" | "lceil" | "llceil" => whole(value, Rounding::TowardPositive)?,
                "trunc" => whole(value, Rounding::TowardZero)?,
                "round" | "lround" | "llround" => whole(value, Rounding::TiesToAway)?,
                "roundeven" => whole(value, NEAREST)?,
                "isnan" => return flag(value.category() == Category::Nan),
                "isfinite" | "finite" => return flag(is_finite(value)),
                "isnormal" => {
                    return flag(value.category() == Category::Nonzero && !value.is_subnormal());
                }
                "issignaling" => return flag(value.is_signaling()),
                "signbit" => return flag(value.is_negative()),
                "isinf" if self.conduct.does(Behaviour::IsinfHasNoSign) => {
                    return flag(value.category() == Category::Infinite);
                }
                "isinf" | "isinf_sign" => {
                    let sign = if value.is_negative() { -1 } else { 1 };
                    return self.integer(
                        result,
                        if value.category() == Category::Infinite { sign } else { 0 },
                    );
                }
                _ => return None,
            },
            (_, &[Value::Float(a), Value::Float(b)]) if a.format() == b.format() => {
                match (name, a.compare(b)) {
                    ("copysign", _) => a.with_sign(b.is_negative()),
                    ("fmin" | "fmax", Some(order @ (Ordering::Less | Ordering::Greater))) => {
                        if order.is_lt() == (name == "fmin") {
                            a
                        } else {
                            b
                        }
                    }
                    ("fmin" | "fmax", _) if a == b => a,
                    ("pow", _) => power(a, b)?,
                    ("isless", order) => return flag(order.is_some_and(Ordering::is_lt)),
                    ("isgreater", order) => return flag(order.is_some_and(Ordering::is_gt)),
                    ("islessequal", order) => return flag(order.is_some_and(Ordering::is_le)),
                    ("isgreaterequal", order) => return flag(order.is_some_and(Ordering::is_ge)),
                    ("islessgreater", order) => return flag(order.is_some_and(Ordering::is_ne)),
                    ("isunordered", order) => return flag(order.is_none()),
                    _ => return None,
                }
            }
            ("ldexp" | "scalbn" | "scalbln", [Value::Float(value), exponent]) => {
                let format = value.format();
                exact(
                    value.multiply(power(small(2, format), to_float(exponent, format)?)?, NEAREST),
                )?
            }
            _ => return None,
        };
        Some(Value::Float(float))
    }

    /// The number in the string that `__builtin_nan` takes.
    fn payload(self, address: &Value) -> Option<u128> {
        let text = String::from_utf8(self.string(address)?).ok()?;
        let (digits, radix) = match text.as_bytes() {
            [] => ("0", 10),
            [b'0', b'x' | b'X', ..] => (&text[2..], 16),
            [b'0', ..] => (&*text, 8),
            _ => (&*text, 10),
        };
        u128::from_str_radix(digits, radix).ok()
    }
}

fn is_finite(value: Float) -> bool {
    matches!(value.category(), Category::Zero | Category::Nonzero)
}

fn small(number: i128, format: Format) -> Float {
    Float::from_integer(
        format,
        &Integer::from_i128(IntegerFormat::signed(32), number).value,
        NEAREST,
    )
    .value
}

fn exact(result: rucc_base::Rounded<Float>) -> Option<Float> {
    Some(result.value).filter(|&value| result.status.is_empty() && is_finite(value))
}

fn whole(value: Float, rounding: Rounding) -> Option<Float> {
    let integer = value.to_integer(IntegerFormat::signed(128), rounding);
    let is_in_range = !integer.status.contains(rucc_base::Status::INVALID);
    is_in_range.then(|| {
        Float::from_integer(value.format(), &integer.value, NEAREST)
            .value
            .with_sign(value.is_negative())
    })
}

/// A whole power that needs no rounding.
fn power(base: Float, exponent: Float) -> Option<Float> {
    let count = exponent.to_integer(IntegerFormat::signed(12), Rounding::TowardZero);
    let count = count.value.to_i128().filter(|_| count.status.is_empty())?;
    let one = small(1, base.format());
    let product =
        (0..count.abs()).try_fold(one, |product, _| exact(product.multiply(base, NEAREST)))?;
    if count < 0 { exact(one.divide(product, NEAREST)) } else { Some(product) }
}

/// The root of a perfect square, by Newton's method.
fn square_root(square: Float) -> Option<Float> {
    if square.category() != Category::Nonzero || square.is_negative() {
        return (square.category() == Category::Zero).then_some(square);
    }
    let two = small(2, square.format());
    let better = |root: &Float| {
        Some(
            root.add(square.divide(*root, NEAREST).value, NEAREST).value.divide(two, NEAREST).value,
        )
    };
    let mut roots = std::iter::successors(Some(two), better).take(600);
    roots.find(|root| exact(root.multiply(*root, NEAREST)) == Some(square))
}
