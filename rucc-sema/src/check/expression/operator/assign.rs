//! The assignment operators.

use rucc_ast::{BinaryOperator, ExprId, ExprKind, Qualifiers};
use rucc_lex::Location;

use super::arithmetic::Operation;
use super::room::Operators;
use crate::check::expression::passing::Purpose;
use crate::check::types::Class;

impl Operators<'_, '_> {
    /// Whether `what` may change `target`. C23 6.3.2.1.
    pub(in crate::check) fn check_modifiable(
        &mut self,
        target: ExprId,
        what: &str,
        at: Location,
    ) -> bool {
        let ty = self.cx.type_of(target);
        match self.cx.class(ty) {
            Class::Invalid => return false,
            Class::Array => say!(self.cx, ArrayAssigned, (at, target), what),
            _ if !self.cx[target].is_lvalue() => say!(self.cx, NotLvalue, (at, target), what),
            Class::Void => say!(self.cx, VoidValue, (at, target)),
            _ if !self.cx.require_complete(ty, "this object", (at, target)) => return false,
            _ if ty.has(Qualifiers::CONST) => {
                say!(self.cx, ConstAssigned, (at, target), what, ty);
                if let ExprKind::Name(decl) | ExprKind::Member { field: decl, .. } =
                    self.cx[target].kind()
                    && self.cx[decl].ty().has(Qualifiers::CONST)
                {
                    self.cx.note_declaration(decl);
                }
                return false;
            }
            _ if self.cx.rules().has_const_member(ty) => {
                say!(self.cx, ConstMemberAssigned, (at, target), what, ty)
            }
            _ => {
                if let ExprKind::Subscript(base, _) = self.cx[target].kind()
                    && let ExprKind::Convert(_, array) = self.cx[base].kind()
                    && matches!(self.cx[array].kind(), ExprKind::String(_))
                {
                    say!(self.cx, StringAssigned, (at, target));
                }
                return true;
            }
        };
        false
    }

    /// `left = right`, or `left operator= right`. C23 6.5.17.
    pub(crate) fn assign(
        &mut self,
        operator: Option<BinaryOperator>,
        left: ExprId,
        right: ExprId,
        at: Location,
    ) -> ExprId {
        let (span, right) =
            (self.values().joined(left, right), self.operands().usable_value(right));
        if self.cx.class_of(right) == Class::Invalid
            || !self.check_modifiable(left, "an assignment", at)
        {
            return self.nodes().invalid(span);
        }
        let ty = self.cx.type_of(left).unqualified();
        let kind = match operator {
            None => ExprKind::Assign(left, self.passing().pass(right, ty, Purpose::Assignment, at)),
            Some(operator) => {
                let own = self.cx[left].span();
                // The operation is checked on a stand-in for the old value, which is no part of the tree.
                let old = self.nodes().node(ExprKind::Invalid, ty, own, at);
                let Some(Operation { left: old, right, ty: result }) =
                    self.operation(operator, old, right, at)
                else {
                    return self.nodes().invalid(span);
                };
                if matches!(operator, BinaryOperator::ShiftLeft | BinaryOperator::ShiftRight) {
                    self.check_shift(operator, old, right, at);
                }
                if !(self.cx.class(result).is_arithmetic() && self.cx.class(ty).is_arithmetic())
                    && result != ty
                {
                    let new = self.nodes().node(ExprKind::Invalid, result, span, at);
                    self.passing().pass(new, ty, Purpose::Assignment, at);
                }
                ExprKind::CompoundAssign {
                    operator,
                    left,
                    right,
                    computed_as: self.cx.type_of(old),
                }
            }
        };
        self.nodes().node(kind, ty, span, at)
    }
}
