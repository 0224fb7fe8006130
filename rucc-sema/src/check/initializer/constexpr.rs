//! What C23 asks of the values in a `constexpr` object.

use rucc_ast::{ExprFlags, ExprId, Value};

use super::room::Initializers;
use crate::check::types::Class;

impl Initializers<'_, '_> {
    /// `converted` is what `written` became for the object. C23 6.7.2.
    pub(super) fn check_constexpr(&mut self, written: ExprId, converted: ExprId) {
        let (before, after) = (self.cx.tree().value(written), self.cx.tree().value(converted));
        let is_exact = match (self.cx.class_of(converted), before, after) {
            (Class::Pointer, _, after) => {
                matches!(after, Some(Value::Integer(address)) if address.is_zero())
            }
            (Class::Integer, Some(Value::Integer(before)), Some(Value::Integer(after))) => {
                self.cx[written].is_integer_constant()
                    && !self.cx[written].flags().contains(ExprFlags::OVERFLOWED)
                    && !before.convert(after.format()).overflowed
            }
            (Class::Integer, ..) => false,
            (Class::Float, ..) if self.cx.class_of(written) == Class::Complex => false,
            (Class::Float | Class::Complex, Some(before), Some(after)) => {
                let back = self.cx.folder().convert(after, self.cx.type_of(written), true).value();
                back.is_none_or(|back| back == before)
            }
            _ => true,
        };
        if !is_exact {
            say!(self.cx, InexactConstexpr, written, self.cx.type_of(converted));
        }
    }
}
