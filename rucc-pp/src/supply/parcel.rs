//! Some batches of tokens on their way from one thread to another.

use rucc_lex::{Diagnostic, MapNews, Spellings, Symbols, Token};

use crate::feed::{Aside, Feed};
use crate::preprocessor::Preprocessor;

/// Enough that waking a thread costs little beside them.
const TOKENS: usize = 4000;

/// How much of the preprocessor's tables has been sent.
#[derive(Clone, Copy)]
pub(super) struct Sent {
    spellings: usize,
    diagnostics: usize,
}

impl Sent {
    pub(super) fn all_of(unit: &Preprocessor) -> Self {
        Self { spellings: unit.symbols().size(), diagnostics: unit.diagnostics().len() }
    }
}

pub(super) struct Parcel {
    pub(super) batches: Batches,
    pub(super) spellings: Spellings,
    pub(super) sources: MapNews,
    pub(super) diagnostics: Vec<Diagnostic>,
    pub(super) goes_on: bool,
}

pub(super) struct Batches {
    tokens: Vec<Token>,
    /// Each with the number of tokens before it.
    asides: Vec<(usize, Aside)>,
    wants_definitions: bool,
}

impl Parcel {
    pub(super) fn next(unit: &mut Preprocessor, sent: &mut Sent, wants_definitions: bool) -> Self {
        let tokens = Vec::with_capacity(2 * TOKENS);
        let (mut batches, mut goes_on) =
            (Batches { tokens, asides: Vec::new(), wants_definitions }, true);
        while goes_on && batches.tokens.len() + batches.asides.len() < TOKENS {
            goes_on = unit.feed(&mut batches);
        }
        let earlier = std::mem::replace(sent, Sent::all_of(unit));
        Self {
            batches,
            spellings: unit.symbols().since(earlier.spellings),
            sources: unit.sources_mut().news(),
            diagnostics: unit.diagnostics()[earlier.diagnostics..].to_vec(),
            goes_on,
        }
    }
}

impl Batches {
    pub(super) fn hand_over(self, to: &mut impl Feed, symbols: &Symbols) {
        let (asides, mut start) = (self.asides.into_iter().map(|(at, it)| (at, Some(it))), 0);
        for (end, aside) in asides.chain([(self.tokens.len(), None)]) {
            to.tokens(self.tokens[start..end].iter().copied(), symbols);
            aside.into_iter().for_each(|aside| to.aside(aside));
            start = end;
        }
    }
}

impl Feed for Batches {
    fn wants_definitions(&self) -> bool {
        self.wants_definitions
    }

    #[inline]
    fn tokens(&mut self, tokens: impl Iterator<Item = Token>, _: &Symbols) {
        self.tokens.extend(tokens);
    }

    fn aside(&mut self, aside: Aside) {
        self.asides.push((self.tokens.len(), aside));
    }
}
