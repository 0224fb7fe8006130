//! The twin of num-bigint's `BigInt`.

use alloc::string::ToString;
use alloc::vec::Vec;
use core::cmp::Ordering;
use core::fmt;
use core::ops::{Add, BitAnd, BitOr, BitXor, Div, Mul, Neg, Shl, Shr, Sub};

use super::unsigned::{BigUint, operators};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(clippy::enum_variant_names, reason = "they are num-bigint's")]
pub(crate) enum Sign {
    Minus,
    NoSign,
    Plus,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct BigInt {
    /// Zero is not.
    is_negative: bool,
    magnitude: BigUint,
}

impl BigInt {
    pub(crate) const ZERO: Self = Self { is_negative: false, magnitude: BigUint::ZERO };

    fn new(is_negative: bool, magnitude: BigUint) -> Self {
        Self { is_negative: is_negative && magnitude.len() > 0, magnitude }
    }

    pub(crate) fn from_biguint(sign: Sign, magnitude: BigUint) -> Self {
        Self::new(sign == Sign::Minus, magnitude)
    }

    pub(crate) fn sign(&self) -> Sign {
        match (self.is_negative, self.magnitude.len()) {
            (true, _) => Sign::Minus,
            (_, 0) => Sign::NoSign,
            _ => Sign::Plus,
        }
    }

    pub(crate) fn magnitude(&self) -> &BigUint {
        &self.magnitude
    }

    pub(crate) fn bits(&self) -> u64 {
        self.magnitude.bits()
    }

    /// The number itself, or else its complement, which is not negative, and the digit that flips one into the other.
    fn unsigned(&self) -> (BigUint, u64) {
        match self.is_negative {
            true => (self.magnitude.minus(&1_u8.into()), u64::MAX),
            false => (self.magnitude.clone(), 0),
        }
    }

    fn from_unsigned(unsigned: BigUint, flip: u64) -> Self {
        Self::new(flip != 0, unsigned + (flip & 1))
    }

    pub(crate) fn to_signed_bytes_le(&self) -> Vec<u8> {
        let ((unsigned, flip), mut bytes) = (self.unsigned(), Vec::new());
        for index in 0..unsigned.bits() as usize / 8 + 1 {
            bytes.push((unsigned.digit(index / 8) ^ flip).to_le_bytes()[index % 8]);
        }
        bytes
    }
}

fn sum(a: &BigInt, b: &BigInt) -> BigInt {
    let (long, short) = if a.magnitude < b.magnitude { (b, a) } else { (a, b) };
    let magnitude = match a.is_negative == b.is_negative {
        true => &long.magnitude + &short.magnitude,
        false => long.magnitude.minus(&short.magnitude),
    };
    BigInt::new(long.is_negative, magnitude)
}

/// Combines the digits that they have in two's complement.
fn bitwise(a: &BigInt, b: &BigInt, combine: fn(u64, u64) -> u64) -> BigInt {
    let ((a, a_flip), (b, b_flip)) = (a.unsigned(), b.unsigned());
    let (flip, mut digits) = (combine(a_flip, b_flip), Vec::new());
    for index in 0..a.len().max(b.len()) {
        digits.push(combine(a.digit(index) ^ a_flip, b.digit(index) ^ b_flip) ^ flip);
    }
    BigInt::from_unsigned(BigUint::new(digits), flip)
}

operators! {
    BigInt:
    Add::add(|a, b: BigInt| sum(a, &b));
    Sub::sub(|a, b: BigInt| sum(a, &-b));
    Mul::mul(|a, b: BigInt| BigInt::new(a.is_negative != b.is_negative, &a.magnitude * b.magnitude));
    Div::div(|a, b: BigInt| BigInt::new(a.is_negative != b.is_negative, &a.magnitude / b.magnitude));
    BitAnd::bitand(|a, b: BigInt| bitwise(a, &b, u64::bitand));
    BitOr::bitor(|a, b: BigInt| bitwise(a, &b, u64::bitor));
    BitXor::bitxor(|a, b: BigInt| bitwise(a, &b, u64::bitxor));
    Shl::shl(|a, count: u64| BigInt::new(a.is_negative, &a.magnitude << count));
    Shr::shr(|a, count: u64| {
        let (unsigned, flip) = a.unsigned();
        BigInt::from_unsigned(unsigned >> count, flip)
    });
}

impl Neg for BigInt {
    type Output = Self;

    fn neg(self) -> Self {
        Self::new(!self.is_negative, self.magnitude)
    }
}

impl<T: Into<BigUint>> From<T> for BigInt {
    fn from(value: T) -> Self {
        Self::new(false, value.into())
    }
}

impl From<i128> for BigInt {
    fn from(value: i128) -> Self {
        Self::new(value < 0, value.unsigned_abs().into())
    }
}

impl TryFrom<&BigInt> for u128 {
    type Error = ();

    fn try_from(value: &BigInt) -> Result<Self, ()> {
        if value.is_negative { Err(()) } else { value.magnitude.clone().try_into() }
    }
}

impl TryFrom<&BigInt> for i128 {
    type Error = ();

    fn try_from(value: &BigInt) -> Result<Self, ()> {
        let (unsigned, flip) = value.unsigned();
        let low = u128::try_from(unsigned)? as Self;
        if low < 0 { Err(()) } else { Ok(low ^ Self::from(flip as i64)) }
    }
}

impl Ord for BigInt {
    fn cmp(&self, other: &Self) -> Ordering {
        match (self - other.clone()).sign() {
            Sign::Minus => Ordering::Less,
            Sign::NoSign => Ordering::Equal,
            Sign::Plus => Ordering::Greater,
        }
    }
}

impl PartialOrd for BigInt {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for BigInt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad_integral(!self.is_negative, "", &self.magnitude.to_string())
    }
}
