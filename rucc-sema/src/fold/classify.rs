//! The built-in functions that make, classify or compare floats, and need no rounding.

use std::cmp::Ordering;

use rucc_ast::{TypeKind, Value};
use rucc_base::{Category, Decimal, Float};
use rucc_compiler::Behaviour;

use super::convert::{Call, Folder};
use super::numbers::order;

/// What binary and decimal floats have in common.
#[derive(Clone, Copy)]
struct Class {
    category: Category,
    is_negative: bool,
    is_subnormal: bool,
    is_signaling: bool,
}

macro_rules! class_of {
    ($value:expr) => {
        Class {
            category: $value.category(),
            is_negative: $value.is_negative(),
            is_subnormal: $value.is_subnormal(),
            is_signaling: $value.is_signaling(),
        }
    };
}

fn class(value: &Value) -> Option<Class> {
    match value {
        Value::Float(value) => Some(class_of!(value)),
        Value::Decimal(value) => Some(class_of!(value)),
        _ => None,
    }
}

fn with_sign(value: &Value, is_negative: bool) -> Option<Value> {
    match value {
        Value::Float(value) => Some(Value::Float(value.with_sign(is_negative))),
        Value::Decimal(value) => Some(Value::Decimal(value.with_sign(is_negative))),
        _ => None,
    }
}

impl Folder<'_> {
    pub(super) fn without_rounding(
        self,
        call @ Call { name, arguments, result }: Call<'_>,
    ) -> Option<Value> {
        match (name, arguments) {
            ("inf" | "huge_val", []) | ("nan" | "nans", [_]) => self.special(call),
            ("creal", [Value::Complex(parts)]) => Some(parts[0].clone()),
            ("cimag", [Value::Complex(parts)]) => Some(parts[1].clone()),
            ("conj", [Value::Complex(parts)]) => Some(Value::Complex(Box::new([
                parts[0].clone(),
                with_sign(&parts[1], !class(&parts[1])?.is_negative)?,
            ]))),
            ("fpclassify", [nan, infinite, normal, subnormal, zero, value]) => {
                Some(Value::clone(match class(value)? {
                    Class { category: Category::Nan, .. } => nan,
                    Class { category: Category::Infinite, .. } => infinite,
                    Class { category: Category::Zero, .. } => zero,
                    Class { is_subnormal: true, .. } => subnormal,
                    _ => normal,
                }))
            }
            ("fabs", [value]) => with_sign(value, false),
            ("copysign", [value, sign]) => with_sign(value, class(sign)?.is_negative),
            (_, [value]) => self.integer(result, self.test(name, class(value)?)?),
            (_, [a, b]) => self.integer(result, compares(name, class(a).and(order(a, b))?)?.into()),
            _ => None,
        }
    }

    fn special(self, Call { name, arguments, result }: Call<'_>) -> Option<Value> {
        let payload = arguments.first().map_or(Some(0), |it| self.payload(it))?;
        if let TypeKind::Extended(extended) = self.tree.types().kind(result) {
            let make = match name {
                "nan" => Decimal::nan,
                "nans" => Decimal::signaling_nan,
                _ => Decimal::infinity,
            };
            return extended.decimal_format().map(make).map(Value::Decimal);
        }
        let format = self.tree.types().float_format(result)?;
        Some(Value::Float(match name {
            "nan" => Float::nan(format, payload),
            "nans" => Float::signaling_nan(format, payload),
            _ => Float::infinity(format),
        }))
    }

    fn test(
        self,
        name: &str,
        Class { category, is_negative, is_subnormal, is_signaling }: Class,
    ) -> Option<i128> {
        Some(i128::from(match name {
            "isnan" => category == Category::Nan,
            "isfinite" | "finite" => matches!(category, Category::Zero | Category::Nonzero),
            "isnormal" => category == Category::Nonzero && !is_subnormal,
            "issignaling" => is_signaling,
            "signbit" => is_negative,
            "isinf" if self.conduct.does(Behaviour::IsinfHasNoSign) => {
                category == Category::Infinite
            }
            "isinf" | "isinf_sign" if category == Category::Infinite && is_negative => {
                return Some(-1);
            }
            "isinf" | "isinf_sign" => category == Category::Infinite,
            _ => return None,
        }))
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

fn compares(name: &str, order: Option<Ordering>) -> Option<bool> {
    Some(match name {
        "isless" => order.is_some_and(Ordering::is_lt),
        "isgreater" => order.is_some_and(Ordering::is_gt),
        "islessequal" => order.is_some_and(Ordering::is_le),
        "isgreaterequal" => order.is_some_and(Ordering::is_ge),
        "islessgreater" => order.is_some_and(Ordering::is_ne),
        "isunordered" => order.is_none(),
        _ => return None,
    })
}
