//! Gives the tokens of a passage the locations that they have in one unit.

use std::ops::Range;

use rucc_lex::{Location, SourceMap, Symbol, Token};

use super::tokens::{Call, Fed, Kept, Spot};
use crate::feed::Feed;
use crate::macros::Need;
use crate::unit::{Batch, Unit};

/// A passage in one unit. Its expansions enter the unit's map only as its tokens are handed over.
#[derive(Debug)]
pub(crate) struct Placed {
    start: Location,
    /// Where each macro that it needs is defined.
    definitions: Box<[Location]>,
    /// The index and the symbol of each token that holds a value of the counter.
    pub(super) counted: Box<[(usize, Symbol)]>,
    /// Each call that the map has.
    calls: Vec<Option<Made>>,
    /// These are the passage's, at hand for a reader of many.
    pub(super) length: usize,
    pub(super) weight: usize,
    pub(super) origin: u64,
}

/// A call in the terms of one unit.
#[derive(Clone, Copy, Debug)]
struct Made {
    name: Symbol,
    definition: Location,
    at: Location,
}

impl Placed {
    /// The passage that starts where `unit` is, with `shift` added to each value of the counter.
    pub(super) fn new(fed: &Fed, shift: u64, needs: &[Need], unit: &mut Unit) -> Self {
        let (file, macros, mut room) = (unit.file_start(), unit.batch().macros, Vec::new());
        let definitions = needs.iter().map(|it| it.location(macros).unwrap_or(file)).collect();
        let counted = fed.counted.iter();
        let counted = counted.map(|(at, it)| (*at, macros.intern(it.filled(shift, &mut room))));
        Self::of(fed, file, definitions, counted.collect())
    }

    /// The passage that `unit` has just read.
    pub(super) fn as_recorded(fed: &Fed, unit: &Unit) -> Self {
        let definitions = unit.macros().noted_definitions().map(|it| *it.1.start()).collect();
        let counted = fed.counted.iter().map(|&(at, _)| (at, fed.tokens[at].symbol));
        Self::of(fed, unit.file_start(), definitions, counted.collect())
    }

    fn of(
        fed: &Fed,
        file: Location,
        definitions: Box<[Location]>,
        counted: Box<[(usize, Symbol)]>,
    ) -> Self {
        let (start, length) = (file.advanced(fed.start as usize), fed.tokens.len());
        let (weight, origin) = (length + fed.expansions, fed.origin);
        Self { start, definitions, counted, calls: Vec::new(), length, weight, origin }
    }

    /// Hands over the tokens in `range`.
    pub(super) fn feed(
        &mut self,
        fed: &Fed,
        range: Range<usize>,
        unit: &mut Unit,
        to: &mut impl Feed,
    ) {
        let Batch { macros, reporter, .. } = unit.batch();
        let Self { start, definitions, counted, calls, .. } = self;
        calls.resize(fed.calls.len(), None);
        let sources = reporter.sources_mut();
        let mut placer =
            Placer { fed, start: *start, definitions, calls, sources, chain: Vec::new() };
        let mut done = range.start;
        let counted = &counted[counted.partition_point(|it| it.0 < range.start)..];
        for &(at, symbol) in counted.iter().take_while(|it| it.0 < range.end) {
            to.tokens(fed.tokens[done..at].iter().map(|it| placer.token(it)), macros.spellings());
            let mut token = placer.token(&fed.tokens[at]);
            token.symbol = symbol;
            to.tokens([token].into_iter(), macros.spellings());
            done = at + 1;
        }
        to.tokens(
            fed.tokens[done..range.end].iter().map(|it| placer.token(it)),
            macros.spellings(),
        );
    }
}

/// Turns the spots of a [`Placed`] into locations.
struct Placer<'a> {
    fed: &'a Fed,
    start: Location,
    definitions: &'a [Location],
    calls: &'a mut [Option<Made>],
    sources: &'a mut SourceMap,
    /// Room for the calls above one token.
    chain: Vec<usize>,
}

impl Placer<'_> {
    #[inline]
    fn token(&mut self, &(mut token): &Kept) -> Token {
        let spot = self.fed.unpack(token.location);
        if let Some(call) = self.missing(spot) {
            self.make(call);
        }
        token.location = self.place(spot);
        token.into()
    }

    /// The call that `spot` is in, if the map lacks it.
    #[inline]
    fn missing(&self, spot: Spot) -> Option<usize> {
        spot.call.map(|it| it as usize).filter(|&it| self.calls[it].is_none())
    }

    /// The location of a spot that has no call missing.
    #[inline]
    fn place(&mut self, Spot { call, offset }: Spot) -> Location {
        let Some(Made { name, definition, at }) = call.and_then(|it| self.calls[it as usize])
        else {
            return self.start.advanced(offset as usize);
        };
        let added = self.sources.add_expansion(name, definition.advanced(offset as usize), at);
        added.expect("a passage is taken only if the map has room")
    }

    /// Puts a call in the map, after those above it.
    #[inline(never)]
    fn make(&mut self, mut index: usize) {
        loop {
            let Call { name, need, at } = self.fed.calls[index];
            let at = self.fed.unpack(at);
            if let Some(outer) = self.missing(at) {
                self.chain.push(std::mem::replace(&mut index, outer));
                continue;
            }
            let definition = need.map_or(self.start, |it| self.definitions[usize::from(it)]);
            self.calls[index] = Some(Made { name, definition, at: self.place(at) });
            let Some(inner) = self.chain.pop() else { return };
            index = inner;
        }
    }
}
