//! What [`Operands`] may touch, and the rooms that it can enter.

use crate::check::context::Context;
use crate::check::expression::node::Nodes;
use crate::check::expression::value::Values;

/// Reads, promotes and converts operands.
pub(crate) struct Operands<'r, 'a> {
    pub(super) cx: &'r mut Context<'a>,
}

impl<'r, 'a> Operands<'r, 'a> {
    #[inline]
    pub(in crate::check) fn new(cx: &'r mut Context<'a>) -> Self {
        Self { cx }
    }

    #[inline]
    pub(super) fn values(&self) -> Values<'_, 'a> {
        Values::new(self.cx)
    }

    #[inline]
    pub(super) fn nodes(&mut self) -> Nodes<'_, 'a> {
        Nodes::new(self.cx)
    }
}
