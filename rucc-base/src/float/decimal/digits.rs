//! Runs of decimal digits, read eight at a time where there are that many.

use crate::big::BigUint;

/// Any 19 digits fit in 64 bits.
pub(crate) const WORD_DIGITS: usize = 19;

const ZEROS: u64 = u64::from_le_bytes([b'0'; 8]);

/// Splits off the digits that open `text`, and appends them to `value`, which wraps.
#[inline(always)]
pub(crate) fn take<'a>(text: &'a [u8], value: &mut u64) -> (&'a [u8], &'a [u8]) {
    let mut length = 0;
    while let Some(digit @ 0..10) = text.get(length).map(|byte| byte.wrapping_sub(b'0')) {
        *value = value.wrapping_mul(10).wrapping_add(digit.into());
        length += 1;
    }
    text.split_at(length)
}

/// As [`take`], where the run is likely to be long.
#[inline(always)]
pub(crate) fn take_many<'a>(text: &'a [u8], value: &mut u64) -> (&'a [u8], &'a [u8]) {
    let mut rest = text;
    while let Some((bytes, after)) = rest.split_first_chunk()
        && let Some(eight) = eight_digits(*bytes)
    {
        *value = value.wrapping_mul(100_000_000).wrapping_add(eight);
        rest = after;
    }
    let (_, rest) = take(rest, value);
    text.split_at(text.len() - rest.len())
}

/// Joins neighbouring digits, then pairs, then fours, each step with one multiplication.
#[inline(always)]
fn eight_digits(bytes: [u8; 8]) -> Option<u64> {
    let ones = u64::from_le_bytes(bytes) ^ ZEROS;
    // Adding 0x76 to a byte sets its top bit when the byte is ten or more.
    if (ones | ones.wrapping_add(0x7676_7676_7676_7676)) & 0x8080_8080_8080_8080 != 0 {
        return None;
    }
    let pairs = ones.wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff_00ff_00ff;
    let fours = pairs.wrapping_mul(100 << 16 | 1) >> 16 & 0x0000_ffff_0000_ffff;
    Some(fours.wrapping_mul(10_000 << 32 | 1) >> 32)
}

/// The digits on the two sides of a point, as one integer.
#[derive(Clone, Copy)]
pub(crate) struct Digits<'a> {
    pub(crate) whole: &'a [u8],
    pub(crate) fraction: &'a [u8],
}

impl Digits<'_> {
    pub(crate) fn len(self) -> usize {
        self.whole.len() + self.fraction.len()
    }

    pub(crate) fn without_leading_zeros(self) -> Self {
        fn trim(digits: &[u8]) -> &[u8] {
            &digits[digits.iter().take_while(|&&digit| digit == b'0').count()..]
        }
        match trim(self.whole) {
            [] => Self { whole: &[], fraction: trim(self.fraction) },
            whole => Self { whole, ..self },
        }
    }

    /// The first `count` digits, or all if there are fewer, and the rest.
    #[inline]
    pub(crate) fn split(self, count: usize) -> (Self, Self) {
        let whole = self.whole.split_at(count.min(self.whole.len()));
        let fraction = self.fraction.split_at((count - whole.0.len()).min(self.fraction.len()));
        (
            Self { whole: whole.0, fraction: fraction.0 },
            Self { whole: whole.1, fraction: fraction.1 },
        )
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = u8> {
        self.whole.iter().chain(self.fraction).copied()
    }

    pub(crate) fn is_zero(self) -> bool {
        self.iter().all(|digit| digit == b'0')
    }

    /// The value of at most [`WORD_DIGITS`] decimal digits.
    #[inline(always)]
    fn to_u64(self) -> u64 {
        let mut value = 0;
        take(self.whole, &mut value);
        take_many(self.fraction, &mut value);
        value
    }

    /// The value of at most twice [`WORD_DIGITS`] decimal digits.
    #[inline]
    pub(crate) fn to_u128(self) -> u128 {
        const WORD: u128 = 10u128.pow(WORD_DIGITS as u32);
        let (high, low) = self.split(self.len().saturating_sub(WORD_DIGITS));
        u128::from(high.to_u64()) * WORD + u128::from(low.to_u64())
    }

    /// The value of decimal digits, in time quadratic in their number.
    pub(crate) fn to_big(mut self) -> BigUint {
        let mut value = BigUint::ZERO;
        while self.len() > 0 {
            let (word, rest) = self.split(WORD_DIGITS);
            value = value * 10u64.pow(word.len() as u32) + word.to_u64();
            self = rest;
        }
        value
    }
}
