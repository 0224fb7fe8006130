//! Keeps the tokens that a passage gave a parser, in terms that hold in another unit.
//!
//! Symbols last from unit to unit, but locations do not. So each is kept as a distance from something that the next unit has
//! too: the file's start, or the definition of the macro that a token came from. That definition has the same text there,
//! wherever it stands.

use std::collections::hash_map::Entry;
use std::hash::{BuildHasher, Hash, Hasher};
use std::ops::RangeInclusive;
use std::sync::Arc;

use foldhash::quality::FixedState;
use foldhash::{HashMap, HashMapExt};
use rucc_lex::{Expansion, Location, SourceMap, Symbol, Token, TokenFlags, TokenKind};

use crate::counter::Template;
use crate::feed::asides;
use crate::unit::Unit;

/// One macro call can give any number of tokens. A passage with more than this is not kept.
const MOST_TOKENS: usize = 1 << 18;

/// Set in a packed [`Spot`] that is in a macro.
const IN_MACRO: u32 = 1 << 31;

/// A token without its flags, and without padding: these are most of a project's memory.
#[derive(Clone, Copy)]
#[repr(C, packed)]
pub(super) struct Kept {
    pub(super) symbol: Symbol,
    pub(super) location: Location,
    pub(super) kind: TokenKind,
}

impl From<Token> for Kept {
    #[inline]
    fn from(Token { kind, symbol, location, .. }: Token) -> Self {
        Self { symbol, location, kind }
    }
}

impl From<Kept> for Token {
    #[inline]
    fn from(Kept { symbol, location, kind }: Kept) -> Self {
        Self::new(kind, TokenFlags::empty(), symbol, location)
    }
}

/// Where a token is written. It is packed into the room of a location.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    /// The index of the call that it came out of.
    pub(super) call: Option<u32>,
    /// From the start of that macro's definition, or else of the passage.
    pub(super) offset: u32,
}

/// A call of a macro.
#[derive(Clone, Copy)]
pub(super) struct Call<At> {
    pub(super) name: Symbol,
    /// The index of its definition among those that the passage needs, unless that is the passage's own.
    pub(super) need: Option<u16>,
    /// Where its name is written.
    pub(super) at: At,
}

/// What a passage gave a parser. Each location in it is a packed [`Spot`].
pub(crate) struct Fed {
    pub(super) tokens: Box<[Kept]>,
    /// The index and the spelling of each token that holds a value of the counter.
    pub(super) counted: Box<[(usize, Template)]>,
    pub(super) calls: Box<[Call<Location>]>,
    /// How many of the lowest bits of a spot in a macro are its offset.
    offset_bits: u32,
    /// Where the passage starts in its file.
    pub(super) start: u32,
    /// How many records of the source map it stands for.
    pub(super) expansions: usize,
    /// A hash of where its tokens are written, and of the macros that they came through.
    pub(super) origin: u64,
}

impl Fed {
    /// Roughly how many bytes it takes, beside its own. A parser's memo is taken to be a third of the tokens.
    pub(super) fn size(&self) -> usize {
        let counted = self.counted.iter().map(|it| size_of_val(it) + it.1.size());
        size_of_val(&*self.tokens) * 4 / 3 + size_of_val(&*self.calls) + counted.sum::<usize>()
    }

    #[inline]
    pub(super) fn unpack(&self, spot: Location) -> Spot {
        match spot.to_bits().checked_sub(IN_MACRO) {
            Some(bits) => Spot {
                call: Some(bits >> self.offset_bits),
                offset: bits & !(u32::MAX << self.offset_bits),
            },
            None => Spot { call: None, offset: spot.to_bits() },
        }
    }
}

impl Spot {
    #[inline]
    fn packed(self, offset_bits: u32) -> Location {
        Location::from_bits(self.call.map_or(0, |it| IN_MACRO | it << offset_bits) | self.offset)
    }
}

/// A [`Fed`] in the making, which still has the unit's locations.
pub(super) struct Capture {
    start: Location,
    tokens: Vec<Kept>,
    counted: Vec<(usize, Template)>,
}

impl Capture {
    pub(super) fn new(unit: &Unit) -> Self {
        let start = unit.file_start().advanced(unit.position().1);
        Self { start, tokens: Vec::new(), counted: Vec::new() }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.tokens.is_empty()
    }

    /// Adds the unit's last batch, or spoils the passage.
    pub(super) fn add_batch(&mut self, unit: &Unit) {
        if asides(unit.events(), unit.macros()).next().is_some() || self.tokens.len() > MOST_TOKENS
        {
            unit.journal().stop();
        }
        if !unit.journal().is_on() {
            return;
        }
        let pieces = unit.pieces().iter().zip(self.tokens.len()..);
        self.counted.extend(pieces.filter(|(piece, _)| piece.tag().is_some()).map(
            |(&piece, at)| {
                (at, unit.counter().template(unit.macros().spelling(piece.symbol), &[(0, piece)]))
            },
        ));
        self.tokens.extend(unit.pieces().iter().map(|piece| Kept::from(piece.token())));
    }

    /// Returns `None` if a location has no anchor, or its spot does not fit the room.
    pub(super) fn finish(self, first_expansion: Location, unit: &Unit) -> Option<Fed> {
        let Self { start, mut tokens, counted } = self;
        let (sources, (file, end)) = (unit.reporter().sources(), unit.position());
        let expansions = sources.expansions_from(first_expansion);
        let mut survey = Survey {
            own: start..=unit.file_start().advanced(end),
            first_expansion,
            needs: unit.macros().noted_definitions().collect(),
            spots: Vec::with_capacity(expansions.len()),
            calls: Vec::new(),
        };
        survey.read(expansions)?;
        let longest = survey.spots.iter().map(|it| it.offset).max().unwrap_or(0);
        let offset_bits = u32::BITS - longest.leading_zeros();
        if (survey.calls.len() as u64) << offset_bits > IN_MACRO.into() {
            return None;
        }

        let mut origin = FixedState::default().build_hasher();
        let offset = start.to_bits() - unit.file_start().to_bits();
        (Arc::as_ptr(file), offset, sources.label(start).kind, offset_bits).hash(&mut origin);
        for token in &mut tokens {
            let spot = survey.spot(token.location)?.packed(offset_bits);
            spot.hash(&mut origin);
            token.location = spot;
        }
        let mut texts = vec![None; survey.needs.len()];
        let calls = survey.calls.iter().map(|&Call { name, need, at }| {
            let (at, index) = (at.packed(offset_bits), need.map(usize::from));
            let text =
                |it: usize| *texts[it].get_or_insert_with(|| hash_of(&survey.needs[it].1, sources));
            (at, index.map(text)).hash(&mut origin);
            Call { name, need, at }
        });
        Some(Fed {
            calls: calls.collect(),
            tokens: tokens.into(),
            counted: counted.into(),
            offset_bits,
            start: offset,
            expansions: expansions.len(),
            origin: origin.finish(),
        })
    }
}

/// That of a definition's text, and of whose code it is.
fn hash_of(text: &RangeInclusive<Location>, sources: &SourceMap) -> u64 {
    let ((file, offset), label) = (sources.file(*text.start()), sources.label(*text.start()));
    let length = (text.end().to_bits() - text.start().to_bits()) as usize;
    let spelling = &file.text()[offset..][..length];
    FixedState::default().hash_one((spelling, label.kind, label.line.is_some()))
}

/// Finds the calls of a passage, and the spot of each record that the source map has for it.
struct Survey {
    /// The passage's text.
    own: RangeInclusive<Location>,
    first_expansion: Location,
    /// The macros that it needs, with their texts.
    needs: Vec<(Symbol, RangeInclusive<Location>)>,
    calls: Vec<Call<Spot>>,
    spots: Vec<Spot>,
}

impl Survey {
    /// That of a location in the passage, or in one of the records that have been read.
    #[inline]
    fn spot(&self, location: Location) -> Option<Spot> {
        match location.to_bits().checked_sub(self.first_expansion.to_bits()) {
            Some(index) => self.spots.get(index as usize).copied(),
            None => Some(Spot { call: None, offset: offset_in(&self.own, location)? }),
        }
    }

    fn read(&mut self, expansions: &[Expansion]) -> Option<()> {
        let needs: HashMap<_, _> = self.needs.iter().map(|it| it.0).zip(0_usize..).collect();
        let mut numbers = HashMap::with_capacity(expansions.len() / 4);
        for run in expansions.chunk_by(|a, b| (a.call, a.name) == (b.call, b.name)) {
            let Expansion { name, spelling, call, .. } = run[0];
            let number = match numbers.entry(call) {
                Entry::Occupied(known) => *known.get(),
                Entry::Vacant(room) => {
                    let need = match self.own.contains(&spelling) {
                        true => None,
                        false => Some(u16::try_from(*needs.get(&name)?).ok()?),
                    };
                    self.calls.push(Call { name, need, at: self.spot(call)? });
                    *room.insert(self.calls.len() as u32 - 1)
                }
            };
            let known = Some(self.calls[number as usize]).filter(|it| it.name == name)?;
            let text = known.need.map_or(&self.own, |it| &self.needs[usize::from(it)].1);
            for it in run {
                self.spots.push(Spot { call: Some(number), offset: offset_in(text, it.spelling)? });
            }
        }
        Some(())
    }
}

#[inline]
fn offset_in(text: &RangeInclusive<Location>, location: Location) -> Option<u32> {
    text.contains(&location).then(|| location.to_bits() - text.start().to_bits())
}
