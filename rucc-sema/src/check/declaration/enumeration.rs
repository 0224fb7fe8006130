//! Enums.
//!
//! While the list is open, an enumerator is an `int` if it fits, and else has its value's type. At
//! the `}`, the enum gets the first type that holds all the values. Enumerators that do not fit in
//! `int` then take the enum's type; since gcc 13, if one does, they all do.

use rucc_ast::{
    Attribute, Decl, DeclFlags, DeclId, DeclKind, EnumId, ExprId, ExprKind, List, Span, Type,
    TypeKind, Value,
};
use rucc_base::Integer;
use rucc_compiler::{AttributeSubject, Behaviour};
use rucc_lex::{Location, Symbol};

use super::shadow::check_shadowing;
use super::tag::{OpenTag, Tags};
use crate::check::expression::Finding;
use crate::check::types::Class;
use crate::fold::Folded;

impl Tags<'_, '_> {
    /// Takes C23's `: underlying` for the enum `ty`. C23 6.7.3.3.
    pub(crate) fn fix_underlying(
        &mut self,
        ty: Type,
        underlying: Type,
        is_new: bool,
        at: Location,
    ) {
        let TypeKind::Enum(id) = self.cx.types().kind(ty) else { return };
        let underlying = self.cx.bare(underlying);
        say!(self.cx, FixedEnum, at);
        if !matches!(self.cx.types().kind(underlying), TypeKind::Integer(it) if !matches!(it, rucc_lex::literal::IntegerType::BitInt { .. }))
        {
            say!(self.cx, NotInteger, at, "the type of an enum", underlying);
        } else if !is_new && self.cx.types()[id].underlying() != Some(underlying) {
            say!(self.cx, ConflictingTypes, at, ty, underlying);
        } else {
            self.cx.types_mut().fix_enum(id, underlying);
        }
    }

    pub(crate) fn fix_open_enum(&mut self, open: &OpenTag, underlying: Option<Type>, at: Location) {
        let is_new = self.cx.tree().first_declaration(open.decl) == open.decl;
        match underlying {
            Some(underlying) => self.fix_underlying(open.ty, underlying, is_new, at),
            None if self.is_fixed_enum(open.ty) => {
                _ = say!(self.cx, ConflictingTypes, at, open.ty, Type::INT)
            }
            None => {}
        }
    }

    fn is_fixed_enum(&self, ty: Type) -> bool {
        matches!(self.cx.types().kind(ty), TypeKind::Enum(id) if self.cx.types()[id].is_fixed())
    }

    /// The type that the enum `id` states.
    fn fixed_type(&self, id: EnumId) -> Option<Type> {
        self.cx.types()[id].underlying().filter(|_| self.cx.types()[id].is_fixed())
    }

    /// Warns of `enum tag` where that is not complete. Microsoft's is an `int` from the start.
    pub(crate) fn check_enum_reference(&mut self, ty: Type, at: Location) {
        if let TypeKind::Enum(id) = self.cx.types().kind(ty)
            && self.cx.does(Behaviour::EnumsAreInt)
            && self.cx.types().tag_declaration(ty).is_some_and(|it| !self.cx[it].is_definition())
            && !self.cx.types().is_complete(ty)
        {
            self.cx.types_mut().complete_enum(id, List::default(), Some(Type::INT));
        }
        if self.cx.is_pedantic() && !self.cx.types().is_complete(ty) {
            say!(self.cx, ForwardEnum, at, ty);
        }
    }

    /// Declares an enumerator, which comes after the one `before`. C23 6.7.3.3.
    pub(crate) fn enumerator(
        &mut self,
        open: &OpenTag,
        (name, at): (Symbol, Location),
        attributes: List<Attribute>,
        written: Option<ExprId>,
        before: Option<DeclId>,
    ) -> Option<DeclId> {
        let TypeKind::Enum(enumeration) = self.cx.types().kind(open.ty) else { return None };
        let fixed = self.fixed_type(enumeration);
        let integer = match written {
            Some(written) => {
                self.operands().integer_constant(written, "the value of an enumerator", at)
            }
            None => self.successor(before, fixed, name, at),
        };
        // Microsoft's compiler cuts a value down to the enum's type.
        let cut = self.cx.types().integer_format(fixed.unwrap_or(Type::INT));
        let cut = cut.filter(|_| written.is_some() && self.cx.does(Behaviour::EnumsAreInt));
        let integer = integer.map(|it| cut.map_or(it.clone(), |format| it.convert(format).value));
        let ty = integer.as_ref().map_or(Type::INVALID, |integer| {
            self.provisional_type(integer, fixed.map(|_| open.ty), name, at)
        });
        let value = match written {
            _ if ty == Type::INVALID => self.nodes().invalid(at),
            Some(written) => self.operands().convert(written, ty, true),
            None => {
                let node = self.nodes().node(ExprKind::Implied, ty, at.into(), at);
                self.nodes().amend(node, Finding::IntegerConstant);
                let folded = integer.map_or(Folded::Nothing, |it| {
                    self.cx.folder().convert(Value::Integer(it), ty, true)
                });
                self.nodes().settle(node, folded)
            }
        };
        let mut decl = Decl::new(DeclKind::Enumerator { enumeration, value }, Some(name), ty, at);
        decl.set_span(Span::new(at, self.cx[value].span().last()));
        decl.flags_mut().set(DeclFlags::LOCAL, self.scopes.depth() > 0);
        let decl = self.cx.tree_mut().add_decl(decl);
        if !attributes.is_empty() {
            self.attributes().attribute_declaration(decl, attributes, AttributeSubject::Enumerator);
        }
        let is_repeated = |&it: &DeclId| matches!(self.cx[it].kind(), DeclKind::Enumerator { enumeration, .. } if Some(self.cx.types()[enumeration].ty()) == open.repeats);
        if let Some(earlier) =
            self.scopes.get_here(name).filter(|it| !is_repeated(it) && !self.cx[*it].is_builtin())
        {
            say!(self.cx, Redeclared, at, name);
            self.cx.note_declaration(earlier);
        }
        check_shadowing(self.cx, self.scopes, name, decl);
        self.scopes.bind(name, decl, false);
        Some(decl)
    }

    /// The value of an enumerator that states none. C23 6.7.3.3.
    fn successor(
        &mut self,
        before: Option<DeclId>,
        fixed: Option<Type>,
        name: Symbol,
        at: Location,
    ) -> Option<Integer> {
        let Some(before) = before else {
            return Some(Integer::zero(self.cx.types().integer_format(Type::INT)?));
        };
        let Value::Integer(value) = self.cx.rules().enumerator_value(before)? else { return None };
        let (format, next) = (value.format(), |value: &Integer| {
            value.add(&Integer::from_u128(value.format(), 1).value)
        });
        let wider = self
            .cx
            .types()
            .integer_holding(format.bits() + 1, format.is_signed())
            .filter(|_| self.cx.does(Behaviour::WideEnums) && fixed.is_none());
        match (next(&value), wider) {
            (sum, _) if !sum.overflowed => Some(sum.value),
            (_, Some(wider)) => {
                Some(next(&value.convert(wider.format(self.cx.target())).value).value)
            }
            _ => {
                say!(self.cx, EnumeratorTooLarge, at, name);
                None
            }
        }
    }

    /// The type of an enumerator while its list is open. C23 6.7.3.3.
    fn provisional_type(
        &mut self,
        value: &Integer,
        fixed: Option<Type>,
        name: Symbol,
        at: Location,
    ) -> Type {
        let preferred = fixed.unwrap_or(Type::INT);
        if self
            .cx
            .types()
            .integer_format(preferred)
            .is_some_and(|format| !value.convert(format).overflowed)
        {
            return preferred;
        }
        let own = self
            .cx
            .maker()
            .integer_of(value.format().bits(), value.format().is_signed())
            .filter(|_| fixed.is_none());
        match own {
            None => say!(self.cx, EnumeratorTooLarge, at, name),
            Some(_) if self.cx.does(Behaviour::WideEnums) => say!(self.cx, WideEnumeratorIsNew, at),
            Some(_) => say!(self.cx, WideEnumerator, at),
        };
        own.unwrap_or(Type::INVALID)
    }

    /// Ends an enum at its `}`. C23 6.7.3.3.
    pub(crate) fn finish_enum(
        &mut self,
        open: OpenTag,
        enumerators: &[DeclId],
        attributes: List<Attribute>,
        span: Span,
    ) -> Type {
        let TypeKind::Enum(id) = self.cx.types().kind(open.ty) else { return Type::INVALID };
        let earlier = self.attributes_ahead(open.ty);
        let attributes = self.cx.concatenated(earlier, attributes);
        let effects =
            self.attributes().apply_attributes(attributes, AttributeSubject::Enum, open.ty);
        self.attributes().note_effects(open.decl, &effects);
        if self.cx.does(Behaviour::EnumsTakeAlignment) {
            self.cx.types_mut().align_enum(id, effects.last_align().map(|it| it as u32));
        }
        if self.cx.does(Behaviour::EnumeratorsInheritUnavailability) {
            enumerators
                .iter()
                .for_each(|&it| self.attributes().pass_on_unavailability(it, &effects));
        }
        let fixed = self.fixed_type(id);
        let is_packed = effects.flags().contains(DeclFlags::PACKED) || self.cx.target().short_enums;
        let is_whole = self.cx.reporter().faults() == open.faults;
        let underlying = fixed.or_else(|| {
            self.underlying(enumerators, is_packed, effects.mode(), self.cx[open.decl].location())
                .filter(|_| is_whole)
        });
        let list = self.cx.tree_mut().add_decls(enumerators.iter().copied());
        self.cx.types_mut().complete_enum(id, list, underlying);
        let is_int = |this: &Self, enumerator: DeclId| this.cx[enumerator].ty() == Type::INT;
        let are_all_changed = self.cx.does(Behaviour::WideEnums)
            && !self.cx.does(Behaviour::EnumsAreInt)
            && (underlying.is_none() || !enumerators.iter().all(|&it| is_int(self, it)));
        for &enumerator in enumerators.iter().filter(|_| fixed.is_none()) {
            if let DeclKind::Enumerator { enumeration, value } = self.cx[enumerator].kind()
                && (are_all_changed || !is_int(self, enumerator))
            {
                let ty = if self.cx.does(Behaviour::EnumsAreInt) { Type::INT } else { open.ty };
                let ty = if underlying.is_some() { ty } else { Type::INVALID };
                let value = self.operands().convert(value, ty, true);
                self.cx[enumerator].set_kind(DeclKind::Enumerator { enumeration, value });
                self.cx[enumerator].set_type(ty);
            }
        }
        self.close_tag(open, attributes, span)
    }

    fn underlying(
        &mut self,
        enumerators: &[DeclId],
        is_packed: bool,
        mode: Option<Symbol>,
        at: Location,
    ) -> Option<Type> {
        let (mut is_signed, mut bits) = (false, 0);
        for &enumerator in enumerators {
            let Value::Integer(value) = self.cx.rules().enumerator_value(enumerator)? else {
                return None;
            };
            is_signed |= value.is_negative();
            bits = bits.max(if value.is_negative() { value.not() } else { value }.magnitude_bits());
        }
        if self.cx.does(Behaviour::EnumModeIsSigned)
            && let Some(mode) = mode
        {
            let bits = self.cx.rules().mode_width(self.cx.bare_spelling(mode))?;
            return self.cx.maker().integer_of(bits, true);
        } else if self.cx.does(Behaviour::EnumsAreInt) {
            return Some(Type::INT);
        }
        let needed = bits + u32::from(is_signed);
        if self.cx.does(Behaviour::EnumsEndAtLongLong) && needed > 64 {
            say!(self.cx, EnumTooWide, at);
            return Some(
                rucc_target::IntType { rank: rucc_target::IntRank::LongLong, is_signed }.into(),
            );
        }
        let width = match mode {
            Some(mode) => self
                .cx
                .rules()
                .mode_width(self.cx.bare_spelling(mode))
                .filter(|&width| width >= needed),
            None if is_packed => Some(needed),
            None => Some(needed.max(self.cx.target().int.bits())),
        };
        // Before enums were wide, only a need of just its width gave `__int128`.
        let fits_widest = needed == 128 || needed < 128 && self.cx.does(Behaviour::WideEnums);
        if mode.is_none() && needed > 64 && !(fits_widest && self.cx.target().int128.is_some()) {
            say!(self.cx, EnumTooWide, at);
            return self.cx.maker().integer_of(64, true);
        }
        if mode.is_none() && needed > 64 && self.cx.does(Behaviour::WideEnums) {
            say!(self.cx, NotIso, at, "enums that are wider than 'intmax_t'");
        }
        let underlying = width
            .and_then(|width| self.cx.maker().integer_of(width, is_signed))
            .filter(|&ty| self.cx.class(ty) == Class::Integer);
        if underlying.is_none() {
            say!(self.cx, EnumMode, at);
        }
        underlying
    }
}
