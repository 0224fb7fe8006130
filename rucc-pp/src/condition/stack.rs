//! Evaluates an expression as its tokens arrive, by operator precedence, without recursion.
//!
//! An operator waits on the stack with its left operand until one that binds no tighter comes. The
//! operators `&&`, `||` and `?:` decide as they are pushed whether their right side is evaluated.

use rucc_lex::{Concern, Location, Punctuator, TextBehaviour};

use super::value::{Fault, Outcome, Value};
use crate::report::Reporter;
use crate::settings::Settings;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Operator {
    Open,
    Unary(Punctuator),
    Binary(Punctuator),
    Question,
    /// The `:` of a choice whose condition held, or did not.
    Colon(bool),
}

struct Waiting {
    operator: Operator,
    precedence: u8,
    left: Value,
    location: Location,
    /// Whether the operator is itself in an operand that is not evaluated.
    is_skipped: bool,
}

const COMMA: u8 = 2;
const CHOICE: u8 = 3;
const UNARY: u8 = 14;

/// How tightly a punctuator binds as a binary operator, if it is one.
pub(super) fn precedence(punctuator: Punctuator) -> Option<u8> {
    use Punctuator::*;
    Some(match punctuator {
        Star | Slash | Percent => 13,
        Plus | Minus => 12,
        LessLess | GreaterGreater => 11,
        Less | LessEqual | Greater | GreaterEqual => 10,
        EqualEqual | BangEqual => 9,
        Amp => 8,
        Caret => 7,
        Pipe => 6,
        AmpAmp => 5,
        PipePipe => 4,
        Question | Colon => CHOICE,
        Comma => COMMA,
        _ => return None,
    })
}

/// A mistake in the shape of an expression.
pub(super) type SyntaxError = &'static str;

#[derive(Default)]
pub(crate) struct OperatorStack {
    waiting: Vec<Waiting>,
    /// The operand being read is not evaluated, so its faults do not count.
    is_skipping: bool,
    has_unsigned_shift_counts: bool,
}

impl OperatorStack {
    pub(super) fn clear(&mut self, settings: &Settings) {
        self.has_unsigned_shift_counts = settings.has(TextBehaviour::UnsignedShiftCounts);
        self.waiting.clear();
        self.is_skipping = false;
    }

    pub(super) fn depth(&self) -> usize {
        self.waiting.len()
    }

    pub(super) fn is_skipping(&self) -> bool {
        self.is_skipping
    }

    fn push(&mut self, operator: Operator, precedence: u8, left: Value, location: Location) {
        self.waiting.push(Waiting {
            operator,
            precedence,
            left,
            location,
            is_skipped: self.is_skipping,
        });
    }

    /// Takes a `(` or a unary operator.
    pub(super) fn prefix(&mut self, punctuator: Punctuator, location: Location) {
        match punctuator {
            Punctuator::LeftParen => self.push(Operator::Open, 0, Value::default(), location),
            _ => self.push(Operator::Unary(punctuator), UNARY, Value::default(), location),
        }
    }

    /// Takes an operand and the binary operator after it, which has this `precedence`.
    pub(super) fn infix(
        &mut self,
        operand: Value,
        punctuator: Punctuator,
        precedence: u8,
        location: Location,
        reporter: &mut Reporter,
    ) -> Result<(), SyntaxError> {
        match punctuator {
            Punctuator::Question => {
                let condition = self.reduce(operand, CHOICE + 1, reporter);
                // Only its `:` takes it off the stack, even past a comma.
                self.push(Operator::Question, 1, condition, location);
                self.is_skipping |= !condition.holds();
            }
            Punctuator::Colon => {
                let chosen = self.reduce(operand, COMMA, reporter);
                let question = self
                    .waiting
                    .pop_if(|top| top.operator == Operator::Question)
                    .ok_or("this ':' has no '?'")?;
                self.is_skipping = question.is_skipped;
                self.push(Operator::Colon(question.left.holds()), CHOICE, chosen, location);
                self.is_skipping |= question.left.holds();
            }
            _ => {
                let left = self.reduce(operand, precedence, reporter);
                self.push(Operator::Binary(punctuator), precedence, left, location);
                self.is_skipping |= punctuator
                    == if left.holds() { Punctuator::PipePipe } else { Punctuator::AmpAmp };
            }
        }
        Ok(())
    }

    /// Takes an operand and the `)` after it.
    pub(super) fn close(
        &mut self,
        operand: Value,
        reporter: &mut Reporter,
    ) -> Result<Value, SyntaxError> {
        let value = self.reduce(operand, COMMA, reporter);
        match self.waiting.pop().map(|top| top.operator) {
            Some(Operator::Open) => Ok(value),
            Some(_) => Err("a '?' has no ':'"),
            None => Err("this ')' has no '('"),
        }
    }

    /// Takes the last operand.
    pub(super) fn finish(
        &mut self,
        operand: Value,
        reporter: &mut Reporter,
    ) -> Result<Value, SyntaxError> {
        let value = self.reduce(operand, COMMA, reporter);
        match self.waiting.last().map(|top| top.operator) {
            None => Ok(value),
            Some(Operator::Open) => Err("a '(' is never closed"),
            Some(_) => Err("a '?' has no ':'"),
        }
    }

    /// Applies the waiting operators that bind at least this tightly.
    #[inline]
    fn reduce(&mut self, mut right: Value, precedence: u8, reporter: &mut Reporter) -> Value {
        while let Some(top) = self.waiting.pop_if(|top| top.precedence >= precedence) {
            self.is_skipping = top.is_skipped;
            let (value, fault): Outcome = match top.operator {
                Operator::Unary(punctuator) => right.unary(punctuator),
                Operator::Binary(shift @ (Punctuator::LessLess | Punctuator::GreaterGreater))
                    if self.has_unsigned_shift_counts =>
                {
                    top.left.binary(shift, Value { is_unsigned: true, ..right })
                }
                Operator::Binary(punctuator) => top.left.binary(punctuator, right),
                Operator::Colon(held) => {
                    let bits = if held { top.left.bits } else { right.bits };
                    (Value { bits, is_unsigned: top.left.is_unsigned || right.is_unsigned }, None)
                }
                Operator::Open | Operator::Question => (right, None),
            };
            if fault.is_some()
                || top.left.is_unsigned != right.is_unsigned
                || top.precedence == COMMA
            {
                remark_on(&top, right, fault, reporter);
            }
            right = value;
        }
        right
    }
}

#[cold]
fn remark_on(operation: &Waiting, right: Value, fault: Option<Fault>, reporter: &mut Reporter) {
    use Punctuator::*;
    let converts = match operation.operator {
        Operator::Binary(punctuator) => {
            !matches!(punctuator, LessLess | GreaterGreater | AmpAmp | PipePipe | Comma)
        }
        operator => matches!(operator, Operator::Colon(_)),
    };
    let left = operation.left;
    let changes_sign = converts
        && left.is_unsigned != right.is_unsigned
        && (left.is_negative() || right.is_negative());
    if changes_sign && reporter.policy().wants_all() {
        reporter.report(Concern::Warning(None), operation.location, || {
            "a negative operand is converted to unsigned here".into()
        });
    }
    let (concern, message) = match fault {
        _ if operation.is_skipped => return,
        Some(Fault::DivisionByZero) => (Concern::Error, "this divides by zero"),
        Some(Fault::Overflow) => (Concern::Required(None), "this overflows"),
        None if operation.precedence == COMMA => (
            Concern::Extension(Some(rucc_lex::Warning::Pedantic)),
            "a condition may not evaluate a comma operator",
        ),
        None => return,
    };
    reporter.report(concern, operation.location, || message.into());
}
