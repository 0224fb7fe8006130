//! Passing over text without making its tokens: skipped groups, and macro bodies until they are used.
//!
//! A vector search finds the few bytes that can hide the end of a line. Comments, splices and simple
//! literals are stepped over; anything harder sends the whole line through the real lexer.

use super::class::{Class, class};
use super::state::{Lexer, Names, Reach};
use crate::punctuator::Punctuator;
use crate::scan;
use crate::symbol::Symbol;
use crate::syntax::Syntax;
use crate::token::{Token, TokenFlags, TokenKind};

impl Lexer {
    /// Moves to the end of this physical line, whatever is on it: no quote, `/*` or backslash counts.
    /// A language whose comments start with `#` calls this after that token.
    pub fn discard_line(&mut self) {
        let rest = &self.file.text()[self.at..];
        self.at += memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
    }

    /// Moves to the end of this logical line.
    #[inline(always)]
    pub fn skip_line(&mut self, names: &mut impl Names) {
        // Most directives have been read to their end.
        if self.file.padded()[self.at] == b'\n' {
            self.flags = TokenFlags::empty();
        } else {
            self.skip_rest_of_line(names);
        }
    }

    #[inline(never)]
    fn skip_rest_of_line(&mut self, names: &mut impl Names) {
        if !self.skip_plain::<false>() {
            self.lex_to_line_end(names);
        }
    }

    #[cold]
    fn lex_to_line_end(&mut self, names: &mut impl Names) {
        while self.next_skipped(names).kind != TokenKind::End {}
    }

    /// Moves to the end of this logical line, if what is left of it is a macro body that holds
    /// nothing to check: no `#`, no `__VA_ARGS__`, no `__VA_OPT__`, and no token that could draw a remark.
    #[inline]
    #[doc(hidden)]
    pub fn skip_plain_body(&mut self) -> bool {
        self.skip_plain::<true>()
    }

    /// From the end of a line, skips to the next line that starts with `#`, and returns that token.
    /// At the end of the file it returns [`TokenKind::End`].
    pub fn skip_to_directive(&mut self, names: &mut impl Names) -> Token {
        loop {
            let text = self.file.padded();
            let mut at = self.at;
            if at < self.file.end() && class(text[at]) == Class::LineFeed {
                at = self.after_line_end(at);
                (self.line, self.line_start) = (self.line + 1, at);
            }
            at = scan::blanks_end(text, at);
            if text[at] == b'#' && matches!(class(text[at + 1]), Class::Letter | Class::Blank) {
                (self.at, self.flags) = (at + 1, TokenFlags::empty());
                let (hash, location) = (Symbol::ascii(b'#'), self.base.advanced(at));
                return Token::new(TokenKind::Punctuator, TokenFlags::STARTS_LINE, hash, location);
            }
            self.at = at;
            self.flags = TokenFlags::STARTS_LINE;
            let may_be_hash =
                |byte| matches!(byte, b'#' | b'%' | b'/') || class(byte) == Class::Irregular;
            // A comment that is kept is a token, so a `#` after it starts no directive.
            let is_token = self.has(Syntax::KEEP_COMMENTS) && text[at] == b'/';
            if at >= self.file.end() || (may_be_hash(text[at]) && !is_token) {
                let first = self.next_skipped(names);
                if first.punctuator() == Some(Punctuator::Hash)
                    || (first.kind == TokenKind::End && self.at >= self.file.end())
                {
                    return first;
                }
            }
            self.skip_line(names);
        }
    }

    #[inline]
    fn skip_plain<const BODY: bool>(&mut self) -> bool {
        let before = (self.line, self.line_start, self.remarks.len());
        let Some(end) = self.plain_line_end::<BODY>() else {
            (self.line, self.line_start) = (before.0, before.1);
            self.remarks.truncate(before.2);
            return false;
        };
        (self.at, self.flags) = (end, TokenFlags::empty());
        true
    }

    #[inline]
    fn plain_line_end<const BODY: bool>(&mut self) -> Option<usize> {
        let start = self.at;
        if BODY && self.syntax.intersects(Syntax::PEDANTIC | Syntax::KEEP_DIRECTIVE_COMMENTS) {
            return None;
        }
        let mut at = start;
        loop {
            let text = self.file.padded();
            at = scan::line_stop::<BODY>(text, at);
            at = match text[at] {
                b'\n' | b'\r' => return Some(at),
                b'/' => self
                    .comment_at(at, Reach::Line)
                    .map_or(at + 1, |comment| self.pass_comment(at, comment)),
                b'\\' => {
                    let end = self.splice_end(at)?;
                    let is_apart = |byte| {
                        matches!(class(byte), Class::Blank | Class::Single | Class::LineFeed)
                    };
                    if !(at > 0 && is_apart(text[at - 1]) || is_apart(text[end])) {
                        return None;
                    }
                    self.pass_splice(at, end);
                    end
                }
                b'"' | b'\'' => self.plain_literal_end(at)?,
                b'?' if text[at + 1] != b'?' => at + 1,
                b'V' if text[at + 2] != b'_' || !text[..at].ends_with(b"__") => at + 2,
                b'%' if text[at + 1] != b':' => at + 1,
                _ => return None,
            };
        }
    }

    /// The end of the literal that opens at `at`, if nothing in or around it needs the real lexer.
    fn plain_literal_end(&self, mut at: usize) -> Option<usize> {
        let text = self.file.padded();
        let quote = text[at];
        let before = text[..at].last().copied().unwrap_or(b' ');
        let may_be_in_number =
            matches!(class(before), Class::Letter | Class::Digit) || b".+-".contains(&before);
        if before == b'R'
            || (quote == b'\'' && may_be_in_number && self.has(Syntax::DIGIT_SEPARATORS))
        {
            return None;
        }
        at += 1;
        loop {
            at = scan::line_stop::<false>(text, at);
            at += match text[at] {
                byte if byte == quote => break,
                b'"' | b'\'' | b'/' => 1,
                b'?' if text[at + 1] != b'?' => 1,
                b'\\' if text[at + 1].is_ascii_graphic() && !b"\\?".contains(&text[at + 1]) => 2,
                _ => return None,
            };
        }
        let may_have_suffix = self.has(Syntax::CXX) && class(self.peek(at + 1).0) == Class::Letter;
        (!may_have_suffix).then_some(at + 1)
    }
}
