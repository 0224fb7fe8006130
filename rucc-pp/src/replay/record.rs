//! All the tokens of a unit, with each passage left where it is kept.

use std::any::Any;
use std::ops::Range;

use rucc_lex::{Location, Symbol, Symbols, Token};

use super::taker::Receiver;
use super::tokens::Placed;
use crate::feed::{Aside, Feed};
use crate::unit::Unit;

/// Tokens in a row, from the position `start` in the unit to that of the next part.
#[derive(Debug)]
struct Part {
    start: usize,
    source: Source,
}

#[derive(Debug)]
enum Source {
    /// They start at this index of [`Record::own`].
    Own(usize),
    Passage(Placed),
}

#[derive(Debug, Default)]
pub(crate) struct Record {
    /// None is empty.
    parts: Vec<Part>,
    /// The tokens that are in no passage.
    own: Vec<Token>,
    /// Each with the number of tokens before it.
    asides: Vec<(usize, Aside)>,
    length: usize,
    /// The tokens of the passages, and the steps of their expansions.
    weight: usize,
}

impl Record {
    /// How many tokens and steps of expansion it stands for.
    pub(crate) fn weight(&self) -> usize {
        self.own.len() + self.weight
    }

    pub(crate) fn len(&self) -> usize {
        self.length
    }

    pub(crate) fn asides(&self) -> &[(usize, Aside)] {
        &self.asides
    }

    fn end_of(&self, part: usize) -> usize {
        self.parts.get(part + 1).map_or(self.length, |next| next.start)
    }

    pub(crate) fn runs(&self) -> impl Iterator<Item = Run<'_>> {
        self.parts.iter().enumerate().map(|(index, part)| match &part.source {
            &Source::Own(first) => {
                Run { tokens: &self.own[first..][..self.end_of(index) - part.start], passage: None }
            }
            Source::Passage(passage) => Run { tokens: &passage.fed.tokens, passage: Some(passage) },
        })
    }

    /// Hands over the tokens in `range`.
    pub(crate) fn feed(&mut self, mut range: Range<usize>, unit: &mut Unit, to: &mut impl Feed) {
        let mut index = self.parts.partition_point(|it| it.start <= range.start);
        while !range.is_empty() {
            let (end, part) = (self.end_of(index - 1).min(range.end), &mut self.parts[index - 1]);
            let within = range.start - part.start..end - part.start;
            match &mut part.source {
                Source::Own(first) => {
                    to.tokens(self.own[*first..][within].iter().copied(), unit.macros().spellings())
                }
                Source::Passage(passage) => passage.feed(within, unit, to),
            }
            (range.start, index) = (end, index + 1);
        }
    }

    fn add(&mut self, passage: Placed) {
        let count = passage.fed.tokens.len();
        if count > 0 {
            self.weight += passage.fed.weight();
            self.parts.push(Part { start: self.length, source: Source::Passage(passage) });
            self.length += count;
        }
    }
}

impl Feed for Record {
    fn wants_definitions(&self) -> bool {
        false
    }

    fn tokens(&mut self, tokens: impl Iterator<Item = Token>, _: &Symbols) {
        let first = self.own.len();
        self.own.extend(tokens);
        if self.own.len() > first
            && !matches!(self.parts.last(), Some(Part { source: Source::Own(_), .. }))
        {
            self.parts.push(Part { start: self.length, source: Source::Own(first) });
        }
        self.length += self.own.len() - first;
    }

    fn aside(&mut self, aside: Aside) {
        self.asides.push((self.length, aside));
    }
}

impl Receiver for Record {
    fn parser(&mut self) -> &mut impl Feed {
        self
    }

    fn recorded(&mut self, passage: Placed, first: Location, unit: &mut Unit) {
        // The unit is now as if it had replayed the passage.
        unit.batch().reporter.sources_mut().forget_expansions(first);
        let count = passage.fed.tokens.len();
        self.own.truncate(self.own.len() - count);
        self.length -= count;
        self.parts.pop_if(|it| it.start == self.length);
        self.add(passage);
    }

    fn replayed(&mut self, passage: Placed, _: &mut Unit) {
        self.add(passage);
    }
}

/// Some tokens in a row.
#[derive(Clone, Copy, Debug)]
pub struct Run<'a> {
    tokens: &'a [Token],
    passage: Option<&'a Placed>,
}

impl<'a> Run<'a> {
    /// Their locations mean nothing, nor do the symbols of the [counted](Self::counted) ones.
    pub fn tokens(self) -> &'a [Token] {
        self.tokens
    }

    /// The index and the symbol of each token of a passage that holds a value of `__COUNTER__`.
    pub fn counted(self) -> &'a [(usize, Symbol)] {
        self.passage.map_or(&[], |it| &it.counted)
    }

    /// For a passage: a hash of where its tokens are written, and of the macros that they came through.
    pub fn origin(self) -> Option<u64> {
        self.passage.map(|it| it.fed.origin)
    }

    /// For a passage: what `make` gave when that was first asked, in any unit that has the same symbols.
    pub fn memo<T: Any + Send + Sync>(self, make: impl FnOnce() -> T) -> Option<&'a T> {
        self.passage?.fed.memo.get_or_init(|| Box::new(make())).downcast_ref()
    }
}
