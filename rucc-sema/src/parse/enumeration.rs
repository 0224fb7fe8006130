//! `enum` specifiers.
//!
//! While the list is open, an enumerator is an `int` if it fits, and else has its value's type. At
//! the `}`, the enum gets the first type that holds all the values. Enumerators that do not fit in
//! `int` then take the enum's type; since gcc 13, if one does, they all do.

use rucc_base::Integer;
use rucc_lex::Punctuator::*;
use rucc_lex::literal::IntegerType;
use rucc_lex::{Location, Symbol};

use super::Parser;
use super::attributes::Attributes;
use super::record::wrong_kind;
use crate::fault::{Fault, Result};
use crate::fold::{Operand, Value};
use crate::lexeme::Lexeme;
use crate::model::Enumerator;
use crate::scope::Entity;
use crate::types::{Enumeration, INT, Kind, Type, add};

/// An enumerator's value, with the type that it has while the list is open.
type Provisional = Result<(IntegerType, Integer)>;

impl Parser<'_> {
    /// What follows `enum`.
    pub(super) fn enumeration(&mut self) -> Result<Type> {
        let mut attributes = Attributes::default();
        self.attributes(&mut attributes)?;
        let (at, tag) = (self.location(), self.eat_name());
        let fixed = self.fixed_type()?;
        let id = match self.earlier_tag(tag)? {
            Some((_, Kind::Enum(id))) => id,
            Some((tag, _)) => return Err(wrong_kind(tag)),
            None => {
                let tag = tag.map(|tag| tag.symbol);
                let enumeration = Enumeration { tag, underlying: fixed, ..Enumeration::default() };
                let id = add(&mut self.model.types.enumerations, enumeration);
                tag.inspect(|&tag| self.model.tags.declare(tag, Kind::Enum(id)));
                id
            }
        };
        if self.eat(LeftBrace) {
            self.model.types.enumerations[id as usize].is_defined = true;
            let mut list = Vec::new();
            let read = self
                .enumerators(id, fixed, &mut list)
                .and_then(|()| self.gnu_attributes(&mut attributes));
            if fixed.is_none() {
                let underlying = read.clone().and_then(|()| self.underlying(&list, attributes, at));
                self.complete(id, list, underlying);
            }
            read?;
        }
        Ok(Kind::Enum(id).into())
    }

    /// C23's `: type`.
    fn fixed_type(&mut self) -> Result<Option<IntegerType>> {
        if !(self.is(Colon) && self.starts_type(self.ahead(1))) {
            return Ok(None);
        }
        let (at, ty) = (self.advance().location, self.specifiers()?.ty);
        let integer = self.model.types.integer(ty);
        integer.map(Some).ok_or_else(|| Fault::new(at, "an enum needs an integer type"))
    }

    fn enumerators(
        &mut self,
        id: u32,
        fixed: Option<IntegerType>,
        list: &mut Vec<(Symbol, Provisional)>,
    ) -> Result<()> {
        loop {
            let name = self.name()?;
            let start = self.next;
            let value = self.enumerator(name, list.last().map(|(_, value)| value), fixed);
            // What only follows from an earlier fault needs no warning of its own.
            if let Err(fault) = &value
                && (self.next > start || list.last().is_none_or(|(_, before)| before.is_ok()))
            {
                self.tolerate(fault.clone())?;
                self.next = start;
                self.skip_item()?;
            }
            if self.model.ordinary.get_here(name.symbol).is_none() {
                if self.model.ordinary.is_file_scope() {
                    let Lexeme { symbol: name, location, .. } = name;
                    self.model.enumerators.push(Enumerator {
                        name,
                        location,
                        enumeration: id,
                        position: start - 1,
                    });
                }
            } else if !self.may_redefine() {
                return Err(Fault::about(name.location, "{} is declared twice", name.symbol));
            }
            let operand = match value.clone() {
                Ok((_, value)) if fixed.is_some() => {
                    Ok(Operand::new(Kind::Enum(id), Value::Integer(value)))
                }
                Ok((ty, value)) => Ok(Operand::new(ty, Value::Integer(value))),
                Err(fault) => Err(fault),
            };
            self.model.ordinary.declare(name.symbol, Entity::Enumerator(operand));
            list.push((name.symbol, value));
            if !self.eat(Comma) || self.is(RightBrace) {
                return self.expect(RightBrace);
            }
        }
    }

    fn enumerator(
        &mut self,
        name: Lexeme,
        before: Option<&Provisional>,
        fixed: Option<IntegerType>,
    ) -> Provisional {
        self.attributes(&mut Attributes::default())?;
        let too_large = || Fault::about(name.location, "the value of {} is too large", name.symbol);
        let value = match before {
            _ if self.eat(Equal) => self.integer_constant()?,
            None => Integer::zero(self.model.types.format(INT)),
            Some(before) => {
                let (_, value) = before.clone()?;
                let format = value.format();
                let next = |value: Integer| value.add(&Integer::from_u128(value.format(), 1).value);
                match next(value.clone()) {
                    next if !next.overflowed => next.value,
                    _ if self.options.dialect.gcc.major < 13 => return Err(too_large()),
                    _ => {
                        let types = &self.model.types;
                        let wider = types.integer_holding(format.bits() + 1, format.is_signed());
                        next(value.convert(types.format(wider.ok_or_else(too_large)?)).value).value
                    }
                }
            }
        };
        if !self.is(Comma) && !self.is(RightBrace) {
            return Err(self.unexpected("','"));
        }
        let types = &self.model.types;
        let own = types.integer_holding(value.format().bits(), value.format().is_signed());
        let candidates = if fixed.is_some() { [fixed, None] } else { [Some(INT), own] };
        let converted =
            candidates.into_iter().flatten().map(|ty| (ty, value.convert(types.format(ty))));
        converted
            .filter(|(_, it)| !it.overflowed)
            .map(|(ty, it)| (ty, it.value))
            .next()
            .ok_or_else(too_large)
    }

    fn underlying(
        &mut self,
        list: &[(Symbol, Provisional)],
        attributes: Attributes,
        at: Location,
    ) -> Result<IntegerType> {
        let (mut is_signed, mut bits) = (false, 0);
        for (_, value) in list {
            let (_, value) = value.as_ref().map_err(Fault::clone)?;
            is_signed |= value.is_negative();
            bits = bits.max(
                if value.is_negative() { value.not() } else { value.clone() }.magnitude_bits(),
            );
        }
        let (types, needed) = (&self.model.types, bits + u32::from(is_signed));
        let width = match attributes.mode {
            Some(mode) => {
                types.mode_width(self.bare_spelling(mode)).filter(|&width| width >= needed)
            }
            None if attributes.is_packed || types.target.short_enums => Some(needed),
            None => Some(needed.max(types.target.int.bits())),
        };
        // Past 64 bits, the versions of gcc disagree.
        let underlying =
            width.filter(|_| needed <= 64).and_then(|it| types.integer_holding(it, is_signed));
        let fault = Fault::new(at, "no type holds all the values of this enum");
        underlying.ok_or(fault).or_else(|fault| self.tolerate(fault.clone()).and(Err(fault)))
    }

    /// Gives the enum and its enumerators their final types.
    fn complete(
        &mut self,
        id: u32,
        list: Vec<(Symbol, Provisional)>,
        underlying: Result<IntegerType>,
    ) {
        self.model.types.enumerations[id as usize].underlying = underlying.as_ref().ok().copied();
        let is_int = |value: &Provisional| matches!(value, Ok((INT, _)));
        let are_all_changed = self.options.dialect.gcc.major >= 13
            && (underlying.is_err() || !list.iter().all(|(_, value)| is_int(value)));
        for (name, value) in list.into_iter().filter(|(_, value)| are_all_changed || !is_int(value))
        {
            let operand = value.and_then(|(_, value)| {
                let value = value.convert(self.model.types.format(underlying.clone()?)).value;
                Ok(Operand::new(Kind::Enum(id), Value::Integer(value)))
            });
            self.model.ordinary.declare(name, Entity::Enumerator(operand));
        }
    }
}
