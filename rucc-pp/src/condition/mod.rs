//! The expression of `#if`: reads its tokens, with macros expanded, and gives operands their values.

mod assertion;
mod stack;
mod value;

pub(crate) use stack::OperatorStack;

use rucc_lex::literal::{self, Number};
use rucc_lex::{CStandard, Concern, FileKind, Punctuator, Symbol, TokenKind, Warning};

use self::stack::precedence;
use self::value::Value;
use crate::directive::Verdict;
use crate::expand::{FrameKind, Spacing};
use crate::piece::Piece;
use crate::report::{Stop, quote};
use crate::unit::{Reading, Unit};
use crate::{Limit, names};

/// What ends an expression.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Ending {
    Line,
    /// The `)` that matches a `(` already read.
    Parenthesis,
}

/// What is noticed of an expression's shape, to recognise `#if !defined GUARD`.
#[derive(Default)]
struct Shape {
    /// Operands and operators, with a whole `defined` test as one.
    parts: usize,
    starts_with_not: bool,
    /// The last name that a `defined` written in the file tested.
    tested: Option<Symbol>,
}

impl Unit {
    /// Evaluates the rest of an `#if` or `#elif`. After an error the condition is false.
    pub(crate) fn evaluate_condition(&mut self) -> Result<Verdict, Stop> {
        let mut shape = Shape::default();
        let value =
            self.in_directive(Spacing::Directive, |unit| unit.evaluate(Ending::Line, &mut shape))?;
        let undefined = shape.tested.filter(|_| shape.parts == 2 && shape.starts_with_not);
        Ok(value.map_or_else(Verdict::default, |value| Verdict { holds: value.holds(), undefined }))
    }

    /// Evaluates the operand of `limit(`, with its `)`. Returns `None` after an error.
    pub(crate) fn evaluate_count(&mut self) -> Result<Option<u64>, Stop> {
        let mut shape = Shape::default();
        let value = self.evaluate(Ending::Parenthesis, &mut shape)?;
        if shape.tested.is_some() {
            self.error_here("'defined' cannot stand in a count");
            return Ok(None);
        }
        if value.is_some_and(Value::is_negative) {
            self.error_here("this count is negative");
            return Ok(None);
        }
        Ok(value.map(|value| value.bits))
    }

    fn evaluate(&mut self, ending: Ending, shape: &mut Shape) -> Result<Option<Value>, Stop> {
        let mut stack = std::mem::take(&mut self.operators);
        stack.clear();
        if ending == Ending::Parenthesis {
            stack.prefix(Punctuator::LeftParen, self.here());
        }
        let mut operand = None;
        let result = loop {
            let piece = self.next_expanded()?;
            let location = self.blame(piece);
            let punctuator = piece.punctuator().or_else(|| self.named_operator(piece.symbol));
            shape.starts_with_not |= shape.parts == 0 && piece.is(b'!');
            shape.parts += usize::from(!piece.is_end());
            let step = match (operand.take(), punctuator) {
                (
                    None,
                    Some(
                        prefix @ (Punctuator::LeftParen
                        | Punctuator::Plus
                        | Punctuator::Minus
                        | Punctuator::Bang
                        | Punctuator::Tilde),
                    ),
                ) => {
                    stack.prefix(prefix, location);
                    Ok(())
                }
                (None, _) => {
                    operand = self.operand(piece, punctuator, stack.is_skipping(), shape)?;
                    if operand.is_none() {
                        break Err((
                            location,
                            format!(
                                "expected a value, found {}",
                                self.macros.describe(piece.symbol)
                            ),
                        ));
                    }
                    Ok(())
                }
                (Some(last), Some(Punctuator::RightParen)) => {
                    match stack.close(last, &mut self.reporter) {
                        Ok(value) if ending == Ending::Parenthesis && stack.depth() == 0 => {
                            break Ok(value);
                        }
                        closed => closed.map(|value| operand = Some(value)),
                    }
                }
                (Some(left), Some(infix)) if let Some(precedence) = precedence(infix) => {
                    stack.infix(left, infix, precedence, location, &mut self.reporter)
                }
                (Some(last), None) if piece.is_end() => {
                    break stack
                        .finish(last, &mut self.reporter)
                        .map_err(|message| (location, message.into()));
                }
                (Some(_), _) => {
                    break Err((
                        location,
                        format!(
                            "expected an operator, found {}",
                            self.macros.describe(piece.symbol)
                        ),
                    ));
                }
            };
            if let Err(message) = step {
                break Err((location, message.into()));
            }
            if stack.depth() > self.reporter.limits.nesting {
                return Err(self.reporter.past_limit(Limit::Nesting, location));
            }
        };
        self.operators = stack;
        Ok(result.map_err(|(location, message)| _ = self.error(location, message)).ok())
    }

    #[inline]
    fn named_operator(&self, name: Symbol) -> Option<Punctuator> {
        self.is_operator_name(name).then_some(match name {
            names::AND => Punctuator::AmpAmp,
            names::OR => Punctuator::PipePipe,
            names::NOT => Punctuator::Bang,
            names::NOT_EQ => Punctuator::BangEqual,
            names::BITAND => Punctuator::Amp,
            names::BITOR => Punctuator::Pipe,
            names::XOR => Punctuator::Caret,
            names::COMPL => Punctuator::Tilde,
            _ => Punctuator::Equal,
        })
    }

    /// The value of the operand that `piece` starts, or `None` if it starts none. A malformed one is
    /// reported, and is zero.
    #[inline]
    fn operand(
        &mut self,
        piece: Piece,
        punctuator: Option<Punctuator>,
        is_skipped: bool,
        shape: &mut Shape,
    ) -> Result<Option<Value>, Stop> {
        let dialect = &self.options.dialect;
        Ok(Some(match (piece.kind(), piece.symbol) {
            _ if punctuator == Some(Punctuator::Hash) => self.test_assertion(piece)?.into(),
            _ if punctuator.is_some() => return Ok(None),
            (TokenKind::Number | TokenKind::Character, _) => self.literal_value(piece),
            (_, names::DEFINED) => self.defined(shape)?.into(),
            (_, names::TRUE | names::FALSE)
                if dialect.is_cxx()
                    || (dialect.gcc.major >= 13 && dialect.is_c_since(CStandard::C23)) =>
            {
                (piece.symbol == names::TRUE).into()
            }
            (TokenKind::Identifier, name) => {
                if !is_skipped
                    && self.reporter.policy.enables(Warning::Undef)
                    && self.reporter.policy.is_heard_in(self.inputs.top.kind())
                    && self.reporter.policy.is_heard_in(piece.origin().kind())
                {
                    let message = format!(
                        "{} is not defined, and counts as 0",
                        quote(self.macros.spelling(name))
                    );
                    // A name inside a system header's macro is shown where that is used.
                    let is_users = piece.origin().kind() == FileKind::User;
                    let location = if is_users { piece.location } else { self.blame(piece) };
                    self.report(Concern::Warning(Some(Warning::Undef)), location, || message);
                }
                Value::default()
            }
            _ => return Ok(None),
        }))
    }

    fn defined(&mut self, shape: &mut Shape) -> Result<bool, Stop> {
        let is_written = self.expander.source() == FrameKind::Directive;
        let mut name = self.next_unexpanded(Reading::Operand)?;
        let is_parenthesized = name.is(b'(');
        if is_parenthesized {
            name = self.next_unexpanded(Reading::Operand)?;
        }
        if !name.is_name() || self.is_operator_name(name.symbol) {
            self.error(
                self.blame(name),
                format!("'defined' needs a name, not {}", self.macros.describe(name.symbol)),
            );
            return Ok(false);
        }
        if is_parenthesized && !self.next_unexpanded(Reading::Operand)?.is(b')') {
            self.error_here("the '(' after this 'defined' is not closed");
            return Ok(false);
        }
        if !is_written {
            let concern = Concern::Required(Some(Warning::ExpansionToDefined));
            self.report(concern, self.here(), || {
                "a 'defined' that comes out of a macro is not portable".into()
            });
        }
        shape.tested = Some(name.symbol);
        Ok(self.is_defined(name.symbol))
    }

    #[inline]
    fn literal_value(&mut self, piece: Piece) -> Value {
        let spelling = self.macros.spelling(piece.symbol);
        if let [digit @ b'0'..=b'9'] = spelling {
            return Value { bits: (digit - b'0').into(), is_unsigned: false };
        }
        let (dialect, location) = (self.options.dialect, self.blame(piece));
        let decoded = if piece.kind() == TokenKind::Character {
            literal::character(spelling, &dialect, &self.options.target).map(|decoded| {
                let value = Value {
                    bits: decoded.value.value.cast_unsigned(),
                    is_unsigned: decoded.value.is_unsigned_in_condition,
                };
                (Some(value).filter(|_| decoded.user_suffix.is_none()), decoded.remarks)
            })
        } else {
            Number::parse(spelling, &dialect).map(|decoded| match decoded.value {
                Number::Integer(integer)
                    if !integer.is_imaginary && decoded.user_suffix.is_none() =>
                {
                    (
                        Some(Value {
                            bits: integer.low_bits,
                            is_unsigned: integer.is_unsigned_in_condition(),
                        }),
                        decoded.remarks,
                    )
                }
                _ => (None, Vec::new()),
            })
        };
        let message = match decoded {
            Ok((Some(value), remarks)) => {
                for remark in remarks {
                    self.report(remark.concern(&dialect), location, || remark.to_string());
                }
                return value;
            }
            Ok((None, _)) => {
                format!("a condition holds only integers, and {} is none", quote(spelling))
            }
            Err(error) => error.to_string(),
        };
        self.error(location, message);
        Value::default()
    }
}
