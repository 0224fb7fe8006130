//! The functions of `<math.h>` and `<complex.h>` whose results need no rounding.

use rucc_ast::Value;
use rucc_base::{Category, Float, Format, Integer, IntegerFormat, Rounding, Status};
use rucc_compiler::Behaviour;

use super::convert::{Call, Folder, NEAREST};

pub(super) fn of_parts(parts: [Float; 2]) -> Value {
    Value::Complex(Box::new(parts.map(Value::Float)))
}

impl Folder<'_> {
    /// The value of any call that is folded without the feature `maths` too.
    pub(super) fn without_maths(self, call: Call<'_>) -> Option<Value> {
        self.without_rounding(call).or_else(|| self.exactly(call))
    }

    /// Those whose result does not depend on the mode of rounding.
    fn exactly(self, Call { name, arguments, result }: Call<'_>) -> Option<Value> {
        Some(Value::Float(match (name, arguments) {
            ("logb" | "ilogb", &[Value::Float(x)]) if x.exponent().is_some() => {
                return Some(Value::Integer(
                    Integer::from_i128(IntegerFormat::signed(32), x.exponent()?.into()).value,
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
