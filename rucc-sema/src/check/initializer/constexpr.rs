//! What C23 asks of the values in a `constexpr` object.

use rucc_ast::{ExprFlags, ExprId, Value};

use crate::check::checker::Checker;
use crate::check::types::Class;

impl Checker<'_> {
    /// `converted` is what `written` became for the object.
    pub(super) fn check_constexpr(&mut self, written: ExprId, converted: ExprId) {
        let (before, after) = (self.tree.value(written), self.tree.value(converted));
        let is_exact = match (self.class_of(converted), before, after) {
            (Class::Pointer, _, after) => {
                matches!(after, Some(Value::Integer(address)) if address.is_zero())
            }
            (Class::Integer, Some(Value::Integer(before)), Some(Value::Integer(after))) => {
                self.tree[written].is_integer_constant()
                    && !self.flags(written).contains(ExprFlags::OVERFLOWED)
                    && !before.convert(after.format()).overflowed
            }
            (Class::Integer, ..) => false,
            (Class::Float, ..) if self.class_of(written) == Class::Complex => false,
            (Class::Float | Class::Complex, Some(before), Some(after)) => {
                let back = self.folder().convert(after, self.type_of(written), true).value();
                back.is_none_or(|back| back == before)
            }
            _ => true,
        };
        if !is_exact {
            say!(self, InexactConstexpr, written, self.type_of(converted));
        }
    }
}
