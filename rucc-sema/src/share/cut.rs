//! Cuts tokens where a declaration outside functions ends, and where a function's body starts.
//!
//! It goes by brackets alone, and may be wrong, as on an old-style definition. The parser then ends its declaration
//! elsewhere, and nothing after that is shared.

use std::ops::Range;

use rucc_lex::{Dialect, Punctuator, Symbol, Symbols, TokenKind};
use rucc_pp::{Run, Transcript};

use super::hash::{Hashes, TextHash, TokenHash};
use crate::words::{Word, Words};

/// What the tokens of a declaration have been, outside all brackets.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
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
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Progress {
    depth: u32,
    phase: Phase,
    /// The last token was `.` or `->`.
    awaits_member: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ending {
    /// The run ends.
    Open,
    /// Its last token is the `{` of a body.
    Head,
    Declaration,
}

/// Some tokens of one declaration.
#[derive(Clone, Copy)]
pub(super) struct Piece {
    pub(super) tokens: u32,
    pub(super) mentions: u32,
    /// Tokens that hold a value of the counter are all alike to it.
    pub(super) text: TextHash,
    pub(super) ending: Ending,
    pub(super) has_counted: bool,
}

/// A run of tokens, cut into pieces.
#[derive(Clone)]
pub(super) struct Cuts {
    start: Progress,
    end: Progress,
    keeping: Keeping,
    pieces: Range<u32>,
    first_mention: u32,
}

/// For how long cuts are kept.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Keeping {
    WithPassage,
    WithUnit,
}

/// The lists of many [`Cuts`]. Those of a header lie together, so reading them seldom waits for memory.
#[derive(Default)]
struct Lists {
    pieces: Vec<Piece>,
    /// For each piece in turn: its counted tokens, and each name where its declaration first has it in that run, other than
    /// as a member's.
    mentions: Vec<Word>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    Name,
    TagKeyword,
    Keyword,
    Punctuator(Punctuator),
    Other,
}

#[derive(Clone, Copy)]
struct Spelling {
    text: TokenHash,
    class: Class,
    /// The last stretch that has mentioned it: a declaration, or its part in one run.
    stretch: u32,
    /// It has been written where `stretch` does not tell: in a passage, or as a member's name.
    is_written: bool,
}

/// What is needed to classify and hash a spelling.
#[derive(Clone, Copy)]
pub(super) struct Speller<'a> {
    pub(super) symbols: &'a Symbols,
    pub(super) dialect: &'a Dialect,
    pub(super) hashes: &'a Hashes,
}

impl Speller<'_> {
    fn spelling(self, symbol: Symbol, kind: TokenKind) -> Spelling {
        let text = self.symbols.spelling(symbol);
        let class = match (kind, text) {
            (TokenKind::Identifier, b"struct" | b"union" | b"enum") => Class::TagKeyword,
            (TokenKind::Identifier, _) if self.dialect.is_keyword(text) => Class::Keyword,
            (TokenKind::Identifier, _) => Class::Name,
            _ => Punctuator::from_symbol(symbol).map_or(Class::Other, Class::Punctuator),
        };
        Spelling { text: self.hashes.token(text), class, stretch: 0, is_written: false }
    }
}

/// It lasts as long as a unit's symbols and passages do, and cuts each passage once.
#[derive(Default)]
pub(super) struct Cutter {
    spellings: Words<Spelling>,
    /// The number of the stretch at hand, and that of the last before this unit.
    stretch: u32,
    last_units_stretch: u32,
    /// By their numbers.
    passages: Vec<Option<Cuts>>,
    /// By [`Keeping`].
    lists: [Lists; 2],
}

impl Cutter {
    /// The cuts of each run of a new unit. Each of its spellings then has a word.
    pub(super) fn cut_unit(&mut self, unit: Transcript<'_>, speller: Speller<'_>) -> Vec<Cuts> {
        self.lists[Keeping::WithUnit as usize] = Lists::default();
        self.last_units_stretch = self.stretch;
        let mut progress = Progress::default();
        let cut_next = |run: Run<'_>| {
            let cuts = match run.number().map(|it| (it, self.passages.get(it))) {
                Some((_, Some(Some(known)))) if known.start == progress => known.clone(),
                Some((number, None | Some(None))) => {
                    let cuts = self.cut(run, progress, Keeping::WithPassage, speller);
                    self.passages.resize(self.passages.len().max(number + 1), None);
                    self.passages[number].insert(cuts).clone()
                }
                _ => self.cut(run, progress, Keeping::WithUnit, speller),
            };
            let kind = |index| run.tokens().nth(index).map_or(TokenKind::Other, |it| it.kind);
            for &(index, symbol) in run.counted() {
                self.spellings.enter(symbol, || speller.spelling(symbol, kind(index)));
            }
            progress = cuts.end;
            cuts
        };
        unit.runs().map(cut_next).collect()
    }

    #[inline(never)]
    fn cut(
        &mut self,
        run: Run<'_>,
        start: Progress,
        keeping: Keeping,
        speller: Speller<'_>,
    ) -> Cuts {
        let (Self { spellings, stretch, lists, .. }, mut tokens) = (self, run.tokens());
        let Lists { pieces, mentions } = &mut lists[keeping as usize];
        let (first_piece, first_mention) = (pieces.len() as u32, mentions.len() as u32);
        let (mut end, mut next, mut counted) = (start, 0, run.counted());
        let blank = speller.hashes.token(b"");
        *stretch += 1;
        while tokens.len() > 0 {
            let (before, mut ending) = ((next, mentions.len(), counted.len()), Ending::Open);
            let mut text = TextHash::EMPTY;
            while ending == Ending::Open
                && let Some(token) = tokens.next()
            {
                let (word, spelling) =
                    spellings.enter(token.symbol, || speller.spelling(token.symbol, token.kind));
                let mut own = spelling.text;
                if let [(at, _), later @ ..] = counted
                    && *at == next
                {
                    let is_name = token.kind == TokenKind::Identifier;
                    mentions.push(if is_name { Word::COUNTED_NAME } else { Word::COUNTED_OTHER });
                    (counted, own) = (later, blank);
                } else if spelling.class == Class::Name {
                    spelling.is_written |= keeping == Keeping::WithPassage || end.awaits_member;
                    if !end.awaits_member
                        && std::mem::replace(&mut spelling.stretch, *stretch) != *stretch
                    {
                        mentions.push(word);
                    }
                }
                (text, ending, next) =
                    (speller.hashes.append(text, own), end.pass(spelling.class), next + 1);
            }
            let (tokens, mentions) = ((next - before.0) as u32, (mentions.len() - before.1) as u32);
            let has_counted = counted.len() < before.2;
            pieces.push(Piece { tokens, mentions, text, ending, has_counted });
            *stretch += u32::from(ending == Ending::Declaration);
        }
        Cuts { start, end, keeping, pieces: first_piece..pieces.len() as u32, first_mention }
    }

    /// Each with its mentions.
    #[inline]
    pub(super) fn pieces(&self, cuts: &Cuts) -> impl Iterator<Item = (&Piece, &[Word])> {
        let Lists { pieces, mentions } = &self.lists[cuts.keeping as usize];
        let mut rest = &mentions[cuts.first_mention as usize..];
        pieces[cuts.pieces.start as usize..cuts.pieces.end as usize].iter().map(move |piece| {
            let own;
            (own, rest) = rest.split_at(piece.mentions as usize);
            (piece, own)
        })
    }

    /// The number of different words.
    pub(super) fn word_count(&self) -> usize {
        self.spellings.entries().len()
    }

    #[inline]
    pub(super) fn word(&self, symbol: Symbol) -> Option<Word> {
        self.spellings.find(symbol)
    }

    /// Whether the unit may have it as a name, other than in a counted token.
    pub(super) fn may_be_written(&self, word: Word) -> bool {
        let Spelling { stretch, is_written, .. } = self.spellings[word];
        is_written || stretch > self.last_units_stretch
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
