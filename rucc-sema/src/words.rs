//! Spellings, numbered closely so that tables of them stay in the cache.

use rucc_lex::Symbol;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Word(u32);

#[cfg(feature = "fast")]
impl Word {
    /// These stand for a token that holds a value of the counter, and is a name or is not.
    pub(crate) const COUNTED_NAME: Self = Self(u32::MAX);
    pub(crate) const COUNTED_OTHER: Self = Self(u32::MAX - 1);
}

impl Word {
    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
}

/// Numbers some symbols, and keeps a `T` for each.
pub(crate) struct Words<T> {
    /// By symbol: one more than its word, or zero.
    numbers: Vec<u32>,
    entries: Vec<T>,
}

impl<T> Default for Words<T> {
    fn default() -> Self {
        Self { numbers: Vec::new(), entries: Vec::new() }
    }
}

impl<T> Words<T> {
    /// By word.
    pub(crate) fn entries(&self) -> &[T] {
        &self.entries
    }

    #[inline]
    pub(crate) fn find(&self, symbol: Symbol) -> Option<Word> {
        self.numbers.get(symbol.index())?.checked_sub(1).map(Word)
    }

    #[inline]
    pub(crate) fn enter(&mut self, symbol: Symbol, make: impl FnOnce() -> T) -> (Word, &mut T) {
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

impl<T> std::ops::Index<Word> for Words<T> {
    type Output = T;

    #[inline]
    fn index(&self, word: Word) -> &T {
        &self.entries[word.index()]
    }
}
