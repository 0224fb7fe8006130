//! Preprocessing tokens.

use crate::punctuator::Punctuator;
use crate::source::Location;
use crate::symbol::Symbol;

/// The class of a preprocessing token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TokenKind {
    /// An identifier or a keyword. Its spelling is in UTF-8, with universal character names decoded.
    Identifier,
    /// A preprocessing number, which need not be a valid constant.
    Number,
    /// A character constant, with its prefix and any user-defined suffix.
    Character,
    /// A string literal, with its prefix and any user-defined suffix.
    String,
    /// A name in angle brackets, where a directive expects a header.
    HeaderName,
    /// A punctuator; [`Token::punctuator`] says which.
    Punctuator,
    /// A stray character, or an unmatched quote with the rest of its line.
    Other,
    /// A comment, where comments are kept.
    Comment,
    /// The end of the text, or of the line where the lexer was asked to stay in it.
    End,
}

rucc_base::flag_set! {
    with bitflags;
    /// What a token's spelling does not say about it.
    #[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
    pub struct TokenFlags: u8 {
        /// White space or a comment comes before the token on its line.
        const SPACE_BEFORE = 1;
        /// The token is the first of its logical line.
        const STARTS_LINE = 2;
        /// The token is not one line of its own spelling in the source: it holds a splice, a
        /// trigraph, a line break, or a character of an identifier that is not ASCII.
        const IRREGULAR = 4;
    }
}

/// A preprocessing token: twelve bytes, with its spelling in a [`Symbols`](crate::Symbols) and its
/// place in a [`SourceMap`](crate::SourceMap).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Token {
    /// Its class.
    pub kind: TokenKind,
    /// Its spacing and form.
    pub flags: TokenFlags,
    /// Its spelling, after splices and trigraphs.
    pub symbol: Symbol,
    /// Where it starts.
    pub location: Location,
}

const _: () = assert!(size_of::<Token>() == 12);

impl Token {
    /// A token made of its parts.
    #[inline]
    pub fn new(kind: TokenKind, flags: TokenFlags, symbol: Symbol, location: Location) -> Self {
        Self { kind, flags, symbol, location }
    }

    /// Which punctuator this is, if it is one.
    #[inline]
    pub fn punctuator(&self) -> Option<Punctuator> {
        Punctuator::from_symbol(self.symbol)
    }
}
