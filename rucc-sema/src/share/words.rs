//! The spellings of a unit, numbered closely so that tables of them stay in the cache.

use rucc_lex::Symbol;

/// A spelling of the unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Word(u32);

impl Word {
    #[inline]
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

/// Numbers some symbols, and keeps a `T` for each.
#[derive(Debug)]
pub(super) struct Words<T> {
    /// By symbol: one more than its word, or zero.
    numbers: Vec<u32>,
    entries: Vec<T>,
}

impl<T> Words<T> {
    pub(super) fn new() -> Self {
        Self { numbers: Vec::new(), entries: Vec::new() }
    }

    pub(super) fn len(&self) -> usize {
        self.entries.len()
    }

    pub(super) fn find(&self, symbol: Symbol) -> Option<Word> {
        self.numbers.get(symbol.index())?.checked_sub(1).map(Word)
    }

    #[inline]
    pub(super) fn enter(&mut self, symbol: Symbol, make: impl FnOnce() -> T) -> (Word, &mut T) {
        let word = self.find(symbol).unwrap_or_else(|| self.add(symbol, make()));
        (word, &mut self.entries[word.index()])
    }

    fn add(&mut self, symbol: Symbol, entry: T) -> Word {
        if symbol.index() >= self.numbers.len() {
            self.numbers.resize(symbol.index() + 4096, 0);
        }
        self.entries.push(entry);
        self.numbers[symbol.index()] = self.entries.len() as u32;
        Word(self.entries.len() as u32 - 1)
    }
}
