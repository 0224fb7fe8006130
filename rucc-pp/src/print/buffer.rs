//! The buffer through which all output goes.

use rucc_lex::{Symbol, Symbols};

const HEAD: usize = 16;

/// Bytes that are waiting to be written. The space after them is initialised too, so a token can be
/// stored with one wide move that runs past its end.
#[derive(Debug, Default)]
pub(super) struct Buffer {
    bytes: Vec<u8>,
    length: usize,
}

impl Buffer {
    pub(super) fn filled(&self) -> &[u8] {
        &self.bytes[..self.length]
    }

    pub(super) fn clear(&mut self) {
        self.length = 0;
    }

    /// The next `count` bytes, which are not yet counted as filled.
    #[inline]
    fn spare(&mut self, count: usize) -> &mut [u8] {
        if self.bytes.len() < self.length + count {
            self.grow(count);
        }
        &mut self.bytes[self.length..self.length + count]
    }

    #[cold]
    fn grow(&mut self, count: usize) {
        self.bytes.resize(self.length + count + 4096, 0);
    }

    #[inline]
    pub(super) fn push(&mut self, byte: u8) {
        self.spare(1)[0] = byte;
        self.length += 1;
    }

    #[inline]
    pub(super) fn extend(&mut self, bytes: &[u8]) {
        self.spare(bytes.len()).copy_from_slice(bytes);
        self.length += bytes.len();
    }

    #[inline]
    pub(super) fn repeat(&mut self, byte: u8, count: usize) {
        if count <= HEAD {
            self.spare(HEAD).fill(byte)
        } else {
            self.spare(count).fill(byte)
        }
        self.length += count;
    }

    /// Appends a spelling, after a space if it is `spaced`.
    #[inline(always)]
    pub(super) fn token(&mut self, spaced: bool, symbol: Symbol, symbols: &Symbols) {
        let (head, length) = symbols.head(symbol);
        let space = usize::from(spaced);
        let spare = self.spare(HEAD + 1);
        spare[0] = b' ';
        spare[space..space + HEAD].copy_from_slice(head);
        self.length += space;
        if length <= HEAD {
            self.length += length;
        } else {
            self.extend(symbols.spelling(symbol));
        }
    }

    /// Appends the next of the `runs`, after a space if it is `spaced`.
    #[inline]
    pub(super) fn run(&mut self, spaced: bool, runs: &mut Runs) {
        self.spare(1)[0] = b' ';
        self.length += usize::from(spaced);
        self.extend(runs.take());
    }
}

/// The runs of text of one batch, which go from the source to the output without becoming tokens.
#[derive(Debug, Default)]
pub(crate) struct Runs {
    text: Vec<u8>,
    ends: Vec<u32>,
    /// How many have been taken, and where the next starts.
    taken: (usize, usize),
}

impl Runs {
    pub(crate) fn clear(&mut self) {
        self.text.clear();
        self.ends.clear();
        self.taken = (0, 0);
    }

    #[inline]
    pub(crate) fn push(&mut self, run: &[u8]) {
        self.text.extend_from_slice(run);
        self.ends.push(self.text.len() as u32);
    }

    #[inline]
    fn take(&mut self) -> &[u8] {
        let (count, start) = self.taken;
        self.taken = (count + 1, self.ends[count] as usize);
        &self.text[start..self.taken.1]
    }
}
