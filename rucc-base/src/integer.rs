//! Two's complement integers of any width.
//!
//! Every operation finds the exact result, wraps it to the width as C does for unsigned types, and
//! reports whether wrapping changed it. Whether that is an error is for the caller to say. Up to
//! 128 bits a value is one machine integer and nothing is allocated.

use crate::big::{BigInt, Sign};
use alloc::boxed::Box;
use alloc::vec::Vec;
use core::cmp::Ordering;
use core::fmt;

/// The width and signedness of an [`Integer`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct IntegerFormat {
    bits: u32,
    signed: bool,
}

impl IntegerFormat {
    /// A format of `bits` bits, the sign included. A width of zero is taken as one.
    pub const fn new(bits: u32, signed: bool) -> Self {
        Self { bits: if bits == 0 { 1 } else { bits }, signed }
    }

    /// A signed format.
    pub const fn signed(bits: u32) -> Self {
        Self::new(bits, true)
    }

    /// An unsigned format.
    pub const fn unsigned(bits: u32) -> Self {
        Self::new(bits, false)
    }

    /// The width, the sign included.
    pub const fn bits(self) -> u32 {
        self.bits
    }

    /// Whether the top bit is a sign.
    pub const fn is_signed(self) -> bool {
        self.signed
    }

    /// The least value.
    pub fn min_value(self) -> Integer {
        let sign = Integer::from_u128(self, self.signed.into()).value;
        sign.shift_left(self.bits - 1).value
    }

    /// The greatest value.
    pub fn max_value(self) -> Integer {
        self.min_value().not()
    }

    const fn is_wide(self) -> bool {
        self.bits > 128
    }
}

/// The result of an integer operation.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Wrapped {
    /// The exact result, modulo two to the width.
    pub value: Integer,
    /// Whether the exact result was outside the format's range.
    pub overflowed: bool,
}

/// An integer of some [`IntegerFormat`].
///
/// An operation gives the format of its left operand, and first converts the right one to it.
/// `==` asks for the same format and value; [`Integer::compare`] looks at values alone.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Integer {
    format: IntegerFormat,
    value: Value,
}

/// The format decides the variant, so equal integers have equal representations.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Value {
    Signed(i128),
    Unsigned(u128),
    Wide(Box<BigInt>),
}

impl Integer {
    /// Zero.
    pub fn zero(format: IntegerFormat) -> Self {
        Self::from_u128(format, 0).value
    }

    /// `value`, wrapped to `format`.
    #[inline]
    pub fn from_i128(format: IntegerFormat, value: i128) -> Wrapped {
        if format.is_wide() {
            return Self::from_big(format, value.into());
        }
        Self::from_low_bits(format, value as u128, value < 0 && !format.signed)
    }

    /// `value`, wrapped to `format`.
    #[inline]
    pub fn from_u128(format: IntegerFormat, value: u128) -> Wrapped {
        if format.is_wide() {
            return Self::from_big(format, value.into());
        }
        Self::from_low_bits(format, value, value >> 127 != 0 && format.signed)
    }

    /// The number with these digit values, the most significant first, wrapped to `format`. The
    /// cost is the number of digits times the width.
    pub fn from_digits(
        format: IntegerFormat,
        radix: u8,
        digits: impl IntoIterator<Item = u8>,
    ) -> Wrapped {
        if format.is_wide() {
            return Self::from_many_digits(format, radix, &mut digits.into_iter());
        }
        let (mut bits, mut lost) = (0u128, false);
        for digit in digits {
            let (shifted, too_long) = bits.overflowing_mul(radix.into());
            let (sum, carried) = shifted.overflowing_add(digit.into());
            (bits, lost) = (sum, lost || too_long || carried);
        }
        Self::from_low_bits(format, bits, lost || bits >> 127 != 0 && format.signed)
    }

    fn from_many_digits(
        format: IntegerFormat,
        radix: u8,
        digits: &mut dyn Iterator<Item = u8>,
    ) -> Wrapped {
        let (mut total, mut lost) = (BigInt::ZERO, false);
        while let Some(first) = digits.next() {
            let (mut word, mut weight) = (u64::from(first), u64::from(radix));
            // Seven digits of any radix fit in a word.
            for digit in digits.take(6) {
                (word, weight) =
                    (word * u64::from(radix) + u64::from(digit), weight * u64::from(radix));
            }
            total = total * weight + word;
            if total.bits() > format.bits.into() {
                (total, lost) = (total & ((BigInt::from(1u8) << format.bits) - 1u8), true);
            }
        }
        let result = Self::from_big(format, total);
        Wrapped { overflowed: result.overflowed || lost, ..result }
    }

    /// Wraps to a format of at most 128 bits. `lost` says that `bits`, read with the format's
    /// signedness, already differs from the exact result.
    #[inline]
    fn from_low_bits(format: IntegerFormat, bits: u128, lost: bool) -> Wrapped {
        let spare = 128 - format.bits;
        let (value, extended) = if format.signed {
            let value = (bits << spare) as i128 >> spare;
            (Value::Signed(value), value as u128)
        } else {
            let value = bits << spare >> spare;
            (Value::Unsigned(value), value)
        };
        Wrapped { value: Self { format, value }, overflowed: lost || extended != bits }
    }

    pub(crate) fn from_big(format: IntegerFormat, exact: BigInt) -> Wrapped {
        let modulus = BigInt::from(1u8) << format.bits;
        let low = &exact & (&modulus - 1u8);
        let is_negative = format.signed && low.bits() == u64::from(format.bits);
        let wrapped = if is_negative { low - modulus } else { low };
        let overflowed = wrapped != exact;
        let value = match (i128::try_from(&wrapped), u128::try_from(&wrapped)) {
            (Ok(value), _) if !format.is_wide() && format.signed => Value::Signed(value),
            (_, Ok(value)) if !format.is_wide() => Value::Unsigned(value),
            _ => Value::Wide(Box::new(wrapped)),
        };
        Wrapped { value: Self { format, value }, overflowed }
    }

    pub(crate) fn to_big(&self) -> BigInt {
        match &self.value {
            Value::Signed(value) => (*value).into(),
            Value::Unsigned(value) => (*value).into(),
            Value::Wide(value) => BigInt::clone(value),
        }
    }

    /// The value's format.
    pub fn format(&self) -> IntegerFormat {
        self.format
    }

    /// The value, if it fits.
    pub fn to_i128(&self) -> Option<i128> {
        match &self.value {
            Value::Signed(value) => Some(*value),
            Value::Unsigned(value) => i128::try_from(*value).ok(),
            Value::Wide(value) => i128::try_from(&**value).ok(),
        }
    }

    /// The value, if it fits.
    pub fn to_u128(&self) -> Option<u128> {
        match &self.value {
            Value::Signed(value) => u128::try_from(*value).ok(),
            Value::Unsigned(value) => Some(*value),
            Value::Wide(value) => u128::try_from(&**value).ok(),
        }
    }

    /// The low `length` bytes in two's complement, the least significant first. Beyond the width
    /// they repeat the sign.
    pub fn to_le_bytes(&self, length: usize) -> Vec<u8> {
        let mut bytes = match &self.value {
            Value::Signed(value) => value.to_le_bytes().to_vec(),
            Value::Unsigned(value) => value.to_le_bytes().to_vec(),
            Value::Wide(value) => value.to_signed_bytes_le(),
        };
        bytes.resize(length, if self.is_negative() { 0xff } else { 0 });
        bytes
    }

    /// Whether the value is zero.
    pub fn is_zero(&self) -> bool {
        self.to_u128() == Some(0)
    }

    /// Whether the value is below zero.
    pub fn is_negative(&self) -> bool {
        match &self.value {
            Value::Signed(value) => *value < 0,
            Value::Unsigned(_) => false,
            Value::Wide(value) => value.sign() == Sign::Minus,
        }
    }

    /// The number of bits in the magnitude, without leading zeros.
    pub fn magnitude_bits(&self) -> u32 {
        match &self.value {
            Value::Signed(value) => 128 - value.unsigned_abs().leading_zeros(),
            Value::Unsigned(value) => 128 - value.leading_zeros(),
            Value::Wide(value) => value.bits() as u32,
        }
    }

    /// Compares exact values, whatever their formats.
    pub fn compare(&self, other: &Self) -> Ordering {
        match (&self.value, &other.value) {
            (Value::Wide(_), _) | (_, Value::Wide(_)) => self.to_big().cmp(&other.to_big()),
            _ => (self.to_u128(), self.to_i128()).cmp(&(other.to_u128(), other.to_i128())),
        }
    }

    /// The value wrapped to another format, as a C cast does it.
    #[inline]
    pub fn convert(&self, format: IntegerFormat) -> Wrapped {
        match &self.value {
            Value::Signed(value) => Self::from_i128(format, *value),
            Value::Unsigned(value) => Self::from_u128(format, *value),
            Value::Wide(_) => Self::from_big(format, self.to_big()),
        }
    }

    /// Applies whichever of three forms of one operation suits the format.
    #[inline]
    fn combine(
        &self,
        other: &Self,
        signed: fn(i128, i128) -> (i128, bool),
        unsigned: fn(u128, u128) -> (u128, bool),
        wide: fn(BigInt, BigInt) -> BigInt,
    ) -> Wrapped {
        let other = other.convert(self.format).value;
        let (bits, lost) = match (&self.value, &other.value) {
            (Value::Signed(left), Value::Signed(right)) => {
                let (result, lost) = signed(*left, *right);
                (result as u128, lost)
            }
            (Value::Unsigned(left), Value::Unsigned(right)) => unsigned(*left, *right),
            _ => return Self::from_big(self.format, wide(self.to_big(), other.to_big())),
        };
        Self::from_low_bits(self.format, bits, lost)
    }

    /// `self + other`.
    pub fn add(&self, other: &Self) -> Wrapped {
        self.combine(other, i128::overflowing_add, u128::overflowing_add, |a, b| a + b)
    }

    /// `self - other`.
    pub fn subtract(&self, other: &Self) -> Wrapped {
        self.combine(other, i128::overflowing_sub, u128::overflowing_sub, |a, b| a - b)
    }

    /// `self × other`.
    pub fn multiply(&self, other: &Self) -> Wrapped {
        self.combine(other, i128::overflowing_mul, u128::overflowing_mul, |a, b| a * b)
    }

    /// `self ÷ other`, rounded toward zero. `None` if `other` is zero.
    pub fn divide(&self, other: &Self) -> Option<Wrapped> {
        let other = other.convert(self.format).value;
        (!other.is_zero()).then(|| {
            self.combine(&other, i128::overflowing_div, u128::overflowing_div, |a, b| a / b)
        })
    }

    /// The remainder of [`Integer::divide`], which has the sign of `self`. As in C, it counts as
    /// an overflow when the quotient is one. `None` if `other` is zero.
    pub fn remainder(&self, other: &Self) -> Option<Wrapped> {
        let quotient = self.divide(other)?;
        let value = self.subtract(&quotient.value.multiply(other).value).value;
        Some(Wrapped { value, ..quotient })
    }

    /// `-self`.
    pub fn negate(&self) -> Wrapped {
        Self::zero(self.format).subtract(self)
    }

    /// `self & other`.
    #[must_use]
    pub fn and(&self, other: &Self) -> Self {
        self.combine(other, |a, b| (a & b, false), |a, b| (a & b, false), |a, b| a & b).value
    }

    /// `self | other`.
    #[must_use]
    pub fn or(&self, other: &Self) -> Self {
        self.combine(other, |a, b| (a | b, false), |a, b| (a | b, false), |a, b| a | b).value
    }

    /// `self ^ other`.
    #[must_use]
    pub fn xor(&self, other: &Self) -> Self {
        self.combine(other, |a, b| (a ^ b, false), |a, b| (a ^ b, false), |a, b| a ^ b).value
    }

    /// `~self`.
    #[must_use]
    pub fn not(&self) -> Self {
        self.xor(&Self::from_i128(self.format, -1).value)
    }

    /// `self × 2^count`, for any count.
    pub fn shift_left(&self, count: u32) -> Wrapped {
        let (bits, lost) = match &self.value {
            Value::Signed(value) => {
                let shifted = value.unbounded_shl(count);
                (shifted as u128, shifted.unbounded_shr(count) != *value)
            }
            Value::Unsigned(value) => {
                let shifted = value.unbounded_shl(count);
                (shifted, shifted.unbounded_shr(count) != *value)
            }
            Value::Wide(value) => {
                return Self::from_big(self.format, &**value << count.min(self.format.bits));
            }
        };
        Self::from_low_bits(self.format, bits, lost)
    }

    /// `self ÷ 2^count`, rounded down, for any count.
    #[must_use]
    pub fn shift_right(&self, count: u32) -> Self {
        let value = match &self.value {
            Value::Signed(value) => Value::Signed(value.unbounded_shr(count)),
            Value::Unsigned(value) => Value::Unsigned(value.unbounded_shr(count)),
            Value::Wide(value) => Value::Wide(Box::new(&**value >> count)),
        };
        Self { format: self.format, value }
    }
}

impl fmt::Display for Integer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.value {
            Value::Signed(value) => value.fmt(f),
            Value::Unsigned(value) => value.fmt(f),
            Value::Wide(value) => value.fmt(f),
        }
    }
}

impl fmt::Debug for Integer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}{}{}", if self.format.signed { 'i' } else { 'u' }, self.format.bits)
    }
}
