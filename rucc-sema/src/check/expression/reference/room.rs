//! What [`References`] may touch, and the rooms that it can enter.

use crate::check::context::Context;
use crate::check::expression::node::Nodes;
use crate::check::expression::operand::Operands;
use crate::check::expression::value::Values;
use crate::check::scope::Entities;

/// Refers to what has been declared, and notes that it is used.
pub(crate) struct References<'r, 'a> {
    pub(super) cx: &'r mut Context<'a>,
    pub(super) entities: &'r mut Entities,
}

impl<'r, 'a> References<'r, 'a> {
    #[inline]
    pub(in crate::check) fn new(cx: &'r mut Context<'a>, entities: &'r mut Entities) -> Self {
        Self { cx, entities }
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
}
