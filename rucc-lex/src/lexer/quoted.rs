//! Character constants, strings, raw strings and header names.

use super::blank::with_line_feeds;
use super::remark::{Directions, RemarkKind};
use super::state::{Lexer, Names, Reach};
use crate::scan;
use crate::symbol::Symbols;
use crate::syntax::Syntax;
use crate::token::{Token, TokenKind};

const LONGEST_DELIMITER: usize = 16;

impl Lexer {
    /// The literal that starts at `self.at` and has its opening quote at `at`.
    pub(super) fn quoted(&mut self, at: usize, names: &mut dyn Names) -> Token {
        let (quote, mut at) = self.peek(at);
        let mut directions = Directions::default();
        let mut has_nul = false;
        loop {
            at = scan::line_stop::<false>(self.file.padded(), at);
            let (byte, next) = self.peek(at);
            match byte {
                b'\n' | b'\r' => {
                    if !self.has(Syntax::LONE_QUOTES) {
                        self.remark(self.at, RemarkKind::UnmatchedQuote(quote));
                    }
                    return self.finish_spelled(TokenKind::Other, next - 1, names.symbols());
                }
                b'\\' => {
                    let (escaped, after) = self.peek(next);
                    if !matches!(escaped, b'\n' | b'\r') {
                        at = after;
                        continue;
                    }
                }
                0 => has_nul = true,
                0xe2 => directions.see(self.file.padded(), next - 1, self.line),
                _ => {}
            }
            at = next;
            if byte == quote {
                break;
            }
        }
        if has_nul {
            self.remark(self.at, RemarkKind::NulInLiteral);
        }
        self.remark_on_directions(directions);
        let kind = if quote == b'"' { TokenKind::String } else { TokenKind::Character };
        let end = self.suffix_end(at, names);
        self.finish_spelled(kind, end, names.symbols())
    }

    /// The end of the user-defined suffix at `start`, which is `start` if there is none.
    fn suffix_end(&mut self, start: usize, names: &mut dyn Names) -> usize {
        if !self.has(Syntax::CXX) || !matches!(self.peek(start).0, b'a'..=b'z' | b'A'..=b'Z' | b'_')
        {
            return start;
        }
        let mut end = start;
        while let (b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_', next) = self.peek(end) {
            end = next;
        }
        let suffix = self.cleaned(start, end);
        let name = names.symbols().intern(&suffix);
        let is_users = suffix.starts_with(b"_") && !suffix.starts_with(b"__");
        match (self.has(Syntax::USER_SUFFIXES), names.is_macro(name)) {
            (true, is_macro) if is_users || !is_macro => return end,
            (true, _) => self.remark(self.at, RemarkKind::MacroAsSuffix),
            (false, true) => self.remark(self.at, RemarkKind::MacroAsFutureSuffix),
            (false, false) => {}
        }
        start
    }

    /// The raw string that starts at `self.at` and has its opening quote at `quote`. Between its
    /// quotes, splices and trigraphs are ordinary text.
    pub(super) fn raw_string(
        &mut self,
        quote: usize,
        reach: Reach,
        names: &mut dyn Names,
    ) -> Token {
        let open = self.peek(quote).1;
        let mut limit = self.file.end();
        if reach == Reach::Directive && !self.has(Syntax::LONG_RAW_STRINGS_IN_DIRECTIVES) {
            limit = self.logical_line_end(open);
        }
        let rest = &self.file.text()[open..limit];
        let is_delimiter = |byte: &&u8| byte.is_ascii_graphic() && !b"()\\$@`".contains(byte);
        let length = rest.iter().take(LONGEST_DELIMITER).take_while(is_delimiter).count();
        let closing = [b")", &rest[..length], b"\""].concat();
        let found = match rest.get(length) {
            Some(b'(') => memchr::memmem::find(&rest[length..], &closing)
                .map(|at| open + length + at + closing.len())
                .ok_or((self.at, RemarkKind::UnterminatedRawString, limit)),
            // gcc picks up again after the next quote.
            _ => {
                let end = memchr::memchr(b'"', &rest[length..])
                    .map_or(limit, |at| open + length + at + 1);
                Err((open + length, RemarkKind::BadRawDelimiter, end))
            }
        };
        let (kind, close, end) = match found {
            Ok(close) => (TokenKind::String, close, self.suffix_end(close, names)),
            Err((at, remark, end)) => {
                self.remark(at, remark);
                (TokenKind::Other, end, end)
            }
        };
        let start = self.at;
        let body = with_line_feeds(&self.file.text()[open..close]);
        let spelling = [self.cleaned(start, open), body, self.cleaned(close, end)].concat();
        self.mark_irregular();
        self.count_lines(start, end);
        self.at = end;
        let flags = std::mem::take(&mut self.flags);
        Token::new(kind, flags, names.symbols().intern(&spelling), self.base.advanced(start))
    }

    /// The end of the logical line that holds `at`. The answer is kept, since one line can ask often.
    fn logical_line_end(&mut self, mut at: usize) -> usize {
        while at > self.known_line_end {
            match self.peek(at) {
                (b'\n' | b'\r', next) => (self.known_line_end, at) = (next - 1, next - 1),
                (_, next) => at = next,
            }
        }
        self.known_line_end
    }

    /// The `<name>` or `"name"` at `self.at`, if this line closes it.
    pub(super) fn header_name(&mut self, symbols: &mut Symbols) -> Option<Token> {
        let (kind, closing, mut at) = match self.peek(self.at) {
            (b'<', at) => (TokenKind::HeaderName, b'>', at),
            (b'"', at) => (TokenKind::String, b'"', at),
            _ => return None,
        };
        loop {
            match self.peek(at) {
                (b'\n' | b'\r', _) => return None,
                (byte, end) if byte == closing => {
                    return Some(self.finish_spelled(kind, end, symbols));
                }
                (_, next) => at = next,
            }
        }
    }
}
