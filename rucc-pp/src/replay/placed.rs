//! Gives the tokens of a passage the locations that they have in one unit.

use std::ops::Range;

use rucc_lex::{Location, SourceMap, Symbol, Token};

use super::tokens::{Call, Fed, Kept, Spot};
use crate::feed::Feed;
use crate::macros::Need;
use crate::unit::{Batch, Unit};

/// A passage in one unit. Its expansions enter the unit's map only as its tokens are handed over.
pub(super) struct Placed {
    start: Location,
    /// Where its parts of the [`Lists`] start. It has no calls there until a token is handed over.
    definitions: usize,
    calls: Option<usize>,
    counted: Range<usize>,
    /// It is the passage's, at hand for a reader of many.
    pub(super) origin: u64,
}

/// Those of many [`Placed`].
#[derive(Default)]
pub(super) struct Lists {
    /// Where each macro that one needs is defined.
    definitions: Vec<Location>,
    /// Each call that the map has.
    calls: Vec<Option<Made>>,
    /// The index and the symbol of each token that holds a value of the counter.
    counted: Vec<(usize, Symbol)>,
    /// Room for the calls above one token, and for a spelling.
    chain: Vec<usize>,
    spelling: Vec<u8>,
}

/// A call in the terms of one unit.
#[derive(Clone, Copy)]
struct Made {
    name: Symbol,
    definition: Location,
    at: Location,
}

impl Lists {
    /// The passage that starts where `unit` is, with `shift` added to each value of the counter.
    pub(super) fn place(
        &mut self,
        fed: &Fed,
        shift: u64,
        needs: &[Need],
        unit: &mut Unit,
    ) -> Placed {
        let (placed, file) = (self.next(fed, unit), unit.file_start());
        let macros = unit.batch().macros;
        self.definitions.extend(needs.iter().map(|it| it.location(macros).unwrap_or(file)));
        for (at, template) in &fed.counted {
            self.counted.push((*at, macros.intern(template.filled(shift, &mut self.spelling))));
        }
        placed
    }

    /// The passage that `unit` has just read.
    pub(super) fn place_as_recorded(&mut self, fed: &Fed, unit: &Unit) -> Placed {
        let placed = self.next(fed, unit);
        self.definitions.extend(unit.macros().noted_definitions().map(|it| *it.1.start()));
        self.counted.extend(fed.counted.iter().map(|&(at, _)| (at, fed.tokens[at].symbol)));
        placed
    }

    /// One whose lists are about to be added.
    fn next(&self, fed: &Fed, unit: &Unit) -> Placed {
        Placed {
            start: unit.file_start().advanced(fed.start as usize),
            definitions: self.definitions.len(),
            calls: None,
            counted: self.counted.len()..self.counted.len() + fed.counted.len(),
            origin: fed.origin,
        }
    }

    #[inline]
    pub(super) fn counted(&self, passage: &Placed) -> &[(usize, Symbol)] {
        &self.counted[passage.counted.clone()]
    }

    /// Hands over the tokens of `passage` in `range`.
    pub(super) fn feed(
        &mut self,
        (passage, fed): (&mut Placed, &Fed),
        range: Range<usize>,
        unit: &mut Unit,
        to: &mut impl Feed,
    ) {
        let Batch { macros, reporter, .. } = unit.batch();
        let Self { definitions, calls, counted, chain, .. } = self;
        let first_call = *passage.calls.get_or_insert_with(|| {
            calls.resize(calls.len() + fed.calls.len(), None);
            calls.len() - fed.calls.len()
        });
        let mut placer = Placer {
            fed,
            start: passage.start,
            definitions: &definitions[passage.definitions..],
            calls: &mut calls[first_call..],
            sources: reporter.sources_mut(),
            chain,
        };
        let counted = &counted[passage.counted.clone()];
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
    chain: &'a mut Vec<usize>,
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
