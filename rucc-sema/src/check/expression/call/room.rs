//! What [`Calls`] may touch, and the rooms that it can enter.

use crate::check::builtin::{BuiltinRecords, Builtins};
use crate::check::context::Context;
use crate::check::expression::node::Nodes;
use crate::check::expression::operand::Operands;
use crate::check::expression::operator::Operators;
use crate::check::expression::passing::Passing;
use crate::check::expression::reference::References;
use crate::check::expression::value::Values;
use crate::check::scope::Entities;

/// Checks calls, and folds those of built-in functions.
pub(crate) struct Calls<'r, 'a> {
    pub(super) cx: &'r mut Context<'a>,
    pub(super) entities: &'r mut Entities,
    pub(super) builtins: &'r mut Builtins,
}

impl<'r, 'a> Calls<'r, 'a> {
    #[inline]
    pub(in crate::check) fn new(
        cx: &'r mut Context<'a>,
        entities: &'r mut Entities,
        builtins: &'r mut Builtins,
    ) -> Self {
        Self { cx, entities, builtins }
    }

    #[inline]
    pub(super) fn values(&self) -> Values<'_, 'a> {
        Values::new(self.cx)
    }

    #[inline]
    pub(super) fn nodes(&mut self) -> Nodes<'_, 'a> {
        Nodes::new(self.cx)
    }

    #[inline]
    pub(super) fn operands(&mut self) -> Operands<'_, 'a> {
        Operands::new(self.cx)
    }

    #[inline]
    pub(super) fn references(&mut self) -> References<'_, 'a> {
        References::new(self.cx, self.entities)
    }

    #[inline]
    pub(super) fn passing(&mut self) -> Passing<'_, 'a> {
        Passing::new(self.cx, self.entities)
    }

    #[inline]
    pub(super) fn operators(&mut self) -> Operators<'_, 'a> {
        Operators::new(self.cx, self.entities)
    }

    #[inline]
    pub(super) fn builtin_records(&mut self) -> BuiltinRecords<'_, 'a> {
        BuiltinRecords::new(self.cx, self.builtins)
    }
}
