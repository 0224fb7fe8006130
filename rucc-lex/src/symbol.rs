//! Spellings, interned.
//!
//! Every token's spelling is hashed once, by the lexer, and is a [`Symbol`] from then on. Spellings
//! lie in zero-padded blocks of 16 bytes and a symbol is the index of its first block, so hashing,
//! comparing and printing a typical name are each one wide operation.

use std::hash::{BuildHasher, RandomState};
use std::ops::Range;

use crate::punctuator::{self, Punctuator};

const BLOCK: usize = 16;
type Block = [u8; BLOCK];
/// A hash tells any length below this.
const LONG: usize = 31;

/// A spelling. Two symbols of one [`Symbols`] are equal exactly when their spellings are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symbol(u32);

impl Symbol {
    /// The empty spelling, which the ends of lines and files have.
    pub const EMPTY: Self = Self(0);

    /// The symbol of a spelling that is one ASCII byte, other than NUL.
    pub const fn ascii(byte: u8) -> Self {
        assert!(byte != 0 && byte.is_ascii());
        Self(byte as u32)
    }

    /// The symbol of `names[index]` in the table that [`Symbols::with_reserved`] makes of `names`.
    pub const fn reserved(names: &[&str], index: usize) -> Self {
        let mut symbol = 128 + punctuator::LONG.len();
        let mut earlier = 0;
        while earlier < index {
            symbol += names[earlier].len().div_ceil(BLOCK);
            earlier += 1;
        }
        Self(symbol as u32)
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        Self(index as u32)
    }

    /// A small number, for tables that are indexed by symbol.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl Punctuator {
    /// The punctuator that `symbol` spells, if any.
    #[inline]
    pub fn from_symbol(symbol: Symbol) -> Option<Self> {
        punctuator::BY_SYMBOL.get(symbol.index()).copied().flatten()
    }
}

/// A short text as a number, since a `const fn` cannot compare strings.
const fn packed(text: &str) -> u64 {
    let (mut number, mut rest) = (0, text.as_bytes());
    while let [first, others @ ..] = rest {
        (number, rest) = (number << 8 | *first as u64, others);
    }
    number
}

/// The symbol of a spelling in [`punctuator::LONG`], for use at compile time.
pub(crate) const fn long_symbol(spelling: &str) -> Symbol {
    let mut n = 0;
    while packed(punctuator::LONG[n].0) != packed(spelling) {
        n += 1;
    }
    Symbol::from_index(128 + n)
}

#[derive(Clone, Copy, Debug)]
struct Slot {
    hash: u32,
    /// [`Symbol::EMPTY`] marks a vacant slot.
    symbol: Symbol,
}

const VACANT: Slot = Slot { hash: 0, symbol: Symbol::EMPTY };

/// A table of interned spellings.
#[derive(Clone, Debug)]
pub struct Symbols {
    /// Open addressing with linear probing, at most half full.
    slots: Vec<Slot>,
    count: usize,
    blocks: Vec<Block>,
    /// The length of the spelling that starts at each block.
    lengths: Vec<u32>,
    /// Random, so that no input can be written to collide.
    seed: [u64; 2],
}

/// The last spellings of a table, for a copy of it to catch up with.
#[derive(Debug)]
#[doc(hidden)]
pub struct Spellings {
    first: usize,
    blocks: Vec<Block>,
    lengths: Vec<u32>,
}

impl Default for Symbols {
    fn default() -> Self {
        Self::with_reserved(&[])
    }
}

impl Symbols {
    /// A table in which `names`, all distinct and longer than a byte, have the symbols that
    /// [`Symbol::reserved`] computes at compile time.
    pub fn with_reserved(names: &[&str]) -> Self {
        let random = RandomState::new();
        let mut symbols = Self {
            slots: vec![VACANT; 4096],
            count: 0,
            blocks: Vec::with_capacity(4096),
            lengths: Vec::with_capacity(4096),
            seed: [random.hash_one(0), random.hash_one(1)],
        };
        symbols.blocks.push([0; BLOCK]);
        symbols.lengths.push(0);
        for byte in 1..128 {
            symbols.intern(&[byte]);
        }
        for name in punctuator::LONG.iter().map(|(spelling, _)| spelling).chain(names) {
            symbols.intern(name.as_bytes());
        }
        symbols
    }

    /// The symbol of `spelling`.
    pub fn intern(&mut self, spelling: &[u8]) -> Symbol {
        if spelling.is_empty() {
            Symbol::EMPTY
        } else {
            self.intern_in(spelling, 0..spelling.len())
        }
    }

    /// Interns a part of `text` that is not empty. It is fastest when 16 more bytes follow the part.
    #[inline(always)]
    pub(crate) fn intern_in(&mut self, text: &[u8], part: Range<usize>) -> Symbol {
        let length = part.end - part.start;
        if length <= BLOCK
            && let Some(bytes) = text[part.start..].first_chunk()
        {
            let block = masked(*bytes, length);
            let hash = with_length(self.mix(self.seed[1], block), length);
            return self
                .probe(hash, |at| u128::from_le_bytes(self.blocks[at]) == block)
                .unwrap_or_else(|index| self.insert(index, hash, text, part));
        }
        self.intern_any(text, part)
    }

    #[inline(never)]
    fn intern_any(&mut self, text: &[u8], part: Range<usize>) -> Symbol {
        self.look_up(text, part.clone())
            .unwrap_or_else(|(index, hash)| self.insert(index, hash, text, part))
    }

    /// The symbol of `spelling`, if it has been interned in this table.
    pub fn find(&self, spelling: &[u8]) -> Option<Symbol> {
        self.look_up(spelling, 0..spelling.len()).ok()
    }

    /// The error is the vacant slot for it, and its hash.
    #[inline(always)]
    fn look_up(&self, text: &[u8], part: Range<usize>) -> Result<Symbol, (usize, u32)> {
        let length = part.end - part.start;
        let block = |n: usize| load(text, part.start + n * BLOCK, length - n * BLOCK);
        let count = length.div_ceil(BLOCK);
        // Nearly all spellings have one block or two, and those stay in registers.
        let (first, second) = (block(0), if count > 1 { block(1) } else { 0 });
        let mut hash = self.mix(self.seed[1], first);
        if count > 1 {
            hash =
                (2..count).map(block).fold(self.mix(hash, second), |hash, it| self.mix(hash, it));
        }
        let hash = with_length(hash, length);
        let is_same = |at: usize| {
            let stored = |n: usize| u128::from_le_bytes(self.blocks[at + n]);
            (length < LONG || self.lengths[at] as usize == length)
                && stored(0) == first
                && (count < 2 || stored(1) == second && (2..count).all(|n| stored(n) == block(n)))
        };
        self.probe(hash, is_same).map_err(|index| (index, hash))
    }

    /// The symbol with this `hash` whose first block `is_same` accepts, or else the vacant slot for it.
    #[inline(always)]
    fn probe(&self, hash: u32, is_same: impl Fn(usize) -> bool) -> Result<Symbol, usize> {
        let mask = self.slots.len() - 1;
        let mut index = hash as usize & mask;
        loop {
            let slot = self.slots[index];
            if slot.hash == hash && is_same(slot.symbol.index()) {
                return Ok(slot.symbol);
            }
            if slot.symbol == Symbol::EMPTY {
                return Err(index);
            }
            index = (index + 1) & mask;
        }
    }

    #[inline(always)]
    fn mix(&self, state: u64, block: u128) -> u64 {
        let product =
            u128::from(block as u64 ^ self.seed[0]) * u128::from((block >> 64) as u64 ^ state);
        product as u64 ^ (product >> 64) as u64
    }

    #[inline(never)]
    fn insert(&mut self, index: usize, hash: u32, text: &[u8], part: Range<usize>) -> Symbol {
        let symbol = Symbol::from_index(self.blocks.len());
        let mut at = part.start;
        while at < part.end {
            self.blocks.push(load(text, at, part.end - at).to_le_bytes());
            self.lengths.push((part.end - at) as u32);
            at += BLOCK;
        }
        self.slots[index] = Slot { hash, symbol };
        self.count += 1;
        if self.count * 2 > self.slots.len() {
            self.grow();
        }
        symbol
    }

    #[cold]
    fn grow(&mut self) {
        // Small tables grow in big steps, since rehashing would be most of their cost.
        let size = self.slots.len() * if self.slots.len() < 1 << 16 { 4 } else { 2 };
        let old = std::mem::replace(&mut self.slots, vec![VACANT; size]);
        for slot in old.into_iter().filter(|slot| slot.symbol != Symbol::EMPTY) {
            let mut index = slot.hash as usize & (size - 1);
            while self.slots[index].symbol != Symbol::EMPTY {
                index = (index + 1) & (size - 1);
            }
            self.slots[index] = slot;
        }
    }

    /// The bytes that `symbol` stands for.
    ///
    /// # Panics
    /// May panic if `symbol` comes from another table.
    #[inline]
    pub fn spelling(&self, symbol: Symbol) -> &[u8] {
        &self.blocks.as_flattened()[symbol.index() * BLOCK..]
            [..self.lengths[symbol.index()] as usize]
    }

    /// The first 16 bytes of the spelling, padded with zeros, and its whole length. A printer can
    /// copy these with one move.
    #[inline]
    #[doc(hidden)]
    pub fn head(&self, symbol: Symbol) -> (&[u8; 16], usize) {
        (&self.blocks[symbol.index()], self.lengths[symbol.index()] as usize)
    }

    /// How many bytes the spellings take.
    pub fn size(&self) -> usize {
        self.blocks.len() * BLOCK
    }

    /// The spellings that have come since the table had this [size](Self::size).
    #[doc(hidden)]
    pub fn since(&self, size: usize) -> Spellings {
        let first = size / BLOCK;
        Spellings {
            first,
            blocks: self.blocks[first..].into(),
            lengths: self.lengths[first..].into(),
        }
    }

    /// Adds those of `news` that it lacks. They can be spelled, but this copy can intern no more.
    #[doc(hidden)]
    pub fn catch_up(&mut self, news: &Spellings) {
        let known = (self.blocks.len() - news.first).min(news.blocks.len());
        self.blocks.extend_from_slice(&news.blocks[known..]);
        self.lengths.extend_from_slice(&news.lengths[known..]);
    }
}

/// A hash whose top bits are the length, so that two short spellings with one hash are equally long.
#[inline(always)]
fn with_length(hash: u64, length: usize) -> u32 {
    const SHIFT: u32 = (LONG as u32).leading_zeros();
    hash as u32 & ((1 << SHIFT) - 1) | (length.min(LONG) as u32) << SHIFT
}

/// The block at `text[at..]`, with all after its first `length` bytes cleared.
#[inline(always)]
fn load(text: &[u8], at: usize, length: usize) -> u128 {
    masked(text[at..].first_chunk().map_or_else(|| load_short(&text[at..]), |it| *it), length)
}

#[inline(always)]
fn masked(block: Block, length: usize) -> u128 {
    static MASKS: [u128; BLOCK + 1] = {
        let mut masks = [0; BLOCK + 1];
        let mut length = 1;
        while length <= BLOCK {
            masks[length] = u128::MAX >> (128 - 8 * length);
            length += 1;
        }
        masks
    };
    u128::from_le_bytes(block) & MASKS[length.min(BLOCK)]
}

#[cold]
fn load_short(bytes: &[u8]) -> Block {
    let mut block = [0; BLOCK];
    block[..bytes.len()].copy_from_slice(bytes);
    block
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_every_length_come_back_and_stay_distinct() {
        let mut symbols = Symbols::default();
        let spellings: Vec<Vec<u8>> = (0..9000_usize)
            .map(|n| [vec![b'x'; n % 50], n.to_string().into_bytes(), vec![0; n % 3]].concat())
            .collect();
        let interned: Vec<Symbol> = spellings.iter().map(|text| symbols.intern(text)).collect();
        for (text, symbol) in spellings.iter().zip(interned) {
            assert_eq!(symbols.spelling(symbol), text);
            assert_eq!(symbols.intern(text), symbol);
        }
    }

    #[test]
    fn reserved_names_have_their_computed_symbols() {
        let names = ["if", "a_name_that_takes_two_blocks", "else"];
        let mut symbols = Symbols::with_reserved(&names);
        for (index, name) in names.iter().enumerate() {
            assert_eq!(symbols.intern(name.as_bytes()), Symbol::reserved(&names, index));
        }
        assert_eq!(symbols.intern(b"("), Symbol::ascii(b'('));
    }
}
