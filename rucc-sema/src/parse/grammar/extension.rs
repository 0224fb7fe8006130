//! Blocks, vector literals and the built-ins that only some compilers have.

use rucc_ast::{ExprId, List, Span, Type};
use rucc_lex::Location;

use super::attribute::gnu_attributes;
use super::declarator::any_declarator;
use super::expression::{assignment_expression, postfix_operators};
use super::place::{Naming, Place};
use super::specifiers::{declaration_specifiers, type_name};
use super::statement::compound_statement;
use crate::check::{Cursor, Declarator, Nesting, ScopeKind};
use crate::parse::parser::{Parser, Result};
use crate::token::Kind::*;

/// `block-literal = "^" specifiers? abstract-declarator? compound-statement`
///
/// `^{ ... }`, with parameters or a whole type after the `^` if it has them.
pub(super) fn block_literal(p: &mut Parser<'_>) -> Result<ExprId> {
    let (at, start) = (p.advance().location, p.derivations.len());
    let specifiers = declaration_specifiers(p, Place::Parameter, List::default())?;
    any_declarator(p, Naming::Abstract)?;
    let attributes = gnu_attributes(p)?;
    let declarator = Declarator::new(None, at, &p.derivations[start..], attributes);
    let head = p.check.declarations().start_block_literal(&specifiers, &declarator);
    p.derivations.truncate(start);
    let body = p.in_function(head, ScopeKind::Block, |p| {
        p.check.declarations().start_block_body(head.function());
        p.needing_constant(false, compound_statement)
    })?;
    let span = p.since(at);
    Ok(p.check.declarations().finish_block_literal(head.function(), body, span))
}

/// `vector-literal = "(" type-name ")" "(" assignment-expression ("," assignment-expression)* ")"`
///
/// What follows AltiVec's `(vector int)` at `at`: its elements in parentheses, or one operand.
pub(super) fn vector_literal(p: &mut Parser<'_>, ty: Type, at: Location) -> Result<ExprId> {
    let (opening, mut values) = (p.at(), Vec::new());
    p.parenthesized(|p| {
        while values.is_empty() || p.eat(Comma) {
            values.push(assignment_expression(p)?);
        }
        Ok(())
    })?;
    if let [only] = values[..] {
        let span = p.since(opening);
        let operand = p.check.nodes().parenthesize(only, span);
        let operand = postfix_operators(p, operand)?;
        return Ok(p.check.operators().cast(ty, operand, at));
    }
    let mut cursor = Cursor::new(ty, !p.cx().is_in_function(), None);
    p.check.initializers().open_brace(&mut cursor, false, opening);
    values.into_iter().for_each(|value| p.check.initializers().fill(&mut cursor, value));
    p.check.initializers().close_brace(&mut cursor, p.previous.location);
    let span = p.since(at);
    Ok(p.check.initializers().compound_literal(&cursor, Default::default(), span))
}

/// `"__builtin_bit_cast" "(" type-name "," assignment-expression ")"`
///
/// What follows `__builtin_bit_cast(`.
pub(super) fn bit_cast(p: &mut Parser<'_>, at: Location) -> Result<ExprId> {
    let (ty, _, operand) = (type_name(p)?, p.expect(Comma)?, assignment_expression(p)?);
    let span = Span::new(at, p.at());
    Ok(p.check.operators().bit_cast(ty, operand, span))
}

/// `"__builtin_available" "(" balanced-token* ")"`
///
/// `__builtin_available(...)`, whose versions only the running system can judge.
pub(super) fn availability_test(p: &mut Parser<'_>) -> Result<ExprId> {
    let at = p.advance().location;
    if !p.is(LeftParen) {
        return Err(p.missing(LeftParen));
    }
    p.skip_group()?;
    let span = p.since(at);
    Ok(p.check.numbers().availability_test(span))
}
