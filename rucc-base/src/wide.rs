//! Operations on 128-bit significands that Rust lacks: the full product, the quotient of a
//! double-length number, and a shift that remembers what it drops.

const LOW: u128 = u64::MAX as u128;

/// The high and low halves of `a × b`.
#[inline(always)]
pub(crate) const fn multiply(a: u128, b: u128) -> (u128, u128) {
    let low = (a & LOW) * (b & LOW);
    let left = (a >> 64) * (b & LOW) + (low >> 64);
    let right = (a & LOW) * (b >> 64) + (left & LOW);
    ((a >> 64) * (b >> 64) + (left >> 64) + (right >> 64), right << 64 | low & LOW)
}

/// The quotient and remainder of `high × 2^128` by a larger divisor whose top bit is set.
#[inline]
pub(crate) fn divide(high: u128, divisor: u128) -> (u128, u128) {
    let (upper, remainder) = next_quotient_digit(high, divisor);
    let (lower, remainder) = next_quotient_digit(remainder, divisor);
    (upper << 64 | lower, remainder)
}

/// One step of long division in base 2^64. The digit guessed from the top half of the divisor is
/// never too small, and at most two too large.
#[inline(always)]
fn next_quotient_digit(remainder: u128, divisor: u128) -> (u128, u128) {
    let (top, bottom) = (divisor >> 64, divisor & LOW);
    let mut digit = (remainder / top).min(LOW);
    let mut rest = remainder - digit * top;
    while rest <= LOW && digit * bottom > rest << 64 {
        digit -= 1;
        rest += top;
    }
    (digit, (rest << 64).wrapping_sub(digit * bottom))
}

/// `value >> count`, with the lowest bit set if any dropped bit was.
#[inline(always)]
pub(crate) fn shift_right_sticky(value: u128, count: u32) -> u128 {
    let kept = value.unbounded_shr(count);
    kept | u128::from(kept.unbounded_shl(count) != value)
}
