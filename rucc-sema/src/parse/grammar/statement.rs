//! Statements. Each goes on the checker's list of items, after any labels and tags that come with it.

use rucc_ast::{ExprId, List, StmtId, StmtKind};
use rucc_compiler::{AttributeSubject, Behaviour};

use super::asm::asm_statement;
use super::attribute::{bracketed_attributes, gnu_attributes, trailing_attributes};
use super::control::{has_c2y_statements, if_statement, loop_or_switch};
use super::declaration::declaration;
use super::expression::{constant_expression, full_expression};
use super::windows::{bare_assembly, starts_bare_assembly, try_statement};
use crate::check::{Nesting, ScopeKind};
use crate::parse::parser::{Parser, Result};
use crate::token::Kind::*;

/// What the last item of a block was.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Last {
    Declaration,
    Label,
    Statement,
}

/// `compound-statement = "{" label-declaration* block-item* "}"`
///
/// The caller has entered its scope.
pub(super) fn compound_statement(p: &mut Parser<'_>) -> Result<StmtId> {
    let (at, items) = (p.expect(LeftBrace)?, p.check.item_count());
    while p.is(LocalLabel) {
        p.recovering(false, label_declaration);
        if p.is(RightBrace) {
            p.unexpected("a declaration or a statement");
        }
    }
    let mut last = Last::Declaration;
    while !p.is(RightBrace) {
        if p.is(End) {
            // The block ends with the text, so that a tree keeps it.
            p.unexpected("a statement or '}'");
            let span = p.since(at);
            return Ok(p.check.blocks().take_block(items, span));
        }
        p.recovering(false, |p| block_item(p, last).map(|kind| last = kind));
    }
    if last == Last::Label {
        say!(p.cx_mut(), NewInC23, p.previous.location, "a label at the end of a block");
    }
    p.advance();
    let span = p.since(at);
    Ok(p.check.blocks().take_block(items, span))
}

/// `compound-statement`
///
/// It has a scope of its own.
#[inline]
pub(super) fn scoped_block(p: &mut Parser<'_>) -> Result<StmtId> {
    p.in_scope(ScopeKind::Block, compound_statement)
}

/// `label-declaration = "__label__" name ("," name)* ";"`
fn label_declaration(p: &mut Parser<'_>) -> Result<()> {
    let keyword = p.advance();
    say!(p.cx_mut(), NotIso, keyword.location, keyword.symbol);
    loop {
        let (name, at) = p.name()?;
        p.check.statements().declare_label(name, at);
        if !p.eat(Comma) {
            return p.semicolon();
        }
    }
}

#[inline]
fn starts_label(p: &Parser<'_>) -> bool {
    matches!(p.token.kind, Case | DefaultLabel) || p.is(Name) && p.ahead(1).kind == Colon
}

#[inline]
pub(super) fn starts_declaration(p: &mut Parser<'_>) -> bool {
    p.starts_specifiers(p.token) || p.is(StaticAssert) || p.is_unknown_type()
}

/// Whether a declaration follows the `__extension__`s that are next.
pub(super) fn extends_declaration(p: &mut Parser<'_>) -> bool {
    while p.is(Extension) && p.ahead(1).kind == Extension {
        p.advance();
    }
    let next = p.ahead(1);
    p.is(Extension)
        && (p.starts_specifiers(next)
            || next.kind == StaticAssert
            || next.kind == LeftBracket && p.ahead(2).kind == LeftBracket)
}

/// Whether the `__attribute__` that is next may be a statement's. To clang, any may.
fn attributes_statement(p: &mut Parser<'_>) -> bool {
    p.does(Behaviour::AnyStatementTakesAttributes) || {
        let name = p.ahead(3).symbol;
        p.check.attribute_names().is_musttail(name)
    }
}

/// `block-item = declaration | label | attribute-specifier* unlabeled-statement`
#[inline]
fn block_item(p: &mut Parser<'_>, last: Last) -> Result<Last> {
    let (at, mut leading) = (p.at(), bracketed_attributes(p)?);
    if p.is(Attribute) && attributes_statement(p) {
        let more = trailing_attributes(p)?;
        leading = p.check.cx_mut().concatenated(leading, more);
    }
    if starts_label(p) {
        return label(p, leading).map(|()| Last::Label);
    }
    let items = p.check.item_count();
    if starts_declaration(p) || !leading.is_empty() && p.is(Semicolon) {
        declaration(p, leading, true)?;
    } else if p.is(Extension) && extends_declaration(p) {
        p.extended(|p| declaration(p, List::default(), true))?;
    } else {
        p.check.attributes().check_statement_attributes(leading, false);
        return p.nested(|p| unlabeled_statement(p, leading)).map(|()| Last::Statement);
    }
    match last {
        _ if p.check.blocks().is_empty_statement(items) => return Ok(Last::Statement),
        Last::Declaration => false,
        Last::Label => say!(p.cx_mut(), NewInC23, at, "a label before a declaration"),
        Last::Statement => say!(p.cx_mut(), MixedDeclaration, at),
    };
    Ok(Last::Declaration)
}

/// ```text
/// label = name ":" gnu-attribute-specifier* | "case" constant-expression
///     ("..." constant-expression)? ":" | "default" ":"
/// ```
fn label(p: &mut Parser<'_>, leading: List<rucc_ast::Attribute>) -> Result<()> {
    if p.previous.kind != Colon {
        p.labels.clear();
    }
    let first = p.advance();
    match first.kind {
        Case => {
            let low = constant_expression(p)?;
            let high = p.eat(Ellipsis).then(|| constant_expression(p)).transpose()?;
            if !p.eat(Colon) {
                return Err(p.unexpected("':'"));
            }
            let span = p.since(first.location);
            p.check.statements().case_label(low, high, span);
        }
        DefaultLabel => p.expect(Colon).map(|_| {
            let span = p.since(first.location);
            p.check.statements().default_label(span)
        })?,
        _ => {
            p.advance();
            let (span, trailing) = (p.since(first.location), gnu_attributes(p)?);
            let attributes = p.check.cx_mut().concatenated(leading, trailing);
            p.check.cx_mut().read_up_to(p.previous.location);
            if let Some(label) = p
                .check
                .statements()
                .define_label(first.symbol, span)
                .filter(|_| !attributes.is_empty())
            {
                p.check.attributes().attribute_declaration(
                    label,
                    attributes,
                    AttributeSubject::Label,
                );
            }
            p.labels.push(first.symbol);
        }
    }
    Ok(())
}

/// `secondary-block = (attribute-specifier* label)* attribute-specifier* unlabeled-statement`
///
/// A statement that is part of another.
pub(super) fn secondary_block(p: &mut Parser<'_>) -> Result<StmtId> {
    let (at, items) = (p.at(), p.check.item_count());
    p.in_implicit_scope(|p| {
        let leading = loop {
            let leading = bracketed_attributes(p)?;
            if !starts_label(p) {
                let is_empty_statement = p.is(Semicolon);
                p.check.attributes().check_statement_attributes(leading, is_empty_statement);
                break leading;
            }
            label(p, leading)?;
        };
        p.nested(|p| unlabeled_statement(p, leading))
    })?;
    let span = p.since(at);
    Ok(p.check.blocks().take_statement(items, span))
}

/// ```text
/// unlabeled-statement = compound-statement | if-statement | switch-statement | iteration-statement
///     | asm-statement | try-statement | (goto | ("break" | "continue") name? | "return"? expression?) ";"
/// ```
fn unlabeled_statement(p: &mut Parser<'_>, leading: List<rucc_ast::Attribute>) -> Result<()> {
    let at = p.at();
    let kind = match p.token.kind {
        LeftBrace => {
            let block = scoped_block(p)?;
            p.check.blocks().add_item(block);
            return Ok(());
        }
        If => return if_statement(p),
        While | Do | For | Switch => {
            return loop_or_switch(p);
        }
        Try | Asm if p.is(Try) || starts_bare_assembly(p) => {
            let kind = if p.is(Try) { try_statement(p)? } else { bare_assembly(p)? };
            let span = p.since(at);
            p.check.blocks().add_statement(kind, span);
            return Ok(());
        }
        Leave => {
            p.advance();
            StmtKind::Leave
        }
        Asm => return asm_statement(p),
        Goto => goto(p)?,
        Break | Continue => {
            let is_break = p.advance().kind == Break;
            p.check.statements().check_leap(is_break, at);
            match p.is(Name) && has_c2y_statements(p) {
                true => {
                    let (name, at) = p.name()?;
                    p.check.statements().named_leap(is_break, name, at).unwrap_or(StmtKind::Break)
                }
                false if is_break => StmtKind::Break,
                false => StmtKind::Continue,
            }
        }
        Return => {
            p.advance();
            let value = if p.is(Semicolon) { None } else { Some(full_expression(p)?) };
            p.check.attributes().mark_tail_call(leading, value, at);
            StmtKind::Return(p.check.statements().returned(value, at))
        }
        Semicolon | Attribute => {
            let is_prefix = p.is(Attribute) && attributes_statement(p);
            let attributes = gnu_attributes(p)?;
            if is_prefix && !p.is(Semicolon) {
                return p.nested(|p| unlabeled_statement(p, attributes));
            }
            p.check.attributes().check_statement_attributes(attributes, true);
            StmtKind::Empty(attributes)
        }
        _ => StmtKind::Expression(discarded_expression(p)?),
    };
    p.semicolon()?;
    let span = p.since(at);
    p.check.blocks().add_statement(kind, span);
    Ok(())
}

/// `expression`
pub(super) fn discarded_expression(p: &mut Parser<'_>) -> Result<ExprId> {
    let expression = full_expression(p)?;
    p.check.statements().check_discarded(expression);
    Ok(p.check.operands().unused_value(expression))
}

/// `goto = "goto" (name | "*" expression)`
fn goto(p: &mut Parser<'_>) -> Result<StmtKind> {
    let at = p.advance().location;
    if p.eat(Star) {
        let target = full_expression(p)?;
        return Ok(StmtKind::ComputedGoto(p.check.statements().jump_target(target, at)));
    }
    let name = p.name()?;
    Ok(p.check
        .statements()
        .jump_to_written(name, at)
        .map_or(StmtKind::Empty(List::default()), StmtKind::Goto))
}
