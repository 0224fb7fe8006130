//! Binary fractions of any length, whose sums and products need no rounding.

use core::ops::{Add, Mul, Neg, Sub};

use num_bigint::{BigInt, Sign};

use crate::float::{Float, Rounded, Rounding, Unrounded};
use crate::format::Format;

/// More bits than any format keeps, and than rounding looks at.
const AMPLE: u64 = 130;

/// `integer × 2^exponent`.
#[derive(Clone, Debug)]
pub(crate) struct Exact {
    pub(crate) integer: BigInt,
    pub(crate) exponent: i32,
}

impl Exact {
    pub(crate) fn new(integer: impl Into<BigInt>, exponent: i32) -> Self {
        Self { integer: integer.into(), exponent }
    }

    /// A finite `value`, whose integer is then odd or zero.
    pub(crate) fn of(value: Float) -> Self {
        let (odd, exponent) = value.odd_multiple();
        Self::new(if value.is_negative() { -(odd as i128) } else { odd as i128 }, exponent)
    }

    pub(crate) fn is_zero(&self) -> bool {
        self.integer.sign() == Sign::NoSign
    }

    pub(crate) fn is_negative(&self) -> bool {
        self.integer.sign() == Sign::Minus
    }

    /// The integers of both, in the units of the lower exponent, and that exponent.
    pub(crate) fn aligned(&self, other: &Self) -> (BigInt, BigInt, i32) {
        let least = self.exponent.min(other.exponent);
        (
            &self.integer << (self.exponent - least),
            &other.integer << (other.exponent - least),
            least,
        )
    }

    /// A zero has no sign of its own, so it is told whether it `is_negative_zero`.
    pub(crate) fn round(
        &self,
        format: Format,
        rounding: Rounding,
        is_negative_zero: bool,
    ) -> Rounded<Float> {
        if self.is_zero() {
            return Rounded::exact(Float::zero(format).with_sign(is_negative_zero));
        }
        Unrounded::from_big(self.integer.magnitude(), self.exponent).round(
            format,
            self.is_negative(),
            rounding,
        )
    }

    /// A number that rounds as `self ÷ divisor` does. The divisor is not zero.
    pub(crate) fn quotient(&self, divisor: &Self) -> Self {
        let shift = (divisor.integer.bits() + AMPLE).saturating_sub(self.integer.bits());
        let dividend = &self.integer << shift;
        let whole = &dividend / &divisor.integer;
        let is_exact = &whole * &divisor.integer == dividend;
        Self::with_sticky_bit(whole, self.exponent - divisor.exponent - shift as i32, is_exact)
    }

    /// A number that rounds as the root of this `degree` does.
    pub(crate) fn root(&self, degree: u32) -> Self {
        let wanted = self.exponent + self.integer.bits() as i32 - (AMPLE as u32 * degree) as i32;
        let exponent = wanted.div_euclid(degree as i32);
        let (magnitude, excess) =
            (self.integer.magnitude(), exponent * degree as i32 - self.exponent);
        let radicand = if excess < 0 { magnitude << -excess } else { magnitude >> excess };
        let whole = radicand.nth_root(degree);
        let is_exact = whole.pow(degree) == radicand
            && magnitude.trailing_zeros().is_none_or(|it| it as i64 >= excess.into());
        Self::with_sticky_bit(BigInt::from_biguint(self.integer.sign(), whole), exponent, is_exact)
    }

    fn with_sticky_bit(whole: BigInt, exponent: i32, is_exact: bool) -> Self {
        let (sign, magnitude) = whole.into_parts();
        Self::new(
            BigInt::from_biguint(sign, (magnitude << 1u8) + u8::from(!is_exact)),
            exponent - 1,
        )
    }
}

impl Add for Exact {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let (left, right, exponent) = self.aligned(&other);
        Self::new(left + right, exponent)
    }
}

impl Neg for Exact {
    type Output = Self;

    fn neg(self) -> Self {
        Self::new(-self.integer, self.exponent)
    }
}

impl Sub for Exact {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Mul for &Exact {
    type Output = Exact;

    fn mul(self, other: Self) -> Exact {
        Exact::new(&self.integer * &other.integer, self.exponent + other.exponent)
    }
}
