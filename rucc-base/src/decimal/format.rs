//! The three decimal formats.

/// A decimal format of IEEE 754.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum DecimalFormat {
    /// Seven digits.
    Decimal32,
    /// Sixteen digits.
    Decimal64,
    /// Thirty-four digits.
    Decimal128,
}

impl DecimalFormat {
    /// The number of bits in an encoding.
    pub const fn storage_bits(self) -> u32 {
        32 << self as u32
    }

    /// The number of digits in a coefficient.
    pub const fn precision(self) -> u32 {
        9 * self.storage_bits() / 32 - 2
    }

    /// The greatest power of ten that a last digit can stand for.
    pub(super) const fn max_exponent(self) -> i32 {
        (3 << (self.storage_bits() / 16 + 3)) - (self.precision() as i32 - 1)
    }

    /// The least such power.
    pub(super) const fn min_exponent(self) -> i32 {
        3 - 2 * self.precision() as i32 - self.max_exponent()
    }
}
