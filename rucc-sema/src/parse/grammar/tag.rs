//! `struct`, `union` and `enum` specifiers.

use rucc_ast::{Attribute, List, Type};
use rucc_compiler::Behaviour;

use super::attribute::{
    any_attributes, gnu_attributes, starts_bracketed_attribute, trailing_attributes,
};
use super::declaration::static_assert_declaration;
use super::declarator::any_declarator;
use super::expression::constant_expression;
use super::place::{Naming, Place};
use super::specifiers::declaration_specifiers;
use crate::check::{Declarator, Depth, NamedTag, Nesting, OpenTag, aligns_next_tag};
use crate::parse::parser::{Parser, Result};
use crate::token::Kind::*;
use crate::token::Lexeme;

/// ```text
/// tag-specifier = ("struct" | "union") attributes name? member-list?
///     | "enum" attributes name? enum-type-specifier? enumerator-list?
/// ```
///
/// The type, and whether this declares it. The keyword `is_first` if it starts a declaration.
/// The attributes that its specifiers have so far are those after `start`.
pub(super) fn tag_specifier(
    p: &mut Parser<'_>,
    is_first: bool,
    start: usize,
) -> Result<(Type, bool)> {
    let keyword = p.advance();
    let is_bracketed = starts_bracketed_attribute(p);
    let mut attributes = any_attributes(p)?;
    if p.is(Name) {
        let (tag, position) = (p.token.symbol, p.position());
        p.check.tags().trace(NamedTag { keyword: keyword.kind, tag, position });
    }
    let tag = p.is(Name).then(|| p.name()).transpose()?;
    let has_fixed_type = keyword.kind == Enum
        && p.is(Colon)
        && p.does(Behaviour::WideEnums)
        && p.starts_type(p.ahead(1));
    let underlying =
        if has_fixed_type && p.eat(Colon) { Some(enum_type_specifier(p)?) } else { None };
    if p.attributes.len() > start && (p.is(LeftBrace) || p.is(Semicolon)) {
        let moved: Vec<_> =
            p.attributes.extract_if(start.., |it| aligns_next_tag(p.check.cx(), it)).collect();
        let moved = p.check.cx_mut().tree_mut().add_attributes(moved);
        attributes = p.check.cx_mut().concatenated(moved, attributes);
    }
    if p.is(LeftBrace) {
        let at = tag.map_or(p.at(), |tag| tag.1);
        let ty =
            p.in_tag(keyword.kind, tag.map(|tag| tag.0), at, |p, open| match keyword.kind {
                Enum => {
                    p.check.tags().fix_open_enum(&open, underlying, at);
                    enumerator_list(p, keyword, open, attributes)
                }
                _ => member_list(p, keyword, open, attributes),
            })?;
        if !p.is(Semicolon) && p.starts_specifiers(p.token) {
            p.suspect_semicolon(true);
        }
        return Ok((ty, true));
    }
    let Some(tag) = tag else { return Err(p.unexpected("a tag or '{'")) };
    if is_bracketed && !p.is(Semicolon) {
        return Err(p.unexpected("'{' or ';'"));
    }
    let is_alone = is_first && p.is(Semicolon);
    let (ty, is_new) = p.check.tags().tag_reference(keyword.kind, tag, is_alone);
    if !attributes.is_empty() && p.does(Behaviour::TagsKeepEarlyAttributes) {
        p.check.tags().attribute_tag_ahead(ty, attributes);
    }
    match underlying {
        Some(_) if !p.is(Semicolon) && !p.does(Behaviour::EmbeddedOpaqueEnums) => {
            return Err(p.unexpected("'{' or ';'"));
        }
        Some(underlying) => p.check.tags().fix_underlying(ty, underlying, is_new, tag.1),
        None if keyword.kind == Enum => p.check.tags().check_enum_reference(ty, tag.1),
        None => {}
    }
    Ok((ty, is_new))
}

/// Reads a tag that is cut out of its declaration, and that declaration's last token.
#[cfg(feature = "fast")]
pub(crate) fn lone_tag(p: &mut Parser<'_>, keyword: crate::token::Kind) {
    let Lexeme { symbol, location, .. } = p.advance();
    p.check.tags().tag_reference(keyword, (symbol, location), false);
    p.advance();
}

/// `enum-type-specifier = ":" specifiers`
fn enum_type_specifier(p: &mut Parser<'_>) -> Result<Type> {
    let specifiers = declaration_specifiers(p, Place::TypeName, List::default())?;
    Ok(p.check.declarators().type_name(
        &specifiers,
        &Declarator::new(None, specifiers.start(), &[], List::default()),
        false,
    ))
}

/// `member-list = "{" member-declaration* "}" gnu-attribute-specifier*`
fn member_list(
    p: &mut Parser<'_>,
    keyword: Lexeme,
    open: OpenTag,
    leading: List<Attribute>,
) -> Result<Type> {
    let (start, opener) = (p.declarations.len(), p.advance());
    let at_opening =
        p.does(Behaviour::PragmasCountAtOpeningBrace).then(|| p.check.tags().record_pragmas());
    while !p.is(RightBrace) && !p.is(End) {
        p.recovering(false, member_declaration);
    }
    p.close(opener, RightBrace)?;
    let (pragmas, trailing) =
        (at_opening.unwrap_or(p.check.tags().record_pragmas()), trailing_attributes(p)?);
    let (attributes, span) =
        (p.check.cx_mut().concatenated(leading, trailing), p.since(keyword.location));
    p.check.cx_mut().read_up_to(p.previous.location);
    let ty = p.check.tags().finish_record(
        open,
        &p.declarations[start..],
        attributes,
        pragmas,
        (span, p.token.location),
    );
    p.declarations.truncate(start);
    Ok(ty)
}

/// ```text
/// member-declaration = specifiers (member-declarator ("," member-declarator)*)? ";"
///     | static-assert-declaration
/// member-declarator = declarator? (":" constant-expression)? gnu-attribute-specifier*
/// ```
fn member_declaration(p: &mut Parser<'_>) -> Result<()> {
    match p.token.kind {
        Extension => return p.extended(member_declaration),
        StaticAssert => return static_assert_declaration(p),
        Semicolon => {
            let at = p.advance().location;
            say!(p.cx_mut(), ExtraSemicolon, at);
            return Ok(());
        }
        _ => {}
    }
    let mut specifiers = declaration_specifiers(p, Place::Member, List::default())?;
    let shared = specifiers;
    if specifiers.is_empty() {
        return Err(p.unexpected("a member"));
    } else if p.is(Semicolon) || p.is(RightBrace) {
        p.declarations.extend(p.check.tags().anonymous_member(&specifiers, p.token.location));
    } else {
        loop {
            let start = p.derivations.len();
            let (name, at) =
                if p.is(Colon) { (None, p.at()) } else { any_declarator(p, Naming::Named)? };
            if !matches!(
                p.token.kind,
                Colon | Comma | Semicolon | RightBrace | crate::token::Kind::Attribute
            ) {
                return Err(p.unended("':', ',', ';' or '}'"));
            }
            let width = p.eat(Colon).then(|| constant_expression(p)).transpose()?;
            let attributes = gnu_attributes(p)?;
            p.check.cx_mut().read_up_to(p.token.location);
            let declarator = Declarator::new(name, at, &p.derivations[start..], attributes);
            p.declarations.push(p.check.tags().field(
                &specifiers,
                &declarator,
                width,
                p.previous.location,
            ));
            p.derivations.truncate(start);
            if !p.eat(Comma) {
                break;
            }
            let own = gnu_attributes(p)?;
            specifiers =
                shared.with_attributes(p.check.cx_mut().concatenated(own, shared.attributes()));
        }
    }
    match p.token.kind {
        Semicolon => _ = p.advance(),
        RightBrace => _ = say!(p.cx_mut(), LastSemicolon, p.at()),
        _ => return Err(p.unended("',', ';' or '}'")),
    }
    Ok(())
}

/// ```text
/// enumerator-list = "{" enumerator ("," enumerator)* ","? "}" gnu-attribute-specifier*
/// enumerator = name attributes ("=" constant-expression)?
/// ```
fn enumerator_list(
    p: &mut Parser<'_>,
    keyword: Lexeme,
    open: OpenTag,
    leading: List<Attribute>,
) -> Result<Type> {
    let start = p.declarations.len();
    p.advance();
    p.closed_by(RightBrace, |p| {
        loop {
            let (position, name) = (p.tokens.position(), p.name()?);
            let attributes = any_attributes(p)?;
            let value = p.eat(Equal).then(|| constant_expression(p)).transpose()?;
            p.check.cx_mut().read_up_to(name.1);
            let before = p.declarations[start..].last().copied();
            let enumerator = p.check.tags().enumerator(&open, name, attributes, value, before);
            p.declarations.extend(enumerator);
            if p.cx().depth() == Depth::Declarations && p.check.is_at_file_scope() {
                p.enumerators.extend(enumerator.map(|enumerator| (position, enumerator)));
            }
            let has_comma = p.eat(Comma);
            if p.is(RightBrace) {
                _ = has_comma
                    && say!(
                        p.cx_mut(),
                        NewInC99,
                        p.previous.location,
                        "a ',' after the last enumerator"
                    );
                return Ok(());
            } else if !has_comma {
                return Err(p.unexpected("',' or '}'"));
            }
        }
    })?;
    let trailing = trailing_attributes(p)?;
    let (attributes, span) =
        (p.check.cx_mut().concatenated(leading, trailing), p.since(keyword.location));
    p.check.cx_mut().read_up_to(p.previous.location);
    let ty = p.check.tags().finish_enum(open, &p.declarations[start..], attributes, span);
    p.declarations.truncate(start);
    Ok(ty)
}
