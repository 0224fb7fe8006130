//! Keeps the tokens that a passage gave a parser, and gives them again in another unit.
//!
//! Symbols last from unit to unit, but locations do not. So each is kept as a distance from something
//! that the next unit has too: the file's start, the passage's first expansion, or the definition of
//! the macro that a token came from. That definition has the same text there, wherever it stands.

use std::ops::RangeInclusive;

use foldhash::HashMap;
use rucc_lex::{Expansion, Location, Symbol, Token};

use crate::counter::Template;
use crate::feed::{Feed, asides};
use crate::unit::{Batch, Unit};

/// One macro call can give any number of tokens. A passage with more than this is not kept.
const MOST_TOKENS: usize = 1 << 18;

/// Set in a distance that does not count from the file's start.
const ELSEWHERE: u32 = 1 << 31;

/// What distances count from, in one unit.
#[derive(Clone, Copy)]
struct Anchors {
    file: Location,
    first_expansion: Location,
}

impl Anchors {
    fn of(unit: &Unit) -> Self {
        Self {
            file: unit.file_start(),
            first_expansion: unit.reporter().sources().next_expansion(),
        }
    }

    /// The location at `distance`. `elsewhere` is the anchor that is not the file's start.
    #[inline]
    fn place(self, distance: Location, elsewhere: Location) -> Location {
        let anchor = if distance.to_bits() & ELSEWHERE == 0 { self.file } else { elsewhere };
        anchor.advanced((distance.to_bits() & !ELSEWHERE) as usize)
    }
}

/// The distance from `anchor` to `location`, with a `flag`.
fn distance(anchor: Location, location: Location, flag: u32) -> Location {
    Location::from_bits((location.to_bits() - anchor.to_bits()) | flag)
}

/// What a passage gave a parser. Each location in it is a distance.
#[derive(Debug)]
pub(crate) struct Fed {
    tokens: Box<[Token]>,
    /// The index and the spelling of each token that holds a value of the counter.
    counted: Box<[(usize, Template)]>,
    expansions: Box<[Expansion]>,
}

/// A [`Fed`] in the making, which still has the unit's locations.
pub(super) struct Capture {
    anchors: Anchors,
    start: Location,
    tokens: Vec<Token>,
    counted: Vec<(usize, Template)>,
}

impl Capture {
    pub(super) fn new(unit: &Unit) -> Self {
        let anchors = Anchors::of(unit);
        let start = anchors.file.advanced(unit.position().1);
        Self { anchors, start, tokens: Vec::new(), counted: Vec::new() }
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
        self.tokens.extend(unit.pieces().iter().map(|piece| piece.token()));
    }

    /// Returns `None` if a location has no anchor.
    pub(super) fn finish(self, unit: &Unit) -> Option<Fed> {
        let Self { anchors, start, mut tokens, counted } = self;
        let own: RangeInclusive<_> = start..=anchors.file.advanced(unit.position().1);
        let in_file = |at| own.contains(&at).then(|| distance(anchors.file, at, 0));
        let in_passage = |at| match at >= anchors.first_expansion {
            true => Some(distance(anchors.first_expansion, at, ELSEWHERE)),
            false => in_file(at),
        };
        for token in &mut tokens {
            token.location = in_passage(token.location)?;
        }
        let earlier: HashMap<_, _> = unit.macros().noted_definitions().collect();
        let in_definition = |name, at| {
            let text = earlier.get(&name).filter(|text| text.contains(&at))?;
            Some(distance(*text.start(), at, ELSEWHERE))
        };
        let mut expansions =
            Box::<[_]>::from(unit.reporter().sources().expansions_from(anchors.first_expansion));
        for it in &mut expansions {
            it.call = in_passage(it.call)?;
            it.spelling = in_file(it.spelling).or_else(|| in_definition(it.name, it.spelling))?;
        }
        Some(Fed { tokens: tokens.into(), counted: counted.into(), expansions })
    }
}

impl Fed {
    /// Roughly how many bytes it takes, beside its own.
    pub(super) fn size(&self) -> usize {
        let counted = self.counted.iter().map(|it| size_of_val(it) + it.1.size());
        size_of_val(&*self.tokens) + size_of_val(&*self.expansions) + counted.sum::<usize>()
    }

    pub(super) fn has_room_in(&self, unit: &Unit) -> bool {
        unit.reporter().sources().has_room_for(self.expansions.len())
    }

    /// Hands the tokens over, with `shift` added to each value of the counter.
    pub(super) fn feed_again(&self, shift: u64, unit: &mut Unit, to: &mut impl Feed) {
        let anchors = Anchors::of(unit);
        let Batch { macros, reporter, .. } = unit.batch();
        // Most tokens come from the same macro as the one before.
        let (mut name, mut definition) = (Symbol::EMPTY, anchors.file);
        reporter.sources_mut().add_expansions(self.expansions.iter().map(|&(mut it)| {
            if it.name != name
                && let Some(id) = macros.binding(it.name).id()
            {
                (name, definition) = (it.name, macros.definition(id).location());
            }
            it.spelling = anchors.place(it.spelling, definition);
            it.call = anchors.place(it.call, anchors.first_expansion);
            it
        }));
        let placed = |&(mut token): &Token| {
            token.location = anchors.place(token.location, anchors.first_expansion);
            token
        };
        let (mut done, mut spelling) = (0, Vec::new());
        for (at, template) in &self.counted {
            to.tokens(self.tokens[done..*at].iter().map(placed), macros.spellings());
            let mut token = placed(&self.tokens[*at]);
            token.symbol = macros.intern(template.filled(shift, &mut spelling));
            to.tokens([token].into_iter(), macros.spellings());
            done = at + 1;
        }
        to.tokens(self.tokens[done..].iter().map(placed), macros.spellings());
    }
}
