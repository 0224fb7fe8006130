//! What [`Queries`] may touch, and the rooms that it can enter.

use crate::check::context::Context;
use crate::check::expression::node::Nodes;
use crate::check::expression::operand::Operands;
use crate::check::expression::value::Values;
use crate::check::scope::Scopes;

/// Checks the operators that ask about a type, and do not evaluate their operand.
pub(crate) struct Queries<'r, 'a> {
    pub(super) cx: &'r mut Context<'a>,
    pub(super) scopes: &'r Scopes,
}

impl<'r, 'a> Queries<'r, 'a> {
    #[inline]
    pub(in crate::check) fn new(cx: &'r mut Context<'a>, scopes: &'r Scopes) -> Self {
        Self { cx, scopes }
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
