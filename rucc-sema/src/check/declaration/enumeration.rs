//! Enums.
//!
//! While the list is open, an enumerator is an `int` if it fits, and else has its value's type. At
//! the `}`, the enum gets the first type that holds all the values. Enumerators that do not fit in
//! `int` then take the enum's type; since gcc 13, if one does, they all do.

use rucc_ast::{
    Attribute, Decl, DeclFlags, DeclId, DeclKind, EnumId, ExprFlags, ExprId, ExprKind, List, Span,
    Type, TypeKind, Value,
};
use rucc_base::Integer;
use rucc_compiler::AttributeSubject;
use rucc_compiler::Behaviour;
use rucc_lex::{Location, Symbol};

use super::tag::OpenTag;
use crate::check::checker::Checker;
use crate::check::types::Class;
use crate::fold::Folded;

impl Checker<'_> {
    /// Takes C23's `: underlying` for the enum `ty`.
    pub(crate) fn fix_underlying(
        &mut self,
        ty: Type,
        underlying: Type,
        is_new: bool,
        at: Location,
    ) {
        let TypeKind::Enum(id) = self.types().kind(ty) else { return };
        let underlying = self.bare(underlying);
        say!(self, FixedEnum, at);
        if !matches!(self.types().kind(underlying), TypeKind::Integer(it) if !matches!(it, rucc_lex::literal::IntegerType::BitInt { .. }))
        {
            say!(self, NotInteger, at, "the type of an enum", underlying);
        } else if !is_new && self.types()[id].underlying() != Some(underlying) {
            say!(self, ConflictingTypes, at, ty, underlying);
        } else {
            self.tree.types_mut().fix_enum(id, underlying);
        }
    }

    pub(crate) fn fix_open_enum(&mut self, open: &OpenTag, underlying: Option<Type>, at: Location) {
        let is_new = self.tree.first_declaration(open.decl) == open.decl;
        match underlying {
            Some(underlying) => self.fix_underlying(open.ty, underlying, is_new, at),
            None if self.is_fixed_enum(open.ty) => {
                _ = say!(self, ConflictingTypes, at, open.ty, Type::INT)
            }
            None => {}
        }
    }

    fn is_fixed_enum(&self, ty: Type) -> bool {
        matches!(self.types().kind(ty), TypeKind::Enum(id) if self.types()[id].is_fixed())
    }

    /// The type that the enum `id` states.
    fn fixed_type(&self, id: EnumId) -> Option<Type> {
        self.types()[id].underlying().filter(|_| self.types()[id].is_fixed())
    }

    /// Warns of `enum tag` where that is not complete. Microsoft's is an `int` from the start.
    pub(crate) fn check_enum_reference(&mut self, ty: Type, at: Location) {
        if let TypeKind::Enum(id) = self.types().kind(ty)
            && self.does(Behaviour::EnumsAreInt)
            && self.types().tag_declaration(ty).is_some_and(|it| !self.tree[it].is_definition())
            && !self.types().is_complete(ty)
        {
            self.tree.types_mut().complete_enum(id, List::default(), Some(Type::INT));
        }
        if self.is_pedantic() && !self.types().is_complete(ty) {
            say!(self, ForwardEnum, at, ty);
        }
    }

    /// Declares an enumerator, which comes after the one `before`.
    pub(crate) fn enumerator(
        &mut self,
        open: &OpenTag,
        (name, at): (Symbol, Location),
        attributes: List<Attribute>,
        written: Option<ExprId>,
        before: Option<DeclId>,
    ) -> Option<DeclId> {
        let TypeKind::Enum(enumeration) = self.types().kind(open.ty) else { return None };
        let fixed = self.fixed_type(enumeration);
        let integer = match written {
            Some(written) => self.integer_constant(written, "the value of an enumerator", at),
            None => self.successor(before, fixed, name, at),
        };
        // Microsoft's compiler cuts a value down to the enum's type.
        let cut = self.types().integer_format(fixed.unwrap_or(Type::INT));
        let cut = cut.filter(|_| written.is_some() && self.does(Behaviour::EnumsAreInt));
        let integer = integer.map(|it| cut.map_or(it.clone(), |format| it.convert(format).value));
        let ty = integer.as_ref().map_or(Type::INVALID, |integer| {
            self.provisional_type(integer, fixed.map(|_| open.ty), name, at)
        });
        let value = match written {
            _ if ty == Type::INVALID => self.invalid(at),
            Some(written) => self.convert(written, ty, true),
            None => {
                let node = self.node(
                    ExprKind::Implied,
                    ty,
                    at.into(),
                    at,
                    ExprFlags::INTEGER_CONSTANT | ExprFlags::INTEGER_OPERANDS,
                );
                let folded = integer.map_or(Folded::Nothing, |it| {
                    self.folder().convert(Value::Integer(it), ty, true)
                });
                self.settle(node, folded)
            }
        };
        let mut decl = Decl::new(DeclKind::Enumerator { enumeration, value }, Some(name), ty, at);
        decl.set_span(Span::new(at, self.tree[value].span().last()));
        decl.flags_mut().set(DeclFlags::LOCAL, self.scopes.depth() > 0);
        let decl = self.tree.add_decl(decl);
        if !attributes.is_empty() {
            self.attribute_declaration(decl, attributes, AttributeSubject::Enumerator);
        }
        let is_repeated = |&it: &DeclId| matches!(self.tree[it].kind(), DeclKind::Enumerator { enumeration, .. } if Some(self.types()[enumeration].ty()) == open.repeats);
        if let Some(earlier) =
            self.scopes.get_here(name).filter(|it| !is_repeated(it) && !self.tree[*it].is_builtin())
        {
            say!(self, Redeclared, at, name);
            self.note_declaration(earlier);
        }
        self.scopes.bind(name, decl, false);
        Some(decl)
    }

    fn successor(
        &mut self,
        before: Option<DeclId>,
        fixed: Option<Type>,
        name: Symbol,
        at: Location,
    ) -> Option<Integer> {
        let Some(before) = before else {
            return Some(Integer::zero(self.types().integer_format(Type::INT)?));
        };
        let Value::Integer(value) = self.enumerator_value(before)? else { return None };
        let (format, next) = (value.format(), |value: &Integer| {
            value.add(&Integer::from_u128(value.format(), 1).value)
        });
        let wider = self
            .types()
            .integer_holding(format.bits() + 1, format.is_signed())
            .filter(|_| self.does(Behaviour::WideEnums) && fixed.is_none());
        match (next(&value), wider) {
            (sum, _) if !sum.overflowed => Some(sum.value),
            (_, Some(wider)) => Some(next(&value.convert(wider.format(self.target())).value).value),
            _ => {
                say!(self, EnumeratorTooLarge, at, name);
                None
            }
        }
    }

    fn provisional_type(
        &mut self,
        value: &Integer,
        fixed: Option<Type>,
        name: Symbol,
        at: Location,
    ) -> Type {
        let preferred = fixed.unwrap_or(Type::INT);
        if self
            .types()
            .integer_format(preferred)
            .is_some_and(|format| !value.convert(format).overflowed)
        {
            return preferred;
        }
        let own = self
            .integer_of(value.format().bits(), value.format().is_signed())
            .filter(|_| fixed.is_none());
        match own {
            None => say!(self, EnumeratorTooLarge, at, name),
            Some(_) if self.does(Behaviour::WideEnums) => say!(self, WideEnumeratorIsNew, at),
            Some(_) => say!(self, WideEnumerator, at),
        };
        own.unwrap_or(Type::INVALID)
    }

    pub(crate) fn finish_enum(
        &mut self,
        open: OpenTag,
        enumerators: &[DeclId],
        attributes: List<Attribute>,
        span: Span,
    ) -> Type {
        let TypeKind::Enum(id) = self.types().kind(open.ty) else { return Type::INVALID };
        let earlier = self.attributes_ahead(open.ty);
        let attributes = self.concatenated(earlier, attributes);
        let effects = self.apply_attributes(attributes, AttributeSubject::Enum, open.ty);
        self.note_effects(open.decl, &effects);
        if self.does(Behaviour::EnumsTakeAlignment) {
            self.tree.types_mut().align_enum(id, effects.last_align.map(|it| it as u32));
        }
        if self.does(Behaviour::EnumeratorsInheritUnavailability) {
            enumerators.iter().for_each(|&it| self.pass_on_unavailability(it, &effects));
        }
        let fixed = self.fixed_type(id);
        let is_packed = effects.flags.contains(DeclFlags::PACKED) || self.target().short_enums;
        let is_whole = self.reporter.faults() == open.faults;
        let underlying = fixed.or_else(|| {
            self.underlying(enumerators, is_packed, effects.mode, self.tree[open.decl].location())
                .filter(|_| is_whole)
        });
        let list = self.tree.add_decls(enumerators.iter().copied());
        self.tree.types_mut().complete_enum(id, list, underlying);
        let is_int =
            |checker: &Self, enumerator: DeclId| checker.tree[enumerator].ty() == Type::INT;
        let are_all_changed = self.does(Behaviour::WideEnums)
            && !self.does(Behaviour::EnumsAreInt)
            && (underlying.is_none() || !enumerators.iter().all(|&it| is_int(self, it)));
        for &enumerator in enumerators.iter().filter(|_| fixed.is_none()) {
            if let DeclKind::Enumerator { enumeration, value } = self.tree[enumerator].kind()
                && (are_all_changed || !is_int(self, enumerator))
            {
                let ty = if self.does(Behaviour::EnumsAreInt) { Type::INT } else { open.ty };
                let ty = if underlying.is_some() { ty } else { Type::INVALID };
                let value = self.convert(value, ty, true);
                self.tree[enumerator].set_kind(DeclKind::Enumerator { enumeration, value });
                self.tree[enumerator].set_type(ty);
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
            let Value::Integer(value) = self.enumerator_value(enumerator)? else { return None };
            is_signed |= value.is_negative();
            bits = bits.max(if value.is_negative() { value.not() } else { value }.magnitude_bits());
        }
        if self.does(Behaviour::EnumModeIsSigned)
            && let Some(mode) = mode
        {
            return self.integer_of(self.mode_width(self.bare_spelling(mode))?, true);
        } else if self.does(Behaviour::EnumsAreInt) {
            return Some(Type::INT);
        }
        let needed = bits + u32::from(is_signed);
        if self.does(Behaviour::EnumsEndAtLongLong) && needed > 64 {
            say!(self, EnumTooWide, at);
            return Some(
                rucc_target::IntType { rank: rucc_target::IntRank::LongLong, is_signed }.into(),
            );
        }
        let width = match mode {
            Some(mode) => {
                self.mode_width(self.bare_spelling(mode)).filter(|&width| width >= needed)
            }
            None if is_packed => Some(needed),
            None => Some(needed.max(self.target().int.bits())),
        };
        // Before enums were wide, only a need of just its width gave `__int128`.
        let fits_widest = needed == 128 || needed < 128 && self.does(Behaviour::WideEnums);
        if mode.is_none() && needed > 64 && !(fits_widest && self.target().int128.is_some()) {
            say!(self, EnumTooWide, at);
            return self.integer_of(64, true);
        }
        if mode.is_none() && needed > 64 && self.does(Behaviour::WideEnums) {
            say!(self, NotIso, at, "enums that are wider than 'intmax_t'");
        }
        let underlying = width
            .and_then(|width| self.integer_of(width, is_signed))
            .filter(|&ty| self.class(ty) == Class::Integer);
        if underlying.is_none() {
            say!(self, EnumMode, at);
        }
        underlying
    }
}
