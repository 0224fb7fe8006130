//! `__COUNTER__`, whose values are followed into the text so that a passage can be replayed with others.
//!
//! Linux makes a unique name from the counter in every `READ_ONCE` and `min`, and its value at a given
//! header differs from unit to unit. So while a passage is recorded, a token that holds a value is
//! tagged with a list of *holes*. `#` and `##` carry the holes over, and the output says where they
//! went. A tag changes nothing else about a token, so recording cannot change the unit's own output.

use std::ops::Range;

use rucc_lex::{Symbol, Symbols};

use crate::journal::Journal;
use crate::piece::Piece;
use crate::spelling::write_quoted;

/// Where a text holds the digits of a value of the counter.
#[derive(Clone)]
pub(crate) struct Hole {
    digits: Range<usize>,
    value: u64,
}

impl Hole {
    fn moved(&self, by: usize) -> Self {
        Self { digits: self.digits.start + by..self.digits.end + by, value: self.value }
    }
}

/// A text with holes, in order.
pub(crate) struct Template {
    text: Box<[u8]>,
    holes: Box<[Hole]>,
}

impl Template {
    pub(crate) fn size(&self) -> usize {
        self.text.len() + size_of_val(&*self.holes)
    }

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

    /// The same text, in `room`.
    pub(crate) fn filled<'a>(&self, shift: u64, room: &'a mut Vec<u8>) -> &'a [u8] {
        room.clear();
        self.fill(shift, |part| room.extend_from_slice(part));
        room
    }
}

pub(crate) struct Counter {
    next: u64,
    /// The holes of each tag in the passage being recorded.
    holes: Vec<Vec<Hole>>,
    /// The tagged tokens that are names.
    names: Vec<Piece>,
    journal: Journal,
}

impl Counter {
    pub(crate) fn new(journal: &Journal) -> Self {
        Self { next: 0, holes: Vec::new(), names: Vec::new(), journal: journal.clone() }
    }

    /// Gives the next value to `spell`, and returns the token that it makes.
    pub(crate) fn take(
        &mut self,
        symbols: &mut Symbols,
        spell: impl FnOnce(Symbol) -> Piece,
    ) -> Piece {
        let (value, mut buffer) = (self.next, itoa::Buffer::new());
        let digits = buffer.format(value).as_bytes();
        self.next += 1;
        let number = spell(symbols.intern(digits));
        match self.journal.is_on() {
            true => self.tag(number, vec![Hole { digits: 0..digits.len(), value }]),
            false => number,
        }
    }

    /// The next value, for noting where a passage starts or ends.
    pub(crate) fn position(&self) -> u64 {
        self.next
    }

    /// Goes to a position, and forgets all tags.
    pub(crate) fn go_to(&mut self, position: u64) {
        self.next = position;
        self.holes.clear();
        self.names.clear();
    }

    /// Lets something other than `#`, `##` and the output see `piece`. No hole can follow it there.
    #[inline]
    pub(crate) fn reveal(&self, piece: Piece) -> Piece {
        if piece.tag().is_some() {
            self.journal.stop();
        }
        piece
    }

    fn holes(&self, piece: Piece) -> &[Hole] {
        piece.tag().and_then(|tag| self.holes.get(tag)).map_or(&[], Vec::as_slice)
    }

    /// The token to use for `piece`, whose spelling has these `holes`.
    pub(crate) fn tag(&mut self, piece: Piece, holes: Vec<Hole>) -> Piece {
        if holes.is_empty() {
            return piece;
        }
        let Some(tagged) = piece.tagged(self.holes.len()) else {
            self.journal.stop();
            return piece;
        };
        self.holes.push(holes);
        tagged
    }

    /// Adds the holes that `operand` brings to a string, in which it starts at `start`.
    pub(crate) fn stringize(
        &self,
        operand: Piece,
        start: usize,
        symbols: &Symbols,
        holes: &mut Vec<Hole>,
    ) {
        for hole in self.holes(operand) {
            let before = &symbols.spelling(operand.symbol)[..hole.digits.start];
            let mut quoted = Vec::new();
            write_quoted(before, &mut quoted);
            holes.push(hole.moved(start + quoted.len() - before.len()));
        }
    }

    /// The token to use for `result`, which `##` has made of `left` and `rights`.
    #[inline(never)]
    pub(crate) fn paste(
        &mut self,
        result: Piece,
        left: Piece,
        rights: &[Piece],
        symbols: &Symbols,
    ) -> Piece {
        let (mut holes, mut length) = (Vec::new(), 0);
        for &operand in [&left].into_iter().chain(rights) {
            for hole in self.holes(operand) {
                holes.push(hole.moved(length));
            }
            length += symbols.spelling(operand.symbol).len();
        }
        // Only in a plain word can other digits be put without changing what the token is.
        let is_in_word = |&byte: &u8| byte.is_ascii_alphanumeric() || byte == b'_';
        if !holes.is_empty() && !symbols.spelling(result.symbol).iter().all(is_in_word) {
            self.journal.stop();
            return result;
        }
        let result = self.tag(result, holes);
        if result.is_name() && result.tag().is_some() {
            self.names.push(result);
        }
        result
    }

    /// The names that have been pasted from the counter.
    pub(crate) fn names(&self, symbols: &Symbols) -> Box<[Template]> {
        let template = |&name: &Piece| self.template(symbols.spelling(name.symbol), &[(0, name)]);
        self.names.iter().map(template).collect()
    }

    /// The template of `text`, which has each of the `tokens` at its offset.
    pub(crate) fn template(&self, text: &[u8], tokens: &[(usize, Piece)]) -> Template {
        let holes = tokens.iter().flat_map(|&(offset, piece)| {
            self.holes(piece).iter().map(move |hole| hole.moved(offset))
        });
        Template { text: text.into(), holes: holes.collect() }
    }
}
