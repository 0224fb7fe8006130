//! One replacement of a macro. Its text is only put together when it is asked for.

use std::fmt;
use std::ops::Range;

use rucc_lex::{Location, Symbol, Symbols};

use crate::expand::{Arguments, Expander};
use crate::piece::Piece;
use crate::print::could_join;

/// A macro's name, with its arguments if it takes any, gives way to its result.
#[derive(Clone, Copy)]
pub struct Step<'a> {
    pub(super) name: Symbol,
    pub(super) definition: Location,
    pub(super) arguments: Arguments<'a>,
    pub(super) expander: &'a Expander,
    pub(super) symbols: &'a Symbols,
    /// What the line has produced so far, and what is left of it in the file.
    pub(super) around: [&'a [Piece]; 2],
}

impl<'a> Step<'a> {
    /// The macro's name.
    pub fn name(&self) -> &'a [u8] {
        self.symbols.spelling(self.name)
    }

    /// Where the macro is defined.
    pub fn definition(&self) -> Location {
        self.definition
    }

    /// Each argument, as it was before its own macros were replaced.
    pub fn arguments(&self) -> Vec<Vec<u8>> {
        self.arguments.written(self.expander).map(|it| spell(it, self.symbols)).collect()
    }

    /// The whole line after this step, and the bytes of it that are new.
    pub fn text(&self) -> (Vec<u8>, Range<usize>) {
        let ([done, rest], [before, new, after]) = (self.around, self.expander.snapshot());
        let mut text = Text::new(self.symbols);
        text.push(done);
        text.push(&before);
        let start = text.bytes.len();
        text.push(&new);
        let (start, end) =
            (start + usize::from(text.bytes.get(start) == Some(&b' ')), text.bytes.len());
        text.push(&after);
        text.push(rest);
        (text.bytes, start..end)
    }
}

impl fmt::Debug for Step<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Step").field(&String::from_utf8_lossy(self.name())).finish()
    }
}

/// Tokens with their own spaces, and any more that keep them apart.
pub(super) fn spell(pieces: &[Piece], symbols: &Symbols) -> Vec<u8> {
    let mut text = Text::new(symbols);
    text.push(pieces);
    text.bytes
}

const BINARY: [&[u8]; 10] = [b"||", b"&&", b"==", b"!=", b"<", b">", b"<=", b">=", b"?", b":"];

struct Text<'a> {
    bytes: Vec<u8>,
    last: Option<Piece>,
    owes_space: bool,
    symbols: &'a Symbols,
}

impl<'a> Text<'a> {
    fn new(symbols: &'a Symbols) -> Self {
        Self { bytes: Vec::new(), last: None, owes_space: false, symbols }
    }

    fn push(&mut self, pieces: &[Piece]) {
        for &piece in pieces {
            let is_spaced = piece.padding().spaces(piece.is_spaced());
            let touches = |last: Piece| {
                could_join(last, piece, self.symbols, true)
                    || last.punctuator().is_none() && piece.punctuator().is_none()
            };
            // A directive drops the space before a macro's name, which would leave `A ||1`.
            let is_spaced = is_spaced || std::mem::take(&mut self.owes_space);
            let spelling = self.symbols.spelling(piece.symbol);
            self.owes_space = is_spaced && self.last.is_some() && BINARY.contains(&spelling);
            let last = self.last.replace(piece);
            self.bytes.extend(last.is_some_and(|last| is_spaced || touches(last)).then_some(b' '));
            self.bytes.extend(spelling);
        }
    }
}
