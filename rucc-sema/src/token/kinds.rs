//! What each spelling is to the grammar, worked out once.

use rucc_compiler::Conduct;
use rucc_lex::{Symbols, Token};

use super::kind::Kind;
use super::vocabulary::Vocabulary;

pub(crate) struct Kinds {
    /// The kind of each symbol that has been met. Others have [`Kind::Stray`].
    known: Vec<Kind>,
    pub(super) vocabulary: Vocabulary,
}

impl Kinds {
    pub(super) fn new(conduct: &Conduct) -> Self {
        Self { known: Vec::new(), vocabulary: Vocabulary::new(conduct) }
    }

    #[inline]
    pub(super) fn known(&self, token: Token) -> Option<Kind> {
        self.known.get(token.symbol.index()).copied().filter(|&kind| kind != Kind::Stray)
    }

    #[inline(never)]
    pub(super) fn meet(&mut self, token: Token, symbols: &Symbols) -> Option<Kind> {
        let (index, kind) =
            (token.symbol.index(), self.vocabulary.kind(token, symbols.spelling(token.symbol))?);
        if index >= self.known.len() {
            self.known.resize(index + 4096, Kind::Stray);
        }
        self.known[index] = kind;
        Some(kind)
    }
}

#[cfg(feature = "fast")]
impl Kinds {
    /// What it knows, for a later unit with the same symbols.
    pub(crate) fn hand_on(&mut self) -> Self {
        Self { known: std::mem::take(&mut self.known), vocabulary: self.vocabulary.clone() }
    }

    pub(crate) fn take_over(&mut self, earlier: Option<Self>) {
        if let Some(earlier) = earlier.filter(|it| it.vocabulary == self.vocabulary) {
            *self = earlier;
        }
    }
}
