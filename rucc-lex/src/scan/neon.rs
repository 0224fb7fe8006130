//! The searches with AArch64's vector instructions; `plain.rs` defines what each one finds.
//!
//! NEON has no instruction that gathers a bit from each byte. A short search narrows 16 bytes to four
//! bits each, and a long one weighs 64 bytes and adds their neighbours up.

use std::arch::aarch64::*;

use super::comment::comment_stop_by;
use super::run::{self, Classes, RunEnd, run_end_by};
use super::stops::{COMMENT_STOPS, CommentStop, LINE_STOPS};
use crate::filter::NameFilter;

#[inline(always)]
pub(crate) fn name_end(text: &[u8], at: usize) -> usize {
    // SAFETY: this module is only built where there is NEON.
    unsafe { name_end_neon(text, at) }
}

#[inline(always)]
pub(crate) fn blanks_end(text: &[u8], at: usize) -> usize {
    // SAFETY: as above.
    unsafe { first(at, |at| vmvnq_u8(any_of(load(text, at), b" \t"))) }
}

#[inline(always)]
pub(crate) fn line_stop<const BODY: bool>(text: &[u8], at: usize) -> usize {
    // SAFETY: as above.
    unsafe { line_stop_neon::<BODY>(text, at) }
}

/// Stands where x86-64 has a choice of instructions.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Vectors;

impl Vectors {
    #[cfg(test)]
    pub(crate) fn available() -> [Self; 1] {
        [Self]
    }

    pub(crate) fn widest() -> Self {
        Self
    }

    #[inline]
    pub(crate) fn comment_stop(self, text: &[u8], at: usize) -> CommentStop {
        // SAFETY: as above.
        unsafe { comment_stop_neon(text, at) }
    }

    #[inline]
    pub(crate) fn run_end(self, text: &[u8], at: usize, filter: &NameFilter) -> RunEnd {
        // SAFETY: as above.
        unsafe { run_end_neon(text, at, filter) }
    }
}

#[inline]
#[target_feature(enable = "neon")]
fn load(text: &[u8], at: usize) -> uint8x16_t {
    // SAFETY: the slice is 16 bytes long, and the load needs no alignment.
    unsafe { vld1q_u8(text[at..at + 16].as_ptr()) }
}

#[inline]
#[target_feature(enable = "neon")]
fn load_wide(bytes: &[u8]) -> uint8x16x4_t {
    // SAFETY: the slice is 64 bytes long, and the load needs no alignment.
    unsafe { vld1q_u8_x4(bytes[..64].as_ptr()) }
}

#[inline]
#[target_feature(enable = "neon")]
fn any_of(bytes: uint8x16_t, set: &[u8]) -> uint8x16_t {
    let mut found = vdupq_n_u8(0);
    for &byte in set {
        found = vorrq_u8(found, vceqq_u8(bytes, vdupq_n_u8(byte)));
    }
    found
}

#[inline]
#[target_feature(enable = "neon")]
fn within(bytes: uint8x16_t, low: u8, high: u8) -> uint8x16_t {
    vcleq_u8(vsubq_u8(bytes, vdupq_n_u8(low)), vdupq_n_u8(high - low))
}

/// The first offset from `at` on that `stops` marks. That is given the start of 16 bytes.
#[inline]
#[target_feature(enable = "neon")]
fn first(mut at: usize, stops: impl Fn(usize) -> uint8x16_t) -> usize {
    loop {
        let nibbles = vshrn_n_u16::<4>(vreinterpretq_u16_u8(stops(at)));
        match vget_lane_u64::<0>(vreinterpret_u64_u8(nibbles)) {
            0 => at += 16,
            bits => return at + bits.trailing_zeros() as usize / 4,
        }
    }
}

/// A bit for each of the 64 `bytes` that `test` marks.
#[inline]
#[target_feature(enable = "neon")]
fn mask(bytes: uint8x16x4_t, test: impl Fn(uint8x16_t) -> uint8x16_t) -> u64 {
    let weights = vreinterpretq_u8_u64(vdupq_n_u64(0x8040_2010_0804_0201));
    let weigh = |part| vandq_u8(test(part), weights);
    let (low, high) =
        (vpaddq_u8(weigh(bytes.0), weigh(bytes.1)), vpaddq_u8(weigh(bytes.2), weigh(bytes.3)));
    let all = vpaddq_u8(low, high);
    vgetq_lane_u64::<0>(vreinterpretq_u64_u8(vpaddq_u8(all, all)))
}

#[inline]
#[target_feature(enable = "neon")]
fn name_end_neon(text: &[u8], at: usize) -> usize {
    first(at, |at| {
        let bytes = load(text, at);
        let letters = within(vorrq_u8(bytes, vdupq_n_u8(0x20)), b'a', b'z');
        vmvnq_u8(vorrq_u8(vorrq_u8(letters, within(bytes, b'0', b'9')), any_of(bytes, b"_")))
    })
}

#[inline]
#[target_feature(enable = "neon")]
fn line_stop_neon<const BODY: bool>(text: &[u8], at: usize) -> usize {
    first(at, |at| {
        let bytes = load(text, at);
        let stops = vorrq_u8(vtstq_u8(bytes, vdupq_n_u8(0x80)), any_of(bytes, &LINE_STOPS));
        if !BODY {
            return stops;
        }
        let va = vandq_u8(any_of(bytes, b"V"), any_of(load(text, at + 1), b"A"));
        vorrq_u8(stops, vorrq_u8(va, any_of(bytes, b"#%")))
    })
}

#[target_feature(enable = "neon")]
fn comment_stop_neon(text: &[u8], at: usize) -> CommentStop {
    comment_stop_by(64, at, |at| {
        let bytes = load_wide(&text[at..]);
        (mask(bytes, |it| any_of(it, &COMMENT_STOPS)), mask(bytes, |it| any_of(it, b"\n")))
    })
}

/// Looks each ASCII byte up in a table with a bit for each class.
#[target_feature(enable = "neon")]
fn run_end_neon(text: &[u8], at: usize, filter: &NameFilter) -> RunEnd {
    let (low, high) = (load_wide(&run::TABLE), load_wide(&run::TABLE[64..]));
    // An index past a table gives zero, or leaves the first answer.
    let look_up = |bytes| vqtbx4q_u8(vqtbl4q_u8(low, bytes), high, vsubq_u8(bytes, vdupq_n_u8(64)));
    // The comparison is signed, so it also finds what is not ASCII.
    let unusual = |bytes| vcltq_s8(vreinterpretq_s8_u8(bytes), vdupq_n_s8(b' ' as i8));
    let classes = |bytes| vorrq_u8(look_up(bytes), vandq_u8(unusual(bytes), vdupq_n_u8(1 << 4)));
    run_end_by(text, at, filter, |window| {
        let uint8x16x4_t(a, b, c, d) = load_wide(window);
        let found = uint8x16x4_t(classes(a), classes(b), classes(c), classes(d));
        let class = |n: u32| mask(found, |it| vtstq_u8(it, vdupq_n_u8(1 << n)));
        Classes {
            word: class(0),
            space: class(1),
            blank: class(2),
            single: class(3),
            special: class(4),
        }
    })
}
