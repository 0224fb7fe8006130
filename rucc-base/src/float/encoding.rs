//! Values to bit patterns and back.
//!
//! The six IEEE-style formats share one scheme: a sign, a biased exponent that is zero for
//! subnormals and all ones for infinities and NaNs, and a fraction. The x87 also stores the leading
//! bit. A double-double is the value rounded to a double, and then what that rounding missed.

use super::round::Rounding;
use super::value::{Category, Float};
use crate::format::{Format, Layout};

/// Where the fields of an IEEE-style format lie.
struct Fields {
    fraction_bits: u32,
    /// The leading bit in its place, or zero if it is hidden.
    stored_one: u128,
    exponent_shift: u32,
    exponent_ones: u128,
    sign_shift: u32,
}

impl Fields {
    #[inline]
    fn of(format: Format) -> Self {
        let fraction_bits = format.precision() - 1;
        let stored = format.layout() == Layout::StoredLeadingBit;
        Self {
            fraction_bits,
            stored_one: u128::from(stored) << fraction_bits,
            exponent_shift: fraction_bits + u32::from(stored),
            exponent_ones: 2 * format.max_exponent() as u128 + 1,
            sign_shift: format.storage_bits() - 1,
        }
    }
}

impl Float {
    /// The encoding, in the low [`Format::storage_bits`] bits. For a double-double, the high
    /// double is the high half.
    pub fn to_bits(self) -> u128 {
        if self.format.layout() == Layout::Pair {
            return self.pair_to_bits();
        }
        let fields = Fields::of(self.format);
        let (biased, significand) = match self.category {
            Category::Zero => (0, 0),
            Category::Nonzero if self.is_subnormal() => (0, self.units().0),
            Category::Nonzero => {
                ((self.exponent + self.format.max_exponent()) as u128, self.units().0)
            }
            Category::Infinite | Category::Nan => {
                let fraction = self.significand >> (128 - fields.fraction_bits);
                (fields.exponent_ones, fields.stored_one | fraction)
            }
        };
        u128::from(self.negative) << fields.sign_shift
            | biased << fields.exponent_shift
            | significand & ((1 << fields.exponent_shift) - 1)
    }

    /// The value that the low [`Format::storage_bits`] bits encode.
    ///
    /// An x87 pattern that lacks the leading bit its exponent calls for is a NaN, as it is to the
    /// processor. A pair of doubles whose sum needs more than 106 bits is rounded.
    pub fn from_bits(format: Format, bits: u128) -> Self {
        if format.layout() == Layout::Pair {
            return Self::pair_from_bits(bits);
        }
        let fields = Fields::of(format);
        let negative = bits >> fields.sign_shift & 1 != 0;
        let biased = bits >> fields.exponent_shift & fields.exponent_ones;
        let one = 1 << fields.fraction_bits;
        let fraction = bits & (one - 1);
        let scale = biased.max(1) as i32 - format.max_exponent() - fields.fraction_bits as i32;
        if biased == 0 {
            Self::from_units(format, negative, fraction | bits & fields.stored_one, scale)
        } else if bits & fields.stored_one != fields.stored_one {
            Self::nan(format, fraction).with_sign(negative)
        } else if biased != fields.exponent_ones {
            Self::from_units(format, negative, one | fraction, scale)
        } else if fraction == 0 {
            Self::infinity(format).with_sign(negative)
        } else {
            Self::from_nan_fraction(format, negative, fraction << (128 - fields.fraction_bits))
        }
    }

    fn pair_to_bits(self) -> u128 {
        if self.category != Category::Nonzero {
            return Self { format: Format::BINARY64, ..self }.to_bits() << 64;
        }
        let high = self.convert(Format::BINARY64, Rounding::TiesToEven).value;
        let missed = self.subtract(high, Rounding::TiesToEven).value;
        let low = missed.convert(Format::BINARY64, Rounding::TiesToEven).value;
        high.to_bits() << 64 | low.to_bits()
    }

    fn pair_from_bits(bits: u128) -> Self {
        let format = Format::DOUBLE_DOUBLE;
        let high = Self { format, ..Self::from_bits(Format::BINARY64, bits >> 64) };
        if high.category != Category::Nonzero {
            return high;
        }
        high.add(Self::from_bits(Format::BINARY64, bits), Rounding::TiesToEven).value
    }
}
