//! What [`Statements`] may touch, and the rooms that it can enter.

use super::block::Blocks;
use super::body::Bodies;
use crate::check::context::Context;
use crate::check::expression::{Nodes, Operands, Operators, Passing, Values};
use crate::check::scope::{Entities, Scopes};

/// Checks statements against the body that they are in.
pub(crate) struct Statements<'r, 'a> {
    pub(super) cx: &'r mut Context<'a>,
    pub(super) bodies: &'r mut Bodies,
    pub(super) scopes: &'r Scopes,
    pub(super) entities: &'r mut Entities,
}

impl<'r, 'a> Statements<'r, 'a> {
    #[inline]
    pub(in crate::check) fn new(
        cx: &'r mut Context<'a>,
        bodies: &'r mut Bodies,
        scopes: &'r Scopes,
        entities: &'r mut Entities,
    ) -> Self {
        Self { cx, bodies, scopes, entities }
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
    pub(super) fn passing(&mut self) -> Passing<'_, 'a> {
        Passing::new(self.cx, self.entities)
    }

    #[inline]
    pub(super) fn operators(&mut self) -> Operators<'_, 'a> {
        Operators::new(self.cx, self.entities)
    }

    #[inline]
    pub(super) fn blocks(&mut self) -> Blocks<'_, 'a> {
        Blocks::new(self.cx, self.bodies)
    }
}
