//! `#include`, `#include_next`, `#import` and `__has_include`.

use rucc_lex::{Concern, Location, Symbol, Syntax, TokenKind, Warning};

use crate::event::Event;
use crate::expand::Spacing;
use crate::include::{Delimiter, Failure, Role, Start, split};
use crate::names;
use crate::piece::Piece;
use crate::report::Stop;
use crate::unit::Unit;

/// The name of a header, without its delimiters.
#[derive(Clone, Copy, Debug)]
pub(super) struct HeaderName {
    pub(super) symbol: Symbol,
    pub(super) delimiter: Delimiter,
    pub(super) location: Location,
    /// Where its first token is written, which may be in a macro's definition.
    pub(super) spelled_at: Location,
}

impl Unit {
    pub(super) fn include(&mut self, directive: Piece, line: u32) -> Result<(), Stop> {
        let mut comments = Vec::new();
        let name = self.in_directive(Spacing::Include, |unit| {
            let Some(name) = unit.header_name(directive)? else { return Ok(None) };
            if unit.interests.includes && unit.options.syntax.contains(Syntax::KEEP_COMMENTS) {
                comments = unit.trailing_comments();
            }
            let next = unit.next_expanded()?;
            unit.expect_end(next, directive.symbol, None);
            Ok(Some(name))
        })?;
        self.end_directive()?;
        let Some(name) = name else { return Ok(()) };
        if self.interests.includes {
            let [open, close]: [&[u8]; 2] =
                if name.delimiter == Delimiter::Angles { [b" <", b">"] } else { [b" \"", b"\""] };
            let text = [
                self.macros.spelling(directive.symbol),
                open,
                self.macros.spelling(name.symbol),
                close,
                &comments,
            ]
            .concat();
            let text = self.macros.symbols.intern(&text);
            self.emit(Event::Include { line, text });
        }
        let is_next = directive.symbol == names::INCLUDE_NEXT;
        if is_next && self.inputs.is_in_main_file() {
            self.report(Concern::Warning(None), directive.location, || {
                "'#include_next' in the main file acts as '#include'".into()
            });
        }
        if directive.symbol == names::IMPORT && !self.is_pedantic {
            self.report(Concern::Warning(Some(Warning::Deprecated)), directive.location, || {
                "'#import' is a deprecated extension".into()
            });
        }
        let start = self.search_start(name, is_next);
        match self.search.find(start, name.symbol, self.macros.spelling(name.symbol)) {
            Ok(header) if directive.symbol == names::IMPORT => {
                let headers = &mut self.search.headers;
                let is_new = !headers[header].is_once && !headers.was_entered(header);
                headers.mark_once(header);
                if is_new { self.force_enter(header, name.location) } else { Ok(()) }
            }
            Ok(header) => self.enter(header, name.location),
            Err(failure) => {
                self.fail_to_include(failure, name.symbol, name.delimiter, start, name.location)
            }
        }
    }

    /// The comments that come next on the line, as `-dI` shows them under `-C`.
    fn trailing_comments(&mut self) -> Vec<u8> {
        let mut lexer = self.inputs.top.lexer.clone();
        *lexer.syntax_mut() |= Syntax::KEEP_DIRECTIVE_COMMENTS;
        let mut text = Vec::new();
        while let token = lexer.next_in_line(&mut self.macros)
            && token.kind == TokenKind::Comment
        {
            let comment = self.macros.as_block_comment(token.symbol);
            text.extend([b" ", self.macros.spelling(comment)].concat());
        }
        text
    }

    /// The folder of the file being read, whatever `#line` has called it.
    pub(super) fn current_folder(&self) -> &[u8] {
        match self.inputs.top.role {
            Role::File(id) => split(&self.search.headers[id].path).0,
            Role::Prologue => b"",
        }
    }

    pub(super) fn search_start(&mut self, name: HeaderName, is_next: bool) -> Start {
        let folder = if name.delimiter == Delimiter::Quotes {
            self.current_folder().to_vec()
        } else {
            Vec::new()
        };
        let start = self.search.start(
            self.macros.spelling(name.symbol),
            name.delimiter,
            &folder,
            self.inputs.top.kind(),
        );
        match self.inputs.top.role {
            Role::File(includer) if is_next => self.search.start_after(includer, start),
            _ => start,
        }
    }

    /// Reads a header's name, which macros may spell. Returns `None` after an error.
    pub(super) fn header_name(&mut self, operator: Piece) -> Result<Option<HeaderName>, Stop> {
        self.wants_header_name = true;
        let first = self.next_expanded();
        self.wants_header_name = false;
        let first = first?;
        let location = self.blame(first);
        let (mut text, delimiter) = match (first.kind(), self.macros.spelling(first.symbol)) {
            (TokenKind::String, [b'"', name @ .., b'"']) => (name.to_vec(), Delimiter::Quotes),
            (TokenKind::HeaderName, [_, name @ .., _]) => (name.to_vec(), Delimiter::Angles),
            (_, b"<") => (Vec::new(), Delimiter::Angles),
            _ => {
                let (operator, found) =
                    (self.macros.describe(operator.symbol), self.macros.describe(first.symbol));
                self.error(location, format!("{operator} needs \"name\" or <name>, not {found}"));
                return Ok(None);
            }
        };
        while first.is(b'<')
            && let piece = self.next_expanded()?
            && !piece.is(b'>')
        {
            if piece.is_end() {
                self.error(location, "this '<' has no '>'");
                break;
            }
            text.extend(piece.is_spaced().then_some(b' '));
            text.extend_from_slice(self.macros.spelling(piece.symbol));
            if text.len() > self.reporter.limits.token_size {
                return Err(self.reporter.past_limit(crate::Limit::TokenSize, location));
            }
        }
        if text.is_empty() {
            self.error(location, "the file's name is empty");
            return Ok(None);
        }
        let (symbol, spelled_at) =
            (self.macros.symbols.intern(&text), self.reporter.trail.spelling(first.location));
        Ok(Some(HeaderName { symbol, delimiter, location, spelled_at }))
    }

    /// Reads the operand of `__has_include` or `__has_include_next`, and answers it.
    pub(crate) fn has_include(&mut self, operator: Piece, is_next: bool) -> Result<bool, Stop> {
        if self.expect(operator, "'('", |piece| piece.is(b'('))?.is_none() {
            return Ok(false);
        }
        let Some(name) = self.header_name(operator)? else { return Ok(false) };
        self.expect(operator, "')'", |piece| piece.is(b')'))?;
        let start = self.search_start(name, is_next);
        match self.search.find(start, name.symbol, self.macros.spelling(name.symbol)) {
            Ok(_) => Ok(true),
            Err(Failure::NotFound) => Ok(false),
            Err(failure) => self
                .fail_to_include(failure, name.symbol, name.delimiter, start, name.location)
                .map(|()| false),
        }
    }
}
