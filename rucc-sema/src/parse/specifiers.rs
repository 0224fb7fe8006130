//! Declaration specifiers, and type names.

use rucc_ast::{List, Type};
use rucc_compiler::Behaviour;

use super::context::{Naming, Place};
use super::parser::{Parser, Result};
use crate::check::{Declarator, Specifiers, Storage};
use crate::token::Kind::{self, *};

impl Parser<'_> {
    /// `leading` are attributes that have been read already.
    pub(super) fn specifiers(
        &mut self,
        place: Place,
        leading: List<rucc_ast::Attribute>,
    ) -> Result<Specifiers> {
        let (mut specifiers, start) = (Specifiers::new(self.at()), self.attributes.len());
        while self.starts_bracketed_attribute() {
            self.read_bracketed_attributes()?;
        }
        loop {
            let token = self.token;
            match token.kind {
                Name if specifiers.has_type() => break,
                Name => {
                    let ty = match self.check.is_typedef_name(token.symbol) {
                        true => self.check.typedef_type(token.symbol),
                        false
                            if self.is_unknown_type()
                                || matches!(place, Place::TypeName) && specifiers.is_empty() =>
                        {
                            self.check.unknown_type(token)
                        }
                        false
                            if place == Place::Parameter
                                && specifiers.is_empty()
                                && !self.names_implicit_int() =>
                        {
                            self.check.unknown_type(token)
                        }
                        false => break,
                    };
                    self.advance();
                    self.check.add_named_type(&mut specifiers, ty, token.location);
                }
                Kind::Attribute => self.read_gnu_attributes()?,
                LeftBracket if specifiers.is_empty() => match self.starts_bracketed_attribute() {
                    true if self.check.does(Behaviour::BracketsAmongAttributes) => {
                        self.read_bracketed_attributes()?
                    }
                    // Microsoft's annotations, which clang passes over.
                    false
                        if self.check.does(Behaviour::SkipsAnnotations)
                            && place != Place::TypeName =>
                    {
                        self.skip_group()?
                    }
                    _ => break,
                },
                Struct | Union | Enum => {
                    let is_first = specifiers.is_empty() && place == Place::Declaration;
                    let tag = self.nested(|parser| parser.tag(is_first, start))?;
                    self.check.add_tag(&mut specifiers, tag, token.location);
                }
                Typeof | TypeofUnqual | Alignas | BitInt => {
                    self.nested(|parser| parser.specifier_with_operand(&mut specifiers))?
                }
                Atomic if self.ahead(1).kind == LeftParen => {
                    self.nested(|parser| parser.specifier_with_operand(&mut specifiers))?
                }
                AutoType if place != Place::Declaration => break,
                kind if kind.starts_type_name()
                    || kind.is_specifier() && !matches!(place, Place::Member | Place::TypeName) =>
                {
                    self.advance();
                    self.check.add_specifier(&mut specifiers, token);
                }
                _ => break,
            }
        }
        let own = self.take_attributes(start);
        let attributes = self.check.concatenated(leading, own);
        self.check.finish_specifiers(&mut specifiers, attributes);
        if self.starts_bracketed_attribute() {
            let of_type = self.bracketed_attributes()?;
            self.check.read_up_to(self.previous.location);
            self.check.attribute_specified_type(&mut specifiers, of_type);
        }
        Ok(specifiers)
    }

    /// Whether a parameter is a lone name, to which clang gives the type `int`.
    pub(super) fn names_implicit_int(&self) -> bool {
        self.is(Name)
            && matches!(self.ahead(1).kind, Comma | RightParen)
            && self.check.does(Behaviour::LoneParameterNameIsInt)
    }

    fn specifier_with_operand(&mut self, specifiers: &mut Specifiers) -> Result<()> {
        let keyword = self.advance();
        self.parenthesized(|parser| {
            let (is_type, at) = (parser.starts_type(parser.token), parser.at());
            let ty = match keyword.kind {
                BitInt => {
                    return parser
                        .constant()
                        .map(|width| parser.check.add_bit_int(specifiers, width, keyword));
                }
                Alignas => {
                    let align = match is_type {
                        true => parser
                            .type_name()
                            .map(|ty| parser.check.align_of_type(ty, true, at.into()))?,
                        false => parser.constant()?,
                    };
                    parser.check.add_alignment(specifiers, align, keyword);
                    return Ok(());
                }
                Atomic => parser.type_name().map(|ty| parser.check.atomic_type(ty, keyword))?,
                _ => {
                    parser.check.measure(1);
                    let ty = if is_type {
                        parser.type_name()?
                    } else {
                        parser.expression().map(|it| parser.check.type_taken_from(it))?
                    };
                    parser.check.measure(-1);
                    specifiers.note_typeof();
                    if keyword.kind == TypeofUnqual { ty.unqualified() } else { ty }
                }
            };
            parser.check.add_named_type(specifiers, ty, keyword.location);
            Ok(())
        })
    }

    pub(super) fn type_name(&mut self) -> Result<Type> {
        self.type_name_in(Place::TypeName).map(|(ty, _)| ty)
    }

    /// `( type-name )`, and the storage class that it gives a compound literal.
    pub(super) fn parenthesized_type(&mut self) -> Result<(Type, Storage)> {
        self.parenthesized(|parser| parser.type_name_in(Place::Parentheses))
    }

    fn type_name_in(&mut self, place: Place) -> Result<(Type, Storage)> {
        let specifiers = self.specifiers(place, List::default())?;
        if specifiers.is_empty() {
            return Err(self.unexpected("a type"));
        }
        let start = self.derivations.len();
        let (_, at) = self.declarator(Naming::Abstract)?;
        self.check.read_up_to(self.token.location);
        let is_literal = place == Place::Parentheses && self.ahead(1).kind == LeftBrace;
        if specifiers.has_storage() && !is_literal {
            say!(self.check, StorageInTypeName, specifiers.start());
        }
        let ty = self.check.type_name(
            &specifiers,
            &Declarator::new(None, at, &self.derivations[start..], List::default()),
            is_literal,
        );
        self.derivations.truncate(start);
        Ok((ty, specifiers.storage()))
    }
}
