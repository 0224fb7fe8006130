//! The operators on GNU's vectors.

use rucc_ast::BinaryOperator::*;
use rucc_ast::{BinaryOperator, ExprId, ExprKind, Span, Type, Value, Variety};
use rucc_compiler::Behaviour;
use rucc_lex::Location;

use super::arithmetic::Operation;
use super::room::Operators;
use crate::check::types::Class;
use crate::fold::Folded;

impl Operators<'_, '_> {
    pub(super) fn vector_operation(
        &mut self,
        operator: BinaryOperator,
        left: ExprId,
        right: ExprId,
        at: Location,
    ) -> Option<Operation> {
        let (left_type, right_type) = (self.cx.type_of(left), self.cx.type_of(right));
        let is_shift = matches!(operator, ShiftLeft | ShiftRight);
        let mut ty = if self.cx.class(left_type) == Class::Vector { left_type } else { right_type };
        let (element, _) = self.cx.rules().vector_parts(ty)?;
        let is_test = operator.is_comparison() || matches!(operator, LogicalAnd | LogicalOr);
        let suits = self.cx.class(element) == Class::Integer
            || is_test
            || matches!(operator, Add | Subtract | Multiply | Divide);
        let operands = match (
            self.cx.rules().vector_parts(left_type),
            self.cx.rules().vector_parts(right_type),
        ) {
            _ if !suits => None,
            (Some(_), Some(_)) if self.cx.does(Behaviour::VectorsConvertBySize) && !is_shift => {
                self.values()
                    .converts_to_vector(right, ty)
                    .then(|| (left, self.operands().convert(right, ty, false)))
            }
            (Some((a, m)), Some((b, n))) => {
                let is_alike = m == n
                    && (self.values().are_alike(a, b)
                        || is_shift && self.cx.class(b) == Class::Integer);
                if self.cx.types().integer_format(b).is_some_and(|format| !format.is_signed())
                    && !is_shift
                    && is_alike
                    && self.values().converts_to_vector(left, right_type)
                {
                    ty = right_type;
                }
                is_alike.then(|| {
                    (left, if is_shift { right } else { self.operands().convert(right, ty, false) })
                })
            }
            (Some(_), None) if is_shift => {
                (self.cx.class(right_type) == Class::Integer).then_some((left, right))
            }
            (Some(_), None) => self.operands().splat(right, ty, at)?.map(|right| (left, right)),
            _ => self.operands().splat(left, ty, at)?.map(|left| (left, right)),
        };
        let Some((left, right)) = operands else {
            return self.unsuited_operands(operator, left, right, at);
        };
        Some(Operation { left, right, ty: if is_test { self.cx.maker().mask_of(ty)? } else { ty } })
    }

    /// The branches of a `?:` whose `test` is a vector, as vectors of its length.
    pub(super) fn vector_branches(
        &mut self,
        test: ExprId,
        branches: [ExprId; 2],
        at: Location,
    ) -> Option<[ExprId; 2]> {
        let (_, lanes) = self.cx.rules().vector_parts(self.cx.type_of(test))?;
        let [a, b] = branches.map(|it| self.cx.type_of(it));
        let ty = match (self.cx.class(a), self.cx.class(b)) {
            (Class::Vector, _) => a,
            (_, Class::Vector) => b,
            (first, second) => {
                let element = (first.is_real() && second.is_real())
                    .then(|| self.cx.maker().common_type(a, b))??;
                let plain = self.cx.types_mut().vector_of(element, lanes);
                self.cx.types_mut().in_variety(plain, Variety::Extended)
            }
        };
        let [yes, no] = branches.map(|it| match self.cx.class_of(it) {
            Class::Vector => Some(it),
            _ => self.operands().splat(it, ty, at)?,
        });
        yes.zip(no).map(Into::into)
    }

    /// `__builtin_convertvector`.
    pub(crate) fn convert_vector(&mut self, operand: ExprId, ty: Type, span: Span) -> ExprId {
        let value = self.operands().usable_value(operand);
        let [from, to] = [self.cx.type_of(value), ty]
            .map(|ty| self.cx.rules().vector_parts(ty).map(|parts| parts.1));
        if from.is_none() || from != to {
            say!(self.cx, BadConvertVector, span.first(), self.cx.type_of(value), ty);
            return self.nodes().invalid(span);
        }
        let node =
            self.nodes().node(ExprKind::ConvertVector(value), ty.unqualified(), span, span.first());
        let folded = self.values().fold([value], |[value]| match value {
            Value::Vector(lanes) => self.cx.folder().filled(ty, |it| lanes.get(it).cloned()),
            _ => Folded::Uncomputed,
        });
        self.nodes().settle(node, folded)
    }
}
