//! All the tokens of a unit, with each passage left where it is kept.

use std::fmt;
use std::ops::Range;

use rucc_lex::{Location, Symbol, Symbols, Token};

use super::passages::Passages;
use super::placed::{Lists, Placed};
use super::taker::{Receiver, Replay};
use super::tokens::{Fed, Kept};
use crate::feed::{Aside, Feed};
use crate::unit::Unit;

/// Where each part of a unit starts, and last where the unit ends. No part is empty.
struct Starts(Vec<usize>);

impl Default for Starts {
    fn default() -> Self {
        Self(vec![0])
    }
}

impl Starts {
    fn end(&self) -> usize {
        self.0[self.0.len() - 1]
    }

    fn length_of(&self, part: usize) -> usize {
        self.0[part + 1] - self.0[part]
    }

    /// The parts that `range` lies in, each with the range of its own tokens.
    #[inline]
    fn stretches(&self, range: Range<usize>) -> impl Iterator<Item = (usize, Range<usize>)> {
        let first = self.0.partition_point(|&it| it <= range.start) - 1;
        let within = move |(part, ends): (usize, &[usize])| {
            let (start, end) = (range.start.max(ends[0]), range.end.min(ends[1]));
            (start < end).then(|| (part, start - ends[0]..end - ends[0]))
        };
        (first..).zip(self.0[first..].windows(2)).map_while(within)
    }
}

/// Where the tokens of a part are.
enum Source {
    /// They start at this index of [`Record::own`].
    Own(usize),
    /// With its number.
    Passage(usize, Placed),
}

#[derive(Default)]
pub(crate) struct Record {
    starts: Starts,
    /// By part.
    sources: Vec<Source>,
    lists: Lists,
    /// The tokens that are in no passage.
    own: Vec<Kept>,
    /// Each with the number of tokens before it.
    asides: Vec<(usize, Aside)>,
    /// The tokens of the passages, and the steps of their expansions.
    weight: usize,
}

impl Record {
    /// How many tokens and steps of expansion it stands for.
    pub(crate) fn weight(&self) -> usize {
        self.own.len() + self.weight
    }

    pub(crate) fn len(&self) -> usize {
        self.starts.end()
    }

    pub(crate) fn asides(&self) -> &[(usize, Aside)] {
        &self.asides
    }

    /// Hands over the tokens in `range`.
    pub(super) fn feed(
        &mut self,
        range: Range<usize>,
        passages: &Passages,
        unit: &mut Unit,
        to: &mut impl Feed,
    ) {
        for (part, within) in self.starts.stretches(range) {
            match &mut self.sources[part] {
                Source::Own(first) => to.tokens(
                    self.own[*first..][within].iter().map(|&it| it.into()),
                    unit.macros().spellings(),
                ),
                Source::Passage(number, passage) => {
                    self.lists.feed((passage, fed(passages, *number)), within, unit, to)
                }
            }
        }
    }

    fn add(&mut self, number: usize, fed: &Fed, passage: Placed) {
        self.weight += fed.tokens.len() + fed.expansions;
        self.add_part(fed.tokens.len(), Source::Passage(number, passage));
    }

    fn add_part(&mut self, length: usize, source: Source) {
        self.starts.0.push(self.len() + length);
        self.sources.push(source);
    }

    /// Takes off the last part if its tokens are in no passage. Returns where they start among the own ones.
    fn take_own_part(&mut self) -> Option<usize> {
        let &Source::Own(first) = self.sources.last()? else { return None };
        self.sources.pop();
        self.starts.0.pop();
        Some(first)
    }

    /// Has `change` work on the end of the own tokens.
    fn change_own(&mut self, change: impl FnOnce(&mut Vec<Kept>)) {
        let first = self.take_own_part().unwrap_or(self.own.len());
        change(&mut self.own);
        if self.own.len() > first {
            self.add_part(self.own.len() - first, Source::Own(first));
        }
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
        self.change_own(|own| own.extend(tokens.map(Kept::from)));
    }

    fn aside(&mut self, aside: Aside) {
        self.asides.push((self.len(), aside));
    }
}

impl Receiver for Record {
    fn parser(&mut self) -> &mut impl Feed {
        self
    }

    fn recorded(&mut self, number: usize, fed: &Fed, first: Location, unit: &mut Unit) {
        // The unit is now as if it had replayed the passage.
        unit.batch().reporter.sources_mut().forget_expansions(first);
        self.change_own(|own| own.truncate(own.len() - fed.tokens.len()));
        let placed = self.lists.place_as_recorded(fed, unit);
        self.add(number, fed, placed);
    }

    fn replayed(&mut self, passage: Replay<'_>, fed: &Fed, unit: &mut Unit) {
        let placed = self.lists.place(fed, passage.shift, passage.needs, unit);
        self.add(passage.number, fed, placed);
    }
}

/// The tokens of a unit of a project.
#[derive(Clone, Copy)]
pub struct Transcript<'a> {
    pub(super) record: &'a Record,
    pub(super) passages: &'a Passages,
}

impl fmt::Debug for Transcript<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Transcript").finish_non_exhaustive()
    }
}

impl<'a> Transcript<'a> {
    /// The number of tokens.
    pub fn count(self) -> usize {
        self.record.len()
    }

    /// All the tokens, in order.
    pub fn runs(self) -> impl Iterator<Item = Run<'a>> {
        (0..self.record.sources.len()).map(move |index| Run { all: self, index })
    }

    /// The tokens in `range`, as [`Run::tokens`] gives them.
    #[inline]
    pub fn between(self, range: Range<usize>) -> impl Iterator<Item = Token> {
        self.record.starts.stretches(range).flat_map(move |(index, within)| {
            Run { all: self, index }.kept()[within].iter().map(|&it| it.into())
        })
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
        self.kept().iter().map(|&it| it.into())
    }

    #[inline]
    fn kept(self) -> &'a [Kept] {
        let Transcript { record, passages } = self.all;
        match record.sources[self.index] {
            Source::Own(first) => &record.own[first..][..record.starts.length_of(self.index)],
            Source::Passage(number, _) => &fed(passages, number).tokens,
        }
    }

    #[inline]
    fn passage(self) -> Option<(usize, &'a Placed)> {
        match &self.all.record.sources[self.index] {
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
        self.passage().map_or(&[], |it| self.all.record.lists.counted(it.1))
    }

    /// For a passage: a hash of where its tokens are written, and of the macros that they came through.
    #[inline]
    pub fn origin(self) -> Option<u64> {
        self.passage().map(|it| it.1.origin)
    }
}
