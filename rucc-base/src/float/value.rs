//! A floating-point value, its kinds and its format's limits.
//!
//! A value is held unpacked and the same way in every format: the significand is aligned to the
//! top of 128 bits, subnormals too. So comparison and arithmetic need no case for subnormals or for
//! formats, and only rounding and encoding look at the format.

use super::unrounded::Unrounded;
use crate::format::{Format, Layout};
use core::cmp::Ordering;

/// The bit of a NaN's left-aligned fraction that makes it quiet.
pub(super) const QUIET: u128 = 1 << 127;

/// The kinds of floating-point value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Category {
    /// Zero, of either sign.
    Zero,
    /// A normal or subnormal number.
    Nonzero,
    /// An infinity.
    Infinite,
    /// Not a number.
    Nan,
}

/// A value of some floating-point [`Format`].
///
/// `==` asks whether two values have the same format and bits. [`Float::compare`] is the
/// comparison of IEEE 754, where the zeros are equal and a NaN equals nothing.
///
/// | formatting | result |
/// | --- | --- |
/// | `{}` | the shortest decimal that reads back: `0.1`, `3.0`, `1e+100`, `inf`, `nan` |
/// | `{:.2}` | that many places, as C's `%.2f` |
/// | `{:e}` | the shortest decimal, always with an exponent: `1.5e+0` |
/// | `{:.2e}` | that many places and an exponent, as gcc writes `__DBL_MAX__`: `1.50e+0` |
/// | `{:x}` | exact hexadecimal, with a leading `1`: `0x1.8p+0` |
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Float {
    /// For a NaN, its fraction. Zero for zeros and infinities.
    pub(super) significand: u128,
    /// The power of two that the significand's top bit stands for. Zero if it is no number's.
    pub(super) exponent: i32,
    pub(super) format: Format,
    pub(super) category: Category,
    pub(super) negative: bool,
}

const _: () = assert!(size_of::<Float>() == 32);

impl Float {
    #[inline(always)]
    pub(crate) const fn finite(format: Format, negative: bool, magnitude: Unrounded) -> Self {
        let Unrounded { significand, exponent } = magnitude;
        Self { significand, exponent, format, category: Category::Nonzero, negative }
    }

    pub(crate) const fn special(format: Format, negative: bool, category: Category) -> Self {
        Self { significand: 0, exponent: 0, format, category, negative }
    }

    /// `units × 2^scale`, which the format must be able to hold.
    pub(crate) fn from_units(format: Format, negative: bool, units: u128, scale: i32) -> Self {
        match units {
            0 => Self::special(format, negative, Category::Zero),
            _ => Self::finite(format, negative, Unrounded::new(units, scale)),
        }
    }

    /// Positive zero.
    pub const fn zero(format: Format) -> Self {
        Self::special(format, false, Category::Zero)
    }

    /// Positive infinity.
    pub const fn infinity(format: Format) -> Self {
        Self::special(format, false, Category::Infinite)
    }

    /// The quiet NaN that gcc's `__builtin_nan` makes. High bits of the payload that do not fit
    /// are dropped.
    pub fn nan(format: Format, payload: u128) -> Self {
        Self::from_nan_fraction(format, false, QUIET | payload << (128 - nan_bits(format)))
    }

    /// The signaling NaN that gcc's `__builtin_nans` makes.
    pub fn signaling_nan(format: Format, payload: u128) -> Self {
        let fraction = payload << (128 - nan_bits(format)) & !QUIET;
        // A fraction of zero would be an infinity.
        Self::from_nan_fraction(format, false, if fraction == 0 { QUIET >> 1 } else { fraction })
    }

    pub(super) fn from_nan_fraction(format: Format, negative: bool, fraction: u128) -> Self {
        let significand = fraction & !(u128::MAX >> nan_bits(format));
        Self { significand, ..Self::special(format, negative, Category::Nan) }
    }

    /// The largest finite number: C's `DBL_MAX`.
    pub fn largest(format: Format) -> Self {
        let mut significand = !(u128::MAX >> format.precision());
        if format.layout() == Layout::Pair {
            // With this bit set, the high double would round up to infinity.
            significand &= !(1 << (127 - Format::BINARY64.precision()));
        }
        Self::finite(format, false, Unrounded { significand, exponent: format.max_exponent() })
    }

    /// The largest number with every bit of its significand set: C's `DBL_NORM_MAX`. It is below
    /// [`Float::largest`] only for double-double.
    pub fn largest_normalized(format: Format) -> Self {
        let significand = !(u128::MAX >> format.precision());
        let exponent = format.max_exponent() - i32::from(format.layout() == Layout::Pair);
        Self::finite(format, false, Unrounded { significand, exponent })
    }

    /// The smallest positive normal number: C's `DBL_MIN`.
    pub fn smallest_normal(format: Format) -> Self {
        Self::from_units(format, false, 1, format.min_exponent())
    }

    /// The smallest positive number: C's `DBL_TRUE_MIN`.
    pub fn smallest_subnormal(format: Format) -> Self {
        Self::from_units(format, false, 1, format.min_exponent() + 1 - format.precision() as i32)
    }

    /// The distance from one to the next number: C's `DBL_EPSILON`. A pair of doubles can hold one
    /// plus any small double, so gcc gives it the smallest subnormal.
    pub fn epsilon(format: Format) -> Self {
        match format.layout() {
            Layout::Pair => Self::smallest_subnormal(format),
            _ => Self::from_units(format, false, 1, 1 - format.precision() as i32),
        }
    }

    /// The value's format.
    pub const fn format(self) -> Format {
        self.format
    }

    /// The kind of value.
    pub const fn category(self) -> Category {
        self.category
    }

    /// Whether the sign bit is set, as it can be on a zero or a NaN.
    pub const fn is_negative(self) -> bool {
        self.negative
    }

    /// Whether this is a number between zero and the smallest normal one, in magnitude.
    pub fn is_subnormal(self) -> bool {
        self.category == Category::Nonzero && self.exponent < self.format.min_exponent()
    }

    /// Whether this is a signaling NaN.
    pub fn is_signaling(self) -> bool {
        self.category == Category::Nan && self.significand & QUIET == 0
    }

    /// The same magnitude with the given sign.
    #[must_use]
    pub const fn with_sign(self, negative: bool) -> Self {
        Self { negative, ..self }
    }

    /// Compares exact values, whatever their formats. `None` if either is a NaN.
    pub fn compare(self, other: Self) -> Option<Ordering> {
        match (self.category, other.category) {
            (Category::Nan, _) | (_, Category::Nan) => None,
            (Category::Zero, Category::Zero) => Some(Ordering::Equal),
            _ => Some(match (self.negative, other.negative) {
                (false, false) => self.magnitude_key().cmp(&other.magnitude_key()),
                (true, true) => other.magnitude_key().cmp(&self.magnitude_key()),
                (left, right) => right.cmp(&left),
            }),
        }
    }

    /// Orders magnitudes other than NaNs.
    pub(crate) fn magnitude_key(self) -> (u8, i32, u128) {
        (self.category as u8, self.exponent, self.significand)
    }

    /// The magnitude of a [`Category::Nonzero`] value.
    pub(crate) fn magnitude(self) -> Unrounded {
        Unrounded { significand: self.significand, exponent: self.exponent }
    }

    /// The magnitude of a [`Category::Nonzero`] value as a count of its last place, and the power
    /// of two which that place is.
    pub(crate) fn units(self) -> (u128, i32) {
        let top = self.exponent.max(self.format.min_exponent());
        let last_place = top + 1 - self.format.precision() as i32;
        (self.significand >> (127 - (self.exponent - last_place)), last_place)
    }
}

impl core::ops::Neg for Float {
    type Output = Self;

    fn neg(self) -> Self {
        self.with_sign(!self.negative)
    }
}

/// The length of a NaN's fraction. A pair is a NaN when its high double is.
fn nan_bits(format: Format) -> u32 {
    match format.layout() {
        Layout::Pair => Format::BINARY64.precision() - 1,
        _ => format.precision() - 1,
    }
}
