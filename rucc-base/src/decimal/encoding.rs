//! Decimal values to bit patterns and back.
//!
//! Both encodings have a sign, then five bits that mix the top of the exponent with the top of the coefficient, more of
//! the exponent, and the rest of the coefficient.

use super::format::DecimalFormat;
use super::value::Decimal;
use crate::float::Category;

/// How a [`Decimal`]'s coefficient is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DecimalEncoding {
    /// As a binary integer, as on x86 and AArch64.
    Bid,
    /// As three digits in every ten bits, as on POWER and s390x.
    Dpd,
}

const INFINITY: u128 = 0b111100;
const NAN: u128 = 0b111110;

fn low(bits: u128, count: u32) -> u128 {
    bits & ((1 << count) - 1)
}

/// The ten bits for a number below a thousand. A digit above seven needs one bit, and the two that it frees say so.
fn declet(number: u128) -> u128 {
    let digits = [number / 100, number / 10 % 10, number % 10];
    let [a, b, c] = digits.map(|it| it >> 1 & 3);
    let (first, second, last) = match digits.map(|it| it > 7) {
        [false, false, false] => (a, b, c),
        [false, false, true] => (a, b, 0b100),
        [false, true, false] => (a, c, 0b101),
        [true, false, false] => (c, b, 0b110),
        [true, true, false] => (c, 0, 0b111),
        [true, false, true] => (b, 1, 0b111),
        [false, true, true] => (a, 2, 0b111),
        [true, true, true] => (0, 3, 0b111),
    };
    first << 8
        | (digits[0] & 1) << 7
        | second << 5
        | (digits[1] & 1) << 4
        | last << 1
        | digits[2] & 1
}

/// The 24 patterns that no number has are those of three large digits, with other bits at the top.
fn number_of(pattern: u128) -> u128 {
    (0..1000).find(|&it| declet(it) == pattern).unwrap_or_else(|| number_of(low(pattern, 8)))
}

/// The bits of the rest of the exponent, and those of the rest of the coefficient.
fn fields(format: DecimalFormat) -> (u32, u32) {
    (format.storage_bits() / 16 + 4, (format.precision() - 1) / 3 * 10)
}

impl Decimal {
    /// The encoding, in the low [`DecimalFormat::storage_bits`] bits.
    pub fn to_bits(self, encoding: DecimalEncoding) -> u128 {
        let (middle, tail) = fields(self.format);
        let (exponent, coefficient) =
            ((self.exponent - self.format.min_exponent()) as u128, self.coefficient);
        let magnitude = match (self.category, encoding) {
            (Category::Infinite, _) => INFINITY << (middle + tail - 1),
            (Category::Nan, _) => (NAN | coefficient) << (middle + tail - 1),
            (_, DecimalEncoding::Bid) if coefficient >> (tail + 3) == 0 => {
                exponent << (tail + 3) | coefficient
            }
            (_, DecimalEncoding::Bid) => {
                (0b11 << (middle + 2) | exponent) << (tail + 1) | low(coefficient, tail + 1)
            }
            (_, DecimalEncoding::Dpd) => {
                let declets = (0..tail / 10)
                    .map(|it| declet(coefficient / 1000_u128.pow(it) % 1000) << (10 * it));
                let mixed = match (coefficient / 1000_u128.pow(tail / 10), exponent >> middle) {
                    (digit @ ..8, top) => top << 3 | digit,
                    (digit, top) => 0b11000 | top << 1 | digit & 1,
                };
                (mixed << middle | low(exponent, middle)) << tail | declets.sum::<u128>()
            }
        };
        u128::from(self.negative) << (self.format.storage_bits() - 1) | magnitude
    }

    /// The value that the low [`DecimalFormat::storage_bits`] bits encode. A coefficient with too many digits is zero.
    pub fn from_bits(format: DecimalFormat, encoding: DecimalEncoding, bits: u128) -> Self {
        let ((middle, tail), negative) =
            (fields(format), bits >> (format.storage_bits() - 1) & 1 != 0);
        let mixed = low(bits >> (middle + tail), 5);
        let (exponent, coefficient) = match (mixed, encoding) {
            (0b11110, _) => return Self::infinity(format).with_sign(negative),
            (0b11111, _) => {
                return Self {
                    coefficient: bits >> (middle + tail - 1) & 1,
                    negative,
                    ..Self::nan(format)
                };
            }
            (..0b11000, DecimalEncoding::Bid) => (bits >> (tail + 3), low(bits, tail + 3)),
            (_, DecimalEncoding::Bid) => {
                (bits >> (tail + 1), 1 << (tail + 3) | low(bits, tail + 1))
            }
            (_, DecimalEncoding::Dpd) => {
                let (top, digit) = if mixed < 0b11000 {
                    (mixed >> 3, mixed & 7)
                } else {
                    (mixed >> 1 & 3, 8 | mixed & 1)
                };
                let coefficient = (0..tail / 10)
                    .rev()
                    .fold(digit, |all, it| all * 1000 + number_of(low(bits >> (10 * it), 10)));
                (top << middle | low(bits >> tail, middle), coefficient)
            }
        };
        let coefficient =
            if coefficient < 10_u128.pow(format.precision()) { coefficient } else { 0 };
        Self::finite(
            format,
            negative,
            coefficient,
            low(exponent, middle + 2) as i32 + format.min_exponent(),
        )
    }
}
