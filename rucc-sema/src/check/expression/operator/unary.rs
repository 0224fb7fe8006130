//! The operators with one operand.

use rucc_ast::{ExprId, ExprKind, Span, Type, UnaryOperator, Value};
use rucc_compiler::Behaviour;
use rucc_lex::Location;

use super::room::Operators;
use crate::check::types::Class;
use crate::fold::{Folded, complemented, negated};

impl Operators<'_, '_> {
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

    fn unsuited(&mut self, operator: UnaryOperator, operand: ExprId, at: Location) -> ExprId {
        say!(self.cx, BadOperand, (at, operand), operator.spelling(), self.cx.type_of(operand));
        self.nodes().spoiled(operand)
    }

    /// `!operand`. C23 6.5.4.
    fn not(&mut self, operand: ExprId, at: Location) -> ExprId {
        let value = self.operands().tested(operand);
        if self.cx.class_of(value) == Class::Invalid {
            return value;
        }
        let tested = self.cx.type_of(value);
        let ty = self.cx.maker().mask_of(tested).unwrap_or(Type::INT);
        let span = self.values().prefixed(at, operand);
        let node = self.nodes().node(ExprKind::Unary(UnaryOperator::Not, value), ty, span, at);
        let truth = self.values().truth(value).map(|truth| !truth);
        let node = self.nodes().settle_truth(node, truth, [value, value]);
        // gcc gives the result the operand's type.
        if self.is_computed_wider(value) {
            let ty = self.cx.type_of(value);
            self.operands().convert(node, ty, true)
        } else {
            node
        }
    }

    /// Whether `value` is a float that is held with more precision than its type has.
    fn is_computed_wider(&self, mut value: ExprId) -> bool {
        let ty = self.cx.type_of(value);
        if self.cx.folder().working_format(ty) == self.cx.types().float_format(ty) {
            return false;
        }
        loop {
            value = match self.cx[value].kind() {
                ExprKind::Unary(UnaryOperator::Plus | UnaryOperator::Minus, inner)
                | ExprKind::Binary(rucc_ast::BinaryOperator::Comma, _, inner) => inner,
                ExprKind::Convert(_, inner) => {
                    return matches!(self.cx[inner].kind(), ExprKind::Unary(UnaryOperator::Not, _));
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

    /// `+`, `-` and `~`. C23 6.5.4.
    fn sign(&mut self, operator: UnaryOperator, operand: ExprId, at: Location) -> ExprId {
        let value = self.operands().usable_value(operand);
        let value = self.operands().promote(value);
        let ty = self.cx.type_of(value);
        let class = self.cx.class(self.cx.types().element(ty).unwrap_or(ty));
        if !class.is_arithmetic() || operator == UnaryOperator::Complement && class == Class::Float
        {
            return self.unsuited(operator, value, at);
        } else if operator == UnaryOperator::Complement && class == Class::Complex {
            say!(self.cx, Conjugate, at);
        }
        let folded = match self.values().fold([value], |[value]| match operator {
            UnaryOperator::Plus => Folded::Value(value),
            UnaryOperator::Minus => negated(&value),
            _ => complemented(&value),
        }) {
            // Two of them cancel, even on an address.
            Folded::Nothing if self.cx.does(Behaviour::FoldsByAlgebra) => {
                match self.cx[value].kind() {
                    ExprKind::Unary(inner, twice) if inner == operator => {
                        self.cx.tree().held_value(twice).into()
                    }
                    _ => Folded::Nothing,
                }
            }
            folded => folded,
        };
        let span = self.values().prefixed(at, operand);
        let node = self.nodes().node(ExprKind::Unary(operator, value), ty, span, at);
        self.settle_arithmetic(node, folded)
    }

    /// `__real__` and `__imag__`.
    fn complex_part(&mut self, operator: UnaryOperator, operand: ExprId, at: Location) -> ExprId {
        let (class, span) = (self.cx.class_of(operand), self.values().prefixed(at, operand));
        if !class.is_arithmetic() {
            return self.unsuited(operator, operand, at);
        }
        let (is_real, node) = (operator == UnaryOperator::Real, self.cx[operand]);
        let ty = self.cx.types().real_part(node.ty());
        if node.is_lvalue() && (is_real || class == Class::Complex) {
            let part = self.nodes().node(
                ExprKind::Unary(operator, operand),
                ty.qualified(node.ty().qualifiers()),
                span,
                at,
            );
            let offset = if is_real { 0 } else { self.cx.size_of(ty).unwrap_or(0) as i64 };
            if let Some(address) = self
                .cx
                .tree()
                .held_value(operand)
                .and_then(|it| self.cx.folder().offset(&it, offset))
            {
                self.cx.tree_mut().hold(part, address);
            }
            return part;
        }
        let value = self.operands().value_of(operand);
        let folded = self.values().fold([value], |[value]| match value {
            Value::Complex(parts) => Folded::Value(parts[usize::from(!is_real)].clone()),
            value if is_real => Folded::Value(value),
            _ => self
                .cx
                .folder()
                .integer(Type::INT, 0)
                .map_or(Folded::Nothing, |zero| self.cx.folder().convert(zero, ty, true)),
        });
        let part = self.nodes().node(ExprKind::Unary(operator, value), ty.unqualified(), span, at);
        self.nodes().settle(part, folded)
    }

    /// `++` and `--`. C23 6.5.3.5, 6.5.4.
    fn step(&mut self, operator: UnaryOperator, operand: ExprId, at: Location) -> ExprId {
        let (ty, own) = (self.cx.type_of(operand), self.cx[operand].span());
        let is_prefix =
            matches!(operator, UnaryOperator::PreIncrement | UnaryOperator::PreDecrement);
        let span = if is_prefix { Span::new(at, own.last()) } else { Span::new(own.first(), at) };
        let what = if operator.spelling() == "++" { "'++'" } else { "'--'" };
        if !self.check_modifiable(operand, what, at) {
            return self.nodes().invalid(span);
        }
        match self.cx.class(ty) {
            Class::Integer | Class::Float | Class::Vector => {}
            Class::Complex => _ = say!(self.cx, ComplexStep, at, what),
            Class::Pointer
                if self
                    .cx
                    .types()
                    .pointee(ty)
                    .is_some_and(|pointee| self.check_pointer_arithmetic(pointee, at)) => {}
            Class::Pointer => return self.nodes().invalid(span),
            _ => return self.unsuited(operator, operand, at),
        }
        self.nodes().node(ExprKind::Unary(operator, operand), ty.unqualified(), span, at)
    }
}
