//! What a passage looks at while it is recorded.
//!
//! A name can reach the expander in three ways: from the file, from a macro's body, or from `##`. Each
//! of them notes it here, whether or not it is a macro, since a later unit may have made it one.

use foldhash::HashMap;
use rucc_lex::Symbol;

use super::Hole;
use crate::macros::{MacroId, MacroTable, Span};
use crate::piece::Piece;

#[derive(Debug, Default)]
pub(crate) struct Journal {
    is_on: bool,
    /// Each name, with what it stood for when it was first seen.
    pub(super) reads: Vec<(Symbol, Option<MacroId>)>,
    /// Whether each symbol is among the reads.
    is_read: Vec<bool>,
    /// Where the spellings that were made from `__COUNTER__` hold its values.
    pub(super) holes: HashMap<Symbol, Vec<Hole>>,
    /// Those of the spellings that are names.
    pub(super) counted_names: Vec<Symbol>,
}

impl Journal {
    #[inline]
    pub(crate) fn is_on(&self) -> bool {
        self.is_on
    }

    pub(super) fn start(&mut self) {
        self.reads.drain(..).for_each(|(name, _)| self.is_read[name.index()] = false);
        self.holes.clear();
        self.counted_names.clear();
        self.is_on = true;
    }

    /// Gives up the recording, if there is one. Returns whether there was.
    #[inline]
    pub(crate) fn stop(&mut self) -> bool {
        std::mem::take(&mut self.is_on)
    }
}

impl MacroTable {
    /// Notes a token that has been read from a file.
    #[inline]
    pub(crate) fn note_read(&mut self, piece: Piece) {
        if self.journal.is_on && piece.is_name() {
            self.note_name(piece.symbol);
        }
    }

    /// Notes the tokens that a macro's body brings in.
    #[inline(never)]
    pub(crate) fn note_body(&mut self, body: Span) {
        for at in 0..body.len() {
            self.note_read(self.body_tokens(body)[at]);
        }
    }

    #[inline(never)]
    pub(crate) fn note_name(&mut self, name: Symbol) {
        let id = self.binding(name).id();
        let Journal { is_on: true, reads, is_read, .. } = &mut self.journal else { return };
        if name.index() >= is_read.len() {
            is_read.resize(name.index() + 4096, false);
        }
        if !std::mem::replace(&mut is_read[name.index()], true) {
            reads.push((name, id));
        }
    }
}
