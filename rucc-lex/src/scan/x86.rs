//! The searches with x86-64's vector instructions; `plain.rs` defines what each one finds.
//!
//! Names and lines are short, so they use SSE2, which every x86-64 has and which can be inlined.
//! Comments and runs use AVX2 or AVX-512 where the processor has it.

use std::arch::x86_64::*;

use super::comment::comment_stop_by;
use super::run::{self, Classes, RunEnd, run_end_by};
use super::stops::{COMMENT_STOPS, CommentStop, LINE_STOPS};
use crate::filter::NameFilter;

#[inline(always)]
pub(crate) fn name_end(text: &[u8], at: usize) -> usize {
    // SAFETY: SSE2 is part of x86-64.
    unsafe { name_end_sse2(text, at) }
}

#[inline(always)]
pub(crate) fn blanks_end(text: &[u8], mut at: usize) -> usize {
    loop {
        // SAFETY: SSE2 is part of x86-64.
        let blanks = unsafe { _mm_movemask_epi8(any_of(load(text, at), b" \t")) }.trailing_ones();
        at += blanks as usize;
        if blanks < 16 {
            return at;
        }
    }
}

#[inline(always)]
pub(crate) fn line_stop<const BODY: bool>(text: &[u8], at: usize) -> usize {
    // SAFETY: SSE2 is part of x86-64.
    unsafe { line_stop_sse2::<BODY>(text, at) }
}

/// The widest instructions to use. Only [`Self::available`] makes one, so the processor has them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Vectors(Width);

#[derive(Clone, Copy, Debug)]
enum Width {
    Sse2,
    /// With the bit instructions that came with it.
    Avx2,
    /// With the instructions for bytes.
    Avx512,
}

impl Vectors {
    /// Each choice that works here, from the narrowest.
    #[inline]
    pub(crate) fn available() -> impl Iterator<Item = Self> {
        let has_avx2 = is_x86_feature_detected!("avx2")
            & is_x86_feature_detected!("bmi1")
            & is_x86_feature_detected!("bmi2")
            & is_x86_feature_detected!("lzcnt")
            & is_x86_feature_detected!("popcnt");
        let has_avx512 = has_avx2
            & is_x86_feature_detected!("avx512bw")
            & is_x86_feature_detected!("avx512vbmi");
        let count = 1 + usize::from(has_avx2) + usize::from(has_avx512);
        [Width::Sse2, Width::Avx2, Width::Avx512].into_iter().take(count).map(Self)
    }

    #[inline]
    pub(crate) fn widest() -> Self {
        Self::available().last().unwrap_or(Self(Width::Sse2))
    }

    #[inline]
    pub(crate) fn comment_stop(self, text: &[u8], at: usize) -> CommentStop {
        // SAFETY: the processor has the features of this width.
        unsafe {
            match self.0 {
                Width::Sse2 => comment_stop_sse2(text, at),
                Width::Avx2 => comment_stop_avx2(text, at),
                Width::Avx512 => comment_stop_avx512(text, at),
            }
        }
    }

    #[inline]
    pub(crate) fn run_end(self, text: &[u8], at: usize, filter: &NameFilter) -> RunEnd {
        // SAFETY: the processor has the features of this width.
        unsafe {
            match self.0 {
                Width::Sse2 => super::plain::run_end(text, at, filter),
                Width::Avx2 => run_end_avx2(text, at, filter),
                Width::Avx512 => run_end_avx512(text, at, filter),
            }
        }
    }
}

#[inline]
#[target_feature(enable = "sse2")]
fn load(text: &[u8], at: usize) -> __m128i {
    // SAFETY: the slice is 16 bytes long, and the load needs no alignment.
    unsafe { _mm_loadu_si128(text[at..at + 16].as_ptr().cast()) }
}

#[inline]
#[target_feature(enable = "sse2")]
fn any_of(bytes: __m128i, set: &[u8]) -> __m128i {
    let mut found = _mm_setzero_si128();
    for &byte in set {
        found = _mm_or_si128(found, _mm_cmpeq_epi8(bytes, _mm_set1_epi8(byte as i8)));
    }
    found
}

#[inline]
#[target_feature(enable = "sse2")]
fn within(bytes: __m128i, low: u8, high: u8) -> __m128i {
    // The only comparison is signed, so move the range to start at -128.
    let moved = _mm_add_epi8(bytes, _mm_set1_epi8(0x80_u8.wrapping_sub(low) as i8));
    _mm_cmplt_epi8(moved, _mm_set1_epi8((0x81 + high - low) as i8))
}

#[inline]
#[target_feature(enable = "sse2")]
fn name_end_sse2(text: &[u8], at: usize) -> usize {
    let length_at = |at| {
        let bytes = load(text, at);
        let letters = within(_mm_or_si128(bytes, _mm_set1_epi8(0x20)), b'a', b'z');
        let name =
            _mm_or_si128(_mm_or_si128(letters, within(bytes, b'0', b'9')), any_of(bytes, b"_"));
        _mm_movemask_epi8(name).trailing_ones() as usize
    };
    // Most names end in the first step, which is apart so that it pays nothing for the loop.
    let mut length = length_at(at);
    let mut end = at + length;
    while length == 16 {
        length = length_at(end);
        end += length;
    }
    end
}

#[inline]
#[target_feature(enable = "sse2")]
fn line_stop_sse2<const BODY: bool>(text: &[u8], mut at: usize) -> usize {
    loop {
        let bytes = load(text, at);
        let mut stops = _mm_or_si128(bytes, any_of(bytes, &LINE_STOPS));
        if BODY {
            let va = _mm_and_si128(any_of(bytes, b"V"), any_of(load(text, at + 1), b"A"));
            stops = _mm_or_si128(stops, _mm_or_si128(va, any_of(bytes, b"#%")));
        }
        let stops = _mm_movemask_epi8(stops);
        if stops != 0 {
            return at + stops.trailing_zeros() as usize;
        }
        at += 16;
    }
}

#[target_feature(enable = "sse2")]
fn comment_stop_sse2(text: &[u8], at: usize) -> CommentStop {
    comment_stop_by(16, at, |at| {
        let bytes = load(text, at);
        let mask = |set| _mm_movemask_epi8(any_of(bytes, set)) as u64;
        (mask(&COMMENT_STOPS), mask(b"\n"))
    })
}

#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn comment_stop_avx2(text: &[u8], at: usize) -> CommentStop {
    let mask = |at: usize, set: &[u8]| {
        // SAFETY: the slice is 32 bytes long, and the load needs no alignment.
        let bytes = unsafe { _mm256_loadu_si256(text[at..at + 32].as_ptr().cast()) };
        let mut found = _mm256_setzero_si256();
        for &byte in set {
            found = _mm256_or_si256(found, _mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(byte as i8)));
        }
        u64::from(_mm256_movemask_epi8(found) as u32)
    };
    comment_stop_by(64, at, |at| {
        let wide = |set| mask(at, set) | mask(at + 32, set) << 32;
        (wide(&COMMENT_STOPS), wide(b"\n"))
    })
}

/// Looks each byte's low half up in a table of the high halves with which it is in a class.
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn run_end_avx2(text: &[u8], at: usize, filter: &NameFilter) -> RunEnd {
    const fn rows(members: &[u8]) -> [u8; 16] {
        let (mut table, mut n) = ([0; 16], 0);
        while n < members.len() {
            table[members[n] as usize & 15] |= 1 << (members[n] >> 4);
            n += 1;
        }
        table
    }
    const WORD: [u8; 16] = rows(run::WORD);
    const SINGLE: [u8; 16] = rows(run::SINGLE);
    const SPECIAL: [u8; 16] = rows(run::SPECIAL);
    const BLANK: [u8; 16] = rows(run::BLANK);
    const ROW: [u8; 16] = [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0];
    let look_up = |table: &[u8; 16], index| {
        _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(load(table, 0)), index)
    };
    let bits = |found| u64::from(_mm256_movemask_epi8(found) as u32);
    let half = |bytes: &[u8]| {
        // SAFETY: the slice is 32 bytes long, and the load needs no alignment.
        let bytes = unsafe { _mm256_loadu_si256(bytes[..32].as_ptr().cast()) };
        let row =
            look_up(&ROW, _mm256_and_si256(_mm256_srli_epi16::<4>(bytes), _mm256_set1_epi8(15)));
        let outside = |table| {
            bits(_mm256_cmpeq_epi8(
                _mm256_and_si256(look_up(table, bytes), row),
                _mm256_setzero_si256(),
            ))
        };
        let space = _mm256_set1_epi8(b' ' as i8);
        let special = outside(&SPECIAL) & !bits(_mm256_cmpgt_epi8(space, bytes));
        [
            outside(&WORD),
            bits(_mm256_cmpeq_epi8(bytes, space)),
            outside(&BLANK),
            outside(&SINGLE),
            special,
        ]
    };
    run_end_by(text, at, filter, |window| {
        let (low, high) = (half(&window[..32]), half(&window[32..]));
        let class = |n: usize| low[n] | high[n] << 32;
        Classes {
            word: !class(0),
            space: class(1),
            blank: !class(2),
            single: !class(3),
            special: !class(4),
        }
    })
}

#[inline]
#[target_feature(enable = "avx512bw")]
fn load_wide(bytes: &[u8]) -> __m512i {
    // SAFETY: the slice is 64 bytes long, and the load needs no alignment.
    unsafe { _mm512_loadu_si512(bytes[..64].as_ptr().cast()) }
}

#[target_feature(enable = "avx512bw,bmi1,bmi2,lzcnt,popcnt")]
fn comment_stop_avx512(text: &[u8], at: usize) -> CommentStop {
    comment_stop_by(64, at, |at| {
        let bytes = load_wide(&text[at..]);
        let mask = |byte: u8| _mm512_cmpeq_epi8_mask(bytes, _mm512_set1_epi8(byte as i8));
        (COMMENT_STOPS.into_iter().fold(0, |all, byte| all | mask(byte)), mask(b'\n'))
    })
}

/// Looks each ASCII byte up in a table with a bit for each class.
#[target_feature(enable = "avx512bw,avx512vbmi,bmi1,bmi2,lzcnt,popcnt")]
fn run_end_avx512(text: &[u8], at: usize, filter: &NameFilter) -> RunEnd {
    run_end_by(text, at, filter, |window| {
        let bytes = load_wide(window);
        // The comparison is signed, so it also finds what is not ASCII.
        let unusual = _mm512_cmplt_epi8_mask(bytes, _mm512_set1_epi8(b' ' as i8));
        let is_ascii = !_mm512_movepi8_mask(bytes);
        let found = _mm512_maskz_permutex2var_epi8(
            is_ascii,
            load_wide(&run::TABLE),
            bytes,
            load_wide(&run::TABLE[64..]),
        );
        let class = |n: u32| _mm512_test_epi8_mask(found, _mm512_set1_epi8(1 << n));
        Classes {
            word: class(0),
            space: class(1),
            blank: class(2),
            single: class(3),
            special: class(4) | unusual,
        }
    })
}
