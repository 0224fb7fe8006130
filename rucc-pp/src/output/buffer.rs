//! The buffer through which all output goes.

use rucc_lex::{Run, Symbol, Symbols};

const HEAD: usize = 16;

/// Bytes that are waiting to be written. The space after them is initialised too, so a token can be
/// stored with one wide move that runs past its end.
#[derive(Default)]
pub(crate) struct Buffer {
    bytes: Vec<u8>,
    length: usize,
}

impl Buffer {
    pub(crate) fn filled(&self) -> &[u8] {
        &self.bytes[..self.length]
    }

    pub(crate) fn clear(&mut self) {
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
    pub(crate) fn push(&mut self, byte: u8) {
        self.spare(1)[0] = byte;
        self.length += 1;
    }

    #[inline]
    pub(crate) fn extend(&mut self, bytes: &[u8]) {
        self.spare(bytes.len()).copy_from_slice(bytes);
        self.length += bytes.len();
    }

    #[inline]
    pub(crate) fn repeat(&mut self, byte: u8, count: usize) {
        if count <= HEAD {
            self.spare(HEAD).fill(byte)
        } else {
            self.spare(count).fill(byte)
        }
        self.length += count;
    }

    /// Appends a spelling, after a space if it is `spaced`.
    #[inline(always)]
    pub(crate) fn token(&mut self, spaced: bool, symbol: Symbol, symbols: &Symbols) {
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

    /// Appends a run, after `feeds` line feeds and then `spaces` spaces.
    #[inline(always)]
    pub(crate) fn run(&mut self, feeds: usize, spaces: usize, run: &Run<'_>) {
        const WIDE: usize = 64;
        match run.onward.first_chunk::<WIDE>() {
            Some(text) if (feeds | spaces) < HEAD && run.length <= WIDE => {
                let spare = self.spare(2 * HEAD + WIDE);
                spare[..HEAD].fill(b'\n');
                spare[feeds..][..HEAD].fill(b' ');
                spare[feeds + spaces..][..WIDE].copy_from_slice(text);
                self.length += feeds + spaces + run.length;
            }
            _ => {
                self.repeat(b'\n', feeds);
                self.repeat(b' ', spaces);
                self.extend(&run.onward[..run.length]);
            }
        }
    }
}
