//! What [`Initializers`] may touch, and the rooms that it can enter.

use crate::check::context::Context;
use crate::check::derived::DerivedTypes;
use crate::check::expression::{Nodes, Operands, Passing, Values};
use crate::check::scope::{Entities, Scopes};

/// Gives each value of an initializer its place. Where it has come to is in a [`Cursor`](super::Cursor).
pub(crate) struct Initializers<'r, 'a> {
    pub(super) cx: &'r mut Context<'a>,
    pub(super) scopes: &'r Scopes,
    pub(super) entities: &'r mut Entities,
}

impl<'r, 'a> Initializers<'r, 'a> {
    #[inline]
    pub(in crate::check) fn new(
        cx: &'r mut Context<'a>,
        scopes: &'r Scopes,
        entities: &'r mut Entities,
    ) -> Self {
        Self { cx, scopes, entities }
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
    pub(super) fn derived_types(&mut self) -> DerivedTypes<'_, 'a> {
        DerivedTypes::new(self.cx)
    }

    #[inline]
    pub(super) fn passing(&mut self) -> Passing<'_, 'a> {
        Passing::new(self.cx, self.entities)
    }
}
