//! Expressions, down to the unary and postfix operators.

use rucc_ast::{BinaryOperator, ExprId, Span, Type, UnaryOperator};
use rucc_compiler::Behaviour;
use rucc_lex::Location;

use super::extension::vector_literal;
use super::initializer::braced_initializer;
use super::primary::primary_expression;
use super::specifiers::{parenthesized_type, type_name};
use crate::check::{Nesting, ScopeKind, Storage};
use crate::parse::parser::{Parser, Result};
use crate::token::Kind::*;
use crate::token::{Kind, Lexeme};

/// The operator of a binary or a compound assignment token, and how tightly the binary one binds.
#[inline]
fn operator(kind: Kind) -> Option<(BinaryOperator, u8)> {
    use BinaryOperator as B;
    Some(match kind {
        Star | StarEqual => (B::Multiply, 10),
        Slash | SlashEqual => (B::Divide, 10),
        Percent | PercentEqual => (B::Remainder, 10),
        Plus | PlusEqual => (B::Add, 9),
        Minus | MinusEqual => (B::Subtract, 9),
        LessLess | LessLessEqual => (B::ShiftLeft, 8),
        GreaterGreater | GreaterGreaterEqual => (B::ShiftRight, 8),
        Less => (B::Less, 7),
        Greater => (B::Greater, 7),
        LessEqual => (B::LessOrEqual, 7),
        GreaterEqual => (B::GreaterOrEqual, 7),
        EqualEqual => (B::Equal, 6),
        BangEqual => (B::NotEqual, 6),
        Amp | AmpEqual => (B::And, 5),
        Caret | CaretEqual => (B::Xor, 4),
        Pipe | PipeEqual => (B::Or, 3),
        AmpAmp => (B::LogicalAnd, 2),
        PipePipe => (B::LogicalOr, 1),
        _ => return None,
    })
}

/// The operand of `sizeof` or one of its kin.
enum Measured {
    Type(Type),
    Expression(ExprId),
}

/// Reads `tokens` as one expression that stands after the unit, in a static initializer. Nothing that it
/// declares lasts.
pub(crate) fn lone_expression(p: &mut Parser<'_>, tokens: &[Lexeme]) -> Option<ExprId> {
    p.tokens.replace(tokens);
    (p.token, p.has_ended_early) = (p.tokens.ahead(0), false);
    p.borrow_stack();
    let expression = p.in_scope(ScopeKind::Block, |p| {
        p.needing_constant(true, |p| full_expression(p).and_then(|it| p.expect(End).map(|_| it)))
    });
    p.operands.clear();
    p.attributes.clear();
    p.declarations.clear();
    p.derivations.clear();
    expression.ok()
}

/// `expression = assignment-expression ("," assignment-expression)*`
pub(super) fn full_expression(p: &mut Parser<'_>) -> Result<ExprId> {
    let mut left = assignment_expression(p)?;
    while p.is(Comma) {
        let at = p.advance().location;
        let right = assignment_expression(p)?;
        left = p.check.operators().binary(BinaryOperator::Comma, left, right, at);
    }
    Ok(left)
}

/// `assignment-expression = conditional-expression (assignment-operator assignment-expression)?`
pub(super) fn assignment_expression(p: &mut Parser<'_>) -> Result<ExprId> {
    let left = conditional_expression(p)?;
    if !p.token.kind.is_assignment() {
        return Ok(left);
    }
    let token = p.advance();
    let right = p.nested(assignment_expression)?;
    Ok(p.check.operators().assign(operator(token.kind).map(|it| it.0), left, right, token.location))
}

/// `constant-expression = conditional-expression`
///
/// A conditional expression as a value, where C needs a constant.
pub(super) fn constant_expression(p: &mut Parser<'_>) -> Result<ExprId> {
    let expression = conditional_expression(p)?;
    Ok(p.check.operands().value_of(expression))
}

/// `conditional-expression = logical-or-expression branches?`
#[inline]
fn conditional_expression(p: &mut Parser<'_>) -> Result<ExprId> {
    let test = logical_or_expression(p)?;
    if p.is(Question) { branches(p, test) } else { Ok(test) }
}

/// `logical-or-expression = cast-expression binary-operators`
#[inline]
fn logical_or_expression(p: &mut Parser<'_>) -> Result<ExprId> {
    let first = cast_expression(p)?;
    if (Star..=PipePipe).contains(&p.token.kind) {
        binary_operators(p, first, 1)
    } else {
        Ok(first)
    }
}

/// `branches = "?" expression? ":" conditional-expression`
///
/// A `?:` with all those that go on after its `:`, in a loop, since there can be any number.
fn branches(p: &mut Parser<'_>, mut next: ExprId) -> Result<ExprId> {
    // Once a test is known to hold, nothing after its branch is evaluated.
    let (mut earlier, mut is_settled) = (Vec::new(), false);
    let mut link = loop {
        let test = p.check.operands().tested(next);
        let truth = p.check.values().truth(test);
        p.advance();
        let then = match p.is(Colon) {
            true => {
                say!(p.cx_mut(), OmittedBranch, p.at());
                None
            }
            false => Some(p.unevaluated_if(is_settled || truth == Some(false), |p| {
                p.nested(full_expression)
            })?),
        };
        let link = (test, then, p.expect(Colon)?);
        is_settled |= truth == Some(true);
        next = p.unevaluated_if(is_settled, logical_or_expression)?;
        if !p.is(Question) {
            break link;
        }
        earlier.push(link);
    };
    loop {
        let (test, then, at) = link;
        next = p.check.operators().conditional(test, then, next, at);
        let Some(outer) = earlier.pop() else { return Ok(next) };
        link = outer;
    }
}

/// `binary-operators = (binary-operator cast-expression)*`
///
/// The operators after `left` that bind at least as tightly as `least`.
fn binary_operators(p: &mut Parser<'_>, mut left: ExprId, least: u8) -> Result<ExprId> {
    let next = |p: &Parser<'_>| operator(p.token.kind).filter(|_| !p.token.kind.is_assignment());
    while let Some((operator, power)) = next(p).filter(|it| it.1 >= least) {
        let at = p.advance().location;
        let mut is_settled = false;
        if power <= 2 {
            left = p.check.operands().tested(left);
            is_settled =
                p.check.values().truth(left) == Some(operator == BinaryOperator::LogicalOr);
        }
        let right = p.unevaluated_if(is_settled, |p| {
            let right = cast_expression(p)?;
            match next(p).is_some_and(|it| it.1 > power) {
                true => binary_operators(p, right, power + 1),
                false => Ok(right),
            }
        })?;
        left = p.check.operators().binary(operator, left, right, at);
    }
    Ok(left)
}

/// `cast-expression = "(" type-name ")" cast-expression | unary-expression`
///
/// Names and numbers, the commonest operands, are read here.
fn cast_expression(p: &mut Parser<'_>) -> Result<ExprId> {
    let token = p.token;
    let operand = match token.kind {
        Name if !p.check.names().is_typedef_name(token.symbol) => {
            p.advance();
            p.check.names().name(token.symbol, token.location, p.token.kind == LeftParen)
        }
        Number | Character => {
            p.advance();
            p.check.numbers().scalar_literal(token.symbol, token.location)
        }
        _ => return p.nested(unary_expression),
    };
    postfix_operators(p, operand)
}

/// `unary-expression = postfix-expression | unary-operator cast-expression | measurement | "&&" name`
///
/// It reads casts too, since only what follows `( type-name )` tells one from a compound literal.
fn unary_expression(p: &mut Parser<'_>) -> Result<ExprId> {
    let Lexeme { kind, location: at, .. } = p.token;
    let operator = match kind {
        LeftParen if starts_parenthesized_type(p) => {
            let (ty, storage) = parenthesized_type(p)?;
            if p.is(LeftBrace) {
                return compound_literal(p, ty, storage, at);
            }
            if p.is(LeftParen)
                && p.check.values().takes_vector_literal(ty)
                && !starts_parenthesized_type(p)
                && p.ahead(1).kind != LeftBrace
            {
                return vector_literal(p, ty, at);
            }
            let operand = cast_expression(p)?;
            return Ok(p.check.operators().cast(ty, operand, at));
        }
        Star => UnaryOperator::Dereference,
        Amp => UnaryOperator::AddressOf,
        Bang => UnaryOperator::Not,
        Minus => UnaryOperator::Minus,
        Plus => UnaryOperator::Plus,
        Tilde => UnaryOperator::Complement,
        PlusPlus => UnaryOperator::PreIncrement,
        MinusMinus => UnaryOperator::PreDecrement,
        RealPart => UnaryOperator::Real,
        ImaginaryPart => UnaryOperator::Imaginary,
        Extension => return p.extended(cast_expression),
        Sizeof | Alignof | GnuAlignof | Countof => return measurement(p),
        AmpAmp => {
            p.advance();
            let (name, _) = p.name()?;
            let span = p.since(at);
            return Ok(p.check.statements().label_address(name, span));
        }
        _ => {
            let operand = primary_expression(p)?;
            return postfix_operators(p, operand);
        }
    };
    p.advance();
    let operand = cast_expression(p)?;
    Ok(p.check.operators().unary(operator, operand, at))
}

/// Whether the `(` that is next holds a type name, with the specifiers that a compound literal's may have.
fn starts_parenthesized_type(p: &mut Parser<'_>) -> bool {
    let first = p.ahead(1);
    p.starts_type(first)
        || first.kind == Alignas
        || matches!(first.kind, Static | Register | Constexpr | ThreadLocal)
            && p.does(Behaviour::LiteralsTakeStorageClass)
}

/// `measurement = ("sizeof" | "alignof" | "_Countof") (unary-expression | "(" type-name ")")`
fn measurement(p: &mut Parser<'_>) -> Result<ExprId> {
    let keyword = p.advance();
    if keyword.kind == Alignof {
        say!(p.cx_mut(), NewInC11, keyword.location, keyword.symbol);
    }
    let at = p.at();
    let operand = p.measuring(|p| {
        if !(p.is(LeftParen) && starts_parenthesized_type(p)) {
            return cast_expression(p).map(Measured::Expression);
        }
        match parenthesized_type(p)? {
            (ty, storage) if p.is(LeftBrace) => {
                compound_literal(p, ty, storage, at).map(Measured::Expression)
            }
            (ty, _) => Ok(Measured::Type(ty)),
        }
    })?;
    let operand = match operand {
        Measured::Expression(operand) => operand,
        Measured::Type(ty) => {
            let span = p.since(keyword.location);
            return Ok(match keyword.kind {
                Sizeof => p.check.queries().size_of_type(ty, span, at),
                Countof => p.check.queries().count_of(keyword.symbol, ty, span),
                kind => p.check.queries().align_of_type(ty, kind == Alignof, span),
            });
        }
    };
    if keyword.kind == Alignof {
        say!(p.cx_mut(), AlignOfExpression, keyword.location, keyword.symbol);
    }
    Ok(match keyword.kind {
        Sizeof => p.check.queries().size_of_expression(operand, keyword.location),
        Countof => {
            let ty = p.cx().type_of(operand);
            let span = p.since(keyword.location);
            p.check.queries().count_of(keyword.symbol, ty, span)
        }
        _ => p.check.queries().align_of_expression(operand, keyword.location),
    })
}

/// `compound-literal = "(" storage-class-specifier* type-name ")" braced-initializer`
fn compound_literal(
    p: &mut Parser<'_>,
    ty: Type,
    storage: Storage,
    at: Location,
) -> Result<ExprId> {
    let mut cursor = p.check.initializers().start_literal(ty, storage, at);
    braced_initializer(p, &mut cursor)?;
    let span = p.since(at);
    let literal = p.check.initializers().compound_literal(&cursor, storage, span);
    postfix_operators(p, literal)
}

/// ```text
/// postfix-expression = (primary-expression | compound-literal) (call | subscript | ("." | "->") name
///     | "++" | "--")*
/// ```
#[inline]
pub(super) fn postfix_operators(p: &mut Parser<'_>, mut operand: ExprId) -> Result<ExprId> {
    loop {
        let Lexeme { kind, location: at, .. } = p.token;
        operand = match kind {
            LeftParen => p.nested(|p| call_arguments(p, operand))?,
            LeftBracket => subscript(p, operand)?,
            Dot | Arrow => {
                p.advance();
                let name = p.name()?;
                p.check.operators().member(operand, name, kind == Arrow, at)
            }
            PlusPlus | MinusMinus => {
                p.advance();
                p.check.operators().unary(
                    if kind == PlusPlus {
                        UnaryOperator::PostIncrement
                    } else {
                        UnaryOperator::PostDecrement
                    },
                    operand,
                    at,
                )
            }
            _ => return Ok(operand),
        };
    }
}

/// `subscript = "[" expression "]"`
pub(super) fn subscript(p: &mut Parser<'_>, base: ExprId) -> Result<ExprId> {
    let at = p.advance().location;
    let index = p.closed_by(RightBracket, |p| p.nested(full_expression))?;
    Ok(p.check.operators().subscript(base, index, at, p.previous.location))
}

/// `call = "(" (assignment-expression ("," assignment-expression)*)? ")"`
fn call_arguments(p: &mut Parser<'_>, callee: ExprId) -> Result<ExprId> {
    if p.check.calls().classifies_types(callee) && p.starts_type(p.ahead(1)) {
        let (first, ty) = (p.cx()[callee].span().first(), p.parenthesized(type_name)?);
        let span = p.since(first);
        return Ok(p.check.calls().classify_type(ty, span));
    }
    let start = p.operands.len();
    p.parenthesized(|p| {
        while p.operands.len() > start || !p.is(RightParen) {
            let argument = assignment_expression(p)?;
            let argument = p.check.operands().value_of(argument);
            p.operands.push(argument);
            if !p.eat(Comma) {
                break;
            }
        }
        Ok(())
    })?;
    let call = p.check.calls().call(callee, &mut p.operands[start..], p.previous.location);
    p.operands.truncate(start);
    Ok(call)
}

/// `"(" expression ")"`
///
/// The `(` is next.
pub(super) fn parenthesized_expression(p: &mut Parser<'_>) -> Result<ExprId> {
    let first = p.at();
    let inner = p.parenthesized(full_expression)?;
    Ok(p.check.nodes().parenthesize(inner, Span::new(first, p.previous.location)))
}
