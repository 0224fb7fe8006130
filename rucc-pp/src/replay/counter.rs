//! Follows the values of `__COUNTER__` into the text, so that a passage can be replayed with others.
//!
//! Linux makes a unique name from the counter in every `READ_ONCE` and `min`, and its value at a given
//! header differs from unit to unit. So while a passage is recorded, a token that holds a value gets a
//! symbol of its own, with the usual spelling and a list of *holes*. `#` and `##` carry the holes over,
//! and the token is marked as irregular so that the printer says where it went.

use std::ops::Range;

use rucc_lex::{Symbol, TokenKind};

use crate::expand::write_quoted;
use crate::macros::MacroTable;
use crate::piece::Piece;

/// Where a text holds the digits of a value of the counter.
#[derive(Clone, Debug)]
pub(crate) struct Hole {
    digits: Range<usize>,
    value: u64,
}

impl Hole {
    pub(crate) fn moved(&self, by: usize) -> Self {
        Self { digits: self.digits.start + by..self.digits.end + by, value: self.value }
    }
}

/// A text with holes, in order.
#[derive(Debug)]
pub(crate) struct Template {
    pub(crate) text: Box<[u8]>,
    pub(crate) holes: Vec<Hole>,
}

impl Template {
    /// Writes the text with `shift` added to each value, wrapping.
    pub(crate) fn fill(&self, shift: u64, mut write: impl FnMut(&[u8])) {
        let mut done = 0;
        for hole in &self.holes {
            write(&self.text[done..hole.digits.start]);
            write(itoa::Buffer::new().format(hole.value.wrapping_add(shift)).as_bytes());
            done = hole.digits.end;
        }
        write(&self.text[done..]);
    }
}

impl MacroTable {
    /// The holes in the spelling of `symbol`.
    pub(crate) fn holes(&self, symbol: Symbol) -> &[Hole] {
        self.journal.holes.get(&symbol).map_or(&[], Vec::as_slice)
    }

    /// The token to use for `piece`, whose spelling has these `holes`.
    pub(crate) fn with_holes(&mut self, mut piece: Piece, holes: Vec<Hole>) -> Piece {
        if !holes.is_empty() {
            piece.symbol = self.symbols.duplicate(piece.symbol);
            self.journal.holes.insert(piece.symbol, holes);
            piece = piece.made_irregular();
        }
        piece
    }

    /// The token to use for `number`, which spells the counter's `value`.
    pub(crate) fn note_count(&mut self, number: Piece, value: u64) -> Piece {
        self.with_holes(number, vec![Hole { digits: 0..self.spelling(number.symbol).len(), value }])
    }

    /// Adds the holes that `operand` brings to a string, in which it starts at `start`.
    pub(crate) fn note_stringized(&self, operand: Piece, start: usize, holes: &mut Vec<Hole>) {
        for hole in self.holes(operand.symbol) {
            let before = &self.spelling(operand.symbol)[..hole.digits.start];
            let mut quoted = Vec::new();
            write_quoted(before, &mut quoted);
            holes.push(hole.moved(start + quoted.len() - before.len()));
        }
    }

    /// The token to use for `result`, which `##` has made of `left` and `rights`.
    #[inline(never)]
    pub(crate) fn note_paste(&mut self, result: Piece, left: Piece, rights: &[Piece]) -> Piece {
        let (mut holes, mut length) = (Vec::new(), 0);
        for operand in [&left].into_iter().chain(rights) {
            if operand.is_irregular() {
                holes.extend(self.holes(operand.symbol).iter().map(|hole| hole.moved(length)));
            }
            length += self.spelling(operand.symbol).len();
        }
        if holes.is_empty() {
            self.note_read(result);
            return result;
        }
        // Only in a plain word can other digits be put without changing what the token is.
        let is_word = self
            .spelling(result.symbol)
            .iter()
            .all(|&byte| byte.is_ascii_alphanumeric() || byte == b'_');
        if !is_word || self.binding(result.symbol) != Default::default() {
            self.journal.stop();
            return result;
        }
        let result = self.with_holes(result, holes);
        self.journal
            .counted_names
            .extend((result.kind() == TokenKind::Identifier).then_some(result.symbol));
        result
    }
}
