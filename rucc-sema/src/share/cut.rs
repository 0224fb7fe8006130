//! Cuts tokens where a declaration outside functions ends, and where a function's body starts.
//!
//! It goes by brackets alone, and may be wrong, as on an old-style definition. The parser then ends its declaration
//! elsewhere, and nothing after that is shared.

use rucc_lex::{Dialect, Punctuator, Symbol, Symbols, Token, TokenKind};
use rucc_pp::Run;

use super::hash::{Hashes, TextHash};
use super::words::Words;

/// What the tokens of a declaration have been, outside all brackets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Phase {
    #[default]
    Head,
    /// They end in a `)`, so a `{` starts a body.
    Parameters,
    /// They end in `struct` or its like, and then only keywords and parentheses.
    Tag,
    Initializer,
    Body,
}

/// How far a declaration has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Progress {
    depth: u32,
    phase: Phase,
    /// The last token was `.` or `->`.
    awaits_member: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    /// The run ends.
    Open,
    /// Its last token is the `{` of a body.
    Head,
    Declaration,
}

/// Some tokens of one declaration.
#[derive(Clone, Copy, Debug)]
pub(super) struct Piece {
    pub(super) tokens: u32,
    pub(super) mentions: u32,
    /// Tokens that hold a value of the counter are all alike to it.
    pub(super) text: TextHash,
    pub(super) ending: Ending,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Mention {
    /// A name, where a piece first has it other than as a member's.
    Written(Symbol),
    /// The next of the run's [counted](Run::counted) tokens.
    Counted { is_name: bool },
}

/// A run of tokens, cut into pieces.
#[derive(Debug)]
pub(super) struct Cuts {
    pub(super) start: Progress,
    pub(super) end: Progress,
    pub(super) pieces: Vec<Piece>,
    /// Those of each piece in turn.
    pub(super) mentions: Vec<Mention>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Class {
    Name,
    TagKeyword,
    Keyword,
    Punctuator(Punctuator),
    Other,
}

#[derive(Clone, Copy, Debug)]
struct Spelling {
    text: TextHash,
    class: Class,
    /// The number of the last piece that has mentioned it.
    piece: u32,
}

pub(super) struct Cutter<'a> {
    symbols: &'a Symbols,
    dialect: Dialect,
    hashes: &'a Hashes,
    spellings: Words<Spelling>,
    /// The number of the piece at hand.
    piece: u32,
}

impl<'a> Cutter<'a> {
    pub(super) fn new(symbols: &'a Symbols, dialect: Dialect, hashes: &'a Hashes) -> Self {
        Self { symbols, dialect, hashes, spellings: Words::new(), piece: 0 }
    }

    pub(super) fn cut(&mut self, run: Run<'_>, start: Progress) -> Cuts {
        let Self { symbols, dialect, hashes, spellings, piece: number } = self;
        let mut cuts = Cuts { start, end: start, pieces: Vec::new(), mentions: Vec::new() };
        let fresh = Piece { tokens: 0, mentions: 0, text: TextHash::EMPTY, ending: Ending::Open };
        let (mut piece, mut counted, mut first) = (fresh, run.counted(), 0);
        *number += 1;
        for (index, token) in run.tokens().iter().enumerate() {
            let (_, spelling) = spellings.enter(token.symbol, || {
                let text = symbols.spelling(token.symbol);
                Spelling { text: hashes.token(text), class: class(token, text, dialect), piece: 0 }
            });
            let mut text = spelling.text;
            if let [(at, _), later @ ..] = counted
                && *at == index
            {
                (counted, text) = (later, hashes.token(b""));
                cuts.mentions
                    .push(Mention::Counted { is_name: token.kind == TokenKind::Identifier });
            } else if spelling.class == Class::Name
                && !cuts.end.awaits_member
                && std::mem::replace(&mut spelling.piece, *number) != *number
            {
                cuts.mentions.push(Mention::Written(token.symbol));
            }
            (piece.tokens, piece.text) = (piece.tokens + 1, piece.text.then(text));
            piece.ending = cuts.end.pass(spelling.class);
            if piece.ending != Ending::Open || index + 1 == run.tokens().len() {
                piece.mentions = (cuts.mentions.len() - first) as u32;
                cuts.pieces.push(std::mem::replace(&mut piece, fresh));
                (first, *number) = (cuts.mentions.len(), *number + 1);
            }
        }
        cuts
    }
}

fn class(token: &Token, spelling: &[u8], dialect: &Dialect) -> Class {
    match (token.kind, spelling) {
        (TokenKind::Identifier, b"struct" | b"union" | b"enum") => Class::TagKeyword,
        (TokenKind::Identifier, _) if dialect.is_keyword(spelling) => Class::Keyword,
        (TokenKind::Identifier, _) => Class::Name,
        _ => Punctuator::from_symbol(token.symbol).map_or(Class::Other, Class::Punctuator),
    }
}

impl Progress {
    #[inline]
    fn pass(&mut self, token: Class) -> Ending {
        use Punctuator::*;
        let was_outside = self.depth == 0;
        self.awaits_member = matches!(token, Class::Punctuator(Dot | Arrow));
        match token {
            Class::Punctuator(LeftParen | LeftBracket | LeftBrace) => self.depth += 1,
            Class::Punctuator(RightParen | RightBracket | RightBrace) => {
                self.depth = self.depth.saturating_sub(1)
            }
            _ => {}
        }
        if !was_outside && self.depth > 0 {
            return Ending::Open;
        }
        let ending;
        (self.phase, ending) = match (self.phase, token) {
            (Phase::Body, _) | (_, Class::Punctuator(Semicolon)) => {
                (Phase::Head, Ending::Declaration)
            }
            (Phase::Initializer, _) | (_, Class::Punctuator(Equal)) => {
                (Phase::Initializer, Ending::Open)
            }
            (Phase::Parameters, Class::Punctuator(LeftBrace)) => (Phase::Body, Ending::Head),
            (_, Class::TagKeyword)
            | (Phase::Tag, Class::Keyword | Class::Punctuator(LeftParen | RightParen | Colon)) => {
                (Phase::Tag, Ending::Open)
            }
            (_, Class::Punctuator(RightParen)) => (Phase::Parameters, Ending::Open),
            _ => (Phase::Head, Ending::Open),
        };
        ending
    }
}
