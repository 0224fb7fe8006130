//! `struct`, `union` and `enum` specifiers.

use rucc_ast::{Attribute, List, Type};
use rucc_compiler::Behaviour;
use rucc_lex::{Location, Symbol};

use super::context::{Naming, Place};
use super::parser::{Parser, Result};
use crate::check::{Declarator, Depth};
use crate::token::Kind::*;
use crate::token::Lexeme;

impl Parser<'_> {
    /// The type, and whether this declares it. The keyword `is_first` if it starts a declaration.
    /// The attributes that its specifiers have so far are those after `start`.
    pub(super) fn tag(&mut self, is_first: bool, start: usize) -> Result<(Type, bool)> {
        let keyword = self.advance();
        let is_bracketed = self.starts_bracketed_attribute();
        let mut attributes = self.any_attributes()?;
        let tag = self.is(Name).then(|| self.name()).transpose()?;
        let has_fixed_type = keyword.kind == Enum
            && self.is(Colon)
            && self.check.does(Behaviour::WideEnums)
            && self.starts_type(self.ahead(1));
        let underlying =
            if has_fixed_type && self.eat(Colon) { Some(self.specified_type()?) } else { None };
        if self.attributes.len() > start && (self.is(LeftBrace) || self.is(Semicolon)) {
            let moved: Vec<_> =
                self.attributes.extract_if(start.., |it| self.check.aligns_next_tag(it)).collect();
            let moved = self.check.tree_mut().add_attributes(moved);
            attributes = self.check.concatenated(moved, attributes);
        }
        if self.is(LeftBrace) {
            let ty = match keyword.kind {
                Enum => self.enumeration(keyword, tag, underlying, attributes)?,
                _ => self.record(keyword, tag, attributes)?,
            };
            return Ok((ty, true));
        }
        let Some(tag) = tag else { return Err(self.unexpected("a tag or '{'")) };
        if is_bracketed && !self.is(Semicolon) {
            return Err(self.unexpected("'{' or ';'"));
        }
        let (ty, is_new) =
            self.check.tag_reference(keyword.kind, tag, is_first && self.is(Semicolon));
        if !attributes.is_empty() && self.check.does(Behaviour::TagsKeepEarlyAttributes) {
            self.check.attribute_tag_ahead(ty, attributes);
        }
        match underlying {
            Some(_) if !self.is(Semicolon) && !self.check.does(Behaviour::EmbeddedOpaqueEnums) => {
                return Err(self.unexpected("'{' or ';'"));
            }
            Some(underlying) => self.check.fix_underlying(ty, underlying, is_new, tag.1),
            None if keyword.kind == Enum => self.check.check_enum_reference(ty, tag.1),
            None => {}
        }
        Ok((ty, is_new))
    }

    fn specified_type(&mut self) -> Result<Type> {
        let specifiers = self.specifiers(Place::TypeName, List::default())?;
        Ok(self.check.type_name(
            &specifiers,
            &Declarator::new(None, specifiers.start(), &[], List::default()),
            false,
        ))
    }

    fn record(
        &mut self,
        keyword: Lexeme,
        tag: Option<(Symbol, Location)>,
        leading: List<Attribute>,
    ) -> Result<Type> {
        let open = self.check.open_tag(
            keyword.kind,
            tag.map(|tag| tag.0),
            tag.map_or(self.at(), |tag| tag.1),
        );
        let start = self.declarations.len();
        self.advance();
        let at_opening = self
            .check
            .does(Behaviour::PragmasCountAtOpeningBrace)
            .then(|| self.check.record_pragmas());
        while !self.is(RightBrace) && !self.is(End) {
            self.recovering(false, Self::member_declaration);
        }
        self.expect(RightBrace)?;
        let (pragmas, trailing) =
            (at_opening.unwrap_or(self.check.record_pragmas()), self.trailing_attributes()?);
        let (attributes, span) =
            (self.check.concatenated(leading, trailing), self.since(keyword.location));
        self.check.read_up_to(self.previous.location);
        let ty =
            self.check.finish_record(open, &self.declarations[start..], attributes, pragmas, span);
        self.declarations.truncate(start);
        Ok(ty)
    }

    fn member_declaration(&mut self) -> Result<()> {
        match self.token.kind {
            Extension => return self.extended(Self::member_declaration),
            StaticAssert => return self.static_assertion(),
            Semicolon => {
                let at = self.advance().location;
                say!(self.check, ExtraSemicolon, at);
                return Ok(());
            }
            _ => {}
        }
        let mut specifiers = self.specifiers(Place::Member, List::default())?;
        let shared = specifiers;
        if specifiers.is_empty() {
            return Err(self.unexpected("a member"));
        } else if self.is(Semicolon) || self.is(RightBrace) {
            self.declarations.extend(self.check.anonymous_member(&specifiers, self.token.location));
        } else {
            loop {
                let start = self.derivations.len();
                let (name, at) = if self.is(Colon) {
                    (None, self.at())
                } else {
                    self.declarator(Naming::Named)?
                };
                if !matches!(
                    self.token.kind,
                    Colon | Comma | Semicolon | RightBrace | crate::token::Kind::Attribute
                ) {
                    return Err(self.unexpected("':', ',', ';' or '}'"));
                }
                let width = self.eat(Colon).then(|| self.constant()).transpose()?;
                let attributes = self.gnu_attributes()?;
                self.check.read_up_to(self.token.location);
                let declarator = Declarator::new(name, at, &self.derivations[start..], attributes);
                self.declarations.push(self.check.field(
                    &specifiers,
                    &declarator,
                    width,
                    self.previous.location,
                ));
                self.derivations.truncate(start);
                if !self.eat(Comma) {
                    break;
                }
                let own = self.gnu_attributes()?;
                specifiers =
                    shared.with_attributes(self.check.concatenated(own, shared.attributes()));
            }
        }
        match self.token.kind {
            Semicolon => _ = self.advance(),
            RightBrace => _ = say!(self.check, LastSemicolon, self.at()),
            _ => return Err(self.unexpected("',', ';' or '}'")),
        }
        Ok(())
    }

    fn enumeration(
        &mut self,
        keyword: Lexeme,
        tag: Option<(Symbol, Location)>,
        underlying: Option<Type>,
        leading: List<Attribute>,
    ) -> Result<Type> {
        let at = tag.map_or(self.at(), |tag| tag.1);
        let open = self.check.open_tag(Enum, tag.map(|tag| tag.0), at);
        self.check.fix_open_enum(&open, underlying, at);
        let start = self.declarations.len();
        self.advance();
        self.closed_by(RightBrace, |parser| {
            loop {
                let (position, name) = (parser.tokens.position(), parser.name()?);
                let attributes = parser.any_attributes()?;
                let value = parser.eat(Equal).then(|| parser.constant()).transpose()?;
                parser.check.read_up_to(name.1);
                let before = parser.declarations[start..].last().copied();
                let enumerator = parser.check.enumerator(&open, name, attributes, value, before);
                parser.declarations.extend(enumerator);
                if parser.check.depth() == Depth::Declarations && parser.check.is_at_file_scope() {
                    parser.enumerators.extend(enumerator.map(|enumerator| (position, enumerator)));
                }
                let has_comma = parser.eat(Comma);
                if parser.is(RightBrace) {
                    _ = has_comma
                        && say!(
                            parser.check,
                            NewInC99,
                            parser.previous.location,
                            "a ',' after the last enumerator"
                        );
                    return Ok(());
                } else if !has_comma {
                    return Err(parser.unexpected("',' or '}'"));
                }
            }
        })?;
        let trailing = self.trailing_attributes()?;
        let (attributes, span) =
            (self.check.concatenated(leading, trailing), self.since(keyword.location));
        self.check.read_up_to(self.previous.location);
        let ty = self.check.finish_enum(open, &self.declarations[start..], attributes, span);
        self.declarations.truncate(start);
        Ok(ty)
    }
}
