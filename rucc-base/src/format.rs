//! Floating-point formats as run-time values.
//!
//! Arithmetic, parsing and printing see a format as three numbers: its precision and the two ends
//! of its exponent range. Only encoding cares how the bits lie in memory.

use core::fmt;

/// A binary floating-point format.
///
/// Exponents follow IEEE 754, where a normal number is `1.f × 2^e`. C's `<float.h>` counts from
/// `0.1f`, so `DBL_MIN_EXP` and `DBL_MAX_EXP` are each one more.
///
/// ```
/// use rucc_base::Format;
///
/// assert_eq!(Format::X87.precision(), 64);
/// assert_eq!(Format::BINARY64.max_exponent(), 1023);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Format {
    min_exponent: i16,
    max_exponent: i16,
    precision: u8,
    storage_bits: u8,
    layout: Layout,
}

/// How a format's values lie in memory.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Layout {
    /// Sign, biased exponent and fraction. The leading bit follows from the exponent.
    HiddenLeadingBit,
    /// Sign, biased exponent and the whole significand.
    StoredLeadingBit,
    /// Two binary64 numbers whose sum is the value.
    Pair,
}

impl Format {
    /// IEEE half precision: `_Float16`.
    pub const BINARY16: Self = Self::ieee(16, 11, 15);
    /// The upper half of a binary32: `__bf16`.
    pub const BFLOAT16: Self = Self::ieee(16, 8, 127);
    /// IEEE single precision.
    pub const BINARY32: Self = Self::ieee(32, 24, 127);
    /// IEEE double precision.
    pub const BINARY64: Self = Self::ieee(64, 53, 1023);
    /// The 80-bit extended format of the x87, which stores its leading bit.
    pub const X87: Self = Self { layout: Layout::StoredLeadingBit, ..Self::ieee(80, 64, 16383) };
    /// IEEE quadruple precision.
    pub const BINARY128: Self = Self::ieee(128, 113, 16383);
    /// IBM's pair of doubles, the `long double` of PowerPC, as gcc models it: 106 consecutive
    /// bits, which are all available only while the low double is clear of its own subnormals.
    pub const DOUBLE_DOUBLE: Self =
        Self { min_exponent: -969, layout: Layout::Pair, ..Self::ieee(128, 106, 1023) };

    const fn ieee(storage_bits: u8, precision: u8, max_exponent: i16) -> Self {
        let layout = Layout::HiddenLeadingBit;
        Self { min_exponent: 1 - max_exponent, max_exponent, precision, storage_bits, layout }
    }

    /// The number of bits in a significand, the leading one included.
    pub const fn precision(self) -> u32 {
        self.precision as u32
    }

    /// The exponent of the smallest normal number.
    pub const fn min_exponent(self) -> i32 {
        self.min_exponent as i32
    }

    /// The exponent of the largest finite number.
    pub const fn max_exponent(self) -> i32 {
        self.max_exponent as i32
    }

    /// The number of bits in an encoding, without the padding that a target may add.
    pub const fn storage_bits(self) -> u32 {
        self.storage_bits as u32
    }

    /// The same precision over a range that is wide enough to have the subnormal numbers as normal ones. gcc rounds
    /// so before it rounds to the format. It has no encoding.
    #[doc(hidden)]
    pub const fn without_subnormals(self) -> Self {
        Self { min_exponent: self.min_exponent - 2 * self.precision as i16, ..self }
    }

    pub(crate) const fn layout(self) -> Layout {
        self.layout
    }

    /// The format's usual name, such as `binary64`.
    pub const fn name(self) -> &'static str {
        match (self.layout, self.precision) {
            (Layout::Pair, _) => "double-double",
            (Layout::StoredLeadingBit, _) => "x87",
            (_, 8) => "bfloat16",
            (_, 11) => "binary16",
            (_, 24) => "binary32",
            (_, 53) => "binary64",
            _ => "binary128",
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
