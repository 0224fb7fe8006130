//! The layout of the indexes of built-in functions, which build.rs writes and `name_index` reads.
//!
//! An index is a power of two of little-endian words, probed in line. A word has the offset of a
//! name in its low bits and part of the name's hash above them, or is zero.

/// The bits of a word that hold the offset.
pub(crate) const OFFSET_MASK: u32 = (1 << 20) - 1;

/// The first slot to try for a name, before masking, and the high bits of its word.
pub(crate) fn slot_and_tag(name: &[u8]) -> (usize, u32) {
    let mix = |hash: u64, word: u64| {
        let product = u128::from(hash ^ word) * 0x9e37_79b9_7f4a_7c15;
        product as u64 ^ (product >> 64) as u64
    };
    // The last word overlaps the one before it, which saves a loop over single bytes.
    let last = match name.last_chunk() {
        Some(last) => u64::from_le_bytes(*last),
        None => name.iter().fold(0, |word, &byte| word << 8 | u64::from(byte)),
    };
    let words = name.as_chunks().0.iter().map(|word| u64::from_le_bytes(*word));
    let hash = mix(words.fold(name.len() as u64, mix), last);
    ((hash >> 32) as usize, hash as u32 & !OFFSET_MASK)
}
