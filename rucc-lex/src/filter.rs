//! A quick test that most names are no macros.

use crate::symbol::{Symbol, Symbols};

const BITS: u32 = 19;

/// A set of names that may claim a name that it lacks, but never misses one that it has. It is
/// small enough to stay in the processor's cache, and needs no interning.
#[derive(Clone, Debug)]
#[doc(hidden)]
pub struct NameFilter(Box<[u64; 1 << (BITS - 6)]>);

impl Default for NameFilter {
    fn default() -> Self {
        Self(vec![0; 1 << (BITS - 6)].try_into().expect("the length is the array's"))
    }
}

/// The bit for a name, from its first and last eight bytes. Seven more bytes follow the name.
#[inline(always)]
fn bit(text: &[u8], start: usize, length: usize) -> usize {
    let load = |at: usize| text[at..].first_chunk().map_or(0, |bytes| u64::from_le_bytes(*bytes));
    let unused = 8 * 8_usize.saturating_sub(length);
    let (first, last) = (load(start) << unused, load(start + length.saturating_sub(8)) << unused);
    ((first ^ last.rotate_left(29)).wrapping_add(length as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        >> (64 - BITS)) as usize
}

impl NameFilter {
    /// Adds a name.
    #[inline]
    pub fn insert(&mut self, name: Symbol, symbols: &Symbols) {
        let (head, length) = symbols.head(name);
        let bit = bit(if length <= 8 { head } else { symbols.spelling(name) }, 0, length.max(1));
        self.0[bit / 64] |= 1 << (bit % 64);
    }

    /// Whether `text[start..start + length]` may have been added.
    #[inline(always)]
    pub(crate) fn may_hold(&self, text: &[u8], start: usize, length: usize) -> bool {
        let bit = bit(text, start, length);
        self.0[bit / 64] & 1 << (bit % 64) != 0
    }
}
