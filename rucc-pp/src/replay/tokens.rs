//! Keeps the tokens that a passage gave a parser, and gives them again in another unit.
//!
//! Symbols last from unit to unit, but locations do not. So each is kept as a distance from something
//! that the next unit has too: the file's start, the passage's first expansion, or the definition of
//! the macro that a token came from. That definition has the same text there, wherever it stands.

use std::any::Any;
use std::hash::{BuildHasher, Hash, Hasher};
use std::ops::{Range, RangeInclusive};
use std::sync::{Arc, OnceLock};

use foldhash::HashMap;
use foldhash::quality::FixedState;
use rucc_lex::{Location, SourceMap, Symbol, Token};

use crate::counter::Template;
use crate::feed::{Feed, asides};
use crate::unit::{Batch, Unit};

/// One macro call can give any number of tokens. A passage with more than this is not kept.
const MOST_TOKENS: usize = 1 << 18;

/// Set in a distance that does not count from the file's start.
const ELSEWHERE: u32 = 1 << 31;

/// No token of an expansion has this location.
const UNPLACED: Location = Location::from_bits(0);

/// The distance from `anchor` to `location`, with a `flag`.
fn distance(anchor: Location, location: Location, flag: u32) -> Location {
    Location::from_bits((location.to_bits() - anchor.to_bits()) | flag)
}

/// How far `distance` is from its anchor, if that is not the file's start.
#[inline]
fn elsewhere(distance: Location) -> Option<usize> {
    distance.to_bits().checked_sub(ELSEWHERE).map(|it| it as usize)
}

/// An [`Expansion`](rucc_lex::Expansion) in distances.
#[derive(Clone, Copy, Debug, Hash)]
struct Step {
    /// Its index among the passage's macros.
    name: u32,
    spelling: Location,
    call: Location,
}

/// What a passage gave a parser. Each location in it is a distance.
#[derive(Debug)]
pub(crate) struct Fed {
    pub(super) tokens: Box<[Token]>,
    /// The index and the spelling of each token that holds a value of the counter.
    counted: Box<[(usize, Template)]>,
    macros: Box<[Symbol]>,
    steps: Box<[Step]>,
    /// A hash of where its tokens are written, and of the macros that they came through.
    pub(super) origin: u64,
    pub(super) memo: OnceLock<Box<dyn Any + Send + Sync>>,
}

/// A [`Fed`] in the making, which still has the unit's locations.
pub(super) struct Capture {
    file: Location,
    first_expansion: Location,
    start: Location,
    tokens: Vec<Token>,
    counted: Vec<(usize, Template)>,
}

impl Capture {
    pub(super) fn new(unit: &Unit) -> Self {
        let (file, first_expansion) =
            (unit.file_start(), unit.reporter().sources().next_expansion());
        let start = file.advanced(unit.position().1);
        Self { file, first_expansion, start, tokens: Vec::new(), counted: Vec::new() }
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

    /// The passage as this unit has it, and its first expansion. Returns `None` if a location has no anchor.
    pub(super) fn finish(self, unit: &Unit) -> Option<(Placed, Location)> {
        let Self { file, first_expansion, start, mut tokens, counted } = self;
        let sources = unit.reporter().sources();
        let own: RangeInclusive<_> = start..=file.advanced(unit.position().1);
        let in_file = |at| own.contains(&at).then(|| distance(file, at, 0));
        let in_passage = |at| match at >= first_expansion {
            true => Some(distance(first_expansion, at, ELSEWHERE)),
            false => in_file(at),
        };
        let mut origin = FixedState::default().build_hasher();
        (Arc::as_ptr(unit.position().0), sources.label(start).kind).hash(&mut origin);
        for token in &mut tokens {
            token.location = in_passage(token.location)?;
            token.location.hash(&mut origin);
        }

        let earlier: HashMap<_, _> = unit.macros().noted_definitions().collect();
        let (mut macros, mut texts, mut indices) = (Vec::new(), Vec::new(), HashMap::default());
        let expansions = sources.expansions_from(first_expansion);
        let mut steps = Vec::with_capacity(expansions.len());
        for run in expansions.chunk_by(|a, b| a.name == b.name) {
            let name = *indices.entry(run[0].name).or_insert_with(|| {
                macros.push(run[0].name);
                texts.push(earlier.get(&run[0].name));
                texts.len() as u32 - 1
            });
            let in_definition = |at| {
                let text = texts[name as usize].filter(|text| text.contains(&at))?;
                Some(distance(*text.start(), at, ELSEWHERE))
            };
            for it in run {
                let spelling = in_file(it.spelling).or_else(|| in_definition(it.spelling))?;
                steps.push(Step { name, spelling, call: in_passage(it.call)? });
            }
        }
        steps.hash(&mut origin);
        for text in texts.iter().flatten() {
            let ((file, offset), label) =
                (sources.file(*text.start()), sources.label(*text.start()));
            let length = (text.end().to_bits() - text.start().to_bits()) as usize;
            (&file.text()[offset..][..length], label.kind, label.line.is_some()).hash(&mut origin);
        }

        let definitions = texts.iter().map(|it| it.map_or(file, |text| *text.start())).collect();
        let spellings = counted.iter().map(|&(at, _)| (at, tokens[at].symbol)).collect();
        let fed = Arc::new(Fed {
            tokens: tokens.into(),
            counted: counted.into(),
            macros: macros.into(),
            steps: steps.into(),
            origin: origin.finish(),
            memo: OnceLock::new(),
        });
        let placed = Placed { fed, file, definitions, counted: spellings, locations: Vec::new() };
        Some((placed, first_expansion))
    }
}

impl Fed {
    /// Roughly how many bytes it takes, beside its own. A memo is taken to be a quarter of the tokens.
    pub(super) fn size(&self) -> usize {
        let counted = self.counted.iter().map(|it| size_of_val(it) + it.1.size());
        size_of_val(&*self.tokens) * 5 / 4 + size_of_val(&*self.steps) + counted.sum::<usize>()
    }

    pub(super) fn weight(&self) -> usize {
        self.tokens.len() + self.steps.len()
    }

    pub(super) fn has_room_in(&self, unit: &Unit) -> bool {
        unit.reporter().sources().has_room_for(self.steps.len())
    }
}

/// A passage in one unit. Its expansions enter the unit's map only as its tokens are handed over.
#[derive(Debug)]
pub(crate) struct Placed {
    pub(super) fed: Arc<Fed>,
    file: Location,
    /// Where each of its macros is defined.
    definitions: Box<[Location]>,
    /// The index and the symbol of each token that holds a value of the counter.
    pub(super) counted: Box<[(usize, Symbol)]>,
    /// That of each step which the map has.
    locations: Vec<Location>,
}

impl Placed {
    /// The passage that starts where `unit` is, with `shift` added to each value of the counter.
    pub(super) fn new(fed: &Arc<Fed>, shift: u64, unit: &mut Unit) -> Self {
        let (file, macros, mut room) = (unit.file_start(), unit.batch().macros, Vec::new());
        let defined_at =
            |&name| macros.binding(name).id().map_or(file, |id| macros.definition(id).location());
        let definitions = fed.macros.iter().map(defined_at).collect();
        let counted = fed.counted.iter();
        let counted = counted.map(|(at, it)| (*at, macros.intern(it.filled(shift, &mut room))));
        Self {
            fed: fed.clone(),
            file,
            definitions,
            counted: counted.collect(),
            locations: Vec::new(),
        }
    }

    /// Hands over the tokens in `range`.
    pub(super) fn feed(&mut self, range: Range<usize>, unit: &mut Unit, to: &mut impl Feed) {
        let Batch { macros, reporter, .. } = unit.batch();
        let Self { fed, file, definitions, counted, locations } = self;
        locations.resize(fed.steps.len(), UNPLACED);
        let sources = reporter.sources_mut();
        let mut placer =
            Placer { fed, file: *file, definitions, locations, sources, chain: Vec::new() };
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

/// Turns the distances of a [`Placed`] into locations.
struct Placer<'a> {
    fed: &'a Fed,
    file: Location,
    definitions: &'a [Location],
    locations: &'a mut [Location],
    sources: &'a mut SourceMap,
    /// Room for the calls above one token.
    chain: Vec<usize>,
}

impl Placer<'_> {
    #[inline]
    fn token(&mut self, &(mut token): &Token) -> Token {
        token.location = self.known(token.location).unwrap_or_else(|step| self.add(step));
        token
    }

    /// The error is the step that the map lacks.
    #[inline]
    fn known(&self, distance: Location) -> Result<Location, usize> {
        match elsewhere(distance) {
            None => Ok(self.file.advanced(distance.to_bits() as usize)),
            Some(step) => Some(self.locations[step]).filter(|&it| it != UNPLACED).ok_or(step),
        }
    }

    /// Puts a step in the map, after the calls above it.
    #[inline]
    fn add(&mut self, mut index: usize) -> Location {
        loop {
            let Step { name, spelling, call } = self.fed.steps[index];
            let call = match self.known(call) {
                Ok(call) => call,
                Err(outer) => {
                    self.chain.push(std::mem::replace(&mut index, outer));
                    continue;
                }
            };
            let spelling = match elsewhere(spelling) {
                Some(offset) => self.definitions[name as usize].advanced(offset),
                None => self.file.advanced(spelling.to_bits() as usize),
            };
            let added = self.sources.add_expansion(self.fed.macros[name as usize], spelling, call);
            self.locations[index] = added.expect("a passage is taken only if the map has room");
            match self.chain.pop() {
                Some(inner) => index = inner,
                None => return self.locations[index],
            }
        }
    }
}
