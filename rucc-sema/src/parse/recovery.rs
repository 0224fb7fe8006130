//! Syntax errors, and how to go on after one.

use super::parser::{Abort, Parser, Result};
use crate::report::Site;
use crate::token::Kind;
use crate::token::Kind::*;

fn spelled(kind: Kind) -> &'static str {
    match kind {
        LeftParen => "'('",
        RightParen => "')'",
        RightBracket => "']'",
        LeftBrace => "'{'",
        RightBrace => "'}'",
        Comma => "','",
        Semicolon => "';'",
        Colon => "':'",
        Equal => "'='",
        While => "'while'",
        _ => "the end",
    }
}

impl Parser<'_> {
    #[cold]
    pub(super) fn unexpected(&mut self, wanted: &str) -> Abort {
        self.expected_at(wanted, self.at().into())
    }

    fn expected_at(&mut self, wanted: &str, site: Site) -> Abort {
        self.attend(1);
        match self.token.kind {
            End if std::mem::replace(&mut self.has_ended_early, true) => {
                self.check.cx_mut().reporter_mut().inherit_fault()
            }
            End => _ = say!(self.cx_mut(), EndsEarly, site, wanted),
            _ => _ = say!(self.cx_mut(), Expected, site, wanted, self.token.symbol),
        }
        Abort
    }

    /// Reports that `kind` is not next. What ends something is missed where that ends, as in gcc.
    #[cold]
    pub(super) fn missing(&mut self, kind: Kind) -> Abort {
        let (unit, before) = (self.check.cx().unit(), self.previous);
        let is_written = unit.sources().use_location(before.location) == before.location;
        let site = match kind {
            RightParen | RightBracket | Comma | Semicolon | Colon if is_written => {
                Site::After(before.location, unit.spelling(before.symbol).len())
            }
            _ => self.at().into(),
        };
        self.expected_at(spelled(kind), site)
    }

    /// The `;` that ends a statement or a declaration. If only that is missing from a line, the next is read.
    #[inline]
    pub(super) fn semicolon(&mut self) -> Result<()> {
        self.expect(Semicolon)
            .map(drop)
            .or_else(|abort| self.starts_new_line().then_some(()).ok_or(abort))
    }

    pub(super) fn starts_new_line(&self) -> bool {
        let sources = self.check.cx().unit().sources();
        let [before, now] = [self.previous, self.token]
            .map(|token| sources.place(sources.use_location(token.location)).line);
        before != now && (self.token.kind.is_word() || self.is(RightBrace))
    }

    /// Passes over a token, which may have been part of a declaration.
    fn skip(&mut self) -> Kind {
        if self.is(Name) {
            self.check.excuse(self.token.symbol);
        }
        self.advance().kind
    }

    /// Passes over the rest of a bracket and its `closer`, as far as that can be told.
    #[cold]
    pub(super) fn skip_past(&mut self, closer: Kind) {
        let mut open = 0;
        while !self.is(End)
            && (open > 0 || !(self.is(RightBrace) && closer != RightBrace || self.is(Semicolon)))
        {
            let kind = self.skip();
            if open == 0 && kind == closer {
                return;
            }
            open = (open + kind.nesting()).max(0);
        }
    }

    /// Passes over the rest of a statement or a declaration. A `}` that closes its block stays.
    fn skip_item(&mut self, is_outermost: bool) {
        let mut open = 0;
        while !self.is(End) && (open > 0 || is_outermost || !self.is(RightBrace)) {
            let kind = self.skip();
            open += isize::from(kind == LeftBrace) - isize::from(kind == RightBrace && open > 0);
            let goes_on = self.is(Else)
                || kind == RightBrace && matches!(self.token.kind, Semicolon | Comma | RightParen);
            if open == 0 && matches!(kind, Semicolon | RightBrace) && !goes_on {
                return;
            }
        }
    }

    /// Runs `parse`, and after a syntax error passes over the rest of what it was reading.
    #[inline]
    pub(super) fn recovering(
        &mut self,
        is_outermost: bool,
        parse: impl FnOnce(&mut Self) -> Result<()>,
    ) {
        let items = self.check.item_count();
        let lengths = [
            self.operands.len(),
            self.attributes.len(),
            self.declarations.len(),
            self.derivations.len(),
        ];
        if parse(self).is_err() {
            self.check.blocks().drop_items(items);
            self.operands.truncate(lengths[0]);
            self.attributes.truncate(lengths[1]);
            self.declarations.truncate(lengths[2]);
            self.derivations.truncate(lengths[3]);
            self.skip_item(is_outermost);
            if is_outermost {
                self.check.note_skipped_declaration();
            }
        }
    }

    /// Passes over a bracket that is next, and all in it.
    pub(super) fn skip_group(&mut self) -> Result<()> {
        let mut open = 0;
        loop {
            if self.is(End) {
                return Err(self.unexpected("a closing bracket"));
            }
            open += self.advance().kind.nesting();
            if open <= 0 {
                return Ok(());
            }
        }
    }
}
