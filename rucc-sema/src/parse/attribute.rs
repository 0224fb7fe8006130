//! `__attribute__((...))`, `[[...]]` and `__declspec(...)`.

use rucc_ast::{Attribute, ExprId, List};
use rucc_compiler::Behaviour;
use rucc_lex::Symbol;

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

    /// Those that are spelled `__attribute__`. After a tag's `}`, the others are for the declaration.
    pub(super) fn trailing_attributes(&mut self) -> Result<List<Attribute>> {
        let start = self.attributes.len();
        while self.is(Kind::Attribute) && self.is_gnu_keyword() {
            self.read_gnu_attributes()?;
        }
        Ok(self.take_attributes(start))
    }

    #[inline]
    fn is_gnu_keyword(&self) -> bool {
        self.check.unit().spelling(self.token.symbol).starts_with(b"__attr")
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
        let (is_gnu, keyword) = (self.is_gnu_keyword(), self.advance());
        if is_gnu {
            self.parenthesized(|parser| parser.parenthesized(|parser| parser.attribute_list(false)))
        } else if self.check.spelling(keyword.symbol).ends_with("declspec") {
            self.parenthesized(Self::declspec_list)
        } else {
            self.attributes.extend(self.check.keyword_attribute(keyword.symbol, keyword.location));
            Ok(())
        }
    }

    /// What is between the parentheses of `__declspec`. Only an alignment's argument is kept.
    fn declspec_list(&mut self) -> Result<()> {
        while self.token.kind.is_word() || self.is(Text) || self.is(Comma) {
            let (word, start) = (self.advance(), self.operands.len());
            let named = self.check.declspec_named(word.symbol);
            if self.is(LeftParen) && named.1 != word.symbol {
                self.parenthesized(|parser| {
                    parser.nested(|parser| parser.attribute_arguments(false))
                })?;
            } else if self.is(LeftParen) {
                self.skip_group()?;
            }
            let arguments = self.check.tree_mut().add_exprs(self.operands.drain(start..));
            let attribute = Attribute::new(named, false, arguments, word.location);
            self.attributes.extend(word.kind.is_word().then_some(attribute));
        }
        Ok(())
    }

    /// The arguments of `availability`. It stands for `unavailable` where it bars all use.
    fn availability(&mut self, name: Symbol) -> Result<(Option<Symbol>, Symbol)> {
        let mut words = Vec::new();
        self.parenthesized(|parser| {
            while !matches!(parser.token.kind, RightParen | Semicolon | End) {
                words.push(parser.advance().symbol);
            }
            Ok(())
        })?;
        Ok(match self.check.is_unavailable(&words) {
            true => (None, self.check.unit_mut().intern(b"unavailable")),
            false => (Some(self.check.opaque_scope()), name),
        })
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
            // clang needs no comma between two.
            let is_next =
                self.token.kind.is_word() && self.check.does(Behaviour::AttributesNeedNoComma);
            if !is_next && !self.eat(Comma) {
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
        if scope.is_some_and(|it| self.check.loses_directives(it)) {
            say!(self.check, ActiveAttribute, word.location);
        }
        let (name, facts) = self.check.attribute_named(word.symbol);
        if is_bracketed && scope.is_none() && self.is(LeftParen) {
            self.standard_arguments(name)?;
        }
        if self.check.does(Behaviour::AttributesHaveOwnGrammars) && self.is(LeftParen) {
            let opaque = match self.check.spelling(name) {
                "availability" => Some((self.availability(name)?, false)),
                _ if facts.is_some_and(|facts| !facts.has_own_grammar()) => None,
                // One word or literal means the same in any grammar.
                _ if matches!(self.ahead(1).kind, Name | Text | Number)
                    && self.ahead(2).kind == RightParen =>
                {
                    None
                }
                _ => {
                    self.skip_group()?;
                    Some((
                        (if is_bracketed { scope } else { Some(self.check.opaque_scope()) }, name),
                        is_bracketed,
                    ))
                }
            };
            if let Some((named, is_bracketed)) = opaque {
                return Ok(Some(Attribute::new(
                    named,
                    is_bracketed,
                    List::default(),
                    word.location,
                )));
            }
        }
        let is_foreign = is_bracketed
            && !self.check.does(Behaviour::AttributesHaveOwnGrammars)
            && (facts.is_none() && scope.is_some()
                || scope.is_some_and(|scope| self.check.spelling(scope) != "gnu"));
        let start = self.operands.len();
        if self.is(LeftParen)
            && (is_foreign || is_bracketed && facts.is_none() && self.ahead(1).kind != Text)
        {
            self.skip_group()?;
        } else if self.is(LeftParen) {
            let takes_word =
                facts.is_none_or(|facts| facts.takes_word() || facts.has_own_grammar());
            self.parenthesized(|parser| {
                parser.nested(|parser| parser.attribute_arguments(takes_word))
            })?;
        }
        let arguments = self.check.tree_mut().add_exprs(self.operands.drain(start..));
        Ok(Some(Attribute::new((scope, name), is_bracketed, arguments, word.location)))
    }

    /// Refuses the arguments that are next, unless C's own attribute `name` takes them.
    fn standard_arguments(&mut self, name: Symbol) -> Result<()> {
        match self.check.spelling(name) {
            "deprecated" | "nodiscard" if self.ahead(1).kind != Text => {
                self.advance();
                Err(self.unexpected("a string"))
            }
            "maybe_unused" | "fallthrough" | "noreturn" | "_Noreturn" | "reproducible"
            | "unsequenced" => Err(self.unexpected("',' or ']'")),
            _ => Ok(()),
        }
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
