//! Complex numbers. Each part of a product or a quotient is rounded once, from its exact value.

use crate::exact::Exact;
use crate::float::Category::{Infinite, Nan, Zero};
use crate::float::{Float, Rounded, Rounding};

/// Two [`Float`]s. A result has the format of the left operand's real part.
///
/// ```
/// use rucc_base::{Complex, Float, Format, Rounding::TiesToEven};
///
/// let part = |text| Float::parse(Format::BINARY32, text, TiesToEven).map(|it| it.value);
/// let (left, right) = (Complex::new(part("3")?, part("4")?), Complex::new(part("1")?, part("2")?));
/// assert_eq!(left.divide(right, TiesToEven).value, Complex::new(part("2.2")?, part("-0.4")?));
/// # Ok::<(), rucc_base::ParseFloatError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Complex {
    real: Float,
    imaginary: Float,
}

impl Complex {
    /// `real + imaginary × i`.
    pub const fn new(real: Float, imaginary: Float) -> Self {
        Self { real, imaginary }
    }

    /// The real part, and then the imaginary one.
    pub const fn parts(self) -> [Float; 2] {
        [self.real, self.imaginary]
    }

    /// Whether both parts are.
    pub const fn is_finite(self) -> bool {
        self.real.is_finite() && self.imaginary.is_finite()
    }

    /// With the other sign of the imaginary part.
    #[must_use]
    pub fn conjugate(self) -> Self {
        Self::new(self.real, -self.imaginary)
    }

    /// `self × other`. Infinities act as in C's annex G.
    pub fn multiply(self, other: Self, rounding: Rounding) -> Rounded<Self> {
        if self.is_finite() && other.is_finite() {
            return self.finite_product(other, rounding, |exact| exact);
        }
        let plain = self.plain_product(other);
        let is_lost = plain.parts().iter().all(|it| it.category() == Nan)
            && (self.is_infinite() || other.is_infinite());
        let infinity = Float::infinity(self.real.format());
        Rounded::exact(if is_lost {
            self.direction().plain_product(other.direction()).times(infinity)
        } else {
            plain
        })
    }

    /// `self ÷ other`. Infinities and a zero divisor act as in C's annex G.
    pub fn divide(self, other: Self, rounding: Rounding) -> Rounded<Self> {
        let format = self.real.format();
        let (infinity, direction) = (Float::infinity(format), || {
            self.direction().plain_product(other.direction().conjugate())
        });
        Rounded::exact(match (self.is_finite(), other.is_finite()) {
            _ if other.parts().iter().all(|it| it.category() == Zero) => {
                self.times(infinity.with_sign(other.real.is_negative()))
            }
            (true, true) => {
                let [c, d] = other.parts().map(Exact::of);
                let norm = &c * &c + &d * &d;
                return self
                    .finite_product(other.conjugate(), rounding, |exact| exact.quotient(&norm));
            }
            (false, true) if self.is_infinite() => direction().times(infinity),
            (true, false) if other.is_infinite() => direction().times(Float::zero(format)),
            _ => Self::new(Float::nan(format, 0), Float::nan(format, 0)),
        })
    }

    fn is_infinite(self) -> bool {
        self.parts().iter().any(|it| it.category() == Infinite)
    }

    fn finite_product(
        self,
        other: Self,
        rounding: Rounding,
        finish: impl Fn(Exact) -> Exact,
    ) -> Rounded<Self> {
        let ([a, b], [c, d]) = (self.parts(), other.parts());
        let [real, imaginary] = [[(a, c), (-b, d)], [(a, d), (b, c)]].map(|terms| {
            let [first, second] = terms.map(|(x, y)| &Exact::of(x) * &Exact::of(y));
            let signs = terms.map(|(x, y)| x.is_negative() != y.is_negative());
            let is_negative_zero =
                if signs[0] == signs[1] { signs[0] } else { rounding == Rounding::TowardNegative };
            finish(first + second).round(a.format(), rounding, is_negative_zero)
        });
        Rounded {
            value: Self::new(real.value, imaginary.value),
            status: real.status | imaginary.status,
        }
    }

    /// The schoolbook product, for operands of which only signs and kinds matter.
    fn plain_product(self, other: Self) -> Self {
        let ([a, b], [c, d], rounding) = (self.parts(), other.parts(), Rounding::TowardZero);
        let sum = |[(w, x), (y, z)]: [(Float, Float); 2]| {
            w.multiply(x, rounding).value.add(y.multiply(z, rounding).value, rounding).value
        };
        Self::new(sum([(a, c), (-b, d)]), sum([(a, d), (b, c)]))
    }

    /// A finite number that points the same way. A part that is a NaN counts as zero.
    fn direction(self) -> Self {
        let [real, imaginary] = self.parts().map(|part| match part.category() {
            Infinite => Float::one(part.format()).with_sign(part.is_negative()),
            category if category == Nan || self.is_infinite() => {
                Float::zero(part.format()).with_sign(part.is_negative())
            }
            _ => part,
        });
        Self::new(real, imaginary)
    }

    fn times(self, factor: Float) -> Self {
        let [real, imaginary] =
            self.parts().map(|it| factor.multiply(it, Rounding::TowardZero).value);
        Self::new(real, imaginary)
    }
}
