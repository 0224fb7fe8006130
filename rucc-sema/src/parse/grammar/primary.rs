//! Primary expressions, and the built-ins that take a type or leave an operand unevaluated.

use rucc_ast::{ExprId, Span, StringId, Type};
use rucc_compiler::Behaviour;
use rucc_lex::Location;

use super::attribute::one_attribute;
use super::expression::{assignment_expression, parenthesized_expression, subscript};
use super::extension::{availability_test, bit_cast, block_literal};
use super::specifiers::type_name;
use super::statement::compound_statement;
use super::windows::no_operation;
use crate::check::Reader;
use crate::check::{Association, Nesting};
use crate::parse::parser::{Abort, Parser, Result};
use crate::token::Kind::*;
use crate::token::Lexeme;

/// ```text
/// primary-expression = name | constant | string-literal+ | "(" expression ")" | generic-selection
///     | statement-expression | block-literal | built-in-keyword "(" operands ")"
/// ```
pub(super) fn primary_expression(p: &mut Parser<'_>) -> Result<ExprId> {
    let (token, at) = (p.token, p.at());
    let keyword: fn(&mut Parser<'_>, Location) -> Result<ExprId> = match token.kind {
        LeftParen if p.ahead(1).kind == LeftBrace => return statement_expression(p),
        LeftParen => return parenthesized_expression(p),
        Text | FunctionName if starts_text(p) => return string_expression(p, Reader::Program),
        True | False | Nullptr | FunctionName | Folded => {
            p.advance();
            return Ok(match token.kind {
                Nullptr => p.check.numbers().null_literal(token.symbol, at),
                FunctionName => p.check.names().function_name(token.symbol, at),
                Folded => p.check.nodes().copy_of(*p.folded.get(&token.symbol).ok_or(Abort)?),
                kind => {
                    let is_objective = p.cx().spelling(token.symbol).starts_with("__objc");
                    let ty =
                        if is_objective { p.check.names().objective_c_bool() } else { Type::BOOL };
                    p.check.numbers().truth_literal(token.symbol, ty, kind == True, at)
                }
            });
        }
        Caret if p.does(Behaviour::ReadsBlocks) => {
            return block_literal(p);
        }
        Available => return availability_test(p),
        Noop => return no_operation(p),
        BitCast => bit_cast,
        Generic => generic_selection,
        Offsetof => offset_of,
        ChooseExpr => choose_expr,
        HasAttribute => has_attribute,
        VaArg => |p, at| {
            let (list, _, type_at, ty) =
                (assignment_expression(p)?, p.expect(Comma)?, p.at(), type_name(p)?);
            let span = Span::new(at, p.at());
            Ok(p.check.calls().va_arg(list, ty, span, type_at))
        },
        ConvertVector => |p, at| {
            let (vector, _, ty) = (assignment_expression(p)?, p.expect(Comma)?, type_name(p)?);
            let span = Span::new(at, p.at());
            Ok(p.check.operators().convert_vector(vector, ty, span))
        },
        TypesCompatible => |p, at| {
            let (a, _, b) = (type_name(p)?, p.expect(Comma)?, type_name(p)?);
            let span = Span::new(at, p.at());
            Ok(p.check.queries().types_compatible(a, b, span))
        },
        _ => return Err(p.unexpected("an expression")),
    };
    p.advance();
    p.parenthesized(|p| keyword(p, at))
}

fn is_piece_of_text(p: &Parser<'_>, token: Lexeme) -> bool {
    token.kind == Text || token.kind == FunctionName && p.check.values().joins_strings(token.symbol)
}

/// Microsoft's `__FUNCTION__` is a string literal only beside another.
fn starts_text(p: &Parser<'_>) -> bool {
    p.is(Text) || is_piece_of_text(p, p.token) && is_piece_of_text(p, p.ahead(1))
}

/// `string-literal+`, as an array.
pub(super) fn string_expression(p: &mut Parser<'_>, reader: Reader) -> Result<ExprId> {
    let (at, text) = (p.at(), string_literals(p, reader)?);
    let span = p.since(at);
    Ok(p.check.strings().string_literal(text, span, p.token.location))
}

/// `string-literal+`
///
/// Adjacent string literals. There is no text if one is malformed.
pub(super) fn string_literals(p: &mut Parser<'_>, reader: Reader) -> Result<Option<StringId>> {
    let at = p.at();
    if !is_piece_of_text(p, p.token) {
        return Err(p.unexpected("a string"));
    }
    p.strings.clear();
    while is_piece_of_text(p, p.token) {
        let Lexeme { kind, symbol, location } = p.advance();
        p.strings.push(if kind == Text {
            symbol
        } else {
            p.check.names().function_string(symbol, location)
        });
    }
    Ok(p.check.strings().text(&p.strings, reader, at))
}

/// `statement-expression = "(" compound-statement ")"`
fn statement_expression(p: &mut Parser<'_>) -> Result<ExprId> {
    let at = p.at();
    if !p.cx().is_in_function() {
        say!(p.cx_mut(), StatementOutsideFunction, at);
        p.skip_group()?;
        let span = p.since(at);
        return Ok(p.check.nodes().invalid(span));
    }
    say!(p.cx_mut(), StatementExpression, at);
    let block = p.in_statement_expression(|p| p.parenthesized(compound_statement))?;
    let span = p.since(at);
    Ok(p.check.blocks().statement_expression(block, span))
}

/// ```text
/// generic-selection = "_Generic" "(" (assignment-expression | type-name) ("," association)+ ")"
/// association = (type-name | "default") ":" assignment-expression
/// ```
fn generic_selection(p: &mut Parser<'_>, at: Location) -> Result<ExprId> {
    say!(p.cx_mut(), NewInC11, at, "'_Generic'");
    let first = p.token;
    let controlling = p.measuring(|p| {
        if p.does(Behaviour::GenericOfType) && p.starts_type(first) {
            say!(p.cx_mut(), NewInC2y, at, "'_Generic' of a type");
            let ty = type_name(p)?;
            let span = p.since(first.location);
            return Ok(p.check.queries().type_as_operand(ty, span));
        }
        assignment_expression(p).map(|operand| p.check.operands().value_of(operand))
    })?;
    p.expect(Comma)?;
    let is_quiet = !p.does(Behaviour::WarnsInOtherAssociations);
    let (mut associations, mut has_chosen) = (Vec::new(), false);
    loop {
        let (at, ty) = (p.at(), if p.eat(DefaultLabel) { None } else { Some(type_name(p)?) });
        p.expect(Colon)?;
        let is_chosen = ty.is_some_and(|ty| p.check.queries().selects(controlling, ty));
        associations.push(Association::new(
            ty,
            at,
            p.unevaluated_if(is_quiet && !is_chosen && (ty.is_some() || has_chosen), |p| {
                p.nested(assignment_expression)
            })?,
        ));
        has_chosen |= is_chosen;
        if !p.eat(Comma) {
            break;
        }
    }
    if !p.is(RightParen) {
        return Err(p.missing(RightParen));
    }
    let span = Span::new(at, p.at());
    Ok(p.check.queries().generic(controlling, &associations, span))
}

/// ```text
/// "__builtin_choose_expr" "(" assignment-expression "," assignment-expression "," assignment-expression ")"
/// ```
fn choose_expr(p: &mut Parser<'_>, at: Location) -> Result<ExprId> {
    let condition = p.needing_constant(true, |p| {
        assignment_expression(p).map(|it| p.check.operands().value_of(it))
    })?;
    let (_, yes, _, no) =
        (p.expect(Comma)?, assignment_expression(p)?, p.expect(Comma)?, assignment_expression(p)?);
    let span = Span::new(at, p.at());
    Ok(p.check.queries().choose(condition, [yes, no], span))
}

/// `"__builtin_offsetof" "(" type-name "," name (subscript | ("." | "->") name)* ")"`
fn offset_of(p: &mut Parser<'_>, at: Location) -> Result<ExprId> {
    let ty = type_name(p)?;
    p.expect(Comma)?;
    let (origin, name) = (p.check.queries().origin(ty, at), p.name()?);
    let mut member = p.check.operators().member(origin, name, false, name.1);
    loop {
        member = match p.token.kind {
            LeftBracket => subscript(p, member)?,
            Dot | Arrow => {
                let (operator, name) = (p.advance(), p.name()?);
                p.check.operators().member(member, name, operator.kind == Arrow, operator.location)
            }
            _ => {
                return Ok({
                    let span = Span::new(at, p.at());
                    p.check.queries().offset_of(member, span)
                });
            }
        }
    }
}

/// `"__builtin_has_attribute" "(" (type-name | assignment-expression) "," attribute ")"`
fn has_attribute(p: &mut Parser<'_>, at: Location) -> Result<ExprId> {
    let (operand, ty) = p.measuring(|p| match p.starts_type(p.token) {
        true => type_name(p).map(|ty| (None, ty)),
        false => assignment_expression(p).map(|it| (Some(it), p.cx().type_of(it))),
    })?;
    p.expect(Comma)?;
    let attribute = one_attribute(p, false)?.ok_or_else(|| p.unexpected("an attribute"))?;
    let span = Span::new(at, p.at());
    Ok(p.check.attributes().has_attribute(operand, ty, attribute, span))
}
