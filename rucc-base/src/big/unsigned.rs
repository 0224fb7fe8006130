//! The twin of num-bigint's `BigUint`, by the methods of school.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};
use core::cmp::Ordering;
use core::fmt;
use core::ops::{Add, Div, Mul, Rem, Shl, Shr};

/// Its digits in base 2^64, from the lowest. The last is not zero.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct BigUint(Vec<u64>);

impl BigUint {
    pub(crate) const ZERO: Self = Self(Vec::new());

    pub(super) fn new(mut digits: Vec<u64>) -> Self {
        while let [.., 0] = digits[..] {
            digits.pop();
        }
        Self(digits)
    }

    pub(super) fn digit(&self, index: usize) -> u64 {
        if index < self.0.len() { self.0[index] } else { 0 }
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn bits(&self) -> u64 {
        let [.., top] = self.0[..] else { return 0 };
        64 * self.len() as u64 - u64::from(top.leading_zeros())
    }

    pub(crate) fn bit(&self, place: u64) -> bool {
        self.digit((place / 64) as usize) >> (place % 64) & 1 != 0
    }

    pub(crate) fn trailing_zeros(&self) -> Option<u64> {
        let index = self.0.iter().position(|&digit| digit != 0)?;
        Some(64 * index as u64 + u64::from(self.0[index].trailing_zeros()))
    }

    pub(crate) fn pow(&self, power: u32) -> Self {
        if power == 0 {
            return 1_u8.into();
        }
        let root = self.pow(power / 2);
        if power & 1 == 0 { &root * &root } else { &root * &root * self }
    }

    /// The difference from `other`, which is not larger.
    pub(super) fn minus(&self, other: &Self) -> Self {
        let mut digits = self.0.clone();
        add_multiple(&mut digits, &other.0, 1, true);
        Self::new(digits)
    }

    /// Long division. With the divisor's top bit set, a digit that is guessed from the top digits is at most two too large.
    fn quotient_and_remainder(&self, divisor: &Self) -> (Self, Self) {
        let shift = 64 * divisor.len() as u64 - divisor.bits();
        let (mut rest, divisor) = ((self << shift).0, (divisor << shift).0);
        let length = divisor.len();
        rest.resize(rest.len().max(length) + 1, 0);
        let mut quotient = vec![0; rest.len() - length];
        for place in (0..quotient.len()).rev() {
            let part = &mut rest[place..place + length + 1];
            let top = u128::from(part[length]) << 64 | u128::from(part[length - 1]);
            quotient[place] = (top / u128::from(divisor[length - 1])).min(u64::MAX.into()) as u64;
            let mut is_negative = add_multiple(part, &divisor, quotient[place], true);
            while is_negative {
                quotient[place] -= 1;
                is_negative = !add_multiple(part, &divisor, 1, false);
            }
        }
        (Self::new(quotient), Self::new(rest) >> shift)
    }
}

/// Adds `term × factor` to `total`, or subtracts it if it `is_negative`. Returns whether the total wraps around.
fn add_multiple(total: &mut [u64], term: &[u64], factor: u64, is_negative: bool) -> bool {
    let (mut index, mut carry) = (0, 0);
    while index < total.len() {
        if index < term.len() {
            carry += term[index] as u128 * factor as u128;
        }
        let (digit, wraps) = match is_negative {
            true => total[index].overflowing_sub(carry as u64),
            false => total[index].overflowing_add(carry as u64),
        };
        (total[index], carry, index) = (digit, (carry >> 64) + wraps as u128, index + 1);
    }
    carry != 0
}

fn sum(a: &BigUint, b: &BigUint) -> BigUint {
    let mut digits = a.0.clone();
    digits.resize(a.len().max(b.len()) + 1, 0);
    add_multiple(&mut digits, &b.0, 1, false);
    BigUint::new(digits)
}

fn product(a: &BigUint, b: &BigUint) -> BigUint {
    let mut digits = vec![0; a.len() + b.len()];
    for place in 0..b.len() {
        add_multiple(&mut digits[place..place + a.len() + 1], &a.0, b.0[place], false);
    }
    BigUint::new(digits)
}

/// `number × 2^count`, rounded down.
fn shifted(number: &BigUint, count: i64) -> BigUint {
    let (whole, part) = (count.div_euclid(64), count.rem_euclid(64));
    let digit = |index: i64| if index < 0 { 0 } else { u128::from(number.digit(index as usize)) };
    let mut digits = Vec::new();
    for index in -whole..number.len() as i64 + 1 {
        digits.push(((digit(index) << 64 | digit(index - 1)) << part >> 64) as u64);
    }
    BigUint::new(digits)
}

/// Implements operators for a `$left` and for a reference to one.
macro_rules! operators {
    ($left:ty: $($trait:ident::$method:ident(|$a:ident, $b:ident: $right:ty| $result:expr);)*) => {$(
        impl<T: Into<$right>> $trait<T> for &$left {
            type Output = $left;

            fn $method(self, other: T) -> $left {
                let ($a, $b): (&$left, $right) = (self, other.into());
                $result
            }
        }

        impl<T: Into<$right>> $trait<T> for $left {
            type Output = Self;

            fn $method(self, other: T) -> Self {
                $trait::$method(&self, other)
            }
        }
    )*};
}
pub(super) use operators;

operators! {
    BigUint:
    Add::add(|a, b: BigUint| sum(a, &b));
    Mul::mul(|a, b: BigUint| product(a, &b));
    Div::div(|a, b: BigUint| a.quotient_and_remainder(&b).0);
    Rem::rem(|a, b: BigUint| a.quotient_and_remainder(&b).1);
    Shl::shl(|a, count: u64| shifted(a, count as i64));
    Shr::shr(|a, count: u64| shifted(a, -(count as i64)));
}

impl From<u128> for BigUint {
    fn from(value: u128) -> Self {
        Self::new(vec![value as u64, (value >> 64) as u64])
    }
}

impl From<u64> for BigUint {
    fn from(value: u64) -> Self {
        u128::from(value).into()
    }
}

impl From<u8> for BigUint {
    fn from(value: u8) -> Self {
        u128::from(value).into()
    }
}

impl From<&Self> for BigUint {
    fn from(value: &Self) -> Self {
        value.clone()
    }
}

impl TryFrom<BigUint> for u128 {
    type Error = ();

    fn try_from(value: BigUint) -> Result<Self, ()> {
        let low = Self::from(value.digit(1)) << 64 | Self::from(value.digit(0));
        if value.len() > 2 { Err(()) } else { Ok(low) }
    }
}

impl Ord for BigUint {
    fn cmp(&self, other: &Self) -> Ordering {
        let mut index = self.len().max(other.len());
        while index > 0 && self.digit(index) == other.digit(index) {
            index -= 1;
        }
        self.digit(index).cmp(&other.digit(index))
    }
}

impl PartialOrd for BigUint {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for BigUint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut text, mut rest) = (String::new(), self.clone());
        while rest.len() > 1 {
            let (high, low) = rest.quotient_and_remainder(&10_u64.pow(19).into());
            (text, rest) = (format!("{:019}{text}", low.digit(0)), high);
        }
        f.pad_integral(true, "", &(rest.digit(0).to_string() + &text))
    }
}
