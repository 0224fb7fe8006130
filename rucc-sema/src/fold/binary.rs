//! The operators with two and three operands: which types they take, and which they give.

use std::cmp::Ordering;

use rucc_lex::literal::IntegerType;

use super::access::LINKED_ADDRESS;
use super::{Folder, Operand, Value};
use crate::fault::Result;
use crate::types::{Arithmetic, INT, Kind, Qualifiers, Type};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operator {
    Multiply,
    Divide,
    Remainder,
    Add,
    Subtract,
    ShiftLeft,
    ShiftRight,
    /// Whether the order is this one: `<`, `==` and `>`.
    Is(Ordering),
    /// `<=` is anything but `Greater`, and `>=` anything but `Less`. Only `!=` holds for a NaN.
    IsNot(Ordering),
    And,
    Xor,
    Or,
    LogicalAnd,
    LogicalOr,
}

pub(super) const UNSUITED: &str = "the types of the operands do not suit this operator";

impl Folder<'_> {
    /// Whether `operand` differs from zero. The inner result is its value, which may not be known.
    pub(crate) fn condition(&mut self, operand: Operand) -> Result<Result<bool>> {
        let operand = self.load(operand);
        match self.types.is_scalar(operand.ty) {
            true => Ok(operand.value.truth()),
            false => Err(self.fault("a number or a pointer is needed here")),
        }
    }

    pub(crate) fn binary(
        &mut self,
        op: Operator,
        left: Operand,
        right: Operand,
    ) -> Result<Operand> {
        use Operator::*;
        if let LogicalAnd | LogicalOr = op {
            let (left, right) = (self.condition(left)?, self.condition(right)?);
            let is_settled = |left| left == (op == LogicalOr);
            return Ok(
                self.boolean(left.and_then(|it| if is_settled(it) { Ok(it) } else { right }))
            );
        }
        let (left, right) = (self.promote(left), self.promote(right));
        if left.ty.is_pointer() || right.ty.is_pointer() {
            return self.on_pointers(op, left, right);
        }
        if let Some(vector) =
            [&left, &right].iter().find(|it| matches!(it.ty.kind, Kind::Vector(_)))
            && !matches!(op, Is(_) | IsNot(_))
        {
            return Ok(Operand::unknown(vector.ty, self.fault("vectors are not evaluated")));
        }
        let are_integers = [&left, &right].iter().all(|it| self.types.integer(it.ty).is_some());
        let ty = match op {
            Remainder | ShiftLeft | ShiftRight | And | Xor | Or if !are_integers => {
                return Err(self.fault(UNSUITED));
            }
            ShiftLeft | ShiftRight => {
                return Ok(Operand::new(left.ty, self.compute(op, &left.value, &right.value)));
            }
            _ => self.common_type(left.ty, right.ty)?,
        };
        let is_real = |it: &Operand| !matches!(it.ty.kind, Kind::Complex(_));
        if let (Kind::Complex(part), Add | Subtract | Multiply | Divide) = (ty.kind, op)
            && (is_real(&right) || is_real(&left) && op != Divide)
        {
            // A real operand gets no imaginary zero, whose sign would show.
            let [left, right] = [left, right].map(|it| {
                let kind = if is_real(&it) { Kind::Real(part) } else { ty.kind };
                self.widen(it.value, kind.into())
            });
            return Ok(Operand::new(ty, self.compute(op, &left, &right)));
        }
        let (left, right) = (self.widen(left.value, ty), self.widen(right.value, ty));
        Ok(match op {
            Is(_) | IsNot(_) => self.boolean(self.compare(op, &left, &right)),
            _ => Operand::new(ty, self.compute(op, &left, &right)),
        })
    }

    fn on_pointers(&mut self, op: Operator, left: Operand, right: Operand) -> Result<Operand> {
        use Operator::*;
        let unsigned = self.types.size_type();
        let pointees = (self.types.pointee(left.ty), self.types.pointee(right.ty));
        let size_of = |pointee| Ok(self.size(self.types.sized_shape(pointee, self.at)?.size).value);
        match (op, pointees) {
            (Is(_) | IsNot(_), _) => {
                let left = self.cast(left, unsigned.into())?.value;
                let right = self.cast(right, unsigned.into())?.value;
                Ok(self.boolean(self.compare(op, &left, &right)))
            }
            (Add, (None, Some(_))) => self.on_pointers(op, right, left),
            (Add | Subtract, (Some(pointee), None)) if self.types.integer(right.ty).is_some() => {
                let size = size_of(pointee)?;
                let distance = Value::from(self.compute(Multiply, &size, &right.value));
                Ok(Operand::new(left.ty, self.compute(op, &left.value, &distance)))
            }
            (Subtract, (Some(pointee), Some(_))) => {
                let signed = IntegerType::Standard(self.types.target.ptrdiff_type());
                let bytes = self.compute(Subtract, &left.value, &right.value).into();
                let bytes = self.convert(bytes, Arithmetic::Integer(signed));
                Ok(Operand::new(signed, self.compute(Divide, &bytes, &size_of(pointee)?)))
            }
            _ => Err(self.fault(UNSUITED)),
        }
    }

    /// `may_be_null` tells of each branch whether it has the form of a null pointer constant.
    pub(crate) fn conditional(
        &mut self,
        test: Operand,
        yes: Operand,
        no: Operand,
        may_be_null: [bool; 2],
    ) -> Result<Operand> {
        let truth = self.condition(test)?;
        let (yes, no) = (self.promote(yes), self.promote(no));
        let is_arithmetic = [&yes, &no].iter().all(|it| self.types.part(it.ty).is_some());
        let ty = match is_arithmetic {
            true => self.common_type(yes.ty, no.ty)?,
            false => self.merged_type(&yes, &no, may_be_null)?,
        };
        match truth.map(|truth| if truth { yes } else { no }) {
            Ok(chosen) if is_arithmetic => Ok(Operand::new(ty, self.widen(chosen.value, ty))),
            Ok(chosen) => self.cast(chosen, ty),
            Err(reason) => Ok(Operand::unknown(ty, reason)),
        }
    }

    /// The type of `?:` when its branches are not both numbers.
    fn merged_type(&mut self, yes: &Operand, no: &Operand, may_be_null: [bool; 2]) -> Result<Type> {
        let is_null = |it: &Operand, pointee: Type| {
            pointee.kind == Kind::Void
                && pointee.qualifiers == Qualifiers::empty()
                && it.value.truth().is_ok_and(|truth| !truth)
        };
        Ok(match (self.types.pointee(yes.ty), self.types.pointee(no.ty)) {
            _ if yes.ty.kind == Kind::Void || no.ty.kind == Kind::Void => Kind::Void.into(),
            (Some(_), Some(b)) if may_be_null[1] && is_null(no, b) => yes.ty,
            (Some(a), Some(_)) if may_be_null[0] && is_null(yes, a) => no.ty,
            (Some(a), Some(b)) => {
                let agree = self.types.are_compatible(a.unqualified(), b.unqualified(), self.at)?;
                let pointee = if agree { a } else { Kind::Void.into() };
                self.types.pointer_to(pointee.qualified(a.qualifiers | b.qualifiers))
            }
            (None, Some(_)) => no.ty,
            (Some(_), None) => yes.ty,
            _ if self.types.are_compatible(yes.ty, no.ty, self.at)? => yes.ty,
            _ => return Err(self.fault(UNSUITED)),
        })
    }

    /// The reason why one of two values is not a number.
    pub(super) fn not_numbers<T>(&self, left: &Value, right: &Value) -> Result<T> {
        left.truth()?;
        right.truth()?;
        Err(self.fault(LINKED_ADDRESS))
    }

    /// `+x`.
    pub(crate) fn plus(&mut self, operand: Operand) -> Result<Operand> {
        let operand = self.promote(operand);
        match self.types.part(operand.ty).is_some() || matches!(operand.ty.kind, Kind::Vector(_)) {
            true => Ok(operand),
            false => Err(self.fault("a number is needed here")),
        }
    }

    /// `-x`.
    pub(crate) fn minus(&mut self, operand: Operand) -> Result<Operand> {
        let operand = self.plus(operand)?;
        Ok(Operand::new(operand.ty, operand.value.negated()))
    }

    /// `~x`, which is also GNU's complex conjugate.
    pub(crate) fn complement(&mut self, operand: Operand) -> Result<Operand> {
        let Operand { ty, value, .. } = self.plus(operand)?;
        let value = match value {
            _ if matches!(ty.kind, Kind::Real(Arithmetic::Float(_))) => {
                return Err(self.fault("an integer is needed here"));
            }
            Value::Integer(value) => Value::Integer(value.not()),
            Value::Complex(parts) => Value::complex(parts[0].clone(), parts[1].negated()),
            unknown => unknown,
        };
        Ok(Operand::new(ty, value))
    }

    /// `__real__ x` for index 0, and `__imag__ x` for 1.
    pub(crate) fn complex_part(&mut self, operand: Operand, index: usize) -> Result<Operand> {
        let part =
            self.types.part(operand.ty).ok_or_else(|| self.fault("a number is needed here"))?;
        let value = match operand.value {
            Value::Complex(parts) => parts[index].clone(),
            Value::Integer(_) | Value::Float(_) if index == 1 => {
                self.convert(self.integer(INT, 0).value, part)
            }
            value => value,
        };
        Ok(Operand::new(Kind::Real(part), value))
    }
}
