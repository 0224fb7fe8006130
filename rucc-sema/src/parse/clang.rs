//! The expressions that only clang has.

use rucc_ast::{ExprId, List, Span, Type};
use rucc_lex::Location;

use super::context::{Naming, Place};
use super::parser::{Parser, Result};
use crate::check::{Cursor, Declarator};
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

    /// What follows AltiVec's `(vector int)` at `at`: its elements in parentheses, or one operand.
    pub(super) fn vector_literal(&mut self, ty: Type, at: Location) -> Result<ExprId> {
        let (opening, mut values) = (self.at(), Vec::new());
        self.parenthesized(|parser| {
            while values.is_empty() || parser.eat(Comma) {
                values.push(parser.assignment()?);
            }
            Ok(())
        })?;
        if let [only] = values[..] {
            let operand = self.check.parenthesize(only, self.since(opening));
            let operand = self.postfix(operand)?;
            return Ok(self.check.cast(ty, operand, at));
        }
        let mut cursor = Cursor::new(ty, !self.check.is_in_function(), None);
        self.check.open_brace(&mut cursor, false, opening);
        values.into_iter().for_each(|value| self.check.fill(&mut cursor, value));
        self.check.close_brace(&mut cursor, self.previous.location);
        Ok(self.check.compound_literal(&cursor, Default::default(), self.since(at)))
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
