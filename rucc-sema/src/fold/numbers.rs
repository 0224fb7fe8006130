//! Operators on values that already have their common type.
//!
//! This follows what gcc folds in an initializer, which is more than ISO C promises: signed overflow
//! wraps, a long shift gives zero, and `1.0/0` is infinity.

use rucc_compiler::Behaviour;
use std::cmp::Ordering;

use rucc_ast::BinaryOperator::{self, *};
use rucc_ast::{Address, Value};
use rucc_base::{Float, Format, Integer, IntegerFormat, Rounding, Status};

use super::convert::{Folded, Folder, NEAREST, as_input};

pub(crate) fn negated(value: &Value) -> Folded {
    match value {
        Value::Integer(value) => value.negate().into(),
        Value::Float(value) => Folded::Value(Value::Float(-*value)),
        Value::Decimal(value) => Folded::Value(Value::Decimal(-*value)),
        Value::Vector(lanes) => Folded::vector(lanes.iter().map(negated)),
        Value::Complex(parts) => Folded::complex(negated(&parts[0]), negated(&parts[1])),
        _ => Folded::Nothing,
    }
}

pub(crate) fn complemented(value: &Value) -> Folded {
    match value {
        Value::Integer(value) => Folded::Value(Value::Integer(value.not())),
        Value::Complex(parts) => {
            Folded::complex(Folded::Value(parts[0].clone()), negated(&parts[1]))
        }
        Value::Vector(lanes) => Folded::vector(lanes.iter().map(complemented)),
        _ => Folded::Nothing,
    }
}

/// The inner `None` is for values that are unequal and have no order.
pub(super) fn order(left: &Value, right: &Value) -> Option<Option<Ordering>> {
    Some(match (left, right) {
        (Value::Integer(a), Value::Integer(b)) => Some(a.compare(b)),
        (Value::Float(a), Value::Float(b)) => a.compare(*b),
        (Value::Decimal(a), Value::Decimal(b)) => a.compare(*b),
        (Value::Complex(a), Value::Complex(b)) => (compare(Equal, &a[0], &b[0])?
            && compare(Equal, &a[1], &b[1])?)
        .then_some(Ordering::Equal),
        (Value::Address(a), Value::Address(b)) if a.base() == b.base() => {
            Some(a.offset().cmp(&b.offset()))
        }
        _ => return None,
    })
}

/// The result of one of the six comparisons.
pub(crate) fn compare(operator: BinaryOperator, left: &Value, right: &Value) -> Option<bool> {
    let order = order(left, right)?;
    Some(match operator {
        Less => order.is_some_and(Ordering::is_lt),
        Greater => order.is_some_and(Ordering::is_gt),
        LessOrEqual => order.is_some_and(Ordering::is_le),
        GreaterOrEqual => order.is_some_and(Ordering::is_ge),
        _ => order.is_some_and(Ordering::is_eq) == (operator == Equal),
    })
}

impl Folder<'_> {
    /// The result of an arithmetic or bitwise operator. One operand of a complex one may be real.
    pub(crate) fn compute(self, operator: BinaryOperator, left: &Value, right: &Value) -> Folded {
        let (is_sum, same) =
            (matches!(operator, Add | Subtract), |value: &Value| Folded::Value(value.clone()));
        match (left, right) {
            (Value::Integer(a), Value::Integer(b)) => self.on_integers(operator, a, b),
            (Value::Float(a), Value::Float(b)) => on_floats(operator, *a, *b, self),
            (Value::Decimal(a), Value::Decimal(b)) => self.on_decimals(operator, *a, *b),
            (Value::Vector(a), Value::Vector(b)) => {
                Folded::vector(a.iter().zip(b).map(|(a, b)| self.compute(operator, a, b)))
            }
            (Value::Vector(lanes), count) => {
                Folded::vector(lanes.iter().map(|it| self.compute(operator, it, count)))
            }
            (Value::Address(_) | Value::LabelDifference(..), Value::Integer(bytes)) if is_sum => {
                let bytes = bytes
                    .convert(IntegerFormat::signed(bytes.format().bits().min(64)))
                    .value
                    .to_i128();
                let bytes = bytes.unwrap_or_default() as i64;
                self.offset(left, if operator == Add { bytes } else { bytes.wrapping_neg() }).into()
            }
            (Value::Integer(_), Value::Address(_) | Value::LabelDifference(..))
                if operator == Add =>
            {
                self.compute(Add, right, left)
            }
            (Value::Address(_), _) | (_, Value::Address(_)) => Folded::Nothing,
            (Value::Complex(a), Value::Complex(b)) if is_sum => Folded::complex(
                self.compute(operator, &a[0], &b[0]),
                self.compute(operator, &a[1], &b[1]),
            ),
            (Value::Complex(a), Value::Complex(b)) => self.on_complex(operator, a, b),
            // A real operand gets no imaginary zero, whose sign would show.
            (Value::Complex(a), _) => {
                let imaginary =
                    if is_sum { same(&a[1]) } else { self.compute(operator, &a[1], right) };
                Folded::complex(self.compute(operator, &a[0], right), imaginary)
            }
            (_, Value::Complex(b)) => {
                let imaginary = match operator {
                    Add => same(&b[1]),
                    Subtract => negated(&b[1]),
                    _ => self.compute(operator, left, &b[1]),
                };
                Folded::complex(self.compute(operator, left, &b[0]), imaginary)
            }
            _ => Folded::Nothing,
        }
    }

    /// The address so many `bytes` after `address`.
    pub(crate) fn offset(self, address: &Value, bytes: i64) -> Option<Value> {
        Some(match address {
            Value::Address(it) => {
                Value::Address(Address::new(it.base(), it.offset().wrapping_add(bytes)))
            }
            &Value::LabelDifference(it, label) => Value::LabelDifference(
                Address::new(it.base(), it.offset().wrapping_add(bytes)),
                label,
            ),
            Value::Integer(it) => {
                Value::Integer(it.add(&Integer::from_i128(it.format(), bytes.into()).value).value)
            }
            _ => return None,
        })
    }

    /// The bytes from `right` up to `left`.
    pub(crate) fn distance(self, left: &Value, right: &Value) -> Option<i64> {
        match (left, right) {
            (Value::Address(a), Value::Address(b)) if a.base() == b.base() => {
                Some(a.offset().wrapping_sub(b.offset()))
            }
            (Value::Integer(a), Value::Integer(b)) => {
                let signed = IntegerFormat::signed(a.format().bits());
                Some(a.subtract(b).value.convert(signed).value.to_i128()? as i64)
            }
            _ => None,
        }
    }

    fn on_integers(self, operator: BinaryOperator, a: &Integer, b: &Integer) -> Folded {
        let plain = |value| Folded::Value(Value::Integer(value));
        match operator {
            Add => a.add(b).into(),
            Subtract => a.subtract(b).into(),
            Multiply => a.multiply(b).into(),
            Divide => a.divide(b).map_or(Folded::Nothing, Folded::from),
            Remainder => a.remainder(b).map_or(Folded::Nothing, Folded::from),
            And => plain(a.and(b)),
            Xor => plain(a.xor(b)),
            Or => plain(a.or(b)),
            _ if self.conduct.does(Behaviour::FoldsAnyShift) => {
                let count = b.to_i128().map_or(u128::MAX, i128::unsigned_abs);
                let count = count.min(u128::from(a.format().bits()) - 1) as u32;
                let is_left = (operator == ShiftLeft) != b.is_negative();
                plain(if is_left { a.shift_left(count).value } else { a.shift_right(count) })
            }
            _ => {
                // gcc cuts the count to the operand's width, and takes that as signed.
                let width = a.format().bits();
                let is_cut = b.format().bits() > width;
                let count = b.convert(IntegerFormat::signed(width)).value;
                let is_huge =
                    is_cut && !b.is_negative() && self.conduct.does(Behaviour::ZeroesHugeShifts);
                let count = match count.to_u128() {
                    Some(count) => count.try_into().unwrap_or(u32::MAX),
                    None if a.is_zero() || operator == ShiftRight && a.to_i128() == Some(-1) => 0,
                    None if is_huge && (operator == ShiftLeft || !a.is_negative()) => u32::MAX,
                    None => return Folded::Nothing,
                };
                plain(if operator == ShiftLeft {
                    a.shift_left(count).value
                } else {
                    a.shift_right(count)
                })
            }
        }
    }
}

fn on_floats(
    operator: BinaryOperator,
    a: Float,
    b: Float,
    Folder { conduct, rounds_late, .. }: Folder<'_>,
) -> Folded {
    let operation = match operator {
        Add => Float::add,
        Subtract => Float::subtract,
        Multiply => Float::multiply,
        _ => Float::divide,
    };
    let [a, b] =
        if conduct.does(Behaviour::KeepsBitOfSignalingNan) { [a, b] } else { [a, b].map(as_input) };
    let mut result = operation(a, b, NEAREST);
    // Rounding down also gives `x - x` another sign.
    if rounds_late
        && (result.status.contains(Status::INEXACT)
            || operation(a, b, Rounding::TowardNegative).value != result.value)
    {
        return Folded::Nothing;
    }
    if matches!(operator, Multiply | Divide)
        && a.compare(b).is_some()
        && conduct.does(Behaviour::SignsNanLikeNumbers)
    {
        result.value = result.value.with_sign(a.is_negative() != b.is_negative());
    }
    match a.format() == Format::DOUBLE_DOUBLE && result.status.contains(Status::INEXACT) {
        true => Folded::Uncomputed,
        false => Folded::Value(Value::Float(result.value)),
    }
}
