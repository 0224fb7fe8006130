//! A decimal value and its parts.

use core::cmp::Ordering;

use super::format::DecimalFormat;
use crate::float::Category;

/// A value of some [`DecimalFormat`]: a coefficient times a power of ten.
///
/// A number can have several forms, which make its *cohort*: `1.5` and `1.50` compare equal, but `==` tells them
/// apart. Each operation gives the form that IEEE 754 prefers, in the format of its left operand. A NaN has no payload.
///
/// ```
/// use rucc_base::{Decimal, DecimalEncoding, DecimalFormat::Decimal32, Rounding::TiesToEven};
///
/// let price = Decimal::parse(Decimal32, "1.50", TiesToEven)?.value;
/// let total = price.multiply(Decimal::parse(Decimal32, "3", TiesToEven)?.value, TiesToEven).value;
/// assert_eq!(total.to_string(), "4.50");
/// assert_eq!(total.to_bits(DecimalEncoding::Bid), 0x3180_01c2);
/// # Ok::<(), rucc_base::ParseFloatError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Decimal {
    /// One for a signaling NaN.
    pub(super) coefficient: u128,
    pub(super) exponent: i32,
    pub(super) format: DecimalFormat,
    pub(super) category: Category,
    pub(super) negative: bool,
}

impl Decimal {
    /// The format must be able to hold it as it is.
    pub(super) const fn finite(
        format: DecimalFormat,
        negative: bool,
        coefficient: u128,
        exponent: i32,
    ) -> Self {
        let category = if coefficient == 0 { Category::Zero } else { Category::Nonzero };
        Self { coefficient, exponent, format, category, negative }
    }

    /// Positive infinity.
    pub const fn infinity(format: DecimalFormat) -> Self {
        Self { category: Category::Infinite, ..Self::finite(format, false, 0, 0) }
    }

    /// A quiet NaN.
    pub const fn nan(format: DecimalFormat) -> Self {
        Self { category: Category::Nan, ..Self::infinity(format) }
    }

    /// A signaling NaN.
    pub const fn signaling_nan(format: DecimalFormat) -> Self {
        Self { coefficient: 1, ..Self::nan(format) }
    }

    /// The value's format.
    pub const fn format(self) -> DecimalFormat {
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

    /// Whether this is a signaling NaN.
    pub fn is_signaling(self) -> bool {
        self.category == Category::Nan && self.coefficient != 0
    }

    /// Whether this is a number so small that it cannot have all its format's digits.
    pub fn is_subnormal(self) -> bool {
        self.category == Category::Nonzero
            && self.top() < self.format.min_exponent() + self.format.precision() as i32 - 1
    }

    /// The coefficient of a finite value, and the power of ten that its last digit stands for.
    pub fn parts(self) -> Option<(u128, i32)> {
        matches!(self.category, Category::Zero | Category::Nonzero)
            .then_some((self.coefficient, self.exponent))
    }

    /// The same magnitude with the given sign.
    #[must_use]
    pub const fn with_sign(self, negative: bool) -> Self {
        Self { negative, ..self }
    }

    /// Compares exact values, whatever their formats. `None` if either is a NaN.
    pub fn compare(self, other: Self) -> Option<Ordering> {
        let key = |it: Self| match it.category {
            Category::Nonzero => (
                it.category as u8,
                it.top(),
                it.coefficient * 10_u128.pow(35 - it.coefficient.ilog10()),
            ),
            category => (category as u8, 0, 0),
        };
        match (self.category, other.category, self.negative, other.negative) {
            (Category::Nan, ..) | (_, Category::Nan, ..) => None,
            (Category::Zero, Category::Zero, ..) => Some(Ordering::Equal),
            (.., false, false) => Some(key(self).cmp(&key(other))),
            (.., true, true) => Some(key(other).cmp(&key(self))),
            (.., left, right) => Some(right.cmp(&left)),
        }
    }

    /// The power of ten that the first digit stands for.
    pub(super) fn top(self) -> i32 {
        self.exponent + self.coefficient.checked_ilog10().unwrap_or(0) as i32
    }
}

impl core::ops::Neg for Decimal {
    type Output = Self;

    fn neg(self) -> Self {
        self.with_sign(!self.negative)
    }
}
