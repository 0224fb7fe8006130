//! The arithmetic, bitwise and shift operators, on numbers and on pointers.

use rucc_ast::BinaryOperator::{self, *};
use rucc_ast::{Conversion, ExprFlags, ExprId, ExprKind, Type, Value};
use rucc_compiler::Behaviour;
use rucc_lex::{CStandard, Location};

use super::operand::{CONTAGIOUS, INTEGER};
use crate::check::checker::Checker;
use crate::check::types::Class;
use crate::fold::Folded;

/// Two operands that have been converted, and the type of the result.
#[derive(Clone, Copy)]
pub(super) struct Operation {
    pub(super) left: ExprId,
    pub(super) right: ExprId,
    pub(super) ty: Type,
}

impl Checker<'_> {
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
        let (left, right) = (self.usable_value(left), self.usable_value(right));
        if operator.is_comparison() {
            return self.comparison(operator, left, right, at);
        }
        let span = self.joined(left, right);
        let Some(Operation { left, right, ty }) = self.operation(operator, left, right, at) else {
            return self.invalid(span);
        };
        let flags = self.inherited(left, right);
        let node = self.node(ExprKind::Binary(operator, left, right), ty, span, at, flags);
        if !self.is_constant(left)
            && !self.is_constant(right)
            && !matches!(operator, Subtract | Xor)
        {
            *self.tree[node].flags_mut() -= ExprFlags::INTEGER_CONSTANT | ExprFlags::OVERFLOWED;
            return node;
        }
        if matches!(operator, ShiftLeft | ShiftRight)
            && !self.check_shift(operator, left, right, at)
        {
            *self.tree[node].flags_mut() =
                (flags - ExprFlags::INTEGER_CONSTANT) | ExprFlags::BEYOND_ISO;
        }
        let folded = match self.fold_operation(operator, left, right, ty) {
            Folded::Nothing if self.does(Behaviour::FoldsByAlgebra) => {
                self.by_algebra(operator, left, right, ty).into()
            }
            folded => folded,
        };
        self.settle_arithmetic(node, folded)
    }

    /// Like [`Self::settle`], with a warning for an overflow that is new.
    pub(super) fn settle_arithmetic(&mut self, node: ExprId, folded: Folded) -> ExprId {
        let flags = self.flags(node);
        if let Folded::Overflowed(Value::Integer(wrapped)) = &folded
            && !flags.contains(ExprFlags::OVERFLOWED)
            && self.surroundings.unevaluated == 0
            && (!flags.contains(ExprFlags::FROM_OBJECT) || self.may_read_objects())
        {
            say!(self, Overflow, node, self.type_of(node), wrapped.to_string());
        }
        self.settle(node, folded)
    }

    /// Checks and converts the operands of an operator that computes.
    pub(super) fn operation(
        &mut self,
        operator: BinaryOperator,
        left: ExprId,
        right: ExprId,
        at: Location,
    ) -> Option<Operation> {
        let (left, right) = (self.promote(left), self.promote(right));
        let (left_type, right_type) = (self.type_of(left), self.type_of(right));
        let classes = (self.class(left_type), self.class(right_type));
        let takes_numbers = matches!(operator, Add | Subtract | Multiply | Divide);
        if matches!(operator, Divide | Remainder)
            && classes.1 == Class::Integer
            && self.surroundings.unevaluated == 0
            && self.folded_integer(right).is_some_and(|divisor| divisor.is_zero())
        {
            say!(self, DivisionByZero, (at, right));
        }
        let common = match (classes, operator) {
            ((Class::Integer, Class::Integer), ShiftLeft | ShiftRight) => {
                return Some(Operation { left, right, ty: left_type });
            }
            ((Class::Integer, Class::Integer), _) => self.common_type(left_type, right_type),
            ((a, b), _) if a.is_arithmetic() && b.is_arithmetic() && takes_numbers => {
                self.common_type(left_type, right_type)
            }
            ((Class::Pointer, Class::Integer), Add | Subtract)
            | ((Class::Integer, Class::Pointer), Add) => {
                let ty = if classes.0 == Class::Pointer { left_type } else { right_type };
                return self
                    .check_pointer_arithmetic(self.types().pointee(ty)?, at)
                    .then_some(Operation { left, right, ty });
            }
            ((Class::Pointer, Class::Pointer), Subtract)
                if let Some(pointee) = self.subtracted_pointee(left_type, right_type) =>
            {
                if self.size_of(pointee) == Some(0) {
                    say!(self, EmptyPointee, at, pointee);
                }
                let is_complete = self.check_pointer_arithmetic(pointee, at)
                    && self.check_pointer_arithmetic(self.types().pointee(right_type)?, at);
                return is_complete.then_some(Operation {
                    left,
                    right,
                    ty: self.target().ptrdiff_type().into(),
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
                let to = if class != Class::Complex && may_be_real {
                    self.types().real_part(ty)
                } else {
                    ty
                };
                self.convert_with_care(operand, to, false, at)
            },
        );
        Some(Operation { left, right, ty })
    }

    fn subtracted_pointee(&mut self, left: Type, right: Type) -> Option<Type> {
        let pointee = self.types().pointee(left)?;
        self.common_pointee(pointee, self.types().pointee(right)?).map(|_| pointee)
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
            self,
            BadOperands,
            crate::report::Site::Between(at, [left, right]),
            operator.spelling(),
            self.type_of(left),
            self.type_of(right)
        );
        None
    }

    /// Warns of a shift that is undefined. Returns whether it may be an integer constant expression.
    pub(super) fn check_shift(
        &mut self,
        operator: BinaryOperator,
        left: ExprId,
        right: ExprId,
        at: Location,
    ) -> bool {
        let ty = self.type_of(left);
        let format = self.types().integer_format(self.types().element(ty).unwrap_or(ty));
        let (Some(count), Some(format)) = (self.folded_integer(right), format) else { return true };
        let is_heard = self.surroundings.unevaluated == 0;
        let Some(count) = count.to_u128().filter(|&count| count < format.bits().into()) else {
            match (is_heard, count.is_negative()) {
                (false, _) => false,
                (_, true) => say!(self, NegativeShift, (at, right)),
                (_, false) => say!(
                    self,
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
            && self.is_since(CStandard::C99)
            && !self.does(Behaviour::Wraps);
        let Some(value) = self.folded_integer(left).filter(|_| is_checked) else { return true };
        let needed = if value.is_negative() { value.not() } else { value.clone() }.magnitude_bits()
            + 1
            + count as u32;
        // A one may go into the sign bit without a word.
        if needed > format.bits() + u32::from(!value.is_negative()) && is_heard && !value.is_zero()
        {
            say!(self, ShiftOverflow, (at, left), needed as usize, ty, format.bits() as usize);
        }
        needed <= format.bits() && !value.is_negative()
    }

    fn fold_operation(
        &self,
        operator: BinaryOperator,
        left: ExprId,
        right: ExprId,
        ty: Type,
    ) -> Folded {
        let pointees = [left, right].map(|operand| self.types().pointee(self.type_of(operand)));
        self.fold([left, right], |[a, b]| match pointees {
            [Some(each), Some(_)] => {
                let size = self
                    .types()
                    .loose_layout(each)
                    .filter(|_| !self.types().has_variable_size(each));
                let count = self
                    .folder()
                    .distance(&a, &b)
                    .zip(size)
                    .and_then(|(bytes, it)| bytes.checked_div(it.size() as i64));
                match count {
                    None if self.are_labels([&a, &b]) => Folded::Uncomputed,
                    _ => count.and_then(|count| self.folder().integer(ty, count.into())).into(),
                }
            }
            [Some(each), None] => {
                self.advanced(left, right, each, if operator == Add { 1 } else { -1 }).into()
            }
            [None, Some(each)] => self.advanced(right, left, each, 1).into(),
            _ if let (Subtract, Value::Address(_), Value::Address(_)) = (operator, &a, &b) => {
                match self.folder().distance(&a, &b) {
                    None if self.are_labels([&a, &b]) => Folded::Uncomputed,
                    bytes => bytes.and_then(|bytes| self.folder().integer(ty, bytes.into())).into(),
                }
            }
            _ => match [(a, left), (b, right)].map(|(value, operand)| self.widened(value, operand))
            {
                [Some(a), Some(b)] => self.folder().compute(operator, &a, &b),
                _ => Folded::Nothing,
            },
        })
    }

    /// The `value` of `operand`, in the precision in which its type is computed.
    pub(super) fn widened(&self, value: Value, operand: ExprId) -> Option<Value> {
        match value {
            Value::Float(_) | Value::Complex(_) => {
                self.folder().convert(value, self.type_of(operand), false).value()
            }
            value => Some(value),
        }
    }

    /// The assembler can subtract two labels.
    fn are_labels(&self, addresses: [&Value; 2]) -> bool {
        addresses.iter().all(|value| {
            matches!(value, Value::Address(address)
                if matches!(address.base(), rucc_ast::AddressBase::Decl(decl) if self.tree[decl].kind() == rucc_ast::DeclKind::Label))
        })
    }

    /// The value of `x * 0`, `x - x` and their like.
    fn by_algebra(
        &self,
        operator: BinaryOperator,
        left: ExprId,
        right: ExprId,
        ty: Type,
    ) -> Option<Value> {
        let format = self.types().integer_format(ty)?;
        if self.inherited(left, right).contains(ExprFlags::SIDE_EFFECTS) {
            return None;
        }
        let has = |operand: ExprId, bits: i64| {
            self.tree[operand].bits().is_some_and(|own| {
                format.bits() <= 64 && own == super::operand::wrapped(bits as u64, format)
            })
        };
        if operator == Multiply && has(right, 1) {
            return self.tree.held_value(left);
        }
        let is_zero = match operator {
            Multiply | And => has(left, 0) || has(right, 0),
            Remainder => has(right, 1),
            Subtract | Xor => self
                .variable_read(left)
                .is_some_and(|variable| self.variable_read(right) == Some(variable)),
            Or if has(left, -1) || has(right, -1) => return self.folder().integer(ty, -1),
            _ => false,
        };
        self.folder().integer(ty, 0).filter(|_| is_zero)
    }

    pub(super) fn variable_read(&self, value: ExprId) -> Option<rucc_ast::DeclId> {
        let ExprKind::Convert(Conversion::Load, lvalue) = self.tree[value].kind() else {
            return None;
        };
        if let ExprKind::Name(decl) = self.tree[lvalue].kind() { Some(decl) } else { None }
    }

    /// `left` is a [condition](Self::condition) already.
    fn logical(
        &mut self,
        operator: BinaryOperator,
        left: ExprId,
        right: ExprId,
        at: Location,
    ) -> ExprId {
        let (right, deciding) = (self.tested(right), operator == LogicalOr);
        let span = self.joined(left, right);
        if [left, right].iter().any(|&it| self.class_of(it) == Class::Invalid) {
            return self.invalid(span);
        }
        if [left, right].iter().any(|&it| self.class_of(it) == Class::Vector) {
            let Some(Operation { left, right, ty }) =
                self.vector_operation(operator, left, right, at)
            else {
                return self.invalid(span);
            };
            let flags = self.inherited(left, right) & CONTAGIOUS;
            return self.node(ExprKind::Binary(operator, left, right), ty, span, at, flags);
        }
        let mut flags = self.inherited(left, right);
        let truth = match (self.truth(left), self.truth(right)) {
            (Some(first), _) if first == deciding => {
                flags = self.flags(left) & (CONTAGIOUS | INTEGER);
                if !self.flags(right).contains(ExprFlags::INTEGER_OPERANDS) {
                    flags -= INTEGER;
                }
                Some(deciding)
            }
            (Some(_), second) => second,
            (None, _) if !self.does(Behaviour::FoldsByAlgebra) => None,
            (None, second) => second
                .filter(|&second| second == deciding && !flags.contains(ExprFlags::SIDE_EFFECTS)),
        };
        let node = self.node(ExprKind::Binary(operator, left, right), Type::INT, span, at, flags);
        self.settle_truth(node, truth, [left, right])
    }

    fn comma(&mut self, left: ExprId, right: ExprId, at: Location) -> ExprId {
        let (left, right) = (self.value_of(left), self.value_of(right));
        let mut flags =
            self.inherited(left, right) - ExprFlags::INTEGER_CONSTANT - ExprFlags::OVERFLOWED;
        if !self.is_since(CStandard::C99) {
            flags -= INTEGER;
        }
        let (kind, ty) = (ExprKind::Binary(Comma, left, right), self.type_of(right));
        let node = self.node(kind, ty, self.joined(left, right), at, flags);
        let dropped = if let ExprKind::Cast(Conversion::ToVoid, it) = self.tree[left].kind() {
            it
        } else {
            left
        };
        if self.does(Behaviour::FoldsCommas) && self.is_constant(dropped) {
            self.settle(node, self.fold([right], |[value]| Folded::Value(value)));
        }
        node
    }
}
