//! The functions of one argument, and `atan2`: where each is exact, and which formula gives the rest.

use core::cmp::Ordering::{Equal, Greater, Less};

use num_bigint::BigInt;

use super::ball::Ball;
use super::formulas::{self, Angle};
use super::power::pow;
use super::series::ln_2;
use super::settle::{Side, settle};
use crate::exact::Exact;
use crate::float::Category::{Infinite, Nan, Nonzero, Zero};
use crate::float::{Float, Rounded, Rounding, Status, Unrounded};

macro_rules! functions {
    ($($variant:ident $name:literal $meaning:literal,)*) => {
        /// A function of one argument.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Function {
            $(#[doc = $meaning] $variant,)*
        }

        impl Function {
            /// Each of them.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its name in C.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

functions! {
    Sqrt "sqrt" "The square root.",
    Cbrt "cbrt" "The cube root.",
    Exp "exp" "`e^x`.",
    Exp2 "exp2" "`2^x`.",
    Exp10 "exp10" "`10^x`.",
    Expm1 "expm1" "`e^x - 1`.",
    Log "log" "The natural logarithm.",
    Log2 "log2" "The logarithm to the base 2.",
    Log10 "log10" "The logarithm to the base 10.",
    Log1p "log1p" "`log(1 + x)`.",
    Sin "sin" "The sine.",
    Cos "cos" "The cosine.",
    Tan "tan" "The tangent.",
    Asin "asin" "The inverse sine.",
    Acos "acos" "The inverse cosine.",
    Atan "atan" "The inverse tangent.",
    Sinh "sinh" "The hyperbolic sine.",
    Cosh "cosh" "The hyperbolic cosine.",
    Tanh "tanh" "The hyperbolic tangent.",
    Asinh "asinh" "The inverse hyperbolic sine.",
    Acosh "acosh" "The inverse hyperbolic cosine.",
    Atanh "atanh" "The inverse hyperbolic tangent.",
}

use Function::*;

impl Function {
    /// The function that C calls `name`, without a suffix for its type.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|it| it.name() == name)
    }

    /// Its value at `x`.
    pub fn of(self, x: Float, rounding: Rounding) -> Rounded<Float> {
        let format = x.format();
        match self {
            Exp2 => pow(Float::from_units(format, false, 2, 0), x, rounding),
            Exp10 => pow(Float::from_units(format, false, 10, 0), x, rounding),
            Atan => atan2(x, Float::one(format), rounding),
            _ => self.special(x).unwrap_or_else(|| match self.algebraic(x) {
                Some(result) => result.round(format, rounding, false),
                None => {
                    settle(format, rounding, self.side(x), |precision| self.formula(x, precision))
                }
            }),
        }
    }

    /// Outside its domain, at its poles and limits, and at zero.
    fn special(self, x: Float) -> Option<Rounded<Float>> {
        let (one, infinity) = (Float::one(x.format()), Float::infinity(x.format()));
        let (zero, size) = (Float::zero(x.format()), x.with_sign(false).compare(one));
        let pole = |value| Some(Rounded { value, status: Status::DIVISION_BY_ZERO });
        let value = match (self, x.category(), size) {
            (_, Nan, _) => return Some(x.propagate_nan(x)),
            (Log | Log2 | Log10, Zero, _) => return pole(-infinity),
            (Log1p, _, Some(Equal)) if x.is_negative() => return pole(-infinity),
            (Atanh, _, Some(Equal)) => return pole(infinity.with_sign(x.is_negative())),
            (Sin | Cos | Tan, Infinite, _)
            | (Asin | Acos | Atanh, _, Some(Greater))
            | (Acosh, _, Some(Less)) => return Some(x.invalid()),
            (Sqrt | Log | Log2 | Log10 | Acosh, Nonzero | Infinite, _)
            | (Log1p, _, Some(Greater))
                if x.is_negative() =>
            {
                return Some(x.invalid());
            }
            (Log | Log2 | Log10 | Acos | Acosh, ..) if x == one => zero,
            (Acos, ..) | (_, Nonzero, _) => return None,
            (Exp | Cos | Cosh, Zero, _) => one,
            (Exp, Infinite, _) if x.is_negative() => zero,
            (Expm1, Infinite, _) if x.is_negative() => -one,
            (Tanh, Infinite, _) => one.with_sign(x.is_negative()),
            (Cosh, Infinite, _) => infinity,
            _ => x,
        };
        Some(Rounded::exact(value))
    }

    /// The roots, and the logarithms that are whole. Every other result is transcendental.
    fn algebraic(self, x: Float) -> Option<Exact> {
        let x = Exact::of(x);
        let is_power_of =
            |odd: u8| BigInt::from(odd).pow(x.exponent.clamp(0, 64) as u32) == x.integer;
        match self {
            Sqrt => Some(x.root(2)),
            Cbrt => Some(x.root(3)),
            Log2 if is_power_of(1) => Some(Exact::new(x.exponent, 0)),
            Log10 if x.exponent > 0 && is_power_of(5) => Some(Exact::new(x.exponent, 0)),
            _ => None,
        }
    }

    fn side(self, x: Float) -> Side {
        let (one, is_small) = (Float::one(x.format()), x.exponent() < Some(0));
        let lesser = if is_small { x } else { one };
        match self {
            Sin | Asinh => Side::of(x, false),
            Asin | Sinh | Atanh => Side::of(x, true),
            Tan if is_small => Side::of(x, true),
            Tanh => Side::of(lesser, false),
            Expm1 if x.is_negative() => Side::of(lesser, false),
            Expm1 => Side::of(x, true),
            Log1p => Side::of(x, x.is_negative()),
            Cos => Side::of(one, false),
            Cosh => Side::of(one, true),
            Exp => Side::of(one, !x.is_negative()),
            _ => Side::Unknown,
        }
    }

    fn formula(self, argument: Float, precision: u32) -> Ball {
        let size = Ball::of_magnitude(argument, precision);
        let signed = |result: Ball| result.negated_if(argument.is_negative());
        let x = signed(size.clone());
        match self {
            Exp => formulas::exp(&x),
            Expm1 => formulas::exp_m1(&x),
            Log => formulas::ln(&x),
            Log2 => formulas::ln(&x) / ln_2(precision),
            Log10 => formulas::ln(&x) / formulas::ln_10(precision),
            Log1p => formulas::ln_1p(&x),
            Sin => signed(Angle::new(&size).sin()),
            Cos => Angle::new(&size).cos(),
            Tan => {
                let angle = Angle::new(&size);
                signed(angle.sin() / angle.cos())
            }
            Asin => signed(formulas::atan2(&size, &formulas::other_side(&size))),
            Acos => formulas::atan2(&formulas::other_side(&size), &x),
            Sinh => signed(formulas::hyperbolic(&size).0),
            Cosh => formulas::hyperbolic(&size).1,
            Tanh => {
                let grown = formulas::exp_m1(&size.scaled(1));
                signed(&grown / (&grown + x.whole(2)))
            }
            Asinh => signed(formulas::asinh(&size)),
            Acosh => formulas::acosh(&x),
            Atanh => signed(formulas::atanh(&size)),
            Sqrt | Cbrt | Exp2 | Exp10 | Atan => {
                unreachable!("{self:?} is settled without a formula of its own")
            }
        }
    }
}

/// The angle of the point `(x, y)`, from `-π` to `π`.
pub fn atan2(y: Float, x: Float, rounding: Rounding) -> Rounded<Float> {
    let format = y.format();
    let (zero, one) = (Float::zero(format), Float::one(format));
    let (height, width) = match (y.category(), x.category()) {
        (Nan, _) | (_, Nan) => return y.propagate_nan(x),
        (Infinite, Infinite) => (one, one),
        (Infinite, _) => (one, zero),
        (Zero, _) | (_, Infinite) => (zero, one),
        _ => (y, x),
    };
    let side = match (height.category(), width.category()) {
        _ if x.is_negative() => Side::Unknown,
        (Zero, _) => return Rounded::exact(zero.with_sign(y.is_negative())),
        // Only a small slope is close to its angle.
        (_, Nonzero) if height.exponent().map(|it| it + 8) < width.exponent() => {
            let slope = Exact::of(height).quotient(&Exact::of(width));
            Side::Below(Unrounded::from_big(slope.integer.magnitude(), slope.exponent))
        }
        _ => Side::Unknown,
    };
    settle(format, rounding, side, |precision| {
        let [height, width] = [height, width].map(|it| Ball::of_magnitude(it, precision));
        formulas::atan2(&height, &width.negated_if(x.is_negative())).negated_if(y.is_negative())
    })
}
