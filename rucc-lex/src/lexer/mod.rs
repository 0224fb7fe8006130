//! Translation phases 1 to 3: bytes to preprocessing tokens.
//!
//! The text is never rewritten. The loop here dispatches on a token's first byte, which settles the
//! common ones: plain names, plain numbers and punctuators that nothing can extend. Every
//! other token is read through [`Lexer::peek`], which steps over splices and replaces trigraphs; a
//! token in which it met one is spelled again from its clean characters.

mod blank;
mod characters;
mod class;
mod common;
mod name;
mod punctuator;
mod quoted;
mod remark;
mod run;
mod skip;
mod state;

use std::sync::Arc;

use class::{Class, class};
use common::{Common, common};
pub use remark::{Remark, RemarkKind};
pub use run::Run;
use state::Reach;
pub use state::{Bookmark, Lexer, Line, Names};

use crate::scan;
use crate::source::{Location, SourceFile};
use crate::symbol::{Symbol, Symbols};
use crate::syntax::Syntax;
use crate::token::{Token, TokenFlags, TokenKind};

impl Lexer {
    /// A lexer at the start of `file`, which [`SourceMap::add_file`](crate::SourceMap::add_file)
    /// placed at `base`.
    pub fn new(file: Arc<SourceFile>, base: Location, syntax: Syntax) -> Self {
        let start = file.start();
        Self {
            flags: TokenFlags::STARTS_LINE,
            ..Self::resume(file, start, base.advanced(start), syntax)
        }
    }

    /// A lexer that reads again what is written from `start` on.
    pub fn at(
        sources: &crate::source::SourceMap,
        start: Location,
        dialect: &crate::dialect::Dialect,
    ) -> Self {
        let (file, offset) = sources.file(start);
        Self::resume(file.clone(), offset, start, Syntax::of(dialect))
    }

    /// A lexer in the middle of a line, at `offset`, which is `location`. It counts lines from there.
    pub fn resume(
        file: Arc<SourceFile>,
        offset: usize,
        location: Location,
        syntax: Syntax,
    ) -> Self {
        let at = offset.min(file.end());
        Self {
            file,
            base: location.advanced(offset.wrapping_neg()),
            syntax,
            at,
            line: 1,
            line_start: at,
            flags: TokenFlags::empty(),
            irregular_line: Line { number: 1, start: location },
            known_line_end: 0,
            next_run: 0,
            vectors: scan::Vectors::widest(),
            remarks: Vec::new(),
        }
    }

    /// The features that are on. They may change between tokens.
    pub fn syntax_mut(&mut self) -> &mut Syntax {
        &mut self.syntax
    }

    /// The first byte that has not been read.
    #[inline]
    pub fn location(&self) -> Location {
        self.base.advanced(self.at)
    }

    /// The file that is being read.
    pub fn file(&self) -> &Arc<SourceFile> {
        &self.file
    }

    /// The location of the file's first byte.
    pub fn base(&self) -> Location {
        self.base
    }

    /// Where the lexer is.
    pub fn bookmark(&self) -> Bookmark {
        Bookmark { at: self.at, line: self.line, line_start: self.line_start, flags: self.flags }
    }

    /// Moves to a bookmark of the same file.
    pub fn go_to(&mut self, bookmark: Bookmark) {
        Bookmark { at: self.at, line: self.line, line_start: self.line_start, flags: self.flags } =
            bookmark;
    }

    /// Goes back to before the last token, which is not [`TokenFlags::IRREGULAR`].
    #[doc(hidden)]
    pub fn unread(&mut self, token: Token) {
        self.at = token.location.to_bits().wrapping_sub(self.base.to_bits()) as usize;
        self.flags = token.flags;
    }

    /// Whether no token of this logical line has been read.
    #[inline]
    pub fn is_at_line_start(&self) -> bool {
        self.flags.contains(TokenFlags::STARTS_LINE)
    }

    /// The next character, after any splice. A `(` here makes a macro function-like.
    #[inline]
    pub fn next_character(&self) -> u8 {
        self.peek(self.at).0
    }

    /// The physical line of [`Self::location`].
    #[inline]
    pub fn line(&self) -> Line {
        Line { number: self.line, start: self.base.advanced(self.line_start) }
    }

    /// The physical line on which the last token, which has these `flags`, started.
    #[inline]
    pub fn line_of_last(&self, flags: TokenFlags) -> Line {
        if flags.contains(TokenFlags::IRREGULAR) { self.irregular_line } else { self.line() }
    }

    /// Whether [`Self::take_remarks`] has anything to give.
    #[inline]
    pub fn has_remarks(&self) -> bool {
        !self.remarks.is_empty()
    }

    /// What the lexer has noticed since the last call.
    pub fn take_remarks(&mut self) -> Vec<Remark> {
        std::mem::take(&mut self.remarks)
    }

    /// The next token. At the end of the file it is [`TokenKind::End`], as often as it is asked for.
    #[inline]
    pub fn next(&mut self, names: &mut impl Names) -> Token {
        self.lex(Reach::File, names)
    }

    /// The next token of this logical line, or [`TokenKind::End`] until something leaves the line.
    #[inline]
    pub fn next_in_line(&mut self, names: &mut impl Names) -> Token {
        self.lex(Reach::Directive, names)
    }

    /// Reads the next token without hashing, if it is plainly one of the `likely` names. They have at
    /// most seven letters, and none starts with an earlier one.
    #[doc(hidden)]
    #[inline(always)]
    pub fn next_likely(&mut self, likely: &[(&str, Symbol)]) -> Option<Token> {
        let text = self.file.padded();
        let start = if text[self.at] == b' ' { scan::blanks_end(text, self.at) } else { self.at };
        let word = text[start..].first_chunk::<8>()?;
        let &(name, symbol) = likely.iter().find(|(name, _)| word.starts_with(name.as_bytes()))?;
        matches!(class(word[name.len()]), Class::Blank | Class::LineFeed).then(|| {
            let mut flags = std::mem::take(&mut self.flags);
            flags.set(TokenFlags::SPACE_BEFORE, start > self.at);
            self.at = start + name.len();
            Token::new(TokenKind::Identifier, flags, symbol, self.base.advanced(start))
        })
    }

    /// Like [`Self::next_in_line`], where a header's name may stand: `<a/b.h>` is one token, and a
    /// backslash between quotes escapes nothing.
    pub fn next_header_name(&mut self, names: &mut impl Names) -> Token {
        self.skip_blanks_in_line();
        self.header_name(names.symbols()).unwrap_or_else(|| self.next_in_line(names))
    }

    #[inline(never)]
    fn next_skipped(&mut self, names: &mut impl Names) -> Token {
        self.lex(Reach::Line, names)
    }

    #[inline(always)]
    fn lex(&mut self, reach: Reach, names: &mut impl Names) -> Token {
        let mut flags = std::mem::take(&mut self.flags);
        let mut at = self.at;
        loop {
            let text = self.file.padded();
            // About every second token follows one space, which no branch could predict.
            let spaced = text[at] == b' ';
            at += usize::from(spaced);
            flags |=
                TokenFlags::from_bits_retain(u8::from(spaced) * TokenFlags::SPACE_BEFORE.bits());
            let whole = match common(text, at, names.symbols()) {
                Common::Token(kind, symbol, end) => Some((kind, symbol, end)),
                Common::Blank => {
                    at = scan::blanks_end(text, at);
                    flags |= TokenFlags::SPACE_BEFORE;
                    continue;
                }
                Common::LineFeed if reach != Reach::File || at >= self.file.end() => {
                    Some((TokenKind::End, Symbol::EMPTY, at))
                }
                Common::LineFeed => {
                    at = self.after_line_end(at);
                    (self.line, self.line_start) = (self.line + 1, at);
                    flags = TokenFlags::STARTS_LINE;
                    continue;
                }
                Common::Other => None,
            };
            if let Some((kind, symbol, end)) = whole {
                self.at = end;
                return Token::new(kind, flags, symbol, self.base.advanced(at));
            }
            (self.at, self.flags) = (at, flags);
            if let Some(token) = self.lex_with_care(reach, names) {
                return token;
            }
            (at, flags) = (self.at, std::mem::take(&mut self.flags));
        }
    }

    /// Reads a token of any kind, or steps over one piece of white space and returns `None`.
    #[inline(never)]
    fn lex_with_care(&mut self, reach: Reach, names: &mut dyn Names) -> Option<Token> {
        if self.skip_blank(reach) {
            return None;
        }
        let start = self.at;
        let (first, next) = self.peek(start);
        let (kind, end) = match first {
            b'/' if self.comment_at(start, reach).is_some() => {
                return Some(self.comment(reach, names.symbols()));
            }
            b'"' | b'\'' => return Some(self.quoted(start, names)),
            b'0'..=b'9' => (TokenKind::Number, self.number_end(next)),
            b'.' if self.peek(next).0.is_ascii_digit() => {
                (TokenKind::Number, self.number_end(next))
            }
            _ if self.starts_name(start) => return Some(self.name_or_literal(reach, names)),
            _ => match self.punctuator(first, next) {
                Some((symbol, end)) => {
                    return Some(self.finish(TokenKind::Punctuator, symbol, end));
                }
                None => (TokenKind::Other, self.stray_end(start)),
            },
        };
        Some(self.finish_spelled(kind, end, names.symbols()))
    }

    /// Ends the token that starts at `self.at`, interning its clean spelling.
    fn finish_spelled(&mut self, kind: TokenKind, end: usize, symbols: &mut Symbols) -> Token {
        if self.is_clean(self.at, end) {
            let symbol = symbols.intern_in(self.file.padded(), self.at..end);
            return self.finish_clean(kind, symbol, end);
        }
        let symbol = symbols.intern(&self.cleaned(self.at, end));
        self.finish(kind, symbol, end)
    }

    /// Ends the token that starts at `self.at`, counting the lines and remarking on the trigraphs in it.
    #[inline]
    fn finish(&mut self, kind: TokenKind, symbol: Symbol, end: usize) -> Token {
        let start = self.at;
        if !self.is_clean(start, end) {
            self.mark_irregular();
            self.account_for(start, end);
        }
        self.finish_clean(kind, symbol, end)
    }

    #[inline]
    fn finish_clean(&mut self, kind: TokenKind, symbol: Symbol, end: usize) -> Token {
        let start = std::mem::replace(&mut self.at, end);
        Token::new(kind, std::mem::take(&mut self.flags), symbol, self.base.advanced(start))
    }

    /// Flags the token being read. This comes before its line breaks are counted.
    fn mark_irregular(&mut self) {
        if !self.flags.contains(TokenFlags::IRREGULAR) {
            self.flags |= TokenFlags::IRREGULAR;
            self.irregular_line = self.line();
        }
    }

    #[cold]
    fn remark(&mut self, at: usize, kind: RemarkKind) {
        self.remarks.push(Remark { location: self.base.advanced(at), kind });
    }

    #[inline]
    fn has(&self, feature: Syntax) -> bool {
        self.syntax.contains(feature)
    }
}
