//! Reads the tokens of a condition, with macros expanded, and gives operands their values.

use rucc_lex::literal::{self, Number};
use rucc_lex::{
    CStandard, Concern, FileKind, Punctuator, Symbol, TextBehaviour, TokenKind, Warning,
};

use super::assertion::test_assertion;
use super::stack::{OperatorStack, precedence};
use super::value::Value;
use crate::expand::{FrameKind, Spacing, Stream};
use crate::limits::Limit;
use crate::names;
use crate::piece::Piece;
use crate::report::Stop;
use crate::spelling::quote;

/// What a condition came to.
#[derive(Clone, Copy, Default)]
pub(crate) struct Verdict {
    pub(crate) holds: bool,
    /// The condition was just that this macro is not defined.
    pub(crate) undefined: Option<Symbol>,
}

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

/// Evaluates the rest of an `#if` or `#elif`. After an error the condition is false.
pub(crate) fn evaluate_condition(
    stream: &mut Stream<'_>,
    stack: &mut OperatorStack,
) -> Result<Verdict, Stop> {
    let (mut shape, work) = (Shape::default(), stream.expander.work());
    let value = stream.in_directive(Spacing::Directive, |stream| {
        evaluate(stream, stack, Ending::Line, &mut shape)
    })?;
    // A macro may expand to something else the next time, even one that is empty now.
    let undefined = shape
        .tested
        .filter(|_| shape.parts == 2 && shape.starts_with_not && stream.expander.work() == work);
    Ok(value.map_or_else(Verdict::default, |value| Verdict { holds: value.holds(), undefined }))
}

/// Evaluates the operand of `limit(`, with its `)`. Returns `None` after an error.
pub(crate) fn evaluate_count(stream: &mut Stream<'_>) -> Result<Option<u64>, Stop> {
    let mut shape = Shape::default();
    let value = evaluate(stream, &mut OperatorStack::default(), Ending::Parenthesis, &mut shape)?;
    if shape.tested.is_some() {
        stream.error_here("'defined' cannot stand in a count");
        return Ok(None);
    }
    if value.is_some_and(Value::is_negative) {
        stream.error_here("this count is negative");
        return Ok(None);
    }
    Ok(value.map(|value| value.bits))
}

fn evaluate(
    stream: &mut Stream<'_>,
    stack: &mut OperatorStack,
    ending: Ending,
    shape: &mut Shape,
) -> Result<Option<Value>, Stop> {
    stack.clear(stream.reader.settings);
    if ending == Ending::Parenthesis {
        stack.prefix(Punctuator::LeftParen, stream.reader.here());
    }
    let mut operand = None;
    let result = loop {
        let piece = stream.next_expanded()?;
        let location = stream.blame(piece);
        let punctuator = piece.punctuator().or_else(|| named_operator(stream, piece.symbol));
        shape.starts_with_not |= shape.parts == 0 && punctuator == Some(Punctuator::Bang);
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
                operand = read_operand(stream, piece, punctuator, stack.is_skipping(), shape)?;
                if operand.is_none() {
                    break Err((
                        location,
                        format!(
                            "expected a value, found {}",
                            stream.reader.macros.describe(piece.symbol)
                        ),
                    ));
                }
                Ok(())
            }
            (Some(last), Some(Punctuator::RightParen)) => {
                match stack.close(last, stream.reader.reporter) {
                    Ok(value) if ending == Ending::Parenthesis && stack.depth() == 0 => {
                        break Ok(value);
                    }
                    closed => closed.map(|value| operand = Some(value)),
                }
            }
            (Some(left), Some(infix)) if precedence(infix).is_some() => stack.infix(
                left,
                infix,
                precedence(infix).unwrap_or_default(),
                location,
                stream.reader.reporter,
            ),
            (Some(last), None) if piece.is_end() => {
                break stack
                    .finish(last, stream.reader.reporter)
                    .map_err(|message| (location, message.into()));
            }
            (Some(_), _) => {
                break Err((
                    location,
                    format!(
                        "expected an operator, found {}",
                        stream.reader.macros.describe(piece.symbol)
                    ),
                ));
            }
        };
        if let Err(message) = step {
            break Err((location, message.into()));
        }
        if stack.depth() > stream.reader.reporter.limits().nesting {
            return Err(stream.reader.reporter.past_limit(Limit::Nesting, location));
        }
    };

    Ok(result.map_err(|(location, message)| _ = stream.error(location, message)).ok())
}

#[inline]
fn named_operator(stream: &Stream<'_>, name: Symbol) -> Option<Punctuator> {
    stream.reader.settings.is_operator_name(name).then_some(match name {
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
fn read_operand(
    stream: &mut Stream<'_>,
    piece: Piece,
    punctuator: Option<Punctuator>,
    is_skipped: bool,
    shape: &mut Shape,
) -> Result<Option<Value>, Stop> {
    let dialect = stream.reader.settings.dialect();
    Ok(Some(match (piece.kind(), piece.symbol) {
        _ if punctuator == Some(Punctuator::Hash) => test_assertion(stream, piece)?.into(),
        _ if punctuator.is_some() => return Ok(None),
        (TokenKind::Number | TokenKind::Character, _) => literal_value(stream, piece),
        (_, names::DEFINED) => defined(stream, shape)?.into(),
        (_, names::TRUE | names::FALSE)
            if dialect.is_cxx()
                || (dialect.has(TextBehaviour::FinalC23) && dialect.is_c_since(CStandard::C23)) =>
        {
            (piece.symbol == names::TRUE).into()
        }
        (TokenKind::Identifier, name) => {
            if !is_skipped
                && stream.reader.reporter.policy().enables(Warning::Undef)
                && stream.reader.reporter.policy().is_heard_in(stream.reader.inputs.top().kind())
                && stream.reader.reporter.policy().is_heard_in(piece.origin().kind())
            {
                let message = format!(
                    "{} is not defined, and counts as 0",
                    quote(stream.reader.macros.spelling(name))
                );
                // A name inside a system header's macro is shown where that is used.
                let is_users = piece.origin().kind() == FileKind::User;
                let location = if is_users { piece.location } else { stream.blame(piece) };
                stream.report(Concern::Warning(Some(Warning::Undef)), location, || message);
            }
            Value::default()
        }
        _ => return Ok(None),
    }))
}

fn defined(stream: &mut Stream<'_>, shape: &mut Shape) -> Result<bool, Stop> {
    let is_written = stream.expander.source() == FrameKind::Directive;
    let mut name = stream.next_unexpanded()?;
    let is_parenthesized = name.is(b'(');
    if is_parenthesized {
        name = stream.next_unexpanded()?;
    }
    if !name.is_name() || stream.reader.settings.is_operator_name(name.symbol) {
        stream.error(
            stream.blame(name),
            format!("'defined' needs a name, not {}", stream.reader.macros.describe(name.symbol)),
        );
        return Ok(false);
    }
    if is_parenthesized && !stream.next_unexpanded()?.is(b')') {
        stream.error_here("the '(' after this 'defined' is not closed");
        return Ok(false);
    }
    if !is_written {
        let concern = Concern::Required(Some(Warning::ExpansionToDefined));
        stream.report(concern, stream.reader.here(), || {
            "a 'defined' that comes out of a macro is not portable".into()
        });
    }
    shape.tested = Some(name.symbol);
    Ok(stream.is_defined(name))
}

#[inline]
fn literal_value(stream: &mut Stream<'_>, piece: Piece) -> Value {
    let spelling = stream.reader.macros.spelling(piece.symbol);
    if let [digit @ b'0'..=b'9'] = spelling {
        return Value { bits: (digit - b'0').into(), is_unsigned: false };
    }
    let (dialect, location) = (stream.reader.settings.dialect(), stream.blame(piece));
    let decoded = if piece.kind() == TokenKind::Character {
        literal::character(spelling, dialect, stream.reader.settings.target()).map(|decoded| {
            let value = Value {
                bits: decoded.value.value.cast_unsigned(),
                is_unsigned: decoded.value.is_unsigned_in_condition,
            };
            (Some(value).filter(|_| decoded.user_suffix.is_none()), decoded.remarks)
        })
    } else {
        Number::parse(spelling, dialect).map(|decoded| match decoded.value {
            Number::Integer(integer) if !integer.is_imaginary && decoded.user_suffix.is_none() => (
                Some(Value {
                    bits: integer.low_bits,
                    is_unsigned: integer.is_unsigned_in_condition(),
                }),
                decoded.remarks,
            ),
            _ => (None, Vec::new()),
        })
    };
    let message = match decoded {
        Ok((Some(value), remarks)) => {
            for remark in remarks {
                stream.report(remark.concern(dialect), location, || remark.to_string());
            }
            return value;
        }
        Ok((None, _)) => {
            format!("a condition holds only integers, and {} is none", quote(spelling))
        }
        Err(error) => error.to_string(),
    };
    stream.error(location, message);
    Value::default()
}
