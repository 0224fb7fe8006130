//! Products and quotients of two complex numbers.

use rucc_ast::BinaryOperator::{self, Add, Divide, Multiply, Subtract};
use rucc_ast::Value;
use rucc_base::Category::{Infinite, Nan, Nonzero};
use rucc_base::{Complex, Float, Status};
use rucc_compiler::Behaviour;

use super::convert::{Folded, Folder, NEAREST};
use super::exact::of_parts;

/// Its parts as normal numbers, which gcc rounds to before it rounds to their format.
pub(super) fn unbounded(parts: &[Value; 2]) -> Option<Complex> {
    let [Value::Float(real), Value::Float(imaginary)] = *parts else { return None };
    let [real, imaginary] =
        [real, imaginary].map(|it| it.convert(it.format().without_subnormals(), NEAREST).value);
    Some(Complex::new(real, imaginary))
}

impl Folder<'_> {
    pub(super) fn on_complex(
        self,
        operator: BinaryOperator,
        left: &[Value; 2],
        right: &[Value; 2],
    ) -> Folded {
        let in_steps = self.conduct.does(Behaviour::FoldsComplexInSteps);
        let parts = match (left, unbounded(left).zip(unbounded(right))) {
            ([Value::Float(model), _], Some((a, b))) if !in_steps => {
                let result = if operator == Multiply {
                    a.multiply(b, NEAREST)
                } else {
                    a.divide(b, NEAREST)
                };
                if self.rounds_late && result.status.contains(Status::INEXACT) {
                    return Folded::Nothing;
                }
                let mut parts = result.value.parts();
                // Where annex G leaves a NaN from two infinite terms, gcc takes the first.
                let ([x, y], [u, v]) = (a.parts(), b.parts());
                if operator == Multiply
                    && [x, y, u].map(Float::category) == [Infinite, Nonzero, Infinite]
                    && matches!(v.category(), Nonzero | Infinite)
                {
                    parts[1] = x.multiply(v, NEAREST).value;
                }
                let parts = parts.map(|it| it.convert(model.format(), NEAREST).value);
                return Folded::Value(of_parts(
                    parts.map(|it| it.with_sign(it.is_negative() && it.category() != Nan)),
                ));
            }
            (_, Some(_)) => {
                let parts = if operator == Multiply {
                    self.product(left, right)
                } else {
                    self.scaled_quotient(left, right)
                };
                // What clang makes of infinities was not measured.
                let is_number = |it: &Value| matches!(it, Value::Float(it) if it.category() != Nan);
                return parts
                    .filter(|it| it.iter().all(is_number))
                    .map_or(Folded::Uncomputed, |it| Folded::Value(Value::Complex(Box::new(it))));
            }
            _ if operator == Multiply => self.product(left, right),
            _ if in_steps => self.quotient_by_norm(left, right),
            _ => match self.quotient_by_ratio(left, right) {
                parts
                    if self.conduct.does(Behaviour::RelaxesComplexDivision)
                        && parts != self.quotient_by_norm(left, right) =>
                {
                    return Folded::Uncomputed;
                }
                parts => parts,
            },
        };
        parts.map(|it| Value::Complex(Box::new(it))).into()
    }

    fn step(self, operator: BinaryOperator, a: &Value, b: &Value) -> Option<Value> {
        self.compute(operator, a, b).value()
    }

    /// `a × b ± c × d`.
    fn of_products(
        self,
        [a, b]: [&Value; 2],
        operator: BinaryOperator,
        [c, d]: [&Value; 2],
    ) -> Option<Value> {
        self.step(operator, &self.step(Multiply, a, b)?, &self.step(Multiply, c, d)?)
    }

    fn product(self, [a, b]: &[Value; 2], [c, d]: &[Value; 2]) -> Option<[Value; 2]> {
        Some([self.of_products([a, c], Subtract, [b, d])?, self.of_products([a, d], Add, [b, c])?])
    }

    fn quotient_by_norm(self, [a, b]: &[Value; 2], [c, d]: &[Value; 2]) -> Option<[Value; 2]> {
        let norm = self.of_products([c, c], Add, [d, d])?;
        let part = |sum: Option<Value>| self.step(Divide, &sum?, &norm);
        Some([
            part(self.of_products([a, c], Add, [b, d]))?,
            part(self.of_products([b, c], Subtract, [a, d]))?,
        ])
    }

    /// The same, with the divisor brought near one so that its norm does not overflow.
    fn scaled_quotient(self, left: &[Value; 2], right: &[Value; 2]) -> Option<[Value; 2]> {
        let float = |it: &Value| if let Value::Float(it) = it { Some(*it) } else { None };
        let power = right.iter().filter_map(|it| float(it)?.exponent()).max()?;
        let scaled = |[a, b]: &[Value; 2]| {
            Some([float(a)?, float(b)?].map(|it| Value::Float(it.scale(-power, NEAREST).value)))
        };
        scaled(&self.quotient_by_norm(left, &scaled(right)?)?)
    }

    /// Smith's method, which gcc uses even for integers, where the ratio is cut to a whole number.
    fn quotient_by_ratio(self, [a, b]: &[Value; 2], [c, d]: &[Value; 2]) -> Option<[Value; 2]> {
        let size = |it: &Value| {
            if let Value::Integer(it) = it { it.to_i128().map(i128::unsigned_abs) } else { None }
        };
        let is_steep = size(c)? < size(d)?;
        let ([small, large], [p, q]) = if is_steep { ([c, d], [b, a]) } else { ([d, c], [a, b]) };
        let ratio = self.step(Divide, small, large)?;
        let divisor = self.step(Add, large, &self.step(Multiply, small, &ratio)?)?;
        let (real, tilted) =
            (self.step(Add, p, &self.step(Multiply, q, &ratio)?)?, self.step(Multiply, p, &ratio)?);
        let imaginary = if is_steep {
            self.step(Subtract, &tilted, q)
        } else {
            self.step(Subtract, q, &tilted)
        }?;
        Some([self.step(Divide, &real, &divisor)?, self.step(Divide, &imaginary, &divisor)?])
    }
}
