//! The operators with one operand.

use rucc_ast::{ExprFlags, ExprId, ExprKind, Span, Type, UnaryOperator, Value};
use rucc_lex::Location;

use super::operand::{CONTAGIOUS, INTEGER};
use crate::check::checker::Checker;
use crate::check::types::Class;
use crate::fold::{Folded, negated};

impl Checker<'_> {
    pub(crate) fn unary(
        &mut self,
        operator: UnaryOperator,
        operand: ExprId,
        at: Location,
    ) -> ExprId {
        use UnaryOperator::*;
        match operator {
            AddressOf => self.address_of(operand, at),
            Dereference => self.dereference(operand, at),
            Not => self.not(operand, at),
            Plus | Minus | Complement => self.sign(operator, operand, at),
            Real | Imaginary => self.complex_part(operator, operand, at),
            _ => self.step(operator, operand, at),
        }
    }

    fn prefixed(&self, at: Location, operand: ExprId) -> Span {
        Span::new(at, self.tree[operand].span().last())
    }

    fn unsuited(&mut self, operator: UnaryOperator, operand: ExprId, at: Location) -> ExprId {
        say!(self, BadOperand, (at, operand), operator.spelling(), self.type_of(operand));
        self.spoiled(operand)
    }

    fn not(&mut self, operand: ExprId, at: Location) -> ExprId {
        let value = self.tested(operand);
        if self.class_of(value) == Class::Invalid {
            return value;
        }
        let (flags, mask) =
            (self.flags(value) & (CONTAGIOUS | INTEGER), self.mask_of(self.type_of(value)));
        let node = self.node(
            ExprKind::Unary(UnaryOperator::Not, value),
            mask.unwrap_or(Type::INT),
            self.prefixed(at, operand),
            at,
            flags,
        );
        let truth = self.truth(value).map(|truth| !truth);
        let node = self.settle_truth(node, truth, [value, value]);
        // gcc gives the result the operand's type.
        if self.is_computed_wider(value) {
            self.convert(node, self.type_of(value), true)
        } else {
            node
        }
    }

    /// Whether `value` is a float that is held with more precision than its type has.
    fn is_computed_wider(&self, mut value: ExprId) -> bool {
        let ty = self.type_of(value);
        if self.folder().working_format(ty) == self.types().float_format(ty) {
            return false;
        }
        loop {
            value = match self.tree[value].kind() {
                ExprKind::Unary(UnaryOperator::Plus | UnaryOperator::Minus, inner)
                | ExprKind::Binary(rucc_ast::BinaryOperator::Comma, _, inner) => inner,
                ExprKind::Convert(_, inner) => {
                    return matches!(
                        self.tree[inner].kind(),
                        ExprKind::Unary(UnaryOperator::Not, _)
                    );
                }
                kind => {
                    return matches!(
                        kind,
                        ExprKind::Literal(_) | ExprKind::Binary(..) | ExprKind::Conditional { .. }
                    );
                }
            }
        }
    }

    /// Gives the result of a test of `operands` its value.
    #[inline]
    pub(super) fn settle_truth(
        &mut self,
        node: ExprId,
        truth: Option<bool>,
        operands: [ExprId; 2],
    ) -> ExprId {
        let mut flags = self.flags(node);
        if flags.contains(ExprFlags::OVERFLOWED) || truth.is_none() {
            flags -= ExprFlags::OVERFLOWED | ExprFlags::INTEGER_CONSTANT;
        }
        match truth {
            Some(truth) => self.tree[node] = self.tree[node].with_bits(truth.into()),
            None if operands.iter().all(|&it| self.is_constant(it))
                && operands.iter().any(|&it| !self.tree[it].holds_value()) =>
            {
                flags |= ExprFlags::UNCOMPUTED
            }
            None => {}
        }
        *self.tree[node].flags_mut() = flags;
        node
    }

    /// `+`, `-` and `~`.
    fn sign(&mut self, operator: UnaryOperator, operand: ExprId, at: Location) -> ExprId {
        let value = self.usable_value(operand);
        let value = self.promote(value);
        let ty = self.type_of(value);
        let class = self.class(self.types().element(ty).unwrap_or(ty));
        if !class.is_arithmetic() || operator == UnaryOperator::Complement && class == Class::Float
        {
            return self.unsuited(operator, value, at);
        } else if operator == UnaryOperator::Complement && class == Class::Complex {
            say!(self, Conjugate, at);
        }
        let folded = self.fold([value], |[value]| match (operator, value) {
            (UnaryOperator::Plus, value) => Folded::Value(value),
            (UnaryOperator::Minus, value) => negated(&value),
            (_, Value::Integer(value)) => Folded::Value(Value::Integer(value.not())),
            (_, Value::Complex(parts)) => {
                Folded::complex(Folded::Value(parts[0].clone()), negated(&parts[1]))
            }
            _ => Folded::Nothing,
        });
        let flags = self.flags(value) & (CONTAGIOUS | INTEGER);
        let node =
            self.node(ExprKind::Unary(operator, value), ty, self.prefixed(at, operand), at, flags);
        self.settle_arithmetic(node, folded)
    }

    /// `__real__` and `__imag__`.
    fn complex_part(&mut self, operator: UnaryOperator, operand: ExprId, at: Location) -> ExprId {
        let (class, span) = (self.class_of(operand), self.prefixed(at, operand));
        if !class.is_arithmetic() {
            return self.unsuited(operator, operand, at);
        }
        let (is_real, node) = (operator == UnaryOperator::Real, self.tree[operand]);
        let ty = self.types().real_part(node.ty());
        if node.is_lvalue() && (is_real || class == Class::Complex) {
            let flags = node.flags() & (CONTAGIOUS | ExprFlags::LVALUE | ExprFlags::IN_REGISTER);
            let part = self.node(
                ExprKind::Unary(operator, operand),
                ty.qualified(node.ty().qualifiers()),
                span,
                at,
                flags,
            );
            let offset = if is_real { 0 } else { self.size_of(ty).unwrap_or(0) as i64 };
            if let Some(address) =
                self.tree.held_value(operand).and_then(|it| self.folder().offset(&it, offset))
            {
                self.tree.hold(part, address);
            }
            return part;
        }
        let value = self.value_of(operand);
        let folded = self.fold([value], |[value]| match value {
            Value::Complex(parts) => Folded::Value(parts[usize::from(!is_real)].clone()),
            value if is_real => Folded::Value(value),
            _ => self
                .folder()
                .integer(Type::INT, 0)
                .map_or(Folded::Nothing, |zero| self.folder().convert(zero, ty, true)),
        });
        let part = self.node(
            ExprKind::Unary(operator, value),
            ty.unqualified(),
            span,
            at,
            self.flags(value) & CONTAGIOUS,
        );
        self.settle(part, folded)
    }

    /// `++` and `--`.
    fn step(&mut self, operator: UnaryOperator, operand: ExprId, at: Location) -> ExprId {
        let (ty, own) = (self.type_of(operand), self.tree[operand].span());
        let is_prefix =
            matches!(operator, UnaryOperator::PreIncrement | UnaryOperator::PreDecrement);
        let span = if is_prefix { Span::new(at, own.last()) } else { Span::new(own.first(), at) };
        let what = if operator.spelling() == "++" { "'++'" } else { "'--'" };
        if !self.check_modifiable(operand, what, at) {
            return self.invalid(span);
        }
        match self.class(ty) {
            Class::Integer | Class::Float | Class::Vector => {}
            Class::Complex => _ = say!(self, ComplexStep, at, what),
            Class::Pointer
                if self
                    .types()
                    .pointee(ty)
                    .is_some_and(|pointee| self.check_pointer_arithmetic(pointee, at)) => {}
            Class::Pointer => return self.invalid(span),
            _ => return self.unsuited(operator, operand, at),
        }
        self.node(
            ExprKind::Unary(operator, operand),
            ty.unqualified(),
            span,
            at,
            ExprFlags::SIDE_EFFECTS,
        )
    }
}
