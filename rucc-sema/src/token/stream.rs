//! The tokens that the preprocessor has handed over and the parser has not yet passed.

use rucc_compiler::Conduct;
use std::collections::VecDeque;

use rucc_lex::{Location, Symbol, Symbols, Token, TokenKind};
use rucc_pp::{Aside, Feed, Supply};

use super::kind::{Kind, Lexeme};
use super::kinds::Kinds;

/// How far the parser looks past the current token.
const LOOKAHEAD: usize = 3;

/// The parser is called to attend at each multiple of this many tokens, wherever batches end.
const MILE: usize = 1024;

/// What happens between two tokens.
pub(crate) enum Event {
    Aside(Aside),
    Stray(Token),
}

pub(crate) struct Tokens {
    buffer: Vec<Lexeme>,
    /// The index of the current token.
    next: usize,
    /// From this index on, there is an event to deal with or the buffer needs more.
    limit: usize,
    /// How many tokens have been dropped from the front of the buffer.
    dropped: usize,
    /// Each with the number of tokens before it.
    events: VecDeque<(usize, Event)>,
    /// The index of the first [`Kind::End`], once it is there.
    end: Option<usize>,
    kinds: Kinds,
    wants_definitions: bool,
}

impl Tokens {
    pub(crate) fn new(conduct: &Conduct, wants_definitions: bool) -> Self {
        let kinds = Kinds::new(conduct);
        let (buffer, next, limit, dropped, events, end) = Default::default();
        Self { buffer, next, limit, dropped, events, end, kinds, wants_definitions }
    }

    #[cfg(feature = "fast")]
    pub(crate) fn kinds(&mut self) -> &mut Kinds {
        &mut self.kinds
    }

    /// Starts again on `tokens`, which are all that there is.
    pub(crate) fn replace(&mut self, tokens: &[Lexeme]) {
        self.buffer.clear();
        self.buffer.extend(tokens);
        self.events.clear();
        self.next = 0;
        self.close();
    }

    /// Drops the tokens from the current one on.
    pub(crate) fn cut(&mut self) {
        self.buffer.truncate(self.next);
        self.events.clear();
        self.close();
    }

    fn close(&mut self) {
        let location = self.buffer.last().map_or(Location::from_bits(0), |last| last.location);
        self.end = Some(self.buffer.len());
        self.buffer
            .extend([Lexeme { kind: Kind::End, symbol: Symbol::EMPTY, location }; LOOKAHEAD + 1]);
        self.limit = 0;
    }

    /// The token `distance` after the current one.
    #[inline]
    pub(crate) fn ahead(&self, distance: usize) -> Lexeme {
        self.buffer[self.next + distance]
    }

    /// Moves on. Returns whether [`Self::refill`] and [`Self::due`] are to be called.
    #[inline]
    pub(crate) fn step(&mut self) -> bool {
        self.next += 1;
        self.next >= self.limit
    }

    /// The number of tokens before the current one.
    pub(crate) fn position(&self) -> usize {
        self.dropped + self.next
    }

    pub(crate) fn is_at_milestone(&self) -> bool {
        self.position().is_multiple_of(MILE)
    }

    /// Sees to it that the parser can look ahead.
    pub(crate) fn refill(&mut self, unit: &mut Supply<'_>) {
        if self.end.is_none() && self.next + LOOKAHEAD >= self.buffer.len() {
            // The token before stays, as the place of the end of the unit.
            let passed = self.next.saturating_sub(1);
            self.buffer.drain(..passed);
            (self.dropped, self.next) = (self.dropped + passed, self.next - passed);
        }
        while self.end.is_none() && self.next + LOOKAHEAD >= self.buffer.len() {
            self.take_more(unit);
        }
        self.next = self.next.min(self.end.unwrap_or(usize::MAX));
    }

    fn take_more(&mut self, unit: &mut Supply<'_>) {
        let known = self.buffer.len().saturating_sub(2).max(self.next);
        let goes_on = unit.feed(self);
        self.kinds.vocabulary.mark_vector_words(&mut self.buffer[known..], unit.symbols());
        if !goes_on {
            self.aside(Aside::Diagnostics(unit.diagnostics().len()));
            self.close();
        }
    }

    /// The bracket that is the current token, with all in it. It passes none of them.
    pub(crate) fn group(&mut self, unit: &mut Supply<'_>) -> &[Lexeme] {
        let (mut last, mut open) = (self.next, 0);
        loop {
            while last >= self.buffer.len() {
                self.take_more(unit);
            }
            open += self.buffer[last].kind.nesting();
            if open <= 0 || self.buffer[last].kind == Kind::End {
                return &self.buffer[self.next..=last];
            }
            last += 1;
        }
    }

    /// The next event that is before token number `position`, with its own position.
    pub(crate) fn due(&mut self, position: usize) -> Option<(usize, Event)> {
        let is_due = self.events.front().is_some_and(|(at, _)| *at < position);
        let event = if is_due { self.events.pop_front() } else { None };
        let next_event =
            self.events.front().map_or(usize::MAX, |(at, _)| at.saturating_sub(self.dropped) + 1);
        let next_milestone = self.next + MILE - self.position() % MILE;
        self.limit = next_event.min(next_milestone).min(self.buffer.len() - LOOKAHEAD);
        event
    }

    fn note(&mut self, event: Event) {
        self.events.push_back((self.dropped + self.buffer.len(), event));
    }

    /// `None` for a comment.
    pub(crate) fn classify(&mut self, token: Token, symbols: &Symbols) -> Option<Lexeme> {
        let kind = self.kinds.known(token).or_else(|| self.kinds.meet(token, symbols))?;
        Some(Lexeme { kind, symbol: token.symbol, location: token.location })
    }

    /// Takes the comments and the strays out of the buffer from `start` on. They are the `misfits`. Testing for them while
    /// the buffer is filled would cost a check 2% more instructions.
    #[cold]
    fn sift(&mut self, start: usize, misfits: Vec<Token>) {
        let mut misfits = misfits.into_iter();
        for lexeme in self.buffer.split_off(start) {
            if lexeme.kind != Kind::Stray {
                self.buffer.push(lexeme);
            } else if let Some(stray) = misfits.next().filter(|it| it.kind != TokenKind::Comment) {
                self.note(Event::Stray(stray));
            }
        }
    }
}

impl Feed for Tokens {
    fn wants_definitions(&self) -> bool {
        self.wants_definitions
    }

    #[inline]
    fn tokens(&mut self, tokens: impl Iterator<Item = Token>, symbols: &Symbols) {
        let (start, mut misfits) = (self.buffer.len(), Vec::new());
        self.buffer.extend(tokens.map(|token| {
            let kind = self.kinds.known(token).unwrap_or_else(|| {
                let kind = self.kinds.meet(token, symbols).unwrap_or(Kind::Stray);
                misfits.extend((kind == Kind::Stray).then_some(token));
                kind
            });
            Lexeme { kind, symbol: token.symbol, location: token.location }
        }));
        if !misfits.is_empty() {
            self.sift(start, misfits);
        }
    }

    fn aside(&mut self, aside: Aside) {
        self.note(Event::Aside(aside));
    }
}
