//! The assignment operators.

use rucc_ast::{BinaryOperator, ExprFlags, ExprId, ExprKind, Qualifiers, Type};
use rucc_lex::Location;

use super::arithmetic::Operation;
use super::passing::Purpose;
use crate::check::checker::Checker;
use crate::check::tags::RecordFacts;
use crate::check::types::Class;

impl Checker<'_> {
    /// Whether `what` may change `target`.
    pub(in crate::check) fn check_modifiable(
        &mut self,
        target: ExprId,
        what: &str,
        at: Location,
    ) -> bool {
        let ty = self.type_of(target);
        match self.class(ty) {
            Class::Invalid => return false,
            Class::Array => say!(self, ArrayAssigned, (at, target), what),
            _ if !self.tree[target].is_lvalue() => say!(self, NotLvalue, (at, target), what),
            Class::Void => say!(self, VoidValue, (at, target)),
            _ if !self.require_complete(ty, "this object", (at, target)) => return false,
            _ if ty.has(Qualifiers::CONST) => {
                say!(self, ConstAssigned, (at, target), what, ty);
                if let ExprKind::Name(decl) | ExprKind::Member { field: decl, .. } =
                    self.tree[target].kind()
                    && self.tree[decl].ty().has(Qualifiers::CONST)
                {
                    self.note_declaration(decl);
                }
                return false;
            }
            _ if self.has_const_member(ty) => {
                say!(self, ConstMemberAssigned, (at, target), what, ty)
            }
            _ => {
                if let ExprKind::Subscript(base, _) = self.tree[target].kind()
                    && let ExprKind::Convert(_, array) = self.tree[base].kind()
                    && matches!(self.tree[array].kind(), ExprKind::String(_))
                {
                    say!(self, StringAssigned, (at, target));
                }
                return true;
            }
        };
        false
    }

    pub(in crate::check) fn has_const_member(&self, ty: Type) -> bool {
        self.types()
            .record(ty)
            .is_some_and(|id| self.tags.facts(id).contains(RecordFacts::HAS_CONST_MEMBER))
    }

    pub(crate) fn assign(
        &mut self,
        operator: Option<BinaryOperator>,
        left: ExprId,
        right: ExprId,
        at: Location,
    ) -> ExprId {
        let (span, right) = (self.joined(left, right), self.usable_value(right));
        if self.class_of(right) == Class::Invalid
            || !self.check_modifiable(left, "an assignment", at)
        {
            return self.invalid(span);
        }
        let ty = self.type_of(left).unqualified();
        let kind = match operator {
            None => ExprKind::Assign(left, self.pass(right, ty, Purpose::Assignment, at)),
            Some(operator) => {
                // The operation is checked on a stand-in for the old value, which is no part of the tree.
                let old = self.node(
                    ExprKind::Invalid,
                    ty,
                    self.tree[left].span(),
                    at,
                    ExprFlags::empty(),
                );
                let Some(Operation { left: old, right, ty: result }) =
                    self.operation(operator, old, right, at)
                else {
                    return self.invalid(span);
                };
                if matches!(operator, BinaryOperator::ShiftLeft | BinaryOperator::ShiftRight) {
                    self.check_shift(operator, old, right, at);
                }
                if !(self.class(result).is_arithmetic() && self.class(ty).is_arithmetic())
                    && result != ty
                {
                    let new = self.node(ExprKind::Invalid, result, span, at, ExprFlags::empty());
                    self.pass(new, ty, Purpose::Assignment, at);
                }
                ExprKind::CompoundAssign { operator, left, right, computed_as: self.type_of(old) }
            }
        };
        self.node(kind, ty, span, at, ExprFlags::SIDE_EFFECTS)
    }
}
