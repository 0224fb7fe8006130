//! The declarations of a unit, one after another, and the way back in after one that is unreadable.

use rucc_lex::Punctuator::*;
use rucc_lex::{Concern, Symbol};

use super::Parser;
use super::attributes::Attributes;
use super::specifiers::Specifiers;
use crate::fault::{Fault, Result};
use crate::fold::Value;
use crate::lexeme::{Class, Keyword};
use crate::scope::Entity;
use crate::types::{Kind, Type};

/// What comes after a declarator.
#[derive(PartialEq)]
pub(super) enum Sequel {
    AnotherDeclarator,
    End,
}

impl Parser<'_> {
    /// Reads all the tokens as declarations. Only a fatal fault is returned.
    pub(crate) fn unit(&mut self) -> Result<()> {
        let before = self.model.clone();
        self.with_enough_stack(Self::declarations, |model| *model = before)
    }

    fn declarations(&mut self) -> Result<()> {
        while !self.is(Class::End) {
            let start = self.next;
            if let Err(fault) = self.declaration() {
                self.tolerate(fault)?;
                self.skip_declaration(start);
                self.next += usize::from(self.next == start);
            }
        }
        Ok(())
    }

    pub(super) fn skip_declaration(&mut self, start: usize) {
        self.next = start;
        while self.skip_declarator() == Sequel::AnotherDeclarator {}
    }

    /// Steps past the next `,`, `;` or function body, or up to a `}` that closes something outer.
    /// A `;` counts inside parentheses too, so that a missing `)` costs only one declaration.
    fn skip_declarator(&mut self) -> Sequel {
        let (mut open, mut braces, mut is_initializer, mut is_body) = (0, 0, false, false);
        let mut previous = Class::End;
        loop {
            if self.is(Class::End) || self.is(RightBrace) && braces == 0 {
                return Sequel::End;
            }
            let token = self.advance();
            match (token.class, braces) {
                (Class::Punctuator(Comma), 0) if open <= 0 => return Sequel::AnotherDeclarator,
                (Class::Punctuator(Semicolon), 0) => return Sequel::End,
                (Class::Punctuator(RightBrace), 1) if is_body => return Sequel::End,
                (Class::Punctuator(RightBrace), _) => braces -= 1,
                (Class::Punctuator(LeftBrace), _) => {
                    is_body |= open == 0 && !is_initializer && previous == RightParen.into();
                    braces += 1;
                }
                (Class::Punctuator(Equal), 0) => is_initializer = true,
                _ => {}
            }
            open += token.nesting();
            previous = token.class;
        }
    }

    /// Reads a declaration that declares nothing, if one is next. Structs can hold these too.
    pub(super) fn empty_declaration(&mut self) -> Result<bool> {
        while self.eat(Keyword::Extension) {}
        if self.is(Keyword::StaticAssert) {
            self.static_assertion()?;
            return self.expect(Semicolon).map(|()| true);
        }
        Ok(self.eat(Semicolon))
    }

    fn static_assertion(&mut self) -> Result<()> {
        let at = self.advance().location;
        let (holds, words) = self.parenthesized(|parser| {
            let holds = !parser.integer_constant()?.is_zero();
            Ok((holds, parser.eat(Comma).then(|| parser.primary()).transpose()?))
        })?;
        let fault = match words.map(|words| words.value) {
            _ if holds => return Ok(()),
            Some(Value::String(text)) => {
                Fault::new(at, format!("static assertion failed: \"{text}\""))
            }
            _ => Fault::new(at, "static assertion failed"),
        };
        match self.model.ordinary.is_file_scope() {
            true => self.model.report(Concern::Error, fault),
            false => Err(fault),
        }
    }

    fn declaration(&mut self) -> Result<()> {
        if self.empty_declaration()? {
            return Ok(());
        }
        if self.eat(Keyword::Asm) {
            self.skip_item()?;
            return self.expect(Semicolon);
        }
        let start = self.next;
        let specifiers = self.specifiers()?;
        // Old C lets a function go without a type.
        if self.next == start && !(self.is(Class::Name) && self.ahead(1).class == LeftParen.into())
        {
            return Err(self.unknown_type());
        }
        if self.eat(Semicolon) {
            return Ok(());
        }
        loop {
            let start = self.next;
            let sequel = self.init_declarator(specifiers).or_else(|fault| {
                self.tolerate(fault)?;
                self.next = start;
                Ok(self.skip_declarator())
            })?;
            if sequel == Sequel::End {
                return Ok(());
            }
        }
    }

    fn init_declarator(&mut self, mut specifiers: Specifiers) -> Result<Sequel> {
        self.attributes(&mut specifiers.attributes)?;
        let declarator = self.declarator()?;
        let name = declarator.name.ok_or_else(|| self.unexpected("a name"))?.symbol;
        let (ty, attributes) = self.declared_type(&specifiers, declarator)?;
        let is_function = matches!(ty.kind, Kind::Function(_)) && !specifiers.is_typedef;
        let ty = if specifiers.is_typedef { ty } else { self.with_earlier(name, ty) };
        if is_function && self.reaches_body()? {
            self.declare_object(name, ty, attributes, None);
            return self.skip_group().map(|()| Sequel::End);
        }
        // A word that is not understood might have changed the type, so nothing is declared.
        if !matches!(self.peek(), Class::Punctuator(Equal | Comma | Semicolon)) {
            return Err(self.unexpected("';'"));
        }
        if specifiers.is_typedef {
            self.declare_typedef(name, ty.aligned(attributes.last_align));
        } else if self.eat(Equal) {
            let (ty, value) = match specifiers.is_inferred {
                true => self.inferred_initializer(ty)?,
                false => self.initializer(ty)?,
            };
            self.declare_object(name, ty, attributes, value);
        } else {
            self.declare_object(name, ty, attributes, None);
        }
        if self.eat(Comma) {
            return Ok(Sequel::AnotherDeclarator);
        }
        self.expect(Semicolon).map(|()| Sequel::End)
    }

    /// Whether a function's body is next, after any declarations as in `f(a, b) int a; char *b; {`.
    fn reaches_body(&mut self) -> Result<bool> {
        let start = self.next;
        let list = self.tokens[..start].iter().rev().skip(1).map(|token| token.class);
        let list = list.take_while(|&class| class == Class::Name || class == Comma.into());
        let mut is_in_declaration = false;
        for _ in 0..list.count().div_ceil(2) {
            if !is_in_declaration && !self.starts_type(self.ahead(0)) {
                break;
            }
            self.skip_item()?;
            is_in_declaration = self.eat(Comma);
            self.eat(Semicolon);
        }
        let is_there = self.is(LeftBrace);
        if !is_there {
            self.next = start;
        }
        Ok(is_there)
    }

    fn declare_typedef(&mut self, name: Symbol, mut ty: Type) {
        if let Some(&Entity::Typedef(earlier)) = self.model.ordinary.get(name) {
            ty = ty.aligned(earlier.stated_align().max(ty.stated_align()));
        }
        let types = &mut self.model.types;
        match ty.kind {
            Kind::Record(id) if ty.has_own_alignment() => {
                _ = types.records[id as usize].alias.get_or_insert(name)
            }
            Kind::Enum(id) => _ = types.enumerations[id as usize].alias.get_or_insert(name),
            _ => {}
        }
        self.model.ordinary.declare(name, Entity::Typedef(ty.named(name)));
    }

    /// A later declaration keeps the prototype or length that an earlier one had and it leaves out.
    fn with_earlier(&self, name: Symbol, ty: Type) -> Type {
        let types = &self.model.types;
        let lacks_prototype = types.signature(ty).is_some_and(|it| it.parameters.is_none());
        let is_vague = lacks_prototype || types.unsized_element(ty).is_some();
        match self.model.ordinary.get(name) {
            Some(&Entity::Object { ty: earlier, .. }) if is_vague => earlier,
            _ => ty,
        }
    }

    fn declare_object(
        &mut self,
        name: Symbol,
        ty: Type,
        attributes: Attributes,
        mut value: Option<Value>,
    ) {
        let mut align = attributes.greatest_align;
        if let Some(Entity::Object { align: old_align, value: old_value, .. }) =
            self.model.ordinary.get(name)
        {
            (align, value) = (align.max(*old_align), value.or_else(|| old_value.clone()));
        }
        self.model.ordinary.declare(name, Entity::Object { ty, align, value });
    }
}
