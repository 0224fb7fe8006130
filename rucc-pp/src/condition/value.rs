//! The arithmetic of `#if`: `intmax_t` and `uintmax_t`, which have 64 bits on every target.

use std::cmp::Ordering;

use rucc_lex::Punctuator;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Value {
    pub(super) bits: u64,
    pub(super) is_unsigned: bool,
}

/// What went wrong in an operation, which still has a result.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fault {
    Overflow,
    DivisionByZero,
}

pub(super) type Outcome = (Value, Option<Fault>);

impl From<bool> for Value {
    fn from(holds: bool) -> Self {
        Self { bits: holds.into(), is_unsigned: false }
    }
}

impl Value {
    pub(super) fn holds(self) -> bool {
        self.bits != 0
    }

    pub(super) fn is_negative(self) -> bool {
        !self.is_unsigned && self.bits.cast_signed() < 0
    }

    /// The number itself, once it is converted to a signed or an unsigned type.
    fn exact(self, is_unsigned: bool) -> i128 {
        if is_unsigned { self.bits.into() } else { self.bits.cast_signed().into() }
    }

    fn wrap(exact: i128, is_unsigned: bool) -> Outcome {
        let overflows = !is_unsigned && i64::try_from(exact).is_err();
        (Self { bits: exact as u64, is_unsigned }, overflows.then_some(Fault::Overflow))
    }

    pub(super) fn unary(self, operator: Punctuator) -> Outcome {
        match operator {
            Punctuator::Minus => Self::wrap(-self.exact(self.is_unsigned), self.is_unsigned),
            Punctuator::Tilde => (Self { bits: !self.bits, ..self }, None),
            Punctuator::Bang => ((!self.holds()).into(), None),
            _ => (self, None),
        }
    }

    pub(super) fn binary(self, operator: Punctuator, other: Self) -> Outcome {
        use Punctuator::*;
        let is_unsigned = self.is_unsigned || other.is_unsigned;
        let (left, right) = (self.exact(is_unsigned), other.exact(is_unsigned));
        let compare = |test: fn(Ordering) -> bool| (test(left.cmp(&right)).into(), None);
        let exact = match operator {
            Plus => left + right,
            Minus => left - right,
            Star => left.wrapping_mul(right),
            Slash | Percent if right == 0 => return (self, Some(Fault::DivisionByZero)),
            Slash => left / right,
            Percent => left % right,
            Amp => left & right,
            Pipe => left | right,
            Caret => left ^ right,
            LessLess | GreaterGreater => return self.shift(operator == LessLess, other),
            Less => return compare(Ordering::is_lt),
            LessEqual => return compare(Ordering::is_le),
            Greater => return compare(Ordering::is_gt),
            GreaterEqual => return compare(Ordering::is_ge),
            EqualEqual => return compare(Ordering::is_eq),
            BangEqual => return compare(Ordering::is_ne),
            AmpAmp => return ((self.holds() && other.holds()).into(), None),
            PipePipe => return ((self.holds() || other.holds()).into(), None),
            _ => return (other, None),
        };
        Self::wrap(exact, is_unsigned)
    }

    /// gcc shifts the other way for a negative count, and shifts everything out for a large one.
    fn shift(self, leftwards: bool, count: Self) -> Outcome {
        let places = count.exact(count.is_unsigned).unsigned_abs().min(64) as u32;
        let exact = self.exact(self.is_unsigned);
        Self::wrap(
            if leftwards != count.is_negative() { exact << places } else { exact >> places },
            self.is_unsigned,
        )
    }
}
