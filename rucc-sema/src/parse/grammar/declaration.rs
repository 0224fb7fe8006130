//! A unit, its declarations and its function definitions.

use rucc_ast::inspection::Inspector;
use rucc_ast::{DeclId, DeclKind, ExprId, List, StmtKind, StringId};
use rucc_compiler::Behaviour;
use rucc_lex::{Location, Symbol};
use rucc_pp::{Feed, Supply};

use super::asm::asm_string;
use super::attribute::gnu_attributes;
use super::declarator::any_declarator;
use super::expression::{assignment_expression, constant_expression};
use super::initializer::braced_initializer;
use super::place::{Naming, Place};
use super::primary::string_literals;
use super::specifiers::declaration_specifiers;
use super::statement::compound_statement;
use crate::check::Reader;
use crate::check::{Cursor, Declarator, Depth, Derivation, Nesting, ScopeKind, Specifiers};
use crate::parse::parser::{Parser, Result};
use crate::token::Kind::*;

/// A unit with more tokens than this repays a second thread.
const LARGE: usize = 4000;

/// `translation-unit = external-declaration*`
///
/// Reads all that the preprocessor yields.
pub(crate) fn translation_unit(p: &mut Parser<'_>, inspectors: &mut [&mut dyn Inspector]) {
    in_unit(p, inspectors, |p, inspectors| {
        declarations_until(p, LARGE, inspectors);
        if !p.is(End) {
            p.check.attribute_names().intern_common_attributes();
            let wants_definitions = p.tokens.wants_definitions();
            let rest = |p: &mut Parser<'_>| declarations_until(p, usize::MAX, inspectors);
            Supply::run_ahead(p, |p| p.check.cx_mut().unit_mut(), wants_definitions, rest);
        }
    })
}

/// Starts and ends a unit, of which `read` reads all the declarations.
pub(crate) fn in_unit(
    p: &mut Parser<'_>,
    inspectors: &mut [&mut dyn Inspector],
    read: impl FnOnce(&mut Parser<'_>, &mut [&mut dyn Inspector]),
) {
    if !inspectors.is_empty() {
        p.cx_mut().start_watching();
    }
    let outset = p.cx().outset(Location::from_bits(0));
    p.borrow_stack();
    p.attend(0);
    if p.is(End) {
        say!(p.cx_mut(), EmptyUnit, p.cx().end_of_main_file());
    }
    read(p, inspectors);
    p.attend(0);
    p.check.declarations().finish_unit();
    p.cx_mut().conclude_unit(outset, inspectors);
}

/// Reads declarations until `position` tokens have been passed, or all.
pub(crate) fn declarations_until(
    p: &mut Parser<'_>,
    position: usize,
    inspectors: &mut [&mut dyn Inspector],
) {
    let allowance = p.stack.allowance;
    while !p.is(End) && p.tokens.position() < position {
        let outset = p.cx().outset(p.at());
        p.recovering(true, external_declaration);
        p.cx_mut().conclude(outset, inspectors);
        p.stack.allowance = allowance;
    }
}

/// `external-declaration = function-definition | declaration | asm-label ";" | ";"`
fn external_declaration(p: &mut Parser<'_>) -> Result<()> {
    let at = p.at();
    match p.token.kind {
        Extension => p.extended(external_declaration),
        Semicolon => {
            p.advance();
            say!(p.cx_mut(), ExtraSemicolon, at);
            Ok(())
        }
        Asm => {
            let text = asm_label(p)?;
            p.semicolon()?;
            text.into_iter().for_each(|text| {
                let span = p.since(at);
                p.check.blocks().emit_unnamed(DeclKind::Asm(text), span)
            });
            Ok(())
        }
        _ => declaration(p, List::default(), true),
    }
}

/// `static-assert-declaration = "static_assert" "(" constant-expression ("," string-literal+)? ")" ";"`
pub(super) fn static_assert_declaration(p: &mut Parser<'_>) -> Result<()> {
    let keyword = p.advance();
    say!(p.cx_mut(), NewInC11, keyword.location, keyword.symbol);
    let (condition, message) = p.parenthesized(|p| {
        let condition = constant_expression(p)?;
        if p.eat(Comma) {
            return Ok((condition, string_literals(p, Reader::Compiler)?));
        }
        say!(p.cx_mut(), NewInC23, keyword.location, "a static assertion without a message");
        Ok((condition, None))
    })?;
    let span = p.since(keyword.location);
    p.check.declarations().static_assertion(condition, message, span);
    p.semicolon()
}

/// `declaration = specifiers (init-declarator ("," init-declarator)*)? ";" | static-assert-declaration`
///
/// A declaration with the `leading` attributes, or else a function's definition if it `may_define` one.
pub(super) fn declaration(
    p: &mut Parser<'_>,
    leading: List<rucc_ast::Attribute>,
    may_define: bool,
) -> Result<()> {
    if p.is(StaticAssert) {
        return static_assert_declaration(p);
    }
    let (first, shared) = (p.token.kind, declaration_specifiers(p, Place::Declaration, leading)?);
    if p.is(Semicolon) {
        let at = p.advance().location;
        if shared.are_only_attributes() || shared.is_empty() && first == LeftBracket {
            p.check.attributes().check_statement_attributes(shared.attributes(), true);
            if p.cx().is_in_function() {
                let span = p.since(shared.start());
                p.check.blocks().add_statement(StmtKind::Empty(shared.attributes()), span);
            }
        } else {
            p.check.tags().empty_declaration(&shared, at);
        }
        return Ok(());
    }
    let (mut specifiers, mut is_first) = (shared, true);
    loop {
        let start = p.derivations.len();
        let named = any_declarator(p, Naming::Named)?;
        // To clang, attributes may stand before a function's body, and before its `asm`.
        if p.is(Attribute) && p.does(Behaviour::AttributesBeforeBody) {
            let own = gnu_attributes(p)?;
            specifiers = specifiers
                .with_attributes(p.check.cx_mut().concatenated(own, specifiers.attributes()));
        }
        if !matches!(p.token.kind, Equal | Comma | Semicolon | Asm | Attribute) {
            let declarator =
                Declarator::new(named.0, named.1, &p.derivations[start..], List::default());
            if is_first && may_define && declarator.is_function() {
                if specifiers.infers() {
                    p.check.declarations().refuse_inference(&mut specifiers, named.1);
                }
                return p.nested(|p| function_definition(p, &specifiers, named, start));
            }
            let is_cut_short = may_define && p.starts_specifiers(p.token);
            let abort =
                if is_cut_short { p.missing(Semicolon) } else { p.unended("'=', ',' or ';'") };
            init_declarator(p, &specifiers, named, start)?;
            return p.starts_new_line().then_some(()).ok_or(abort);
        }
        if is_first && shared.is_empty() && !p.cx().is_in_function() {
            say!(p.cx_mut(), NoSpecifiers, named.1);
        }
        init_declarator(p, &specifiers, named, start)?;
        if p.eat(Semicolon) {
            return Ok(());
        } else if !p.is(Comma) {
            let abort = p.unended("',' or ';'");
            return p.starts_new_line().then_some(()).ok_or(abort);
        } else if shared.infers() && !p.does(Behaviour::InfersThroughDeclarators) {
            say!(p.cx_mut(), InferredAlone, p.at());
        } else if shared.is_constexpr() && p.does(Behaviour::UnderspecifiedAlone) {
            say!(p.cx_mut(), ConstexprAlone, p.at());
        }
        p.advance();
        let own = gnu_attributes(p)?;
        (specifiers, is_first) = (
            shared.with_attributes(p.check.cx_mut().concatenated(own, shared.attributes())),
            false,
        );
    }
}

/// `simple-declaration = specifiers declarator "=" initializer`
///
/// A declaration after the `(` of `if` or `switch`. Returns its variable if that is also the condition.
pub(super) fn declaration_in_condition(p: &mut Parser<'_>) -> Result<Option<DeclId>> {
    let specifiers = declaration_specifiers(p, Place::Declaration, List::default())?;
    for count in 1.. {
        let start = p.derivations.len();
        let named = any_declarator(p, Naming::Named)?;
        let decl = init_declarator(p, &specifiers, named, start)?;
        if p.is(RightParen) {
            let is_valid = count == 1 && matches!(p.cx()[decl].kind(), DeclKind::Variable(Some(_)));
            _ = !is_valid && say!(p.cx_mut(), ConditionNeedsVariable, named.1);
            return Ok(Some(decl));
        } else if !p.eat(Comma) {
            break;
        }
    }
    p.semicolon().map(|()| None)
}

/// `init-declarator = declarator asm-label? gnu-attribute-specifier* ("=" initializer)?`
///
/// What follows a declarator whose derivations are those after `start`.
fn init_declarator(
    p: &mut Parser<'_>,
    specifiers: &Specifiers,
    (name, at): (Option<Symbol>, Location),
    start: usize,
) -> Result<DeclId> {
    let label = if p.is(Asm) { asm_label(p)? } else { None };
    let attributes = gnu_attributes(p)?;
    let end = p.previous.location;
    p.check.cx_mut().read_up_to(p.token.location);
    let (mut specifiers, is_initialized) = (*specifiers, p.eat(Equal));
    if specifiers.are_underspecified() {
        p.check.declarations().start_underspecified(&specifiers, name, at);
    }
    let (decl, initializer) = p.underspecified_if(specifiers.are_underspecified(), |p| {
        // The initializer that gives the type is read before the name is declared.
        let mut inferred = None;
        if specifiers.infers()
            && is_initialized
            && let Some(pointers) = inferred_pointers(p, start)
        {
            let written = assignment_expression(p)?;
            inferred =
                Some(p.check.declarations().infer(&mut specifiers, (name, pointers), written));
        } else if specifiers.infers() {
            p.check.declarations().refuse_inference(&mut specifiers, at);
        }
        let declarator = Declarator::new(name, at, &p.derivations[start..], attributes);
        let decl =
            p.check.declarations().declare(&specifiers, &declarator, label, is_initialized, end);
        p.derivations.truncate(start);
        let initializer = if is_initialized { initializer_of(p, decl, inferred)? } else { None };
        Ok((decl, initializer))
    })?;
    p.check.declarations().finish_declaration(decl, initializer, p.previous.location);
    Ok(decl)
}

/// How many `*` the derivations after `start` are, if a type can be inferred through them. Only clang's can.
fn inferred_pointers(p: &Parser<'_>, start: usize) -> Option<usize> {
    p.derivations[start..].iter().try_fold(0, |count, derivation| match derivation {
        Derivation::Attributes(_) => Some(count),
        Derivation::Pointer(_) if p.does(Behaviour::InfersThroughDeclarators) => Some(count + 1),
        _ => None,
    })
}

/// `initializer = assignment-expression | braced-initializer`
fn initializer_of(
    p: &mut Parser<'_>,
    decl: DeclId,
    read: Option<ExprId>,
) -> Result<Option<(rucc_ast::Initializer, rucc_ast::Type)>> {
    let node = &p.cx()[decl];
    let is_static = node.has_static_duration() || node.is_constexpr();
    let is_constexpr = node.is_constexpr();
    let mut cursor =
        Cursor::new(p.check.declarations().initialized_type(decl), is_static, Some(decl))
            .exact_if(is_constexpr);
    p.needing_constant(is_static, |p| {
        if read.is_none() && p.is(LeftBrace) {
            return braced_initializer(p, &mut cursor);
        }
        let value = read.map_or_else(|| assignment_expression(p), Ok)?;
        p.check.initializers().initialize(&mut cursor, value);
        Ok(())
    })?;
    Ok(cursor.result())
}

/// `asm-label = "asm" "(" asm-string ")"`
fn asm_label(p: &mut Parser<'_>) -> Result<Option<StringId>> {
    p.advance();
    p.parenthesized(asm_string)
}

/// `function-definition = specifiers declarator declaration* compound-statement`
fn function_definition(
    p: &mut Parser<'_>,
    specifiers: &Specifiers,
    (name, at): (Option<Symbol>, Location),
    start: usize,
) -> Result<()> {
    let declarator = Declarator::new(name, at, &p.derivations[start..], List::default());
    p.check.cx_mut().read_up_to(p.token.location);
    let definition =
        p.check.declarations().start_definition(specifiers, &declarator, p.previous.location);
    p.derivations.truncate(start);
    if !p.is(LeftBrace) && !definition.awaits_declarations() {
        p.suspect_semicolon(false);
    }
    let (body, _) = p.in_function(definition.head(), ScopeKind::Parameters, |p| {
        while !p.is(LeftBrace) {
            if !p.starts_specifiers(p.token) && !p.is_unknown_type() {
                return Err(p.unexpected("'{' or ';'"));
            }
            declaration(p, List::default(), false)?;
        }
        p.check.declarations().start_body(definition);
        let items = p.check.item_count();
        let body = match p.cx().depth() {
            Depth::Declarations | Depth::Header if may_step_over_body(p) => {
                p.skip_group().map(|()| None)?
            }
            _ => Some(compound_statement(p)?),
        };
        p.check.blocks().drop_items(items);
        Ok(body)
    })?;
    p.check.declarations().finish_definition(definition, body, p.previous.location);
    Ok(())
}

fn may_step_over_body(p: &mut Parser<'_>) -> bool {
    let body = p.tokens.group(p.check.cx_mut().unit_mut());
    p.check.skim().skim_body(body)
}
