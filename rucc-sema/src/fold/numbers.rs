//! Arithmetic on values that already have their common type.
//!
//! This follows what gcc folds in an initializer, which is more than ISO C promises: signed overflow
//! wraps, a long shift gives zero, and `1.0/0` is infinity.

use std::cmp::Ordering;

use rucc_base::{Category, Float, Format, Integer, IntegerFormat, Rounding, Status};

use super::{Folder, Operator, Value};
use crate::fault::Result;

impl Value {
    pub(super) fn negated(&self) -> Self {
        match self {
            Self::Integer(value) => Self::Integer(value.negate().value),
            Self::Float(value) => Self::Float(-*value),
            Self::Complex(parts) => Self::complex(parts[0].negated(), parts[1].negated()),
            Self::String(_) | Self::Unknown(_) => self.clone(),
        }
    }
}

/// A signaling NaN without a payload has one bit set, so as not to be an infinity. gcc drops that
/// bit when an operation makes the NaN quiet.
pub(super) fn as_input(value: Float) -> Float {
    match value.with_sign(false) == Float::signaling_nan(value.format(), 0) {
        true => Float::nan(value.format(), 0).with_sign(value.is_negative()),
        false => value,
    }
}

impl Folder<'_> {
    pub(super) fn compare(&self, op: Operator, left: &Value, right: &Value) -> Result<bool> {
        let order = match (left, right) {
            (Value::Integer(a), Value::Integer(b)) => Some(a.compare(b)),
            (Value::Float(a), Value::Float(b)) => a.compare(*b),
            (Value::Complex(a), Value::Complex(b)) => {
                let equal = |part| self.compare(Operator::Is(Ordering::Equal), &a[part], &b[part]);
                if !matches!(op, Operator::Is(Ordering::Equal) | Operator::IsNot(Ordering::Equal)) {
                    return Err(self.fault("complex numbers have no order"));
                }
                (equal(0)? && equal(1)?).then_some(Ordering::Equal)
            }
            _ => return self.not_numbers(left, right),
        };
        Ok(match op {
            Operator::IsNot(Ordering::Equal) => order != Some(Ordering::Equal),
            Operator::IsNot(unwanted) => order.is_some_and(|order| order != unwanted),
            _ => order.is_some_and(|order| op == Operator::Is(order)),
        })
    }

    pub(super) fn compute(&self, op: Operator, left: &Value, right: &Value) -> Result<Value> {
        let parts = |real, imaginary| Ok(Value::complex(real, imaginary));
        let is_sum = matches!(op, Operator::Add | Operator::Subtract);
        match (left, right) {
            (Value::Integer(a), Value::Integer(b)) => {
                self.on_integers(op, a, b).map(Value::Integer)
            }
            (Value::Float(a), Value::Float(b)) => self.on_floats(op, *a, *b).map(Value::Float),
            (Value::Complex(a), Value::Complex(b)) if is_sum => {
                parts(self.compute(op, &a[0], &b[0])?, self.compute(op, &a[1], &b[1])?)
            }
            (Value::Complex(a), Value::Complex(b)) => self.complex_product(op, a, b),
            (Value::Complex(a), Value::Integer(_) | Value::Float(_)) => {
                let imaginary = if is_sum { a[1].clone() } else { self.compute(op, &a[1], right)? };
                parts(self.compute(op, &a[0], right)?, imaginary)
            }
            (Value::Integer(_) | Value::Float(_), Value::Complex(b)) => {
                let imaginary = match op {
                    Operator::Add => b[1].clone(),
                    Operator::Subtract => b[1].negated(),
                    _ => self.compute(op, left, &b[1])?,
                };
                parts(self.compute(op, left, &b[0])?, imaginary)
            }
            _ => self.not_numbers(left, right),
        }
    }

    fn on_integers(&self, op: Operator, a: &Integer, b: &Integer) -> Result<Integer> {
        let by_zero = || self.fault("this divides by zero");
        Ok(match op {
            Operator::Add => a.add(b).value,
            Operator::Subtract => a.subtract(b).value,
            Operator::Multiply => a.multiply(b).value,
            Operator::Divide => a.divide(b).ok_or_else(by_zero)?.value,
            Operator::Remainder => a.remainder(b).ok_or_else(by_zero)?.value,
            Operator::And => a.and(b),
            Operator::Xor => a.xor(b),
            Operator::Or => a.or(b),
            _ => {
                // What gcc makes of a count that no `int` holds depends on the order of its passes.
                let count = b.convert(IntegerFormat::unsigned(self.types.target.int.bits() - 1));
                let count = count.value.to_u128().filter(|_| !count.overflowed);
                let count = count.ok_or_else(|| self.fault("the shift count is out of range"))?;
                match op {
                    Operator::ShiftLeft => a.shift_left(count as u32).value,
                    _ => a.shift_right(count as u32),
                }
            }
        })
    }

    fn on_floats(&self, op: Operator, a: Float, b: Float) -> Result<Float> {
        let operation = match op {
            Operator::Add => Float::add,
            Operator::Subtract => Float::subtract,
            Operator::Multiply => Float::multiply,
            _ => Float::divide,
        };
        let mut result = operation(as_input(a), as_input(b), Rounding::TiesToEven);
        // gcc gives the NaN of `0.0 / -0.0` the sign that a number would have had.
        let is_product = matches!(op, Operator::Multiply | Operator::Divide);
        if is_product && a.compare(b).is_some() {
            result.value = result.value.with_sign(a.is_negative() != b.is_negative());
        }
        match a.format() == Format::DOUBLE_DOUBLE && result.status.contains(Status::INEXACT) {
            true => {
                Err(self.fault("gcc leaves inexact arithmetic on IBM's long double to run time"))
            }
            false => Ok(result.value),
        }
    }

    /// gcc rounds each part of a product once, so the schoolbook formula gives the same only while
    /// its four terms are exact.
    fn complex_product(&self, op: Operator, a: &[Value; 2], b: &[Value; 2]) -> Result<Value> {
        let term = |i: usize, j: usize| {
            let is_exact = match (&a[i], &b[j]) {
                (Value::Float(a), Value::Float(b)) => {
                    let product = a.multiply(*b, Rounding::TiesToEven);
                    product.status.is_empty()
                        && matches!(product.value.category(), Category::Zero | Category::Nonzero)
                }
                _ => true,
            };
            match is_exact && op == Operator::Multiply {
                true => self.compute(op, &a[i], &b[j]),
                false => Err(self.fault("this arithmetic on complex numbers is not supported")),
            }
        };
        let real = self.compute(Operator::Subtract, &term(0, 0)?, &term(1, 1)?)?;
        Ok(Value::complex(real, self.compute(Operator::Add, &term(0, 1)?, &term(1, 0)?)?))
    }
}
