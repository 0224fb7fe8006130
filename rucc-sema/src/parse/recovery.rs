//! Syntax errors, and how to go on after one.

use rucc_lex::Location;

use super::parser::{Abort, Parser, Result, Suspicion};
use crate::report::{Audience, Site};
use crate::token::Kind::*;
use crate::token::{Kind, Lexeme};

const CONFLICT_MARKERS: [&[u8]; 4] = [b"<<<<<<<", b"|||||||", b"=======", b">>>>>>>"];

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
            _ if self.is_at_conflict_marker() => _ = say!(self.cx_mut(), ConflictMarker, self.at()),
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
        let abort = self.expected_at(spelled(kind), site);
        if kind == Semicolon
            && let Some(at) = self.place_for_semicolon()
        {
            self.cx_mut().mend(at, "", ";");
        }
        abort
    }

    /// As [`Self::unexpected`], where one of the `wanted` tokens is `;`.
    #[cold]
    pub(super) fn unended(&mut self, wanted: &str) -> Abort {
        let abort = self.unexpected(wanted);
        if let Some(at) = self.place_for_semicolon() {
            self.offer_semicolon(at);
        }
        abort
    }

    fn is_at_conflict_marker(&self) -> bool {
        let line = || self.cx().unit().sources().place(self.at()).line_text;
        !self.token.kind.is_word()
            && self.cx().reporter().audience() != Audience::Evaluation
            && CONFLICT_MARKERS.iter().any(|it| line().starts_with(it))
    }

    /// Just after `token`, if it is written in a file as it is spelled.
    fn end_of(&self, token: Lexeme) -> Option<Location> {
        let (sources, spelling) =
            (self.cx().unit().sources(), self.cx().unit().spelling(token.symbol));
        let (file, offset) = sources.file(token.location);
        (sources.use_location(token.location) == token.location
            && file.text()[offset..].starts_with(spelling))
        .then(|| token.location.advanced(spelling.len()))
    }

    /// Before the current token, if a `;` there is the likely repair.
    fn place_for_semicolon(&self) -> Option<Location> {
        let is_likely = self.starts_new_line() || self.is(RightBrace) || self.is(End);
        self.end_of(self.previous).filter(|_| is_likely)
    }

    fn offer_semicolon(&mut self, at: Location) {
        if self.cx().reporter().takes_advice() {
            note!(self.cx_mut(), LostSemicolon, at);
            self.cx_mut().mend(at, "", ";");
        }
    }

    /// Remembers that a `;` may be missing before the current token. The error must be on its line if it `is_near`.
    #[cold]
    pub(super) fn suspect_semicolon(&mut self, is_near: bool) {
        if self.starts_new_line() && self.suspicion.is_none() {
            let (witness, count) = (is_near.then_some(self.at()), self.cx().reporter().count());
            self.suspicion = Some(Suspicion { after: self.previous, witness, count });
        }
    }

    /// Adds what was suspected to the first error since, if there has been one.
    #[cold]
    fn settle(&mut self, Suspicion { after, witness, count }: Suspicion) {
        let Some(error) = self.cx_mut().reporter_mut().reopen_error(count, usize::MAX) else {
            let count = self.cx().reporter().count();
            self.suspicion =
                Some(Suspicion { after, witness, count }).filter(|_| witness.is_none());
            return;
        };
        let sources = self.cx().unit().sources();
        let line = |at| sources.place(sources.use_location(at)).line;
        if let Some(at) =
            self.end_of(after).filter(|_| witness.is_none_or(|it| line(it) == line(error)))
        {
            self.offer_semicolon(at);
        }
    }

    /// Points at the bracket `opener`, under the error that it has no partner.
    #[cold]
    pub(super) fn note_unclosed(&mut self, opener: Lexeme) {
        if opener.kind.nesting() > 0
            && self.cx().reporter().takes_advice()
            && !self.is_at_conflict_marker()
        {
            note!(self.cx_mut(), NeverClosed, opener.location, opener.symbol);
        }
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
        let (start, count) = (self.at(), self.cx().reporter().count());
        let result = parse(self);
        if let Some(suspicion) = self.suspicion {
            self.suspicion = None;
            self.settle(suspicion);
            self.suspicion.take_if(|_| is_outermost);
        }
        if is_outermost && self.cx().reporter().count() > count {
            self.cx_mut().guess_lost_brace(start, count);
        }
        if result.is_err() {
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
