//! Where C needs an integer constant expression: C23 6.6.

use rucc_ast::{ExprFlags, ExprId};
use rucc_base::Integer;
use rucc_compiler::Behaviour;
use rucc_lex::Location;

use super::room::Operands;
use crate::check::types::Class;

/// The greatest alignment that an object file can record.
const MOST_ALIGNED: u64 = 1 << 28;

impl Operands<'_, '_> {
    /// The integer that `what` needs `value` to be. C23 6.6.
    pub(in crate::check) fn integer_constant(
        &mut self,
        value: ExprId,
        what: &str,
        at: rucc_lex::Location,
    ) -> Option<Integer> {
        let (ty, flags) = (self.cx.type_of(value), self.cx[value].flags());
        let integer = self.values().folded_integer(value);
        match self.cx.class(ty) {
            Class::Integer if integer.is_some() && !self.cx.is_pedantic() => {}
            Class::Integer if integer.is_some() => {
                if !flags.contains(ExprFlags::INTEGER_CONSTANT) {
                    say!(self.cx, OnlyFolded, (at, value), what);
                } else if flags.contains(ExprFlags::OVERFLOWED) {
                    say!(self.cx, ConstantOverflow, (at, value));
                }
            }
            Class::Integer if flags.contains(ExprFlags::UNCOMPUTED) => {
                say!(self.cx, Uncomputed, (at, value), what);
            }
            Class::Integer => _ = say!(self.cx, NotConstant, (at, value), what),
            _ => _ = say!(self.cx, NotInteger, (at, value), what, ty),
        }
        integer
    }

    /// Like [`Self::integer_constant`], where gcc takes nothing that it merely folds.
    pub(in crate::check) fn strict_constant(
        &mut self,
        value: ExprId,
        what: &str,
        at: rucc_lex::Location,
    ) -> Option<Integer> {
        if self.values().folded_integer(value).is_some()
            && !self.cx[value].is_integer_constant()
            && !self.cx.does(Behaviour::TakesFoldedForConstant)
        {
            say!(self.cx, NotIntegerConstant, (at, value), what);
            return None;
        }
        self.integer_constant(value, what, at)
    }

    /// An expression for an alignment. Zero asks for none. C23 6.2.8.
    pub(in crate::check) fn alignment(&mut self, align: ExprId, at: Location) -> Option<u64> {
        let value =
            self.integer_constant(align, "an alignment", at).filter(|value| !value.is_zero())?;
        let bytes = value
            .to_u128()
            .filter(|bytes| bytes.is_power_of_two() && *bytes <= MOST_ALIGNED.into());
        if bytes.is_none() {
            say!(self.cx, BadAlignment, (at, align), value.to_string());
        }
        bytes.map(|bytes| bytes as u64)
    }
}
