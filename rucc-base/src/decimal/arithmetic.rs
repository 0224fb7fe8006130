//! The four operations. Each finds the exact result, or one that rounds alike, and rounds once.

use crate::big::{BigInt, BigUint, Sign};

use super::round::ten_to;
use super::value::Decimal;
use crate::float::Category::{Infinite, Nan, Zero};
use crate::float::{Rounded, Rounding, Status};

/// More digits than two coefficients have. An operand that is so far below the other only tips the rounding.
const FAR: i32 = 72;

impl Decimal {
    /// `self + other`.
    pub fn add(self, other: Self, rounding: Rounding) -> Rounded<Self> {
        match (self.category, other.category) {
            (Nan, _) | (_, Nan) => return self.propagate_nan(other),
            (Infinite, Infinite) if self.negative != other.negative => return self.invalid(),
            (Infinite, _) => return Rounded::exact(self),
            (_, Infinite) => return other.convert(self.format, rounding),
            _ => {}
        }
        let (high, mut low) =
            if self.exponent >= other.exponent { (self, other) } else { (other, self) };
        if high.exponent - low.exponent > FAR && high.category != Zero {
            (low.coefficient, low.exponent) = (low.coefficient.min(1), high.exponent - FAR);
        }
        let signed = |it: Self| {
            let scaled = ten_to((it.exponent - low.exponent).min(FAR) as u32) * it.coefficient;
            BigInt::from_biguint(if it.negative { Sign::Minus } else { Sign::Plus }, scaled)
        };
        let (sign, sum) = (signed(high) + signed(low)).into_parts();
        let negative = match sign {
            Sign::NoSign if high.negative == low.negative => high.negative,
            Sign::NoSign => rounding == Rounding::TowardNegative,
            sign => sign == Sign::Minus,
        };
        Self::round(self.format, negative, &sum, low.exponent.into(), rounding)
    }

    /// `self - other`.
    pub fn subtract(self, other: Self, rounding: Rounding) -> Rounded<Self> {
        self.add(if other.category == Nan { other } else { -other }, rounding)
    }

    /// `self × other`.
    pub fn multiply(self, other: Self, rounding: Rounding) -> Rounded<Self> {
        let negative = self.negative != other.negative;
        match (self.category, other.category) {
            (Nan, _) | (_, Nan) => self.propagate_nan(other),
            (Zero, Infinite) | (Infinite, Zero) => self.invalid(),
            (Infinite, _) | (_, Infinite) => {
                Rounded::exact(Self::infinity(self.format).with_sign(negative))
            }
            _ => {
                let product = BigUint::from(self.coefficient) * other.coefficient;
                Self::round(
                    self.format,
                    negative,
                    &product,
                    (self.exponent + other.exponent).into(),
                    rounding,
                )
            }
        }
    }

    /// `self ÷ other`.
    pub fn divide(self, other: Self, rounding: Rounding) -> Rounded<Self> {
        let negative = self.negative != other.negative;
        let infinity = Self::infinity(self.format).with_sign(negative);
        match (self.category, other.category) {
            (Nan, _) | (_, Nan) => return self.propagate_nan(other),
            (Zero, Zero) | (Infinite, Infinite) => return self.invalid(),
            (Infinite, _) => return Rounded::exact(infinity),
            (_, Zero) => return Rounded { value: infinity, status: Status::DIVISION_BY_ZERO },
            (_, Infinite) => {
                return Rounded::exact(Self::finite(
                    self.format,
                    negative,
                    0,
                    self.format.min_exponent(),
                ));
            }
            _ => {}
        }
        let dividend = ten_to(FAR as u32) * self.coefficient;
        // One more digit tells whether anything is left over.
        let mut quotient = &dividend / other.coefficient * 10u8
            + u8::from(dividend % other.coefficient != BigUint::ZERO);
        let preferred = self.exponent - other.exponent;
        let mut exponent = preferred - FAR - 1;
        while exponent < preferred && &quotient % 10u8 == BigUint::ZERO {
            (quotient, exponent) = (quotient / 10u8, exponent + 1);
        }
        Self::round(self.format, negative, &quotient, exponent.into(), rounding)
    }

    fn invalid(self) -> Rounded<Self> {
        Rounded { value: Self::nan(self.format), status: Status::INVALID }
    }

    /// The first signaling NaN, or else the first quiet one, made quiet.
    fn propagate_nan(self, other: Self) -> Rounded<Self> {
        let is_first = self.is_signaling() || self.category == Nan && !other.is_signaling();
        if is_first { self } else { other }.convert(self.format, Rounding::default())
    }
}
