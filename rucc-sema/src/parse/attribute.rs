//! `__attribute__((...))` and `[[...]]`.

use rucc_ast::{Attribute, ExprId, List};

use super::parser::{Parser, Result};
use crate::token::Kind::{self, *};

impl Parser<'_> {
    #[inline]
    pub(super) fn starts_bracketed_attribute(&self) -> bool {
        self.is(LeftBracket) && self.ahead(1).kind == LeftBracket
    }

    /// The list of those that have been read since there were `start`.
    #[inline]
    pub(super) fn take_attributes(&mut self, start: usize) -> List<Attribute> {
        match self.attributes.len() == start {
            true => List::default(),
            false => self.check.tree_mut().add_attributes(self.attributes.drain(start..)),
        }
    }

    /// Any `__attribute__`s that come next.
    #[inline]
    pub(super) fn gnu_attributes(&mut self) -> Result<List<Attribute>> {
        let start = self.attributes.len();
        while self.is(Kind::Attribute) {
            self.read_gnu_attributes()?;
        }
        Ok(self.take_attributes(start))
    }

    /// Any `[[...]]` that come next.
    #[inline]
    pub(super) fn bracketed_attributes(&mut self) -> Result<List<Attribute>> {
        let start = self.attributes.len();
        while self.starts_bracketed_attribute() {
            self.read_bracketed_attributes()?;
        }
        Ok(self.take_attributes(start))
    }

    /// Those of either syntax.
    #[inline]
    pub(super) fn any_attributes(&mut self) -> Result<List<Attribute>> {
        let (bracketed, gnu) = (self.bracketed_attributes()?, self.gnu_attributes()?);
        Ok(self.check.concatenated(bracketed, gnu))
    }

    pub(super) fn read_gnu_attributes(&mut self) -> Result<()> {
        self.advance();
        self.parenthesized(|parser| parser.parenthesized(|parser| parser.attribute_list(false)))
    }

    pub(super) fn read_bracketed_attributes(&mut self) -> Result<()> {
        say!(self.check, NewInC23, self.at(), "'[[...]]'");
        self.advance();
        self.advance();
        self.closed_by(RightBracket, |parser| {
            parser.closed_by(RightBracket, |parser| parser.attribute_list(true))
        })
    }

    fn attribute_list(&mut self, is_bracketed: bool) -> Result<()> {
        loop {
            let attribute = self.attribute(is_bracketed)?;
            self.attributes.extend(attribute);
            if !self.eat(Comma) {
                return Ok(());
            }
        }
    }

    /// One attribute, if there is one.
    pub(super) fn attribute(&mut self, is_bracketed: bool) -> Result<Option<Attribute>> {
        if !self.token.kind.is_word() {
            return Ok(None);
        }
        let (mut word, mut scope) = (self.advance(), None);
        // Before C23, strict modes lex `::` as two colons.
        if is_bracketed
            && (self.eat(ColonColon)
                || self.is(Colon)
                    && self.ahead(1).kind == Colon
                    && self.eat(Colon)
                    && self.eat(Colon))
        {
            if !self.token.kind.is_word() {
                return Err(self.unexpected("a name"));
            }
            (scope, word) = (Some(self.check.attribute_named(word.symbol).0), self.advance());
        }
        let (name, facts) = self.check.attribute_named(word.symbol);
        let is_foreign = is_bracketed
            && (facts.is_none() && scope.is_some()
                || scope.is_some_and(|scope| self.check.spelling(scope) != "gnu"));
        let start = self.operands.len();
        if self.is(LeftParen)
            && (is_foreign || is_bracketed && facts.is_none() && self.ahead(1).kind != Text)
        {
            self.skip_group()?;
        } else if self.is(LeftParen) {
            let takes_word = facts.is_none_or(|facts| facts.takes_word());
            self.parenthesized(|parser| {
                parser.nested(|parser| parser.attribute_arguments(takes_word))
            })?;
        }
        let arguments = self.check.tree_mut().add_exprs(self.operands.drain(start..));
        Ok(Some(Attribute::new((scope, name), is_bracketed, arguments, word.location)))
    }

    fn attribute_arguments(&mut self, mut takes_word: bool) -> Result<()> {
        let mut goes_on = !self.is(RightParen);
        while goes_on {
            let argument: ExprId = match std::mem::take(&mut takes_word)
                && self.is(Name)
                && matches!(self.ahead(1).kind, Comma | RightParen)
            {
                true => {
                    let word = self.advance();
                    self.check.word(word.symbol, word.location)
                }
                false => {
                    let argument = self.assignment()?;
                    self.check.attribute_argument(argument)
                }
            };
            self.operands.push(argument);
            goes_on = self.eat(Comma);
        }
        Ok(())
    }
}
