//! The leading 128 bits of the powers of five, never rounded up.
//!
//! A fine table covers the range of binary64. Beyond it, a power is the product of a fine entry and
//! one from a coarse table. The compiler fills both, by multiplying or dividing a 256-bit number by
//! a power of five again and again. Each step only truncates, and all of them together lose less than 2^-230,
//! so an entry is a lower bound that is good to its last bit.

use crate::wide;

/// The largest `|n|` for which [`leading_bits`] knows `5^n`.
pub(crate) const MAX_POWER: i32 = COARSE_REACH * COARSE_STEP + FINE_REACH;
/// The largest `n` for which `5^n` fits in 128 bits.
pub(crate) const MAX_EXACT_POWER: i32 = 55;

const FINE_REACH: i32 = 342;
const COARSE_STEP: i32 = 2 * FINE_REACH;
const COARSE_REACH: i32 = 7;

static FINE: [u128; 2 * FINE_REACH as usize + 1] = table(1);
static COARSE: [u128; 2 * COARSE_REACH as usize + 1] = table(COARSE_STEP as usize);

/// `5^n`, shifted so that its top bit is set. It falls short by less than 2^-127 of itself in the
/// fine range, and by less than four times that outside.
#[inline(always)]
pub(crate) fn leading_bits(n: i32) -> u128 {
    fine(n).unwrap_or_else(|| composed(n))
}

/// As [`leading_bits`], in the fine range only.
#[inline(always)]
pub(crate) fn fine(n: i32) -> Option<u128> {
    FINE.get((n + FINE_REACH) as usize).copied()
}

fn composed(n: i32) -> u128 {
    let coarse = ((n + FINE_REACH).div_euclid(COARSE_STEP)).min(COARSE_REACH);
    let fine = FINE[(n - coarse * COARSE_STEP + FINE_REACH) as usize];
    let (high, low) = wide::multiply(COARSE[(coarse + COARSE_REACH) as usize], fine);
    if high >> 127 == 0 { high << 1 | low >> 127 } else { high }
}

/// `5^n` itself, for `n` up to [`MAX_EXACT_POWER`].
#[inline]
pub(crate) fn exact(n: i32) -> u128 {
    leading_bits(n) >> (127 - floor_log2_pow10(n) + n)
}

/// `⌊log2 10^n⌋`, for `|n|` up to [`MAX_POWER`].
#[inline(always)]
pub(crate) fn floor_log2_pow10(n: i32) -> i32 {
    ((i64::from(n) * 14_267_572_527) >> 32) as i32
}

/// `⌊log10 2^n⌋`, for every exponent that a format has.
pub(crate) fn floor_log10_pow2(n: i32) -> i32 {
    ((i64::from(n) * 1_292_913_986) >> 32) as i32
}

/// The powers at each multiple of `step`, with `5^0` in the middle.
const fn table<const N: usize>(step: usize) -> [u128; N] {
    let mut table = [1 << 127; N];
    let (factor, divisor) = (Running::FIVE.power(step), Running::FIFTH.power(step));
    let (mut up, mut down, mut n) = (Running::ONE, Running::ONE, 1);
    while n <= N / 2 {
        (up, down) = (up.times(factor), down.times(divisor));
        (table[N / 2 + n], table[N / 2 - n]) = (up.high, down.high);
        n += 1;
    }
    table
}

/// The leading 256 bits of a number.
#[derive(Clone, Copy)]
struct Running {
    high: u128,
    low: u128,
}

impl Running {
    const ONE: Self = Self { high: 1 << 127, low: 0 };
    const FIVE: Self = Self { high: 5 << 125, low: 0 };
    const FIFTH: Self = Self { high: u128::MAX / 5 * 4, low: u128::MAX / 5 * 4 };

    const fn power(self, n: usize) -> Self {
        match n {
            1 => self,
            _ if n & 1 == 0 => self.times(self).power(n / 2),
            _ => self.power(n - 1).times(self),
        }
    }

    const fn times(self, Self { high, low }: Self) -> Self {
        let (top, middle) = wide::multiply(self.high, high);
        let (middle, first_carry) = middle.overflowing_add(wide::multiply(self.high, low).0);
        let (middle, second_carry) = middle.overflowing_add(wide::multiply(self.low, high).0);
        let top = top + first_carry as u128 + second_carry as u128;
        match top >> 127 {
            0 => Self { high: top << 1 | middle >> 127, low: middle << 1 },
            _ => Self { high: top, low: middle },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::big::BigUint;
    use crate::float::decimal::scale::floor_scaled;

    #[test]
    fn every_power_is_a_close_lower_bound() {
        for n in -MAX_POWER..=MAX_POWER {
            let (truth, _) = floor_scaled(BigUint::from(1u8), 127 - floor_log2_pow10(n), n);
            assert_eq!(truth.bits(), 128, "the logarithm of 10^{n}");
            let shortfall = u128::try_from(truth).unwrap().checked_sub(leading_bits(n));
            let allowed = if n.abs() <= FINE_REACH { 0 } else { 5 };
            assert!(shortfall.is_some_and(|units| units <= allowed), "5^{n}: {shortfall:?}");
        }
    }

    #[test]
    fn the_two_logarithms_agree() {
        for n in -16_600..=16_600 {
            let k = floor_log10_pow2(n);
            assert!(floor_log2_pow10(k) < n || (n, k) == (0, 0), "2^{n}");
            assert!(n <= floor_log2_pow10(k + 1) && (n, k) != (0, -1), "2^{n}");
        }
    }
}
