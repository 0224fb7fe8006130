//! `if`, `switch` and the loops.

use rucc_ast::{ExprId, List, StmtId, StmtKind};
use rucc_compiler::Behaviour;
use rucc_lex::Location;

use super::attribute::starts_bracketed_attribute;
use super::declaration::{declaration, declaration_in_condition};
use super::expression::full_expression;
use super::statement::{
    discarded_expression, extends_declaration, secondary_block, starts_declaration,
};
use crate::check::{Nesting, ScopeChain};
use crate::parse::parser::{Parser, Result};
use crate::token::Kind::*;

pub(super) fn has_c2y_statements(p: &Parser<'_>) -> bool {
    p.does(Behaviour::C2yStatements)
}

/// Whether the condition that starts so many tokens `ahead` has a declaration.
fn declares_in_condition(p: &mut Parser<'_>, ahead: usize) -> bool {
    has_c2y_statements(p)
        && (p.starts_specifiers(p.ahead(ahead)) || p.ahead(ahead).kind == LeftBracket)
}

/// `selection-header = expression | declaration expression | simple-declaration`
///
/// What `if` or `switch` tests. A declaration in it goes before the statement, in a block with it.
fn selection_header(p: &mut Parser<'_>) -> Result<ExprId> {
    if !declares_in_condition(p, 0) {
        return full_expression(p);
    }
    let at = p.at();
    say!(p.cx_mut(), NewInC2y, at, "a declaration in a condition");
    match declaration_in_condition(p)? {
        Some(variable) => Ok(p.check.references().reference(variable, at)),
        None => full_expression(p),
    }
}

/// `expression`
fn controlling_expression(p: &mut Parser<'_>) -> Result<ExprId> {
    full_expression(p).map(|expression| p.check.operands().condition(expression))
}

/// `if-statement = "if" "(" selection-header ")" secondary-block ("else" secondary-block)?`
///
/// An `if` with all its `else if`s, in a loop, since there can be any number.
pub(super) fn if_statement(p: &mut Parser<'_>) -> Result<()> {
    p.in_implicit_scopes(|p, scopes| if_chain(p, scopes))
}

/// The same, once it may enter `scopes`: each `if` has one inside that of the last.
fn if_chain(p: &mut Parser<'_>, scopes: &mut ScopeChain) -> Result<()> {
    let mut earlier = Vec::new();
    let (mut link, mut otherwise) = loop {
        let (at, declares) = (p.advance().location, declares_in_condition(p, 1));
        let first = declares.then(|| p.check.item_count());
        scopes.deepen(&mut p.check);
        let condition =
            p.parenthesized(|p| selection_header(p).map(|it| p.check.operands().condition(it)))?;
        let link = (at, first, condition, secondary_block(p)?);
        if !p.eat(Else) {
            break (link, None);
        } else if !p.is(If) {
            break (link, Some(secondary_block(p)?));
        }
        earlier.push(link);
    };
    loop {
        let (at, first, condition, then) = link;
        let items = first.unwrap_or(p.check.item_count());
        let span = p.since(at);
        p.check.blocks().add_statement(StmtKind::If { condition, then, otherwise }, span);
        if first.is_some() {
            let block = p.check.blocks().take_block(items, span);
            p.check.blocks().add_item(block);
        }
        let Some(outer) = earlier.pop() else { return Ok(()) };
        (link, otherwise) = (outer, Some(p.check.blocks().take_statement(items, span)));
    }
}

/// `secondary-block`
fn loop_body(p: &mut Parser<'_>, is_named: bool) -> Result<StmtId> {
    let mut body = p.in_loop(secondary_block)?;
    if is_named {
        let (items, span) = (p.check.item_count(), p.cx()[body].span());
        p.check.blocks().add_item(body);
        p.check.statements().land_named_leaps(false, span.last());
        body = p.check.blocks().take_statement(items, span);
    }
    Ok(body)
}

/// `iteration-statement | switch-statement`
pub(super) fn loop_or_switch(p: &mut Parser<'_>) -> Result<()> {
    let (at, items, is_switch) = (p.at(), p.check.item_count(), p.is(Switch));
    let is_named = p.previous.kind == Colon && !p.labels.is_empty() && has_c2y_statements(p);
    let read = |p: &mut Parser<'_>| {
        let declares = is_switch && declares_in_condition(p, 2);
        let kind = p.in_implicit_scope(|p| loop_or_switch_parts(p, is_named))?;
        let span = p.since(at);
        p.check.blocks().add_statement(kind, span);
        if declares {
            let block = p.check.blocks().take_block(items, span);
            p.check.blocks().add_item(block);
        }
        Ok(p.previous.location)
    };
    match is_named {
        true => {
            let names = std::mem::take(&mut p.labels);
            p.in_named_loop(names, is_switch, read)
        }
        false => read(p).map(drop),
    }
}

/// ```text
/// switch-statement = "switch" "(" selection-header ")" secondary-block
/// iteration-statement = "while" "(" expression ")" secondary-block
///     | "do" secondary-block "while" "(" expression ")" ";"
///     | "for" "(" for-clauses ")" secondary-block
/// ```
fn loop_or_switch_parts(p: &mut Parser<'_>, is_named: bool) -> Result<StmtKind> {
    let keyword = p.advance();
    Ok(match keyword.kind {
        While => StmtKind::While(p.parenthesized(controlling_expression)?, loop_body(p, is_named)?),
        Do => {
            let (body, _, condition) = (
                loop_body(p, is_named)?,
                p.expect(While)?,
                p.parenthesized(controlling_expression)?,
            );
            p.semicolon()?;
            StmtKind::DoWhile(body, condition)
        }
        Switch => {
            let operand = p.parenthesized(selection_header)?;
            let (operand, body) = p.in_switch(operand, keyword.location, secondary_block)?;
            StmtKind::Switch(operand, body)
        }
        _ => {
            p.expect(LeftParen)?;
            let clauses = for_clauses(p, keyword.location).inspect_err(|_| skip_clauses(p));
            let ((start, condition, step), body) = (clauses?, loop_body(p, is_named)?);
            StmtKind::For { start, condition, step, body }
        }
    })
}

/// `for-clauses = (declaration | expression? ";") expression? ";" expression?`
///
/// What follows the `(` of the `for` at `at`.
fn for_clauses(
    p: &mut Parser<'_>,
    at: Location,
) -> Result<(Option<StmtId>, Option<ExprId>, Option<ExprId>)> {
    let (first, items) = (p.at(), p.check.item_count());
    let start = if p.eat(Semicolon) {
        None
    } else if starts_declaration(p)
        || starts_bracketed_attribute(p)
        || p.is(Extension) && extends_declaration(p)
    {
        let declare: fn(&mut Parser<'_>) -> Result<()> = |p| declaration(p, List::default(), true);
        if p.is(Extension) {
            p.extended(declare)?
        } else {
            declare(p)?
        }
        p.check.declarations().check_loop_declarations(at);
        let span = p.since(first);
        Some(p.check.blocks().take_statement(items, span))
    } else {
        let (expression, _) = (discarded_expression(p)?, p.expect(Semicolon)?);
        let items = p.check.item_count();
        let span = p.since(first);
        p.check.blocks().add_statement(StmtKind::Expression(expression), span);
        Some(p.check.blocks().take_statement(items, span))
    };
    let condition = if p.is(Semicolon) { None } else { Some(controlling_expression(p)?) };
    p.expect(Semicolon)?;
    let step = if p.is(RightParen) { None } else { Some(discarded_expression(p)?) };
    p.expect(RightParen)?;
    Ok((start, condition, step))
}

fn skip_clauses(p: &mut Parser<'_>) {
    for _ in 0..3 {
        p.skip_past(RightParen);
        if p.previous.kind == RightParen || !p.eat(Semicolon) {
            return;
        }
    }
}
