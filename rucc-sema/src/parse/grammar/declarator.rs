//! Declarators. Their derivations go on the parser's list, from the name outwards.

use rucc_ast::{Attribute, List, Qualifiers};
use rucc_compiler::Behaviour;
use rucc_lex::{Location, Symbol};

use super::attribute::{
    attribute_specifier, bracketed_attributes, gnu_attribute_specifier, gnu_attributes,
    starts_bracketed_attribute, take_attributes,
};
use super::expression::assignment_expression;
use super::place::{Naming, Place};
use super::specifiers::{declaration_specifiers, names_implicit_int};
use crate::check::{Declarator, Derivation, Nesting, Parameters, QualifierList, ScopeKind};
use crate::parse::parser::{Parser, Result};
use crate::token::Kind;
use crate::token::Kind::*;

/// The name if there is one, and where it is or would be.
type Named = (Option<Symbol>, Location);

/// `declarator = pointer declarator | direct-declarator`
#[inline]
pub(super) fn any_declarator(p: &mut Parser<'_>, naming: Naming) -> Result<Named> {
    if p.is(Star) || p.is(Caret) && p.does(Behaviour::ReadsBlocks) {
        p.nested(|p| pointer(p, naming))
    } else {
        direct_declarator(p, naming)
    }
}

/// `pointer = ("*" | "^") attribute-specifier* type-qualifier-list`
fn pointer(p: &mut Parser<'_>, naming: Naming) -> Result<Named> {
    let is_block = p.advance().kind == Caret;
    let of_type = bracketed_attributes(p)?;
    let (qualifiers, attributes) = type_qualifier_list(p)?;
    let named = any_declarator(p, naming)?;
    derive_attributes(p, attributes);
    if !of_type.is_empty() {
        p.derivations.push(Derivation::OfType(of_type));
    }
    p.derivations.push(if is_block { Derivation::Block } else { Derivation::Pointer }(qualifiers));
    Ok(named)
}

#[inline]
fn derive_attributes(p: &mut Parser<'_>, attributes: List<Attribute>) {
    if !attributes.is_empty() {
        p.derivations.push(Derivation::Attributes(attributes));
    }
}

/// `type-qualifier-list = (type-qualifier | gnu-attribute-specifier | attribute-specifier)*`
#[inline]
fn type_qualifier_list(p: &mut Parser<'_>) -> Result<(Qualifiers, List<Attribute>)> {
    let (mut qualifiers, start) = (QualifierList::default(), p.attributes.len());
    loop {
        if p.is(Kind::Attribute) {
            gnu_attribute_specifier(p)?;
        } else if starts_bracketed_attribute(p) {
            attribute_specifier(p)?;
        } else if p.check.specifying().add_qualifier(&mut qualifiers, p.token) {
            p.advance();
        } else {
            return Ok((qualifiers.all(), take_attributes(p, start)));
        }
    }
}

/// ```text
/// direct-declarator = (name | "(" declarator ")")? (array-suffix | "(" parameters ")"
///     | attribute-specifier)*
/// ```
fn direct_declarator(p: &mut Parser<'_>, naming: Naming) -> Result<Named> {
    let named = match p.token.kind {
        Name if naming != Naming::Abstract => {
            let name = p.advance();
            (Some(name.symbol), name.location)
        }
        LeftParen => p.nested(|p| inner_declarator(p, naming))?,
        _ if naming == Naming::Named => return Err(p.unexpected("a name or '('")),
        _ => (None, p.previous.location),
    };
    loop {
        let derivation = match p.token.kind {
            LeftBracket if starts_bracketed_attribute(p) => {
                // They are for the part before them, which is derived later.
                let attributes = bracketed_attributes(p)?;
                match is_after_array(p, named) {
                    true => p
                        .derivations
                        .insert(p.derivations.len() - 1, Derivation::OfType(attributes)),
                    false => derive_attributes(p, attributes),
                }
                continue;
            }
            LeftBracket => p.nested(array_suffix)?,
            LeftParen => {
                p.advance();
                let leading = gnu_attributes(p)?;
                Derivation::Function(p.nested(|p| function_suffix(p, leading, named.0.is_some()))?)
            }
            _ => return Ok(named),
        };
        p.derivations.push(derivation);
    }
}

/// Whether the attributes that were just read follow an array's brackets.
fn is_after_array(p: &Parser<'_>, (_, at): Named) -> bool {
    matches!(p.derivations.last(), Some(&Derivation::Array { at: own, .. }) if own > at)
}

/// `"(" gnu-attribute-specifier* (declarator | parameters) ")"`
///
/// What a `(` starts where a name may be: a declarator in parentheses, or the parameters of a nameless one.
fn inner_declarator(p: &mut Parser<'_>, naming: Naming) -> Result<Named> {
    let at = p.advance().location;
    let leading = gnu_attributes(p)?;
    if naming != Naming::Named
        && (p.is(RightParen)
            || p.is(Ellipsis)
            || p.starts_specifiers(p.token)
            || starts_bracketed_attribute(p))
    {
        let parameters = function_suffix(p, leading, false)?;
        p.derivations.push(Derivation::Function(parameters));
        return Ok((None, at));
    }
    let named = p.closed_by(RightParen, |p| any_declarator(p, naming))?;
    derive_attributes(p, leading);
    Ok(named)
}

/// `array-suffix = "[" type-qualifier-list "static"? type-qualifier-list (assignment-expression | "*")? "]"`
fn array_suffix(p: &mut Parser<'_>) -> Result<Derivation> {
    let at = p.advance().location;
    p.closed_by(RightBracket, |p| {
        let (first, _) = type_qualifier_list(p)?;
        let is_static = p.eat(Static);
        let qualifiers =
            if is_static && first.is_empty() { type_qualifier_list(p)?.0 } else { first };
        let is_star = !is_static && p.is(Star) && p.ahead(1).kind == RightBracket && p.eat(Star);
        if is_star || is_static || !qualifiers.is_empty() {
            say!(p.cx_mut(), NewInC99, at, "'static', '*' or a qualifier in brackets");
        }
        let length =
            if p.is(RightBracket) && !is_static { None } else { Some(assignment_expression(p)?) };
        let length = length.map(|length| p.check.operands().value_of(length));
        Ok(Derivation::Array { length, is_star, is_static, qualifiers, at })
    })
}

/// `parameters = parameter-type-list | identifier-list`
///
/// What follows a function's `(` and the attributes that are `leading` there.
fn function_suffix(
    p: &mut Parser<'_>,
    leading: List<Attribute>,
    may_be_names: bool,
) -> Result<Parameters> {
    p.closed_by(RightParen, |p| {
        let has_names = may_be_names
            && leading.is_empty()
            && p.is(Name)
            && !p.check.names().is_typedef_name(p.token.symbol)
            && !matches!(p.ahead(1).kind, Name | Star | LeftParen | LeftBracket)
            && !p.ahead(1).kind.is_word();
        if has_names || p.is(RightParen) {
            identifier_list(p)
        } else {
            p.in_scope(ScopeKind::Prototype, |p| parameter_type_list(p, leading))
        }
    })
}

/// `identifier-list = (name ("," name)*)?`
fn identifier_list(p: &mut Parser<'_>) -> Result<Parameters> {
    let mut names = Vec::new();
    while p.is(Name) && !p.check.names().is_typedef_name(p.token.symbol) {
        names.push(p.name()?);
        if !p.eat(Comma) {
            break;
        } else if p.is(RightParen) {
            return Err(p.unexpected("a name"));
        }
    }
    Ok(p.check.declarators().parameter_names(&names))
}

/// `parameter-type-list = parameter-declaration (("," | ";") parameter-declaration)* ("," "...")? | "..."`
fn parameter_type_list(p: &mut Parser<'_>, mut leading: List<Attribute>) -> Result<Parameters> {
    let start = p.declarations.len();
    let is_variadic = loop {
        if p.is(Ellipsis) {
            let at = p.advance().location;
            match (p.declarations.len() > start, p.does(Behaviour::LoneEllipsis)) {
                (true, _) => false,
                (_, true) => {
                    say!(p.cx_mut(), NewInC23, at, "'...' with no parameter before it")
                }
                (_, false) => say!(p.cx_mut(), LoneEllipsis, at),
            };
            break true;
        }
        parameter_declaration(p, std::mem::take(&mut leading))?;
        if p.is(Semicolon) && p.ahead(1).kind != End {
            let at = p.advance().location;
            p.check.declarators().declare_forward(&p.declarations[start..], at);
            p.declarations.truncate(start);
            if p.is(RightParen) {
                break false;
            }
        } else if p.is(RightParen) {
            break false;
        } else if !p.eat(Comma) {
            return Err(p.unexpected("',' or ')'"));
        }
    };
    let parameters = p.check.declarators().finish_prototype(&p.declarations[start..], is_variadic);
    p.declarations.truncate(start);
    Ok(parameters)
}

/// `parameter-declaration = specifiers (declarator | abstract-declarator?) gnu-attribute-specifier*`
fn parameter_declaration(p: &mut Parser<'_>, leading: List<Attribute>) -> Result<()> {
    let specifiers = declaration_specifiers(p, Place::Parameter, leading)?;
    if specifiers.is_empty() && !names_implicit_int(p) {
        return Err(p.unexpected("a parameter or '...'"));
    }
    let start = p.derivations.len();
    let (name, at) = any_declarator(p, Naming::Either)?;
    let attributes = gnu_attributes(p)?;
    p.check.cx_mut().read_up_to(p.token.location);
    let declarator = Declarator::new(name, at, &p.derivations[start..], attributes);
    p.declarations.push(p.check.declarators().parameter(
        &specifiers,
        &declarator,
        p.previous.location,
    ));
    p.derivations.truncate(start);
    Ok(())
}
