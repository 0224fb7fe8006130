//! What [`Attributes`] may touch, and the rooms that it can enter.

use super::names::{AttributeNames, KnownAttributes};
use crate::check::builtin::Builtins;
use crate::check::context::Context;
use crate::check::derived::DerivedTypes;
use crate::check::expression::{Calls, Nodes, Operands, References, Values};
use crate::check::scope::{Entities, Scopes};

/// Checks attributes, and applies them to types and declarations.
pub(crate) struct Attributes<'r, 'a> {
    pub(super) cx: &'r mut Context<'a>,
    pub(super) known: &'r mut KnownAttributes,
    pub(super) scopes: &'r Scopes,
    pub(super) entities: &'r mut Entities,
    pub(super) builtins: &'r mut Builtins,
}

impl<'r, 'a> Attributes<'r, 'a> {
    #[inline]
    pub(in crate::check) fn new(
        cx: &'r mut Context<'a>,
        known: &'r mut KnownAttributes,
        scopes: &'r Scopes,
        entities: &'r mut Entities,
        builtins: &'r mut Builtins,
    ) -> Self {
        Self { cx, known, scopes, entities, builtins }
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
    pub(super) fn references(&mut self) -> References<'_, 'a> {
        References::new(self.cx, self.entities)
    }

    #[inline]
    pub(super) fn calls(&mut self) -> Calls<'_, 'a> {
        Calls::new(self.cx, self.entities, self.builtins)
    }

    #[inline]
    pub(super) fn attribute_names(&mut self) -> AttributeNames<'_, 'a> {
        AttributeNames::new(self.cx, self.known)
    }
}
