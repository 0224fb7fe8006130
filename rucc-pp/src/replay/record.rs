//! All the tokens of a unit, with each passage left where it is kept.

use std::ops::Range;

use rucc_lex::{Location, Symbol, Symbols, Token};

use super::passages::Passages;
use super::placed::Placed;
use super::taker::Receiver;
use super::tokens::{Fed, Kept};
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
    /// With its number.
    Passage(usize, Placed),
}

#[derive(Debug, Default)]
pub(crate) struct Record {
    /// None is empty.
    parts: Vec<Part>,
    /// The tokens that are in no passage.
    own: Vec<Kept>,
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

    /// Hands over the tokens in `range`.
    pub(super) fn feed(
        &mut self,
        mut range: Range<usize>,
        passages: &Passages,
        unit: &mut Unit,
        to: &mut impl Feed,
    ) {
        let mut index = self.parts.partition_point(|it| it.start <= range.start);
        while !range.is_empty() {
            let (end, part) = (self.end_of(index - 1).min(range.end), &mut self.parts[index - 1]);
            let within = range.start - part.start..end - part.start;
            match &mut part.source {
                Source::Own(first) => to.tokens(
                    self.own[*first..][within].iter().map(|&it| it.into()),
                    unit.macros().spellings(),
                ),
                Source::Passage(number, passage) => {
                    passage.feed(fed(passages, *number), within, unit, to)
                }
            }
            (range.start, index) = (end, index + 1);
        }
    }

    fn add(&mut self, number: usize, passage: Placed) {
        let start = self.length;
        (self.weight, self.length) = (self.weight + passage.weight, start + passage.length);
        self.parts.push(Part { start, source: Source::Passage(number, passage) });
    }
}

fn fed(passages: &Passages, number: usize) -> &Fed {
    passages.get(number).product.tokens().expect("only a passage with tokens is placed")
}

impl Feed for Record {
    fn wants_definitions(&self) -> bool {
        false
    }

    fn tokens(&mut self, tokens: impl Iterator<Item = Token>, _: &Symbols) {
        let first = self.own.len();
        self.own.extend(tokens.map(Kept::from));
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

    fn recorded(&mut self, number: usize, passage: Placed, first: Location, unit: &mut Unit) {
        // The unit is now as if it had replayed the passage.
        unit.batch().reporter.sources_mut().forget_expansions(first);
        self.own.truncate(self.own.len() - passage.length);
        self.length -= passage.length;
        self.parts.pop_if(|it| it.start == self.length);
        self.add(number, passage);
    }

    fn replayed(&mut self, number: usize, passage: Placed, _: &Fed, _: &mut Unit) {
        self.add(number, passage);
    }
}

/// The tokens of a unit of a project.
#[derive(Clone, Copy, Debug)]
pub struct Transcript<'a> {
    pub(super) record: &'a Record,
    pub(super) passages: &'a Passages,
}

impl<'a> Transcript<'a> {
    /// The number of tokens.
    pub fn count(self) -> usize {
        self.record.length
    }

    /// All the tokens, in order.
    pub fn runs(self) -> impl Iterator<Item = Run<'a>> {
        (0..self.record.parts.len()).map(move |index| Run { all: self, index })
    }

    /// Each with the number of tokens before it.
    pub fn asides(self) -> &'a [(usize, Aside)] {
        &self.record.asides
    }
}

/// Some tokens in a row.
#[derive(Clone, Copy, Debug)]
pub struct Run<'a> {
    all: Transcript<'a>,
    index: usize,
}

impl<'a> Run<'a> {
    /// Their locations mean nothing, nor do the symbols of the [counted](Self::counted) ones.
    #[inline]
    pub fn tokens(self) -> impl ExactSizeIterator<Item = Token> {
        let Transcript { record, passages } = self.all;
        let Part { start, ref source } = record.parts[self.index];
        let kept = match *source {
            Source::Own(first) => &record.own[first..][..record.end_of(self.index) - start],
            Source::Passage(number, _) => &fed(passages, number).tokens,
        };
        kept.iter().map(|&it| it.into())
    }

    #[inline]
    fn passage(self) -> Option<(usize, &'a Placed)> {
        match &self.all.record.parts[self.index].source {
            Source::Own(_) => None,
            Source::Passage(number, placed) => Some((*number, placed)),
        }
    }

    /// For a passage: a small number, which is the same in every unit that has this one's memo.
    #[inline]
    pub fn number(self) -> Option<usize> {
        self.passage().map(|it| it.0)
    }

    /// The index and the symbol of each token of a passage that holds a value of `__COUNTER__`.
    #[inline]
    pub fn counted(self) -> &'a [(usize, Symbol)] {
        self.passage().map_or(&[], |it| &it.1.counted)
    }

    /// For a passage: a hash of where its tokens are written, and of the macros that they came through.
    #[inline]
    pub fn origin(self) -> Option<u64> {
        self.passage().map(|it| it.1.origin)
    }
}
