//! The functions of a complex argument.
//!
//! Each is worked out in the first quadrant, and its symmetries give the signs, those of zeros included. The circular
//! functions are the hyperbolic ones of an argument that is turned by a quarter.

use core::cmp::Ordering;

use super::ball::Ball;
use super::formulas::{self, Angle};
use super::function::Function::{self, *};
use super::function::atan2;
use super::settle::{GUARD_BITS, Side, agreed};
use crate::complex::Complex;
use crate::exact::Exact;
use crate::float::{Category, Float, Rounded, Rounding::TiesToEven, Status};
use crate::format::Format;

/// The exact cases are not all known here, so the precision has a limit.
const MOST_PRECISION: u32 = 2048;
/// A whole power is multiplied out while the result has at most so many bits.
const MOST_EXACT_BITS: u64 = 1 << 14;

/// A part of a result, and whether it is `-0` if it is zero.
type Part = (Ball, bool);

fn plain(parts: [Ball; 2]) -> [Part; 2] {
    parts.map(|it| (it, false))
}

/// `size × factor`, where a zero `size` is `+0`.
fn signed_by(size: &Ball, factor: Ball) -> Part {
    (size * &factor, factor.is_negative())
}

fn settle(format: Format, formula: impl Fn(u32) -> [Part; 2]) -> Option<[Float; 2]> {
    let precisions =
        core::iter::successors(Some(format.precision() + GUARD_BITS), |it| Some(it * 2));
    let parts = precisions.take_while(|&it| it <= MOST_PRECISION).find_map(|precision| {
        let [real, imaginary] =
            formula(precision).map(|(ball, is_negative_zero)| match ball.is_zero() {
                true => Some(Rounded::exact(Float::zero(format).with_sign(is_negative_zero))),
                false => agreed(&ball, format, TiesToEven, Side::Unknown),
            });
        Some([real?, imaginary?])
    })?;
    in_range(parts)
}

fn in_range(parts: [Rounded<Float>; 2]) -> Option<[Float; 2]> {
    parts
        .iter()
        .all(|it| !it.status.intersects(Status::OVERFLOW | Status::UNDERFLOW))
        .then(|| parts.map(|it| it.value))
}

/// The root of `x + yi`, where `y` is not negative.
fn sqrt(x: &Ball, y: &Ball) -> [Ball; 2] {
    let width = x.clone().negated_if(x.is_negative());
    let larger = (&width + (width.square() + y.square()).sqrt()).scaled(-1).sqrt();
    let smaller = if y.is_zero() { y.clone() } else { (y / &larger).scaled(-1) };
    if x.is_negative() { [smaller, larger] } else { [larger, smaller] }
}

/// `ln |z|`, from the exact norm, since it may be very near one.
fn ln_of_size(z: Complex, precision: u32) -> Ball {
    let [x, y] = z.parts().map(Exact::of);
    let norm = &x * &x + &y * &y;
    let excess = Ball::exactly(norm.clone() - Exact::new(1, 0), precision);
    if excess.top() < 0 {
        formulas::ln_1p(&excess)
    } else {
        formulas::ln(&Ball::exactly(norm, precision))
    }
    .scaled(-1)
}

/// `function` at `z`, where both parts count as positive unless it has no symmetry in the real one.
fn formula(function: Function, z: Complex, precision: u32) -> [Part; 2] {
    let ([x, y], is_left) =
        (z.parts().map(|it| Ball::of_magnitude(it, precision)), z.parts()[0].is_negative());
    let one = x.whole(1);
    match function {
        Sqrt => plain(sqrt(&x.negated_if(is_left), &y)),
        Exp => {
            let (size, angle) = (formulas::exp(&x.negated_if(is_left)), Angle::new(&y));
            plain([&size * angle.cos(), size * angle.sin()])
        }
        Sinh | Cosh | Tanh => {
            let ((sinh, cosh), angle) = (formulas::hyperbolic(&x), Angle::new(&y));
            let (sin, cos) = (angle.sin(), angle.cos());
            match function {
                Sinh => [signed_by(&sinh, cos), (cosh * sin, false)],
                Cosh => [(cosh * cos, false), signed_by(&sinh, sin)],
                _ => {
                    let norm = sinh.square() + cos.square();
                    plain([sinh * cosh / &norm, sin * cos / norm])
                }
            }
        }
        // Kahan's forms, from the roots of `1 - z` and `1 + z`, in which nothing cancels.
        Asin | Acos => {
            let ([a, b], [c, d]) = (sqrt(&(&one - &x), &y), sqrt(&(&one + &x), &y));
            let real = match (function, is_left) {
                (Asin, _) => formulas::atan2(&x, &(&a * &c + &b * &d)),
                (_, false) => formulas::atan2(&a, &c).scaled(1),
                (_, true) => formulas::atan2(&c, &a).scaled(1),
            };
            plain([real, formulas::asinh(&(a * d + b * c))])
        }
        Atanh => {
            let [p, q] = z.parts().map(Exact::of);
            let inside = Ball::exactly(Exact::new(1, 0) - &p * &p - &q * &q, precision);
            let real =
                formulas::ln_1p(&(&x / ((one - &x).square() + y.square())).scaled(2)).scaled(-2);
            plain([real, formulas::atan2(&y.scaled(1), &inside).scaled(-1)])
        }
        _ => plain([ln_of_size(z, precision), x.whole(0)]),
    }
}

/// `function` at `z`, with each part rounded to nearest: C's `csqrt`, `cexp`, `clog`, `csin` and the others.
///
/// There is no result if C has no such function, if `z` is not finite or is a pole, if a part overflows or
/// underflows, or if 2,048 bits do not settle it.
pub fn complex_function(function: Function, z: Complex) -> Option<Complex> {
    let [x, y] = z.is_finite().then_some(z.parts())?;
    let swapped = |it: Complex| Complex::new(it.parts()[1], it.parts()[0]);
    let (left, below) = (x.is_negative(), y.is_negative());
    let flips = match function {
        Sin => return complex_function(Sinh, swapped(z)).map(swapped),
        Tan => return complex_function(Tanh, swapped(z)).map(swapped),
        Asinh => return complex_function(Asin, swapped(z)).map(swapped),
        Atan => return complex_function(Atanh, swapped(z)).map(swapped),
        Cos => return complex_function(Cosh, Complex::new(-y, x)),
        Acosh => {
            let [angle, size] = complex_function(Acos, z)?.parts();
            return Some(Complex::new(size.with_sign(false), angle.with_sign(below)));
        }
        Sqrt | Exp | Log => [false, below],
        Sinh | Tanh | Asin | Atanh => [left, below],
        Cosh => [false, left != below],
        Acos => [false, !below],
        _ => return None,
    };
    let [real, imaginary] = settle(x.format(), |precision| formula(function, z, precision))?;
    let flipped = |part: Float, flips| if flips { -part } else { part };
    let imaginary =
        if function == Log { atan2(y, x, TiesToEven).value } else { flipped(imaginary, flips[1]) };
    Some(Complex::new(flipped(real, flips[0]), imaginary))
}

/// `z` to the power of `w`, as [`complex_function`].
///
/// No standard gives the sign of a part that is zero, so it is GNU MPC's. There is no result where its releases differ:
/// for an inexact real power of a number on a diagonal.
pub fn complex_pow(z: Complex, w: Complex) -> Option<Complex> {
    let ([x, y], [c, d]) = (z.is_finite() && w.is_finite()).then_some((z.parts(), w.parts()))?;
    let (format, is_zero) = (x.format(), |it: Float| it.category() == Category::Zero);
    let mut is_exact = false;
    let parts = match whole_power(z, c).filter(|_| is_zero(d)) {
        Some(parts) => {
            let parts = parts.map(|it| it.round(format, TiesToEven, false));
            is_exact = parts.iter().all(|it| !it.status.contains(Status::INEXACT));
            in_range(parts)?
        }
        None if is_zero(x) && is_zero(y) => {
            (!c.is_negative() && !is_zero(c)).then_some([Float::zero(format); 2])?
        }
        None if is_zero(d) && c == Float::one(c.format()).scale(-1, TiesToEven).value => {
            complex_function(Sqrt, z)?.parts()
        }
        None => settle(format, |precision| {
            let zero_part = zero_part(z, w);
            let [c, d] = [c, d].map(|it| Ball::exactly(Exact::of(it), precision));
            let [width, height] = [x, y].map(|it| Ball::of_magnitude(it, precision));
            let angle = formulas::atan2(&height, &width.negated_if(x.is_negative()))
                .negated_if(y.is_negative());
            let logarithm = ln_of_size(z, precision);
            let (size, turn) =
                (formulas::exp(&(&c * &logarithm - &d * &angle)), d * logarithm + c * angle);
            let turn =
                Angle::new(&if turn.top() > precision as i32 { Ball::unknown() } else { turn });
            let mut parts = [&size * turn.cos(), size * turn.sin()];
            if let Some(index) = zero_part {
                parts[index] = Ball::exactly(Exact::new(0, 0), precision);
            }
            plain(parts)
        })?,
    };
    let is_on_axis = is_zero(x) || is_zero(y);
    (is_exact || is_on_axis || !is_zero(parts[1])).then_some(())?;
    let signed = |index: usize| match is_zero(parts[index]) {
        true => parts[index].with_sign(is_negative_zero(z, w, index == 0)),
        false => parts[index],
    };
    Some(Complex::new(signed(0), signed(1)))
}

/// How the size of `z` compares with one.
fn size_against_one(z: Complex) -> Ordering {
    let [x, y] = z.parts().map(Exact::of);
    let excess = &x * &x + &y * &y - Exact::new(1, 0);
    match (excess.is_zero(), excess.is_negative()) {
        (true, _) => Ordering::Equal,
        (_, true) => Ordering::Less,
        _ => Ordering::Greater,
    }
}

/// The quarter turns in `count` times the angle of `z`, modulo four and without the sign, if they are whole.
fn quarter_turns(z: Complex, count: Float) -> Option<u8> {
    let ([x, y], is_zero) = (z.parts(), |it: Float| it.category() == Category::Zero);
    let eighths = match (x.is_negative(), is_zero(x), is_zero(y)) {
        (_, true, _) => 2,
        (is_left, _, true) => 4 * i32::from(is_left),
        (is_left, ..) if x.with_sign(false) == y.with_sign(false) => 1 + 2 * i32::from(is_left),
        _ => return None,
    };
    let turns = &Exact::of(count) * &Exact::new(eighths, -1);
    let zeros =
        turns.integer.trailing_zeros().map_or(2, |it| it as i64 + i64::from(turns.exponent));
    let bit = |at: i32| {
        u64::try_from(at - turns.exponent).is_ok_and(|it| turns.integer.magnitude().bit(it))
    };
    (zeros >= 0).then(|| u8::from(bit(0)) + 2 * u8::from(bit(1)))
}

/// Which part of `z^w` is exactly zero, if one is. No precision would show that.
fn zero_part(z: Complex, w: Complex) -> Option<usize> {
    let [c, d] = w.parts();
    (d.category() == Category::Zero || size_against_one(z).is_eq()).then_some(())?;
    quarter_turns(z, c).map(|turns| usize::from(turns % 2 == 0))
}

/// The sign of a part of `z^w` that is zero.
fn is_negative_zero(z: Complex, w: Complex, is_real: bool) -> bool {
    let ([x, y], [c, d]) = (z.parts(), w.parts());
    let (is_zero, size) = (|it: Float| it.category() == Category::Zero, size_against_one(z));
    let turns_back = y.is_negative() != c.is_negative();
    match (is_zero(x), is_zero(y)) {
        (true, true) => false,
        _ if size.is_eq() && (is_zero(c) || !is_zero(d)) => !is_real && turns_back,
        _ if is_zero(c) => size.is_lt() != d.is_negative(),
        (_, true) => !is_real && turns_back,
        // The powers of i go round as if they were multiplied out.
        (true, _) => {
            matches!(quarter_turns(z, c), Some(0 | 3))
                ^ x.is_negative()
                ^ (!is_real && y.is_negative())
        }
        _ => false,
    }
}

/// Numbers that round as the parts of `z^power` do, if the power is whole and small.
fn whole_power(z: Complex, power: Float) -> Option<[Exact; 2]> {
    let ([x, y], power) = (z.parts().map(Exact::of), Exact::of(power));
    let count =
        u64::try_from(power.integer.magnitude() << u32::try_from(power.exponent).ok()?).ok()?;
    let (left, right, _) = x.aligned(&y);
    let is_short = (left.bits().max(right.bits()) + 1).saturating_mul(count) <= MOST_EXACT_BITS;
    (count == 0 || is_short && !(x.is_zero() && y.is_zero())).then_some(())?;
    let [a, b] = (0..count).fold([Exact::new(1, 0), Exact::new(0, 0)], |[a, b], _| {
        [&a * &x - &b * &y, &a * &y + &b * &x]
    });
    let norm = &a * &a + &b * &b;
    Some(if power.is_negative() { [a.quotient(&norm), -b.quotient(&norm)] } else { [a, b] })
}
