//! The conversions that C makes by itself and C++ does not.

use rucc_ast::{BinaryOperator, DeclKind, ExprId, ExprKind, Type, TypeKind};

use super::room::Passing;
use crate::check::types::Class;

impl Passing<'_, '_> {
    #[cold]
    pub(super) fn needs_cast_in_cxx(&self, value: ExprId, to: Type) -> bool {
        let is_void = |ty| self.cx.types().pointee(ty).map(|it| self.cx.class(it) == Class::Void);
        match self.cx.types().kind(to) {
            TypeKind::Enum(_) => {
                self.cx.class_of(value).is_arithmetic() && !self.is_of_enum(value, self.cx.bare(to))
            }
            _ => {
                (is_void(self.cx.type_of(value)), is_void(to)) == (Some(true), Some(false))
                    && !self.values().is_null_pointer_constant(value)
            }
        }
    }

    /// Whether C++ gives `value` the type `wanted`, as it does an enumerator.
    fn is_of_enum(&self, value: ExprId, wanted: Type) -> bool {
        let mut pending = vec![value];
        while let Some(value) = pending.pop() {
            let ty = match self.cx[value].kind() {
                ExprKind::Convert(_, inner)
                | ExprKind::Binary(BinaryOperator::Comma, _, inner)
                | ExprKind::Assign(inner, _) => {
                    pending.push(inner);
                    continue;
                }
                ExprKind::Conditional { condition, then, otherwise } => {
                    pending.extend([then.unwrap_or(condition), otherwise]);
                    continue;
                }
                ExprKind::Name(decl) => match self.cx[decl].kind() {
                    DeclKind::Enumerator { enumeration, .. } => self.cx.types()[enumeration].ty(),
                    _ => self.cx.type_of(value),
                },
                ExprKind::Member { field, .. } => self.cx[field].ty(),
                _ => self.cx.type_of(value),
            };
            if self.cx.bare(ty) != wanted {
                return false;
            }
        }
        true
    }
}
