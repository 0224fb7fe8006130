//! Floats to decimal and hexadecimal text.
//!
//! The numbers that read back as a given float fill the interval between its two ties. To find the
//! shortest, scale both ends by a power of ten until the interval holds a few integers, and drop
//! digits while it still holds one. That takes three calls of the parser's own scaling and 128-bit
//! arithmetic. A given number of digits comes from big integers, rounded half to even.

use super::decimal::powers::floor_log10_pow2;
use super::decimal::scale::{floor_scaled, scale};
use super::value::{Category, Float};
use crate::wide;
use alloc::format;
use alloc::string::{String, ToString};
use core::fmt;

/// The number `d.ddd × 10^exponent`.
struct Decimal {
    digits: String,
    exponent: i32,
}

impl Decimal {
    fn shortest(float: Float) -> Self {
        if float.category() == Category::Zero {
            return Self { digits: "0".into(), exponent: 0 };
        }
        let (units, last_place) = float.units();
        let format = float.format();
        // Count in quarters of the last place: below a power of two, the tie is only one away.
        let quarter = last_place - 2;
        let narrow_below =
            units.is_power_of_two() && float.magnitude().exponent > format.min_exponent();
        let mut tens = floor_log10_pow2(quarter);
        // Fixed point with two bits of fraction: a half and a sticky bit.
        let [low, middle, high] =
            [4 * units - if narrow_below { 1 } else { 2 }, 4 * units, 4 * units + 2].map(|point| {
                let scaled = scale(point, -tens, format.precision() + 7);
                let excess = 125 - scaled.exponent - quarter;
                wide::shift_right_sticky(scaled.significand, excess as u32)
            });
        // A tie reads back as this float only if the float is even.
        let open = units & 1;
        let (mut low, mut high) = ((low + open).div_ceil(4), (high - open) / 4);
        let mut unit = 4;
        while low.div_ceil(10) <= high / 10 && unit * 10 <= middle {
            (low, high, unit, tens) = (low.div_ceil(10), high / 10, unit * 10, tens + 1);
        }
        let (floor, rest) = (middle / unit, middle % unit);
        let nearest = floor + u128::from(rest + (floor & 1) > unit / 2);
        let mut digits = nearest.clamp(low, high).to_string();
        let exponent = tens + digits.len() as i32 - 1;
        digits.truncate(digits.trim_end_matches('0').len());
        Self { digits, exponent }
    }

    /// Rounds to `places` digits after the first.
    fn rounded(float: Float, places: usize) -> Self {
        if float.category() == Category::Zero {
            return Self { digits: "0".repeat(places + 1), exponent: 0 };
        }
        // The guess is one too low when a power of ten lies in the binade, or rounding carries.
        let mut exponent = floor_log10_pow2(float.magnitude().exponent);
        loop {
            let digits = nearest_integer(float, places as i32 - exponent);
            if digits.len() <= places + 1 {
                return Self { digits, exponent };
            }
            exponent += 1;
        }
    }

    fn scientific(&self) -> String {
        let (first, rest) = self.digits.split_at(1);
        let point = if rest.is_empty() { "" } else { "." };
        format!("{first}{point}{rest}e{:+}", self.exponent)
    }

    /// Without an exponent, unless that takes a long run of zeros.
    fn general(&self) -> String {
        let digits = &self.digits;
        let distance = self.exponent.unsigned_abs() as usize;
        match self.exponent {
            -5..0 => format!("0.{}{digits}", "0".repeat(distance - 1)),
            0..21 => match digits.split_at_checked(distance + 1) {
                Some((whole, fraction)) if !fraction.is_empty() => format!("{whole}.{fraction}"),
                _ => format!("{digits:0<width$}.0", width = distance + 1),
            },
            _ => self.scientific(),
        }
    }
}

/// The digits of `|float| × 10^tens`, rounded half to even.
fn nearest_integer(float: Float, tens: i32) -> String {
    if float.category() == Category::Zero {
        return "0".into();
    }
    let (units, last_place) = float.units();
    // Past the end of the exact expansion there are only zeros.
    let computed = tens.min((-last_place).max(0));
    let (doubled, inexact) = floor_scaled(units.into(), last_place + 1, computed);
    let up = doubled.bit(0) && (inexact || doubled.bit(1));
    ((doubled >> 1u8) + u8::from(up)).to_string() + &"0".repeat((tens - computed) as usize)
}

fn fixed(float: Float, places: usize) -> String {
    let digits = nearest_integer(float, places as i32);
    let mut text = "0".repeat((places + 1).saturating_sub(digits.len())) + &digits;
    if places > 0 {
        text.insert(text.len() - places, '.');
    }
    text
}

fn hexadecimal(float: Float) -> String {
    if float.category() == Category::Zero {
        return "0x0p+0".into();
    }
    let magnitude = float.magnitude();
    let fraction = format!(".{:032x}", magnitude.significand << 1);
    format!("0x1{}p{:+}", fraction.trim_end_matches('0').trim_end_matches('.'), magnitude.exponent)
}

/// Writes the sign and the padding around a magnitude.
fn write(float: Float, f: &mut fmt::Formatter<'_>, finite: impl FnOnce() -> String) -> fmt::Result {
    let magnitude = match float.category() {
        Category::Nan => "nan",
        Category::Infinite => "inf",
        Category::Zero | Category::Nonzero => &finite(),
    };
    f.pad_integral(!float.is_negative(), "", magnitude)
}

impl fmt::Display for Float {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match f.precision() {
            Some(places) => write(*self, f, || fixed(*self, places)),
            None => write(*self, f, || Decimal::shortest(*self).general()),
        }
    }
}

impl fmt::LowerExp for Float {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match f.precision() {
            Some(places) => write(*self, f, || Decimal::rounded(*self, places).scientific()),
            None => write(*self, f, || Decimal::shortest(*self).scientific()),
        }
    }
}

impl fmt::LowerHex for Float {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write(*self, f, || hexadecimal(*self))
    }
}

impl fmt::Debug for Float {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self} ({} {:#x})", self.format(), self.to_bits())
    }
}
