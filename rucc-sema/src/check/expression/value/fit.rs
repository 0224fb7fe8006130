//! Which vectors and transparent unions a value fits.

use rucc_ast::{ExprId, ExprKind, Type};
use rucc_compiler::Behaviour;

use super::room::Values;
use crate::check::types::Class;

impl Values<'_, '_> {
    /// Whether a cast of the number `value` to the vector `ty` fills each element with it.
    pub(in crate::check) fn takes_splat(&self, ty: Type, value: ExprId) -> bool {
        self.takes_vector_literal(ty)
            && self.cx.size_of(ty) != self.cx.size_of(self.cx.type_of(value))
            || self.cx.rules().is_extended_vector(ty)
    }

    /// Whether `ty` is a vector whose literals may be written as `(type)(1, 2, 3, 4)`.
    pub(crate) fn takes_vector_literal(&self, ty: Type) -> bool {
        self.cx.does(Behaviour::VectorKeyword) && self.cx.class(ty) == Class::Vector
    }

    /// Whether two elements differ at most in their signs.
    pub(in crate::check) fn are_alike(&self, a: Type, b: Type) -> bool {
        a == b
            || self.cx.class(a) == Class::Integer
                && self.cx.class(b) == Class::Integer
                && self.cx.size_of(a) == self.cx.size_of(b)
    }

    /// Whether the vector `value` may be assigned to one of the type `to`.
    pub(in crate::check) fn converts_to_vector(&self, value: ExprId, to: Type) -> bool {
        let from = self.cx.type_of(value);
        let Some(((a, m), (b, n))) =
            self.cx.rules().vector_parts(from).zip(self.cx.rules().vector_parts(to))
        else {
            return false;
        };
        // The result of a comparison, or of a target's built-in, suits any vector of its size.
        let is_opaque = match self.cx[value].kind() {
            ExprKind::Binary(operator, ..) => operator.is_comparison(),
            _ => false,
        };
        if self.cx.does(Behaviour::VectorsConvertBySize) {
            let are_both_extended =
                self.cx.rules().is_extended_vector(from) && self.cx.rules().is_extended_vector(to);
            return (a, m) == (b, n)
                || self.cx.size_of(from) == self.cx.size_of(to) && !are_both_extended;
        }
        let is_lax = self.cx.does(Behaviour::LaxVectors)
            && (self.cx.class(a) == Class::Integer) == (self.cx.class(b) == Class::Integer)
            && (self.cx.class(a) == Class::Integer || m == n);
        self.cx.size_of(from) == self.cx.size_of(to)
            && (is_opaque || is_lax || self.cx.rules().are_compatible(a, b))
    }

    /// The type of the member of a transparent union that takes `value`.
    pub(in crate::check) fn transparent_member(&self, union: Type, value: ExprId) -> Option<Type> {
        let union =
            self.cx.types().record(union).filter(|_| self.cx.rules().is_transparent(union))?;
        let (from, is_null) = (self.cx.type_of(value), self.is_null_pointer_constant(value));
        let mut first = None;
        for &field in &self.cx[self.cx.types()[union].fields()] {
            let member = self.cx[field].ty().unqualified();
            let kept = match (self.cx.types().pointee(member), self.cx.types().pointee(from)) {
                _ if self.cx.rules().are_compatible(member, from) => true,
                (Some(_), _) if is_null => true,
                (Some(a), Some(b))
                    if [a, b].iter().any(|&it| self.cx.class(it) == Class::Void)
                        || self.cx.rules().are_compatible(a.unqualified(), b.unqualified()) =>
                {
                    a.qualifiers().contains(b.qualifiers())
                }
                _ => continue,
            };
            if kept {
                return Some(member);
            }
            first.get_or_insert(member);
        }
        first
    }
}
