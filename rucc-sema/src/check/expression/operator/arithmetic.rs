//! The arithmetic, bitwise and shift operators, on numbers and on pointers.

use rucc_ast::BinaryOperator::*;
use rucc_ast::{
    Address, AddressBase, BinaryOperator, Conversion, DeclKind, ExprFlags, ExprId, ExprKind, Type,
    Value,
};
use rucc_compiler::Behaviour;
use rucc_lex::{CStandard, Location, Warning};

use super::room::Operators;
use crate::check::context::Inside;
use crate::check::expression::node::Finding;
use crate::check::expression::value::wrapped;
use crate::check::types::Class;
use crate::fold::Folded;

/// Two operands that have been converted, and the type of the result.
#[derive(Clone, Copy)]
pub(super) struct Operation {
    pub(super) left: ExprId,
    pub(super) right: ExprId,
    pub(super) ty: Type,
}

impl Operators<'_, '_> {
    pub(crate) fn binary(
        &mut self,
        operator: BinaryOperator,
        left: ExprId,
        right: ExprId,
        at: Location,
    ) -> ExprId {
        match operator {
            LogicalAnd | LogicalOr => return self.logical(operator, left, right, at),
            Comma => return self.comma(left, right, at),
            _ => {}
        }
        let (left, right) =
            (self.operands().usable_value(left), self.operands().usable_value(right));
        if operator.is_comparison() {
            return self.comparison(operator, left, right, at);
        }
        let span = self.values().joined(left, right);
        let Some(Operation { left, right, ty }) = self.operation(operator, left, right, at) else {
            return self.nodes().invalid(span);
        };
        let node = self.nodes().node(ExprKind::Binary(operator, left, right), ty, span, at);
        if !self.values().is_constant(left)
            && !self.values().is_constant(right)
            && !matches!(operator, Subtract | Xor)
        {
            return self.nodes().settle(node, Folded::Nothing);
        }
        if matches!(operator, ShiftLeft | ShiftRight)
            && !self.check_shift(operator, left, right, at)
        {
            self.nodes().amend(node, Finding::UndefinedShift);
        }
        let folded = match self.fold_operation(operator, left, right, ty) {
            Folded::Nothing if self.cx.does(Behaviour::FoldsByAlgebra) => {
                self.by_algebra(operator, left, right, ty).into()
            }
            folded => folded,
        };
        self.settle_arithmetic(node, folded)
    }

    /// Like [`Self::settle`], with a warning for an overflow that is new.
    pub(super) fn settle_arithmetic(&mut self, node: ExprId, folded: Folded) -> ExprId {
        let flags = self.cx[node].flags();
        if let Folded::Overflowed(Value::Integer(wrapped)) = &folded
            && !flags.contains(ExprFlags::OVERFLOWED)
            && !self.cx.is_inside(Inside::UNEVALUATED)
            && (!flags.contains(ExprFlags::FROM_OBJECT) || self.values().may_read_objects())
        {
            say!(self.cx, Overflow, node, self.cx.type_of(node), wrapped.to_string());
        }
        self.nodes().settle(node, folded)
    }

    /// Checks and converts the operands of an operator that computes. C23 6.5.6 to 6.5.8, 6.5.11 to 6.5.13.
    pub(super) fn operation(
        &mut self,
        operator: BinaryOperator,
        left: ExprId,
        right: ExprId,
        at: Location,
    ) -> Option<Operation> {
        let (left, right) = (self.operands().promote(left), self.operands().promote(right));
        let (left_type, right_type) = (self.cx.type_of(left), self.cx.type_of(right));
        let classes = (self.cx.class(left_type), self.cx.class(right_type));
        let takes_numbers = matches!(operator, Add | Subtract | Multiply | Divide);
        if matches!(operator, Divide | Remainder)
            && classes.1 == Class::Integer
            && !self.cx.is_inside(Inside::UNEVALUATED)
            && self.values().folded_integer(right).is_some_and(|divisor| divisor.is_zero())
        {
            say!(self.cx, DivisionByZero, (at, right));
        }
        let common = match (classes, operator) {
            ((Class::Integer, Class::Integer), ShiftLeft | ShiftRight) => {
                return Some(Operation { left, right, ty: left_type });
            }
            ((Class::Integer, Class::Integer), _) => {
                self.cx.maker().common_type(left_type, right_type)
            }
            ((a, b), _) if a.is_arithmetic() && b.is_arithmetic() && takes_numbers => {
                self.cx.maker().common_type(left_type, right_type)
            }
            ((Class::Pointer, Class::Integer), Add | Subtract)
            | ((Class::Integer, Class::Pointer), Add) => {
                let ty = if classes.0 == Class::Pointer { left_type } else { right_type };
                return self
                    .check_pointer_arithmetic(self.cx.types().pointee(ty)?, at)
                    .then_some(Operation { left, right, ty });
            }
            ((Class::Pointer, Class::Pointer), Subtract) => {
                let Some(pointee) = self.subtracted_pointee(left_type, right_type) else {
                    return self.unsuited_operands(operator, left, right, at);
                };
                if self.cx.size_of(pointee) == Some(0) {
                    say!(self.cx, EmptyPointee, at, pointee);
                }
                let is_complete = self.check_pointer_arithmetic(pointee, at)
                    && self.check_pointer_arithmetic(self.cx.types().pointee(right_type)?, at);
                return is_complete.then_some(Operation {
                    left,
                    right,
                    ty: self.cx.target().ptrdiff_type().into(),
                });
            }
            ((Class::Vector, _) | (_, Class::Vector), _) => {
                return self.vector_operation(operator, left, right, at);
            }
            _ => None,
        };
        let Some(ty) = common else { return self.unsuited_operands(operator, left, right, at) };
        // A real operand gets no imaginary zero, whose sign would show.
        let [left, right] = [(left, classes.0, operator != Divide), (right, classes.1, true)].map(
            |(operand, class, may_be_real)| {
                let to = if class != Class::Complex
                    && may_be_real
                    && !self.cx.does(Behaviour::WidensRealOperands)
                {
                    self.cx.types().real_part(ty)
                } else {
                    ty
                };
                self.operands().convert_with_care(operand, to, false, at)
            },
        );
        Some(Operation { left, right, ty })
    }

    /// What two pointers point to, if they may be subtracted. C23 6.5.7.
    fn subtracted_pointee(&mut self, left: Type, right: Type) -> Option<Type> {
        let pointee = self.cx.types().pointee(left)?;
        let b = self.cx.types().pointee(right)?;
        self.cx.maker().common_pointee(pointee, b).map(|_| pointee)
    }

    #[cold]
    pub(super) fn unsuited_operands<T>(
        &mut self,
        operator: BinaryOperator,
        left: ExprId,
        right: ExprId,
        at: Location,
    ) -> Option<T> {
        say!(
            self.cx,
            BadOperands,
            crate::report::Site::Between(at, [left, right]),
            operator.spelling(),
            self.cx.type_of(left),
            self.cx.type_of(right)
        );
        None
    }

    /// Warns of a shift that is undefined. Returns whether it may be an integer constant expression.
    /// C23 6.5.8.
    pub(super) fn check_shift(
        &mut self,
        operator: BinaryOperator,
        left: ExprId,
        right: ExprId,
        at: Location,
    ) -> bool {
        let ty = self.cx.type_of(left);
        let format = self.cx.types().integer_format(self.cx.types().element(ty).unwrap_or(ty));
        let is_heard = !self.cx.is_inside(Inside::UNEVALUATED);
        if operator == ShiftLeft && is_heard && self.cx.wants(Warning::ShiftNegativeValue) {
            self.check_shifted(left, at);
        }
        let (Some(count), Some(format)) = (self.values().folded_integer(right), format) else {
            return true;
        };
        let Some(count) = count.to_u128().filter(|&count| count < format.bits().into()) else {
            match (is_heard, count.is_negative()) {
                (false, _) => false,
                (_, true) => say!(self.cx, NegativeShift, (at, right)),
                (_, false) => say!(
                    self.cx,
                    WideShift,
                    (at, right),
                    count.to_string(),
                    ty,
                    format.bits() as usize
                ),
            };
            return false;
        };
        let is_checked = operator == ShiftLeft
            && format.is_signed()
            && self.cx.is_since(CStandard::C99)
            && !self.cx.does(Behaviour::Wraps);
        let Some(value) = self.values().folded_integer(left).filter(|_| is_checked) else {
            return true;
        };
        let needed = if value.is_negative() { value.not() } else { value.clone() }.magnitude_bits()
            + 1
            + count as u32;
        // Below the second level, a one may go into the sign bit without a word.
        let may_reach_sign =
            !value.is_negative() && self.cx.policy().level(Warning::ShiftOverflow) < 2;
        if needed > format.bits() + u32::from(may_reach_sign) && is_heard && !value.is_zero() {
            say!(self.cx, ShiftOverflow, (at, left), needed as usize, ty, format.bits() as usize);
        }
        needed <= format.bits() && !value.is_negative()
    }

    /// Shifting a negative value to the left is undefined since C99. C23 6.5.8.
    fn check_shifted(&mut self, left: ExprId, at: Location) {
        if (self.cx.is_since(CStandard::C99) || self.cx.policy().names(Warning::ShiftNegativeValue))
            && !self.cx.does(Behaviour::Wraps)
            && self.values().folded_integer(left).is_some_and(|it| it.is_negative())
        {
            say!(self.cx, NegativeShifted, (at, left));
        }
    }

    fn fold_operation(
        &self,
        operator: BinaryOperator,
        left: ExprId,
        right: ExprId,
        ty: Type,
    ) -> Folded {
        let pointees =
            [left, right].map(|operand| self.cx.types().pointee(self.cx.type_of(operand)));
        self.values().fold([left, right], |[a, b]| match pointees {
            [Some(each), Some(_)] => {
                let size = self
                    .cx
                    .types()
                    .loose_layout(each)
                    .filter(|_| !self.cx.types().has_variable_size(each));
                let count = self
                    .cx
                    .folder()
                    .distance(&a, &b)
                    .zip(size)
                    .and_then(|(bytes, it)| bytes.checked_div(it.size() as i64));
                match count {
                    None if size.is_some_and(|it| it.size() == 1) => {
                        self.label_difference(&a, &b).into()
                    }
                    _ => count.and_then(|count| self.cx.folder().integer(ty, count.into())).into(),
                }
            }
            [Some(each), None] => self
                .values()
                .advanced(left, right, each, if operator == Add { 1 } else { -1 })
                .into(),
            [None, Some(each)] => self.values().advanced(right, left, each, 1).into(),
            _ if matches!((operator, &a, &b), (Subtract, Value::Address(_), Value::Address(_))) => {
                match self.cx.folder().distance(&a, &b) {
                    None => self.label_difference(&a, &b).into(),
                    bytes => {
                        bytes.and_then(|bytes| self.cx.folder().integer(ty, bytes.into())).into()
                    }
                }
            }
            _ => match [(a, left), (b, right)]
                .map(|(value, operand)| self.values().widened(value, operand))
            {
                [Some(a), Some(b)] => self.cx.folder().compute(operator, &a, &b),
                _ => Folded::Nothing,
            },
        })
    }

    /// The assembler can subtract two labels.
    fn label_difference(&self, left: &Value, right: &Value) -> Option<Value> {
        let label = |value: &Value| match *value {
            Value::Address(address) => match address.base() {
                AddressBase::Decl(decl) if self.cx[decl].kind() == DeclKind::Label => {
                    Some((decl, address.offset()))
                }
                _ => None,
            },
            _ => None,
        };
        let ((to, ahead), (from, behind)) = label(left).zip(label(right))?;
        Some(Value::LabelDifference(
            Address::new(AddressBase::Decl(to), ahead.wrapping_sub(behind)),
            from,
        ))
    }

    /// The low bits that `mask` keeps of an address, if the alignment of its variable tells them.
    fn masked_address(&self, address: ExprId, mask: ExprId, ty: Type) -> Option<Value> {
        let (Value::Address(address), mask) =
            (self.cx.tree().held_value(address)?, self.cx[mask].bits()?)
        else {
            return None;
        };
        let AddressBase::Decl(decl) = address.base() else { return None };
        let variable = Some(&self.cx[decl])
            .filter(|it| matches!(it.kind(), DeclKind::Variable(_)) && it.has_static_duration())?;
        let align = variable.requested_align().or(self
            .cx
            .types()
            .layout(variable.ty())
            .map(|it| it.align()))?;
        self.cx
            .folder()
            .integer(ty, (address.offset() as u64 & mask).into())
            .filter(|_| mask < align)
    }

    /// The value of `x * 0`, `x - x` and their like.
    fn by_algebra(
        &self,
        operator: BinaryOperator,
        left: ExprId,
        right: ExprId,
        ty: Type,
    ) -> Option<Value> {
        let format = self.cx.types().integer_format(ty)?;
        if self.cx[left].has_side_effects() || self.cx[right].has_side_effects() {
            return None;
        }
        let has = |operand: ExprId, bits: i64| {
            self.cx[operand]
                .bits()
                .is_some_and(|own| format.bits() <= 64 && own == wrapped(bits as u64, format))
        };
        let neutral = match operator {
            Multiply | Divide => 1,
            And => -1,
            _ => 0,
        };
        match operator {
            Remainder => {}
            _ if has(right, neutral) => return self.cx.tree().held_value(left),
            Multiply | And | Or | Xor if has(left, neutral) => {
                return self.cx.tree().held_value(right);
            }
            And => {
                if let Some(bits) = self.masked_address(left, right, ty) {
                    return Some(bits);
                }
            }
            _ => {}
        }
        let is_zero = match operator {
            Multiply | And => has(left, 0) || has(right, 0),
            Remainder => has(right, 1),
            Subtract | Xor => self
                .values()
                .variable_read(left)
                .is_some_and(|variable| self.values().variable_read(right) == Some(variable)),
            Or if has(left, -1) || has(right, -1) => return self.cx.folder().integer(ty, -1),
            _ => false,
        };
        self.cx.folder().integer(ty, 0).filter(|_| is_zero)
    }

    /// `left` is a [condition](Self::condition) already. C23 6.5.14, 6.5.15.
    fn logical(
        &mut self,
        operator: BinaryOperator,
        left: ExprId,
        right: ExprId,
        at: Location,
    ) -> ExprId {
        let (right, deciding) = (self.operands().tested(right), operator == LogicalOr);
        let span = self.values().joined(left, right);
        if [left, right].iter().any(|&it| self.cx.class_of(it) == Class::Invalid) {
            return self.nodes().invalid(span);
        }
        if [left, right].iter().any(|&it| self.cx.class_of(it) == Class::Vector) {
            let Some(Operation { left, right, ty }) =
                self.vector_operation(operator, left, right, at)
            else {
                return self.nodes().invalid(span);
            };
            return self.nodes().node(ExprKind::Binary(operator, left, right), ty, span, at);
        }
        let node = self.nodes().node(ExprKind::Binary(operator, left, right), Type::INT, span, at);
        let truth = match (self.values().truth(left), self.values().truth(right)) {
            (Some(first), _) if first == deciding => Some(deciding),
            (Some(_), second) => second,
            (None, _) if !self.cx.does(Behaviour::FoldsByAlgebra) => None,
            (None, second) => {
                second.filter(|&second| second == deciding && !self.cx[node].has_side_effects())
            }
        };
        self.nodes().settle_truth(node, truth, [left, right])
    }

    /// `left, right`. C23 6.5.18.
    fn comma(&mut self, left: ExprId, right: ExprId, at: Location) -> ExprId {
        let (left, right) = (self.operands().value_of(left), self.operands().value_of(right));
        let (kind, ty) = (ExprKind::Binary(Comma, left, right), self.cx.type_of(right));
        let span = self.values().joined(left, right);
        let node = self.nodes().node(kind, ty, span, at);
        let dropped = if let ExprKind::Cast(Conversion::ToVoid, it) = self.cx[left].kind() {
            it
        } else {
            left
        };
        if self.cx.does(Behaviour::FoldsCommas) && self.values().is_constant(dropped) {
            let folded = self.values().fold([right], |[value]| Folded::Value(value));
            self.nodes().settle(node, folded);
        }
        node
    }
}
