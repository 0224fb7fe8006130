//! What is a constant, and its value: C23 6.6.

use rucc_ast::{ExprFlags, ExprId, Type, Value};
use rucc_base::{Integer, IntegerFormat};
use rucc_compiler::Behaviour;

use super::room::Values;
use crate::check::context::Inside;
use crate::check::types::Class;
use crate::fold::Folded;

/// `bits` cut to `format`, and extended by its sign if it has one.
#[inline]
pub(in crate::check) fn wrapped(bits: u64, format: IntegerFormat) -> u64 {
    let spare = 64 - format.bits();
    if format.is_signed() {
        ((bits << spare) as i64 >> spare) as u64
    } else {
        bits << spare >> spare
    }
}

impl Values<'_, '_> {
    /// The address that is `sign` times `count` objects of the type `each` after what `base` holds.
    #[inline]
    pub(in crate::check) fn advanced(
        &self,
        base: ExprId,
        count: ExprId,
        each: Type,
        sign: i64,
    ) -> Option<Value> {
        if !self.cx[base].holds_value()
            || !self.cx[count].holds_value()
            || self.cx.types().has_variable_size(each)
        {
            return None;
        }
        let Value::Integer(count) = self.cx.tree().held_value(count)? else { return None };
        let count = count.convert(rucc_base::IntegerFormat::signed(64)).value.to_i128()? as i64;
        let size = self.cx.types().loose_layout(each)?.size() as i64;
        self.cx
            .folder()
            .offset(&self.cx.tree().held_value(base)?, count.wrapping_mul(size).wrapping_mul(sign))
    }

    /// The `value` of `operand`, in the precision in which its type is computed.
    pub(in crate::check) fn widened(&self, value: Value, operand: ExprId) -> Option<Value> {
        match value {
            Value::Float(_) | Value::Complex(_) => {
                self.cx.folder().convert(value, self.cx.type_of(operand), false).value()
            }
            value => Some(value),
        }
    }

    /// Whether the value of a `const` variable counts as a constant here.
    pub(in crate::check) fn may_read_objects(&self) -> bool {
        self.folds_objects() || self.cx.is_inside(Inside::CONSTANT)
    }

    /// Whether `const` variables are folded here, even outside an initializer.
    pub(in crate::check) fn folds_objects(&self) -> bool {
        self.optimizes_here() || self.cx.does(Behaviour::FoldsConstObjects)
    }

    /// Whether the optimiser folds `const` variables here.
    pub(in crate::check) fn optimizes_here(&self) -> bool {
        self.cx.does(Behaviour::Optimizes) && self.cx.is_in_function()
    }

    /// The integer that `value` is folded to outside an initializer.
    #[inline]
    pub(in crate::check) fn folded_integer(&self, value: ExprId) -> Option<Integer> {
        let is_hidden =
            self.cx[value].flags().contains(ExprFlags::FROM_OBJECT) && !self.folds_objects();
        match self.cx.tree().held_value(value)? {
            Value::Integer(integer) if !is_hidden && self.cx.class_of(value) == Class::Integer => {
                Some(integer)
            }
            _ => None,
        }
    }

    /// Whether `expression` would do as a static initializer.
    #[inline]
    pub(in crate::check) fn is_constant(&self, expression: ExprId) -> bool {
        self.cx[expression].holds_value()
            || self.cx[expression].flags().contains(ExprFlags::UNCOMPUTED)
    }

    /// What `fold` makes of the values of `operands`, if they all have one.
    #[inline]
    pub(in crate::check) fn fold<const N: usize>(
        &self,
        operands: [ExprId; N],
        fold: impl FnOnce([Value; N]) -> Folded,
    ) -> Folded {
        match self.values_of(operands) {
            Ok(values) => fold(values),
            Err(lack) => lack,
        }
    }

    #[inline]
    fn values_of<const N: usize>(&self, operands: [ExprId; N]) -> Result<[Value; N], Folded> {
        if !operands.iter().all(|&operand| self.is_constant(operand)) {
            return Err(Folded::Nothing);
        }
        let values = operands.map(|operand| self.cx.tree().held_value(operand));
        match values.iter().all(Option::is_some) {
            true => Ok(values.map(|value| value.expect("all have a value"))),
            false => Err(Folded::Uncomputed),
        }
    }

    /// Whether the scalar `value` differs from zero, if that is known.
    #[inline]
    pub(crate) fn truth(&self, value: ExprId) -> Option<bool> {
        let node = &self.cx[value];
        match node.bits() {
            _ if !node.holds_value() => None,
            Some(bits) => Some(bits != 0),
            None => self.cx.folder().truth(&self.cx.tree().held_value(value)?),
        }
    }

    /// Whether `value` is a null pointer constant. C23 6.3.2.3.
    #[inline]
    pub(in crate::check) fn is_null_pointer_constant(&self, value: ExprId) -> bool {
        let flags = self.cx[value].flags();
        flags.contains(ExprFlags::NULL_POINTER)
            || flags.contains(ExprFlags::INTEGER_CONSTANT | ExprFlags::INTEGER_OPERANDS)
                && !flags.contains(ExprFlags::OVERFLOWED)
                && self.truth(value) == Some(false)
    }

    pub(in crate::check) fn has_excess_precision(&self, value: ExprId) -> bool {
        self.cx.tree().value(value) != self.cx.tree().held_value(value)
    }

    /// Whether `expression` is a call of `__builtin_constant_p`.
    pub(in crate::check) fn asks_if_constant(&self, expression: ExprId) -> bool {
        let rucc_ast::ExprKind::Call { callee, .. } = self.cx[expression].kind() else {
            return false;
        };
        self.cx
            .tree()
            .function_named(callee)
            .map(|function| &self.cx[function])
            .filter(|it| it.is_builtin())
            .and_then(|it| it.name())
            .is_some_and(|name| self.cx.unit().spelling(name) == b"__builtin_constant_p")
    }
}
