//! The expressions that only clang has.

use rucc_ast::{ExprId, List, Span};
use rucc_lex::Location;

use super::context::{Naming, Place};
use super::parser::{Parser, Result};
use crate::check::Declarator;
use crate::token::Kind::*;

impl Parser<'_> {
    /// `^{ ... }`, with parameters or a whole type after the `^` if it has them.
    pub(super) fn block_literal(&mut self) -> Result<ExprId> {
        let (at, start) = (self.advance().location, self.derivations.len());
        let specifiers = self.specifiers(Place::Parameter, List::default())?;
        self.declarator(Naming::Abstract)?;
        let attributes = self.gnu_attributes()?;
        let declarator = Declarator::new(None, at, &self.derivations[start..], attributes);
        let function = self.check.start_block_literal(&specifiers, &declarator);
        self.derivations.truncate(start);
        let outer = self.check.need_constant(false);
        let body = self.block()?;
        self.check.need_constant(outer);
        Ok(self.check.finish_block_literal(function, body, self.since(at)))
    }

    /// What follows `__builtin_bit_cast(`.
    pub(super) fn bit_cast(&mut self, at: Location) -> Result<ExprId> {
        let (ty, _, operand) = (self.type_name()?, self.expect(Comma)?, self.assignment()?);
        Ok(self.check.bit_cast(ty, operand, Span::new(at, self.at())))
    }

    /// `__builtin_available(...)`, whose versions only the running system can judge.
    pub(super) fn availability_test(&mut self) -> Result<ExprId> {
        let at = self.advance().location;
        if !self.is(LeftParen) {
            return Err(self.missing(LeftParen));
        }
        self.skip_group()?;
        Ok(self.check.availability_test(self.since(at)))
    }
}
