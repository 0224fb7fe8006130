//! A header's name as macros may spell it, and `__has_include`.

use bstr::ByteSlice;
use rucc_lex::{TextBehaviour, TokenKind};

use super::stream::Stream;
use crate::include::{Delimiter, Failure, HeaderName};
use crate::limits::Limit;
use crate::piece::Piece;
use crate::report::Stop;

impl Stream<'_> {
    /// Reads a header's name, which macros may spell. Returns `None` after an error.
    pub(crate) fn header_name(&mut self, operator: Piece) -> Result<Option<HeaderName>, Stop> {
        self.reader.inputs.want_header_name(true);
        let first = self.next_expanded();
        self.reader.inputs.want_header_name(false);
        let first = first?;
        let location = self.blame(first);
        let (mut text, delimiter) = match (first.kind(), self.reader.macros.spelling(first.symbol))
        {
            (TokenKind::String, [b'"', name @ .., b'"']) => (name.to_vec(), Delimiter::Quotes),
            (TokenKind::HeaderName, [_, name @ .., _]) => (name.to_vec(), Delimiter::Angles),
            (_, b"<") => (Vec::new(), Delimiter::Angles),
            _ => {
                let (operator, found) = (
                    self.reader.macros.describe(operator.symbol),
                    self.reader.macros.describe(first.symbol),
                );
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
            text.extend_from_slice(self.reader.macros.spelling(piece.symbol));
            if text.len() > self.reader.reporter.limits().token_size {
                return Err(self.reader.reporter.past_limit(Limit::TokenSize, location));
            }
        }
        if text.is_empty() {
            self.error(location, "the file's name is empty");
            return Ok(None);
        }
        if self.reader.settings.has(TextBehaviour::MicrosoftText) {
            text = self.includes.aliased(text.replace("\\", "/"), delimiter);
        }
        let (symbol, spelled_at) = (
            self.reader.macros.intern(&text),
            self.reader.reporter.trail().spelling(first.location),
        );
        Ok(Some(HeaderName { symbol, delimiter, location, spelled_at }))
    }

    /// Reads the operand of `__has_include` or `__has_include_next`, and answers it.
    pub(super) fn has_include(&mut self, operator: Piece, is_next: bool) -> Result<bool, Stop> {
        if self.expect(operator, "'('", |piece| piece.is(b'('))?.is_none() {
            return Ok(false);
        }
        let Some(name) = self.header_name(operator)? else { return Ok(false) };
        self.expect(operator, "')'", |piece| piece.is(b')'))?;
        let start = self.reader.search_start(self.includes, name, is_next);
        match self.reader.look_up(self.includes, start, name) {
            Ok(header) => {
                self.includes.note_sighting(header, self.reader.inputs.top().kind());
                Ok(true)
            }
            Err(Failure::NotFound) => Ok(false),
            Err(failure) => {
                self.reader.fail_to_include(self.includes, failure, start, name).map(|()| false)
            }
        }
    }
}
