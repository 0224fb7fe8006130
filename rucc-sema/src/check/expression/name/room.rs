//! What [`Names`] may touch, and the rooms that it can enter.

use crate::check::builtin::{BuiltinRecords, Builtins};
use crate::check::context::Context;
use crate::check::expression::literal::Strings;
use crate::check::expression::node::Nodes;
use crate::check::expression::reference::References;
use crate::check::scope::{Entities, Scopes};

/// Looks names up. It is the one door from expressions to the scopes: it declares what is used without a
/// declaration, be that built in or implicit.
pub(crate) struct Names<'r, 'a> {
    pub(super) cx: &'r mut Context<'a>,
    pub(super) scopes: &'r mut Scopes,
    pub(super) entities: &'r mut Entities,
    pub(super) builtins: &'r mut Builtins,
}

impl<'r, 'a> Names<'r, 'a> {
    #[inline]
    pub(in crate::check) fn new(
        cx: &'r mut Context<'a>,
        scopes: &'r mut Scopes,
        entities: &'r mut Entities,
        builtins: &'r mut Builtins,
    ) -> Self {
        Self { cx, scopes, entities, builtins }
    }

    #[inline]
    pub(super) fn nodes(&mut self) -> Nodes<'_, 'a> {
        Nodes::new(self.cx)
    }

    #[inline]
    pub(super) fn strings(&mut self) -> Strings<'_, 'a> {
        Strings::new(self.cx)
    }

    #[inline]
    pub(super) fn references(&mut self) -> References<'_, 'a> {
        References::new(self.cx, self.entities)
    }

    #[inline]
    pub(super) fn builtin_records(&mut self) -> BuiltinRecords<'_, 'a> {
        BuiltinRecords::new(self.cx, self.builtins)
    }
}
