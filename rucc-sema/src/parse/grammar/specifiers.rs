//! Declaration specifiers, and type names.

use rucc_ast::{List, Type};
use rucc_compiler::Behaviour;

use super::attribute::{
    attribute_specifier, bracketed_attributes, gnu_attribute_specifier, starts_bracketed_attribute,
    take_attributes,
};
use super::declarator::any_declarator;
use super::expression::{constant_expression, full_expression};
use super::place::{Naming, Place};
use super::tag::tag_specifier;
use crate::check::{Declarator, Nesting, Specifiers, Storage};
use crate::parse::parser::{Parser, Result};
use crate::token::Kind;
use crate::token::Kind::*;

/// ```text
/// specifiers = attribute-specifier* (keyword | typedef-name | tag-specifier | specifier-with-operand
///     | gnu-attribute-specifier)* attribute-specifier*
/// ```
///
/// `leading` are attributes that have been read already.
pub(super) fn declaration_specifiers(
    p: &mut Parser<'_>,
    place: Place,
    leading: List<rucc_ast::Attribute>,
) -> Result<Specifiers> {
    let (mut specifiers, start) = (Specifiers::new(p.at()), p.attributes.len());
    while starts_bracketed_attribute(p) {
        attribute_specifier(p)?;
    }
    loop {
        let token = p.token;
        match token.kind {
            Name if specifiers.has_type() => break,
            Name => {
                let ty = match p.check.names().is_typedef_name(token.symbol) {
                    true => p.check.names().written_type(token),
                    false
                        if p.is_unknown_type()
                            || matches!(place, Place::TypeName) && specifiers.is_empty() =>
                    {
                        p.check.names().unknown_type(token)
                    }
                    false
                        if place == Place::Parameter
                            && specifiers.is_empty()
                            && !names_implicit_int(p) =>
                    {
                        p.check.names().unknown_type(token)
                    }
                    false => break,
                };
                p.advance();
                specifiers.note_typedef(token.location);
                p.check.specifying().add_named_type(&mut specifiers, ty, token.location);
            }
            Kind::Attribute => gnu_attribute_specifier(p)?,
            LeftBracket if specifiers.is_empty() => match starts_bracketed_attribute(p) {
                true if p.does(Behaviour::BracketsAmongAttributes) => attribute_specifier(p)?,
                // Microsoft's annotations, which clang passes over.
                false if p.does(Behaviour::SkipsAnnotations) && place != Place::TypeName => {
                    p.skip_group()?
                }
                _ => break,
            },
            Struct | Union | Enum => {
                let is_first = specifiers.is_empty() && place == Place::Declaration;
                let tag = p.nested(|p| tag_specifier(p, is_first, start))?;
                p.check.specifying().add_tag(&mut specifiers, tag, token.location);
            }
            Typeof | TypeofUnqual | Alignas | BitInt => {
                p.nested(|p| specifier_with_operand(p, &mut specifiers))?
            }
            Atomic if p.ahead(1).kind == LeftParen => {
                p.nested(|p| specifier_with_operand(p, &mut specifiers))?
            }
            AutoType if place != Place::Declaration => break,
            kind if kind.starts_type_name()
                || kind.is_specifier() && !matches!(place, Place::Member | Place::TypeName) =>
            {
                p.advance();
                p.check.specifying().add_specifier(&mut specifiers, token);
            }
            _ => break,
        }
    }
    let own = take_attributes(p, start);
    let attributes = p.check.cx_mut().concatenated(leading, own);
    p.check.specifying().finish_specifiers(&mut specifiers, attributes);
    if starts_bracketed_attribute(p) {
        let of_type = bracketed_attributes(p)?;
        p.check.cx_mut().read_up_to(p.previous.location);
        p.check.declarators().attribute_specified_type(&mut specifiers, of_type);
    }
    Ok(specifiers)
}

/// Whether a parameter is a lone name, to which clang gives the type `int`.
pub(super) fn names_implicit_int(p: &Parser<'_>) -> bool {
    p.is(Name)
        && matches!(p.ahead(1).kind, Comma | RightParen)
        && p.does(Behaviour::LoneParameterNameIsInt)
}

/// ```text
/// specifier-with-operand = ("typeof" | "typeof_unqual" | "alignas" | "_Atomic" | "_BitInt") "("
///     (type-name | expression) ")"
/// ```
fn specifier_with_operand(p: &mut Parser<'_>, specifiers: &mut Specifiers) -> Result<()> {
    let keyword = p.advance();
    p.parenthesized(|p| {
        let (is_type, at) = (p.starts_type(p.token), p.at());
        let ty = match keyword.kind {
            BitInt => {
                return constant_expression(p)
                    .map(|width| p.check.specifying().add_bit_int(specifiers, width, keyword));
            }
            Alignas => {
                let align = match is_type {
                    true => type_name(p)
                        .map(|ty| p.check.queries().align_of_type(ty, true, at.into()))?,
                    false => constant_expression(p)?,
                };
                p.check.specifying().add_alignment(specifiers, align, keyword);
                return Ok(());
            }
            Atomic => type_name(p).map(|ty| p.check.specifying().atomic_type(ty, keyword))?,
            _ => {
                let ty = p.measuring(|p| match is_type {
                    true => type_name(p),
                    false => full_expression(p).map(|it| p.check.queries().type_taken_from(it)),
                })?;
                specifiers.note_typeof();
                if keyword.kind == TypeofUnqual { ty.unqualified() } else { ty }
            }
        };
        p.check.specifying().add_named_type(specifiers, ty, keyword.location);
        Ok(())
    })
}

/// `type-name = specifiers abstract-declarator?`
pub(super) fn type_name(p: &mut Parser<'_>) -> Result<Type> {
    type_name_in(p, Place::TypeName).map(|(ty, _)| ty)
}

/// `"(" storage-class-specifier* type-name ")"`
///
/// `( type-name )`, and the storage class that it gives a compound literal.
pub(super) fn parenthesized_type(p: &mut Parser<'_>) -> Result<(Type, Storage)> {
    p.parenthesized(|p| type_name_in(p, Place::Parentheses))
}

/// `type-name = specifiers abstract-declarator?`
fn type_name_in(p: &mut Parser<'_>, place: Place) -> Result<(Type, Storage)> {
    let specifiers = declaration_specifiers(p, place, List::default())?;
    if specifiers.is_empty() {
        return Err(p.unexpected("a type"));
    }
    let start = p.derivations.len();
    let (_, at) = any_declarator(p, Naming::Abstract)?;
    p.check.cx_mut().read_up_to(p.token.location);
    let is_literal = place == Place::Parentheses && p.ahead(1).kind == LeftBrace;
    if specifiers.has_storage() && !is_literal {
        say!(p.cx_mut(), StorageInTypeName, specifiers.start());
    }
    let ty = p.check.declarators().type_name(
        &specifiers,
        &Declarator::new(None, at, &p.derivations[start..], List::default()),
        is_literal,
    );
    p.derivations.truncate(start);
    Ok((ty, specifiers.storage()))
}
