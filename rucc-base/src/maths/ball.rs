//! Numbers that know how wrong they may be. Each operation gives a ball that holds every possible exact result.

use core::ops::{Add, Div, Mul, Neg, Sub};

use num_bigint::{BigInt, BigUint, Sign};

use crate::exact::Exact;
use crate::float::{Float, Unrounded};

/// The numbers within `radius` of `middle`, in units of `2^exponent`.
#[derive(Clone, Debug)]
pub(super) struct Ball {
    middle: BigInt,
    radius: BigUint,
    exponent: i32,
    /// The bits that operations keep. Zero stands for a ball of which nothing is known.
    precision: u32,
}

impl Ball {
    pub(super) fn new(
        middle: BigInt,
        radius: impl Into<BigUint>,
        exponent: i32,
        precision: u32,
    ) -> Self {
        let ball = Self { middle, radius: radius.into(), exponent, precision };
        match ball.bits().saturating_sub(precision.into()) {
            0 => ball,
            excess => ball.in_units(exponent + excess as i32),
        }
    }

    pub(super) fn exactly(number: Exact, precision: u32) -> Self {
        Self::new(number.integer, 0u8, number.exponent, precision)
    }

    /// The magnitude of a finite `value`.
    pub(super) fn of_magnitude(value: Float, precision: u32) -> Self {
        Self::exactly(Exact::of(value.with_sign(false)), precision)
    }

    /// What a division by a ball around zero gives. It spreads to all that is computed from it.
    pub(super) fn unknown() -> Self {
        Self::new(BigInt::ZERO, 1u8, 0, 0)
    }

    /// An integer, for operations with this ball.
    pub(super) fn whole(&self, integer: impl Into<BigInt>) -> Self {
        Self::new(integer.into(), 0u8, 0, self.precision)
    }

    pub(super) fn precision(&self) -> u32 {
        self.precision
    }

    pub(super) fn with_precision(self, precision: u32) -> Self {
        if self.precision == 0 {
            self
        } else {
            Self::new(self.middle, self.radius, self.exponent, precision)
        }
    }

    fn bits(&self) -> u64 {
        self.middle.bits().max(self.radius.bits())
    }

    /// Its middle is below `2^top`, and so is its radius.
    pub(super) fn top(&self) -> i32 {
        if self.is_zero() { Unrounded::TINY.exponent } else { self.exponent + self.bits() as i32 }
    }

    /// Whether it is exactly zero.
    pub(super) fn is_zero(&self) -> bool {
        self.bits() == 0 && self.precision != 0
    }

    /// Whether its middle is.
    pub(super) fn is_negative(&self) -> bool {
        self.middle.sign() == Sign::Minus
    }

    /// Whether it lies within an eighth of its middle.
    pub(super) fn is_clear_of_zero(&self) -> bool {
        self.precision != 0
            && self.middle.bits() > self.radius.bits() + 3 * u64::from(self.radius.bits() > 0)
    }

    /// Its middle in units of `2^exponent`, rounded down.
    pub(super) fn floor(&self, exponent: i32) -> BigInt {
        let shift = self.exponent - exponent;
        if shift < 0 { &self.middle >> -shift } else { &self.middle << shift }
    }

    /// The same for its radius, rounded up.
    pub(super) fn error(&self, exponent: i32) -> BigUint {
        let shift = self.exponent - exponent;
        if shift < 0 { (&self.radius >> -shift) + 1u8 } else { &self.radius << shift }
    }

    /// `units` times its middle, rounded down.
    pub(super) fn times(&self, units: &BigInt) -> BigInt {
        let product = units * &self.middle;
        if self.exponent < 0 { product >> -self.exponent } else { product << self.exponent }
    }

    fn in_units(self, exponent: i32) -> Self {
        let (middle, radius) = match exponent - self.exponent {
            shift @ ..=0 => (self.middle << -shift, self.radius << -shift),
            shift => (self.middle >> shift, (self.radius >> shift) + 2u8),
        };
        Self { middle, radius, exponent, ..self }
    }

    /// `self × 2^power`.
    pub(super) fn scaled(self, power: i32) -> Self {
        Self { exponent: self.exponent + power, ..self }
    }

    pub(super) fn negated_if(self, holds: bool) -> Self {
        if holds { -self } else { self }
    }

    /// The least and the greatest magnitude in it, unless it comes near zero.
    pub(super) fn bounds(&self) -> Option<[Unrounded; 2]> {
        let middle = self.middle.magnitude();
        self.is_clear_of_zero().then(|| {
            [middle - &self.radius, middle + &self.radius]
                .map(|it| Unrounded::from_big(&it, self.exponent))
        })
    }

    pub(super) fn square(&self) -> Self {
        self * self
    }

    pub(super) fn sqrt(&self) -> Self {
        if self.is_zero() {
            return self.clone();
        } else if !self.is_clear_of_zero() || self.is_negative() {
            return Self::unknown();
        }
        let exponent = self.top().div_euclid(2) - self.precision as i32;
        let root = self.floor(2 * exponent).sqrt();
        // The root of m ± r is within r / √m of √m.
        let radius = self.error(2 * exponent) / root.magnitude() + 2u8;
        Self::new(root, radius, exponent, self.precision)
    }
}

impl Neg for Ball {
    type Output = Self;

    fn neg(self) -> Self {
        Self { middle: -self.middle, ..self }
    }
}

impl Add for &Ball {
    type Output = Ball;

    fn add(self, other: Self) -> Ball {
        let precision = self.precision.min(other.precision);
        if self.is_zero() || other.is_zero() {
            return if self.is_zero() { other } else { self }.clone();
        }
        let exponent = self
            .exponent
            .min(other.exponent)
            .max(self.top().max(other.top()) - precision as i32 - 2);
        let (left, right) = (self.clone().in_units(exponent), other.clone().in_units(exponent));
        Ball::new(left.middle + right.middle, left.radius + right.radius, exponent, precision)
    }
}

impl Sub for &Ball {
    type Output = Ball;

    fn sub(self, other: Self) -> Ball {
        self + &-other.clone()
    }
}

impl Mul for &Ball {
    type Output = Ball;

    fn mul(self, other: Self) -> Ball {
        let radius = self.middle.magnitude() * &other.radius
            + (other.middle.magnitude() + &other.radius) * &self.radius;
        Ball::new(
            &self.middle * &other.middle,
            radius,
            self.exponent + other.exponent,
            self.precision.min(other.precision),
        )
    }
}

impl Div for &Ball {
    type Output = Ball;

    fn div(self, other: Self) -> Ball {
        if !other.is_clear_of_zero() {
            return Ball::unknown();
        } else if self.is_zero() {
            return self.clone();
        }
        let precision = self.precision.min(other.precision);
        let shift = (u64::from(precision) + other.middle.bits()).saturating_sub(self.bits());
        let middle = (&self.middle << shift) / &other.middle;
        // The divisor is above a quarter of the power of two that bounds it, so a shift can stand for it.
        let spread = (&self.radius << shift) + (middle.magnitude() + 1u8) * &other.radius;
        let radius = ((spread << 2u8) >> other.middle.bits()) + 2u8;
        Ball::new(middle, radius, self.exponent - other.exponent - shift as i32, precision)
    }
}

/// Lets a formula use each result without borrowing it.
macro_rules! by_value {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for Ball {
            type Output = Ball;

            fn $method(self, other: Ball) -> Ball {
                $operator::$method(&self, &other)
            }
        }

        impl $operator<&Ball> for Ball {
            type Output = Ball;

            fn $method(self, other: &Ball) -> Ball {
                $operator::$method(&self, other)
            }
        }

        impl $operator<Ball> for &Ball {
            type Output = Ball;

            fn $method(self, other: Ball) -> Ball {
                $operator::$method(self, &other)
            }
        }
    )*};
}

by_value!(Add add, Sub sub, Mul mul, Div div);
