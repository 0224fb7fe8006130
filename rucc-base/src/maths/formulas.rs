//! The functions on balls.
//!
//! Each brings its argument near zero, where a series is short. The formulas avoid subtracting numbers that are
//! nearly equal. That is for speed alone: a ball would know what it had lost.

use num_bigint::BigInt;

use super::ball::Ball;
use super::series::{ln_2, odd_reciprocals, pi, sum};

/// From `2^HUGE` on, `exp` is far beyond every format.
const HUGE: i32 = 17;

/// `x` as a count of `unit`s, and a rest of at most half of one.
fn reduced(x: &Ball, unit: impl Fn(u32) -> Ball) -> (BigInt, Ball) {
    let precision = x.precision() + x.top().max(0) as u32;
    let (wide, unit) = (x.clone().with_precision(precision), unit(precision));
    let count = ((&wide / &unit).floor(-1) + 1u8) >> 1u8;
    let rest = &wide - wide.whole(BigInt::clone(&count)) * unit;
    (count, rest.with_precision(x.precision()))
}

fn near_zero_exp_m1(x: &Ball) -> Ball {
    x * sum(x, |k| (1, k + 1))
}

pub(super) fn exp(x: &Ball) -> Ball {
    match x.top() {
        _ if x.precision() == 0 => Ball::unknown(),
        _ if x.is_zero() => x.whole(1),
        HUGE.. if x.is_clear_of_zero() => {
            x.whole(1).scaled(if x.is_negative() { -1 << HUGE } else { 1 << HUGE })
        }
        HUGE.. => Ball::unknown(),
        _ => {
            let (twos, rest) = reduced(x, ln_2);
            (near_zero_exp_m1(&rest) + x.whole(1)).scaled(twos.try_into().unwrap_or(0))
        }
    }
}

pub(super) fn exp_m1(x: &Ball) -> Ball {
    if x.top() < 0 { near_zero_exp_m1(x) } else { exp(x) - x.whole(1) }
}

/// `ln((1 + z) / (1 - z))`.
fn ln_of_ratio(z: &Ball) -> Ball {
    (z * sum(&z.square(), odd_reciprocals)).scaled(1)
}

pub(super) fn ln(x: &Ball) -> Ball {
    if !x.is_clear_of_zero() {
        return Ball::unknown();
    }
    // What is left lies between 0.7 and 1.4.
    let twos = x.top() - i32::from(x.floor(x.top() - 4) < 11.into());
    let (rest, one) = (x.clone().scaled(-twos), x.whole(1));
    ln_of_ratio(&((&rest - &one) / (&rest + &one))) + x.whole(twos) * ln_2(x.precision())
}

pub(super) fn ln_1p(x: &Ball) -> Ball {
    if x.top() < -1 { ln_of_ratio(&(x / (x + x.whole(2)))) } else { ln(&(x + x.whole(1))) }
}

pub(super) fn ln_10(precision: u32) -> Ball {
    ln(&Ball::new(10.into(), 0u8, 0, precision))
}

/// An angle, as quarters of a turn and a rest.
pub(super) struct Angle {
    quarters: u8,
    rest: Ball,
}

impl Angle {
    pub(super) fn new(x: &Ball) -> Self {
        if x.top() < 0 || x.precision() == 0 {
            return Self { quarters: 0, rest: x.clone() };
        }
        let (count, rest) = reduced(x, |precision| pi(precision).scaled(-1));
        Self { quarters: u8::from(count.bit(0)) + 2 * u8::from(count.bit(1)), rest }
    }

    pub(super) fn sin(&self) -> Ball {
        self.sin_after(0)
    }

    pub(super) fn cos(&self) -> Ball {
        self.sin_after(1)
    }

    fn sin_after(&self, more: u8) -> Ball {
        let (quarters, square) = (self.quarters + more, -self.rest.square());
        let magnitude = match quarters % 2 {
            0 => &self.rest * sum(&square, |k| (1, 2 * k * (2 * k + 1))),
            _ => sum(&square, |k| (1, 2 * k * (2 * k - 1))),
        };
        magnitude.negated_if(quarters % 4 >= 2)
    }
}

/// The angle of the point `(x, y)`, where `y` is not negative.
pub(super) fn atan2(y: &Ball, x: &Ball) -> Ball {
    let (width, pi) = (x.clone().negated_if(x.is_negative()), || pi(y.precision()));
    let near_zero = |t: Ball| &t * sum(&-t.square(), odd_reciprocals);
    let is_less = |a: Ball, b: Ball| (a - b).is_negative();
    // The borders are at slopes of 2 / 5 and 5 / 2, so that the series has an argument of at most 3 / 7.
    let angle = if is_less(y * y.whole(5), width.clone().scaled(1)) {
        near_zero(y / &width)
    } else if is_less(&width * y.whole(5), y.clone().scaled(1)) {
        pi().scaled(-1) - near_zero(&width / y)
    } else {
        pi().scaled(-2) + near_zero((y - &width) / (y + &width))
    };
    match x.is_negative() {
        true => pi() - angle,
        false => angle,
    }
}

/// `sinh` and `cosh` of an `x` that is not negative.
pub(super) fn hyperbolic(x: &Ball) -> (Ball, Ball) {
    let grown = exp_m1(x);
    let exp = &grown + x.whole(1);
    let sinh = (&grown + &grown / &exp).scaled(-1);
    let cosh = &sinh + x.whole(1) / exp;
    (sinh, cosh)
}

/// For an `x` that is not negative, as the next two.
pub(super) fn asinh(x: &Ball) -> Ball {
    let (square, one) = (x.square(), x.whole(1));
    ln_1p(&(x + &square / (&one + (&one + &square).sqrt())))
}

pub(super) fn acosh(x: &Ball) -> Ball {
    let excess = x - x.whole(1);
    ln_1p(&((&excess * (x + x.whole(1))).sqrt() + excess))
}

pub(super) fn atanh(x: &Ball) -> Ball {
    ln_1p(&(x / (x.whole(1) - x)).scaled(1)).scaled(-1)
}

/// `√(1 - x²)`.
pub(super) fn other_side(x: &Ball) -> Ball {
    ((x.whole(1) - x) * (x.whole(1) + x)).sqrt()
}
