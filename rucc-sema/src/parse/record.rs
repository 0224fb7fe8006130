//! `struct` and `union` specifiers.
//!
//! A record with one unreadable member has no layout. Its other members are still read, for the
//! types and enumerators that they declare.

use rucc_lex::Punctuator::*;
use rucc_pp::Limit;

use super::Parser;
use super::attributes::Attributes;
use super::specifiers::Specifiers;
use crate::fault::{Fault, Result};
use crate::lexeme::{Class, Lexeme};
use crate::types::{Field, Kind, Record, RecordRules, Type, add};

impl Parser<'_> {
    /// What follows `struct` or `union`.
    pub(super) fn record(&mut self, is_union: bool) -> Result<Type> {
        let mut attributes = Attributes::default();
        self.attributes(&mut attributes)?;
        let (at, tag) = (self.location(), self.eat_name());
        let id = match self.earlier_tag(tag)? {
            Some((_, Kind::Record(id)))
                if self.model.types.records[id as usize].is_union == is_union =>
            {
                id
            }
            Some((tag, _)) => return Err(wrong_kind(tag)),
            None => {
                let is_at_file_scope = self.model.tags.is_file_scope();
                let tag = tag.map(|tag| tag.symbol);
                let record = Record { tag, is_union, is_at_file_scope, ..Record::default() };
                let id = add(&mut self.model.types.records, record);
                tag.inspect(|&tag| self.model.tags.declare(tag, Kind::Record(id)));
                id
            }
        };
        if self.eat(LeftBrace) {
            self.model.types.records[id as usize].is_defined = true;
            let fields = self.fields()?;
            let (packing, target) = (self.model.packing.at(self.next), &self.options.target);
            self.expect(RightBrace)?;
            self.gnu_attributes(&mut attributes)?;
            let rules = RecordRules {
                bit_fields: attributes.bit_fields.unwrap_or(target.bit_fields),
                is_packed: attributes.is_packed || target.packs_structs,
                align: attributes.last_align,
                packing,
            };
            fields.map(|fields| self.model.types.lay_out(id, &fields, rules, at)).transpose()?;
            // An anonymous member copies its members into its parent, each the size of 8 tokens.
            if self.model.types.member_count() > self.options.limits.held_tokens / 8 {
                return Err(self.past_limit(Limit::HeldTokens));
            }
        }
        Ok(Kind::Record(id).into())
    }

    /// The type that `tag` already names, unless this specifier makes a new one.
    pub(super) fn earlier_tag(&self, tag: Option<Lexeme>) -> Result<Option<(Lexeme, Kind)>> {
        let (tags, types) = (&self.model.tags, &self.model.types);
        let Some(tag) = tag else {
            return if self.is(LeftBrace) {
                Ok(None)
            } else {
                Err(self.unexpected("a tag or '{'"))
            };
        };
        if !self.is(LeftBrace) {
            return Ok(tags.get(tag.symbol).map(|&kind| (tag, kind)));
        }
        match tags.get_here(tag.symbol) {
            Some(&kind) if !types.is_defined(kind) => Ok(Some((tag, kind))),
            Some(_) if !self.may_redefine() => {
                Err(Fault::about(tag.location, "{} is defined twice", tag.symbol))
            }
            _ => Ok(None),
        }
    }

    /// Whether a type may be defined again with the same contents, as in C23.
    pub(super) fn may_redefine(&self) -> bool {
        self.options.dialect.is_c_since(rucc_lex::CStandard::C23)
    }

    /// The members up to the `}`, or `None` if one was unreadable.
    fn fields(&mut self) -> Result<Option<Vec<Field>>> {
        let (mut fields, mut is_whole) = (Vec::new(), true);
        while !self.is(RightBrace) && !self.is(Class::End) {
            let start = self.next;
            if let Err(fault) = self.member_declaration(&mut fields) {
                self.tolerate(fault)?;
                self.skip_declaration(start);
                is_whole = false;
            }
        }
        Ok(is_whole.then_some(fields))
    }

    fn member_declaration(&mut self, fields: &mut Vec<Field>) -> Result<()> {
        if self.empty_declaration()? {
            return Ok(());
        }
        if !self.starts_type(self.ahead(0)) && !self.starts_standard_attribute() {
            return Err(self.unknown_type());
        }
        let (at, specifiers) = (self.location(), self.specifiers()?);
        let Specifiers { ty, attributes, .. } = specifiers;
        if !self.is(Semicolon) && !self.is(RightBrace) {
            fields.push(self.field(specifiers)?);
            while self.eat(Comma) {
                fields.push(self.field(specifiers)?);
            }
        } else if specifiers.is_anonymous_record
            || self.options.target.ms_extensions && matches!(ty.kind, Kind::Record(_))
        {
            // gcc drops the attributes before an anonymous member, and keeps `_Alignas`.
            let (shape, align) = (self.model.types.object_shape(ty, at)?, attributes.alignas);
            fields.push(Field { name: None, ty, shape, width: None, align, is_packed: false });
        }
        // gcc lets the last member go without its `;`.
        if self.is(RightBrace) { Ok(()) } else { self.expect(Semicolon) }
    }

    fn field(&mut self, mut specifiers: Specifiers) -> Result<Field> {
        self.attributes(&mut specifiers.attributes)?;
        let (at, mut declarator) = (self.location(), self.declarator()?);
        let name = declarator.name.map(|name| name.symbol);
        let width = self.eat(Colon).then(|| self.count()).transpose()?;
        self.attributes(&mut declarator.attributes)?;
        let (ty, attributes) = self.declared_type(&specifiers, declarator)?;
        let types = &self.model.types;
        let flexible = types.unsized_element(ty).and_then(|_| types.shape(ty));
        let shape = flexible.map_or_else(|| types.object_shape(ty, at), Ok)?;
        let width = match (width, types.integer(ty).map(|integer| types.format(integer).bits())) {
            (None, _) if name.is_none() => return Err(self.unexpected("a name")),
            (None, _) => None,
            (Some(0), _) if name.is_some() => {
                return Err(Fault::new(at, "a named bit-field needs a width"));
            }
            (Some(width), Some(most)) if width <= most.into() => Some(width as u32),
            _ => {
                return Err(Fault::new(
                    at,
                    "a bit-field needs an integer type that is wide enough",
                ));
            }
        };
        let Attributes { greatest_align: align, is_packed, .. } = attributes;
        Ok(Field { name, ty, shape, width, align, is_packed })
    }
}

pub(super) fn wrong_kind(tag: Lexeme) -> Fault {
    Fault::about(tag.location, "{} is the tag of another kind of type", tag.symbol)
}
