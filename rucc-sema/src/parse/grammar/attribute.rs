//! `__attribute__((...))`, `[[...]]` and `__declspec(...)`.

use rucc_ast::{Attribute, ExprId, List};
use rucc_compiler::Behaviour;
use rucc_lex::Symbol;

use super::expression::assignment_expression;
use crate::check::Reader;
use crate::parse::parser::{Parser, Result};
use crate::token::Kind;
use crate::token::Kind::*;

#[inline]
pub(super) fn starts_bracketed_attribute(p: &Parser<'_>) -> bool {
    p.is(LeftBracket) && p.ahead(1).kind == LeftBracket
}

/// The list of those that have been read since there were `start`.
#[inline]
pub(super) fn take_attributes(p: &mut Parser<'_>, start: usize) -> List<Attribute> {
    match p.attributes.len() == start {
        true => List::default(),
        false => p.check.cx_mut().tree_mut().add_attributes(p.attributes.drain(start..)),
    }
}

/// `gnu-attribute-specifier*`
///
/// Any `__attribute__`s that come next.
#[inline]
pub(super) fn gnu_attributes(p: &mut Parser<'_>) -> Result<List<Attribute>> {
    let start = p.attributes.len();
    while p.is(Kind::Attribute) {
        gnu_attribute_specifier(p)?;
    }
    Ok(take_attributes(p, start))
}

/// `gnu-attribute-specifier*`
///
/// Those that are spelled `__attribute__`. After a tag's `}`, the others are for the declaration.
pub(super) fn trailing_attributes(p: &mut Parser<'_>) -> Result<List<Attribute>> {
    let start = p.attributes.len();
    while p.is(Kind::Attribute) && is_gnu_keyword(p) {
        gnu_attribute_specifier(p)?;
    }
    Ok(take_attributes(p, start))
}

#[inline]
fn is_gnu_keyword(p: &Parser<'_>) -> bool {
    p.cx().unit().spelling(p.token.symbol).starts_with(b"__attr")
}

/// `attribute-specifier*`
///
/// Any `[[...]]` that come next.
#[inline]
pub(super) fn bracketed_attributes(p: &mut Parser<'_>) -> Result<List<Attribute>> {
    let start = p.attributes.len();
    while starts_bracketed_attribute(p) {
        attribute_specifier(p)?;
    }
    Ok(take_attributes(p, start))
}

/// `attribute-specifier* gnu-attribute-specifier*`
///
/// Those of either syntax.
#[inline]
pub(super) fn any_attributes(p: &mut Parser<'_>) -> Result<List<Attribute>> {
    let (bracketed, gnu) = (bracketed_attributes(p)?, gnu_attributes(p)?);
    Ok(p.check.cx_mut().concatenated(bracketed, gnu))
}

/// ```text
/// gnu-attribute-specifier = "__attribute__" "(" "(" attribute-list ")" ")"
///     | "__declspec" "(" declspec-list ")" | keyword
/// ```
pub(super) fn gnu_attribute_specifier(p: &mut Parser<'_>) -> Result<()> {
    let (is_gnu, keyword) = (is_gnu_keyword(p), p.advance());
    if is_gnu {
        p.parenthesized(|p| p.parenthesized(|p| attribute_list(p, false)))
    } else if p.cx().spelling(keyword.symbol).ends_with("declspec") {
        p.parenthesized(declspec_list)
    } else {
        p.attributes
            .extend(p.check.attribute_names().keyword_attribute(keyword.symbol, keyword.location));
        Ok(())
    }
}

/// `declspec-list = (word ("(" balanced-token* ")")? | ",")*`
///
/// What is between the parentheses of `__declspec`. Only an alignment's argument is kept.
fn declspec_list(p: &mut Parser<'_>) -> Result<()> {
    while p.token.kind.is_word() || p.is(Text) || p.is(Comma) {
        let (word, start) = (p.advance(), p.operands.len());
        let named = p.check.attribute_names().declspec_named(word.symbol);
        if p.is(LeftParen) && named.1 != word.symbol {
            p.parenthesized(|p| p.nested(|p| attribute_arguments(p, false)))?;
        } else if p.is(LeftParen) {
            p.skip_group()?;
        }
        let arguments = p.check.cx_mut().tree_mut().add_exprs(p.operands.drain(start..));
        let attribute = Attribute::new(named, false, arguments, word.location);
        p.attributes.extend(word.kind.is_word().then_some(attribute));
    }
    Ok(())
}

/// `"(" platform ("," clause)* ")"`
///
/// The arguments of `availability`. It stands for `unavailable` where it bars all use.
fn availability(p: &mut Parser<'_>, name: Symbol) -> Result<(Option<Symbol>, Symbol)> {
    let mut words = Vec::new();
    p.parenthesized(|p| {
        while !matches!(p.token.kind, RightParen | Semicolon | End) {
            words.push(p.advance().symbol);
        }
        Ok(())
    })?;
    Ok(match p.check.attribute_names().is_unavailable(&words) {
        true => (None, p.check.cx_mut().unit_mut().intern(b"unavailable")),
        false => (Some(p.check.attribute_names().opaque_scope()), name),
    })
}

/// `attribute-specifier = "[" "[" attribute-list "]" "]"`
pub(super) fn attribute_specifier(p: &mut Parser<'_>) -> Result<()> {
    say!(p.cx_mut(), NewInC23, p.at(), "'[[...]]'");
    p.advance();
    p.advance();
    p.closed_by(RightBracket, |p| p.closed_by(RightBracket, |p| attribute_list(p, true)))
}

/// `attribute-list = attribute? ("," attribute?)*`
fn attribute_list(p: &mut Parser<'_>, is_bracketed: bool) -> Result<()> {
    loop {
        let attribute = one_attribute(p, is_bracketed)?;
        p.attributes.extend(attribute);
        // clang needs no comma between two.
        let is_next = p.token.kind.is_word() && p.does(Behaviour::AttributesNeedNoComma);
        if !is_next && !p.eat(Comma) {
            return Ok(());
        }
    }
}

/// `attribute = (word "::")? word ("(" attribute-arguments ")")?`
///
/// One attribute, if there is one.
pub(super) fn one_attribute(p: &mut Parser<'_>, is_bracketed: bool) -> Result<Option<Attribute>> {
    if !p.token.kind.is_word() {
        return Ok(None);
    }
    let (mut word, mut scope) = (p.advance(), None);
    // Before C23, strict modes lex `::` as two colons.
    if is_bracketed
        && (p.eat(ColonColon)
            || p.is(Colon) && p.ahead(1).kind == Colon && p.eat(Colon) && p.eat(Colon))
    {
        if !p.token.kind.is_word() {
            return Err(p.unexpected("a name"));
        }
        (scope, word) =
            (Some(p.check.attribute_names().attribute_named(word.symbol).0), p.advance());
    }
    if scope.is_some_and(|it| p.check.pragmas().loses_directives(it)) {
        say!(p.cx_mut(), ActiveAttribute, word.location);
    }
    let (name, facts) = p.check.attribute_names().attribute_named(word.symbol);
    if is_bracketed && scope.is_none() && p.is(LeftParen) {
        standard_arguments(p, name)?;
    }
    if p.does(Behaviour::AttributesHaveOwnGrammars) && p.is(LeftParen) {
        let opaque = match p.cx().spelling(name) {
            "availability" => Some((availability(p, name)?, false)),
            _ if facts.is_some_and(|facts| !facts.has_own_grammar()) => None,
            // One word or literal means the same in any grammar.
            _ if matches!(p.ahead(1).kind, Name | Text | Number)
                && p.ahead(2).kind == RightParen =>
            {
                None
            }
            _ => {
                p.skip_group()?;
                Some((
                    (
                        if is_bracketed {
                            scope
                        } else {
                            Some(p.check.attribute_names().opaque_scope())
                        },
                        name,
                    ),
                    is_bracketed,
                ))
            }
        };
        if let Some((named, is_bracketed)) = opaque {
            return Ok(Some(Attribute::new(named, is_bracketed, List::default(), word.location)));
        }
    }
    let is_foreign = is_bracketed
        && !p.does(Behaviour::AttributesHaveOwnGrammars)
        && (facts.is_none() && scope.is_some()
            || scope.is_some_and(|scope| p.cx().spelling(scope) != "gnu"));
    let start = p.operands.len();
    if p.is(LeftParen) && (is_foreign || is_bracketed && facts.is_none() && p.ahead(1).kind != Text)
    {
        p.skip_group()?;
    } else if p.is(LeftParen) {
        let takes_word = facts.is_none_or(|facts| facts.takes_word() || facts.has_own_grammar());
        p.parenthesized(|p| p.nested(|p| attribute_arguments(p, takes_word)))?;
    }
    let arguments = p.check.cx_mut().tree_mut().add_exprs(p.operands.drain(start..));
    Ok(Some(Attribute::new((scope, name), is_bracketed, arguments, word.location)))
}

/// Refuses the arguments that are next, unless C's own attribute `name` takes them.
fn standard_arguments(p: &mut Parser<'_>, name: Symbol) -> Result<()> {
    match p.cx().spelling(name) {
        "deprecated" | "nodiscard" if p.ahead(1).kind != Text => {
            p.advance();
            Err(p.unexpected("a string"))
        }
        "maybe_unused" | "fallthrough" | "noreturn" | "_Noreturn" | "reproducible"
        | "unsequenced" => Err(p.unexpected("',' or ']'")),
        _ => Ok(()),
    }
}

/// `attribute-arguments = ((name | assignment-expression) ("," assignment-expression)*)?`
fn attribute_arguments(p: &mut Parser<'_>, mut takes_word: bool) -> Result<()> {
    let mut goes_on = !p.is(RightParen);
    while goes_on {
        let argument: ExprId = match std::mem::take(&mut takes_word)
            && p.is(Name)
            && matches!(p.ahead(1).kind, Comma | RightParen)
        {
            true => {
                let word = p.advance();
                p.check.nodes().word(word.symbol, word.location)
            }
            false if p.is(Text) && matches!(p.ahead(1).kind, Text | Comma | RightParen) => {
                super::primary::string_expression(p, Reader::Compiler)?
            }
            false => {
                let argument = assignment_expression(p)?;
                p.check.operands().attribute_argument(argument)
            }
        };
        p.operands.push(argument);
        goes_on = p.eat(Comma);
    }
    Ok(())
}
