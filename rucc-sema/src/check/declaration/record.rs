//! The members of structs and unions. A record with an error in any member has no layout.

use rucc_ast::{
    Attribute, Decl, DeclFlags, DeclId, DeclKind, ExprId, FieldDemand, List, Property, Qualifiers,
    RecordId, RecordRules, Span, Type, TypeKind,
};
use rucc_compiler::AttributeSubject;
use rucc_compiler::Behaviour;
use rucc_lex::Location;
use rucc_lex::literal::IntegerType;
use rucc_pp::Limit;
use rucc_target::ByteOrder;

use super::declarator::{Context, Declarator};
use super::specifiers::{Specifiers, Words};
use super::tag::OpenTag;
use crate::check::checker::Checker;
use crate::check::tags::{RecordFacts, named_members};
use crate::check::types::Class;

/// What pragmas say of a record.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RecordPragmas {
    packing: Option<u32>,
    is_ms_struct: bool,
    byte_order: Option<ByteOrder>,
}

impl Checker<'_> {
    pub(crate) fn field(
        &mut self,
        specifiers: &Specifiers,
        declarator: &Declarator<'_>,
        width: Option<ExprId>,
        end: Location,
    ) -> DeclId {
        let (derived, at) = (self.derive(specifiers, declarator, Context::Field), declarator.at);
        let mut ty = derived.ty;
        if self.class(ty) == Class::Function {
            say!(self, FunctionMember, at);
        } else if ty.has(Qualifiers::ADDRESS_SPACES) {
            say!(self, MisplacedSpace, at, declarator.name);
        } else if self.types().is_variably_modified(ty) {
            say!(self, VariableMember, at);
        } else if !self.is_unsized_array(ty) {
            self.require_complete(ty, "this member", at);
        }
        if width.is_some()
            && self.does(Behaviour::UnsignedBitFields)
            && !self.is_explicitly_signed(specifiers)
        {
            ty = self.as_unsigned(ty);
        }
        let was_signed = width.is_some()
            && self.types().integer_format(derived.ty).is_some_and(|it| it.is_signed());
        let mut decl =
            Decl::new(DeclKind::Field { offset: 0, bit: 0, width: None }, declarator.name, ty, at);
        decl.flags_mut().set(DeclFlags::SIGNED, was_signed && ty != derived.ty);
        decl.set_span(Span::new(specifiers.start, end));
        decl.request_align(self.stated_alignment(specifiers, ty, width.map(|_| "a bit-field"), at));
        let decl = self.tree.add_decl(decl);
        if !derived.attributes.is_empty() {
            self.attribute_declaration(decl, derived.attributes, AttributeSubject::Field);
        }
        if let Some(width) = width {
            let width = self.bit_width(decl, width);
            self.tree[decl].set_kind(DeclKind::Field { offset: 0, bit: 0, width });
        }
        decl
    }

    /// Whether `signed` is written, here or in the typedef that is named.
    pub(super) fn is_explicitly_signed(&self, specifiers: &Specifiers) -> bool {
        let typedef = self
            .types()
            .typedef(specifiers.ty)
            .filter(|_| !specifiers.words.contains(Words::TYPEOF));
        specifiers.words.contains(Words::SIGNED)
            || typedef.is_some_and(|(decl, _)| self.tree[decl].flags().contains(DeclFlags::SIGNED))
    }

    fn as_unsigned(&mut self, ty: Type) -> Type {
        let rank = match self.types().kind(ty) {
            TypeKind::Integer(IntegerType::Standard(standard))
                if standard.rank != rucc_target::IntRank::Char =>
            {
                standard.rank
            }
            TypeKind::Integer(IntegerType::Char) => rucc_target::IntRank::Char,
            TypeKind::Integer(IntegerType::Int128 { .. }) => {
                let unsigned =
                    self.tree.types_mut().integer(IntegerType::Int128 { is_signed: false });
                return unsigned.qualified(ty.qualifiers());
            }
            _ => return ty,
        };
        Type::from(rank.unsigned()).qualified(ty.qualifiers())
    }

    fn bit_width(&mut self, field: DeclId, width: ExprId) -> Option<u16> {
        let (ty, at, is_named) =
            (self.tree[field].ty(), self.tree[field].location(), self.tree[field].name().is_some());
        let width = self.integer_constant(width, "the width of a bit-field", at)?;
        let Some(format) = self.types().integer_format(ty).filter(|_| !ty.has(Qualifiers::ATOMIC))
        else {
            say!(self, BitFieldType, at, ty);
            return None;
        };
        let bits =
            width.to_u128().filter(|&bits| bits <= format.bits().into() && (bits > 0 || !is_named));
        if bits.is_none() {
            say!(
                self,
                BitFieldWidth,
                at,
                width.to_string(),
                usize::from(is_named),
                format.bits() as usize
            );
        }
        match self.types().kind(ty) {
            TypeKind::Enum(id) => {
                let narrow = rucc_base::IntegerFormat::new(
                    bits.unwrap_or(128).max(1) as u32,
                    format.is_signed(),
                );
                let is_cut = |&it: &DeclId| matches!(self.enumerator_value(it), Some(rucc_ast::Value::Integer(value)) if value.convert(narrow).overflowed);
                if bits < Some(format.bits().into())
                    && self.tree[self.types()[id].enumerators()].iter().take(4096).any(is_cut)
                {
                    say!(self, NarrowEnumField, at, ty);
                }
                say!(self, OtherBitField, at, ty);
            }
            _ if self.is_pedantic()
                && format.bits() != self.target().int.bits()
                && self.bare(ty) != Type::BOOL =>
            {
                _ = say!(self, OtherBitField, at, ty)
            }
            _ => {}
        }
        bits.and_then(|bits| bits.try_into().ok())
    }

    /// The member that specifiers make when no declarator follows them, if they make one.
    pub(crate) fn anonymous_member(
        &mut self,
        specifiers: &Specifiers,
        at: Location,
    ) -> Option<DeclId> {
        let ty = specifiers.ty;
        let record = self.types().record(ty);
        let is_untagged = specifiers.words.contains(Words::TAG)
            && record.is_some_and(|id| self.types()[id].tag().is_none());
        let takes_any = self.does(Behaviour::TaggedAnonymousMembers);
        if !(is_untagged || takes_any && record.is_some()) {
            if ty != Type::INVALID {
                say!(self, DeclaresNothing, at);
            }
            return None;
        }
        say!(self, AnonymousMember, at);
        self.require_complete(ty, "this member", at).then_some(())?;
        // Unlike clang, gcc drops the attributes before an anonymous member, and keeps `_Alignas`.
        let mut decl = Decl::new(
            DeclKind::Field { offset: 0, bit: 0, width: None },
            None,
            ty,
            specifiers.start,
        );
        decl.set_span(Span::new(specifiers.start, at));
        decl.request_align(self.stated_alignment(specifiers, ty, None, at));
        let decl = self.tree.add_decl(decl);
        if is_untagged && self.does(Behaviour::AnonymousMembersTakeAttributes) {
            self.attribute_declaration(decl, specifiers.attributes, AttributeSubject::Field);
        }
        Some(decl)
    }

    /// What pragmas have put in force.
    pub(crate) fn record_pragmas(&self) -> RecordPragmas {
        RecordPragmas {
            packing: self.packing.current(),
            is_ms_struct: self.pragmas.is_ms_struct(),
            byte_order: self.pragmas.byte_order(),
        }
    }

    pub(crate) fn finish_record(
        &mut self,
        open: OpenTag,
        fields: &[DeclId],
        attributes: List<Attribute>,
        RecordPragmas { packing, is_ms_struct, byte_order }: RecordPragmas,
        span: Span,
    ) -> Type {
        let Some(id) = self.types().record(open.ty) else { return Type::INVALID };
        let (is_union, at) = (self.types()[id].is_union(), self.tree[open.decl].location());
        let earlier = self.attributes_ahead(open.ty);
        let attributes = self.concatenated(earlier, attributes);
        let effects = self.apply_attributes(
            attributes,
            if is_union { AttributeSubject::Union } else { AttributeSubject::Struct },
            open.ty,
        );
        self.note_effects(open.decl, &effects);
        let mut facts = self.check_members(fields, is_union, at);
        facts.set(RecordFacts::WANTS_DESIGNATORS, effects.wants_designators);
        self.tags.learn(id, facts);
        if self.reporter.faults() == open.faults
            && fields.iter().all(|&field| self.tree[field].ty() != Type::INVALID)
        {
            let (by_flag, is_as_pragma) =
                (self.target().packs_structs, self.does(Behaviour::PackFlagActsAsPragma));
            let is_packed = effects.flags.contains(DeclFlags::PACKED) || by_flag && !is_as_pragma;
            let packing = packing.or((by_flag && is_as_pragma).then_some(1));
            let demand = |&field: &DeclId| {
                let node = &mut self.tree[field];
                *node.flags_mut() |= if is_packed { DeclFlags::PACKED } else { DeclFlags::empty() };
                self.known.has_packed_members |= node.is_packed();
                let width =
                    if let DeclKind::Field { width, .. } = node.kind() { width } else { None };
                let align = node.requested_align().map(|align| align as u32);
                FieldDemand {
                    is_named: node.name().is_some(),
                    ty: node.ty(),
                    width,
                    align,
                    is_packed: node.is_packed(),
                }
            };
            let demands: Vec<_> = fields.iter().map(demand).collect();
            let by_pragma = is_ms_struct.then_some(rucc_target::BitFieldRules::Microsoft);
            let bit_fields = by_pragma.or(effects.bit_fields).unwrap_or(self.target().bit_fields);
            let align = effects.last_align.map(|align| align as u32);
            let byte_order = effects.byte_order.or(byte_order).unwrap_or(self.target().byte_order);
            self.tree[open.decl].request_align(effects.last_align);
            self.place_fields(
                id,
                fields,
                &demands,
                RecordRules { bit_fields, is_packed, align, packing, byte_order },
                at,
            );
        }
        if effects.is_transparent && self.make_transparent(open.ty, at) {
            self.tree.add_property(open.decl, Property::Transparent);
        }
        if let Some(unknown) = self.pragmas.unknown() {
            self.tree.add_property(open.decl, Property::Unknown(unknown));
        }
        let attributes = self.concatenated(attributes, effects.copied);
        self.close_tag(open, attributes, span)
    }

    pub(in crate::check) fn place_fields(
        &mut self,
        id: RecordId,
        fields: &[DeclId],
        demands: &[FieldDemand],
        rules: RecordRules,
        at: Location,
    ) {
        let list = self.tree.add_decls(fields.iter().copied());
        let Ok(places) = self.tree.types_mut().lay_out(id, list, demands, rules) else {
            say!(self, TooLarge, at, "this type");
            return;
        };
        let (mut is_adrift, is_union) = (false, self.types()[id].is_union());
        for ((&field, demand), (bits, align)) in fields.iter().zip(demands).zip(places) {
            self.tree[field].flags_mut().set(DeclFlags::VARIABLE_OFFSET, is_adrift);
            is_adrift |= !is_union && self.types().has_variable_size(demand.ty);
            self.tree[field].set_kind(DeclKind::Field {
                offset: (bits / 8) as u64,
                bit: (bits % 8) as u8,
                width: demand.width,
            });
            if demand.width.is_none()
                && self
                    .types()
                    .loose_layout(demand.ty)
                    .is_some_and(|it| it.preferred_align() != align.into())
            {
                self.tags.note_align(field, align);
            }
        }
    }

    fn check_members(&mut self, fields: &[DeclId], is_union: bool, at: Location) -> RecordFacts {
        let (mut facts, mut has_name) = (RecordFacts::empty(), false);
        self.scopes.start_list();
        for (index, &field) in fields.iter().enumerate() {
            let (node, ty) = (self.tree[field], self.tree[field].ty());
            let element = std::iter::successors(Some(ty), |&it| self.types().element(it))
                .take(256)
                .last()
                .unwrap_or(ty);
            if ty.has(Qualifiers::CONST) || self.has_const_member(element) {
                facts |= RecordFacts::HAS_CONST_MEMBER;
            }
            if ty.has(Qualifiers::VOLATILE | Qualifiers::RESTRICT | Qualifiers::ATOMIC)
                || self.has_unsteady_member(element)
            {
                facts |= RecordFacts::HAS_UNSTEADY_MEMBER;
            }
            if !node.attributes().is_empty() {
                self.check_array_attributes(field, fields);
            }
            if self.is_unsized_array(ty) {
                facts |= RecordFacts::ENDS_IN_FLEXIBLE_ARRAY;
                match (index + 1 == fields.len() || is_union, is_union || !has_name) {
                    (false, _) => say!(self, FlexibleNotLast, node.location()),
                    (_, true) if self.does(Behaviour::LoneFlexibleArrays) => {
                        say!(self, LoneFlexibleExtension, node.location())
                    }
                    (_, true) => say!(self, LoneFlexible, node.location()),
                    (_, false) => say!(self, FlexibleInC89, node.location()),
                };
            } else if self.ends_in_flexible_array(ty) {
                facts |= if is_union {
                    RecordFacts::ENDS_IN_FLEXIBLE_ARRAY
                } else {
                    RecordFacts::empty()
                };
                _ = !is_union && say!(self, NestedFlexible, node.location(), ty);
            }
            match node.name() {
                Some(name) if self.scopes.list(name) => {}
                Some(_) => self.repeated_member(field, fields),
                None if self.class(ty) == Class::Record => {
                    facts |= RecordFacts::HAS_ANONYMOUS_MEMBER;
                    self.check_anonymous(field, fields);
                }
                None => continue,
            }
            has_name = true;
        }
        if !has_name {
            say!(self, NoMembers, at);
        }
        facts
    }

    /// Whether a member of `ty`, or of its elements, is `volatile`, `restrict` or `_Atomic`.
    pub(in crate::check) fn has_unsteady_member(&self, ty: Type) -> bool {
        let inner =
            std::iter::successors(Some(ty), |&it| self.types().element(it)).take(256).last();
        let record = inner.and_then(|it| self.types().record(it));
        record.is_some_and(|id| self.tags.facts(id).contains(RecordFacts::HAS_UNSTEADY_MEMBER))
    }

    fn check_anonymous(&mut self, anonymous: DeclId, fields: &[DeclId]) {
        let (mut repeated, most) = (Vec::new(), self.unit.options().limits.held_tokens);
        let mut pending = vec![anonymous];
        while let Some(member) = pending.pop().filter(|_| self.inherited_members <= most) {
            self.inherited_members += 1;
            match (self.tree[member].name(), self.types().record(self.tree[member].ty())) {
                (Some(name), _) => repeated.extend((!self.scopes.list(name)).then_some(member)),
                (None, Some(inner)) => {
                    pending.extend(self.tree[self.types()[inner].fields()].iter().rev())
                }
                (None, None) => {}
            }
        }
        if self.inherited_members > most {
            return self.past_limit(Limit::HeldTokens, self.tree[anonymous].location());
        }
        repeated.into_iter().for_each(|member| self.repeated_member(member, fields));
    }

    #[cold]
    fn repeated_member(&mut self, member: DeclId, fields: &[DeclId]) {
        if say!(self, RepeatedMember, self.tree[member].location(), member) {
            let is_namesake = |&it: &DeclId| self.tree[it].name() == self.tree[member].name();
            let earlier =
                fields.iter().flat_map(|&field| named_members(&self.tree, field)).find(is_namesake);
            note!(self, EarlierOne, earlier.map(|it| self.tree[it].location()));
        }
    }

    /// Returns whether `ty` is a union that can be transparent.
    pub(in crate::check) fn make_transparent(&mut self, ty: Type, at: Location) -> bool {
        let Some(id) = self
            .types()
            .record(ty)
            .filter(|&id| self.types()[id].is_union() && self.types()[id].is_complete())
        else {
            return false;
        };
        let first =
            self.tree[self.types()[id].fields()].first().map(|&field| self.tree[field].ty());
        let can_be = first.is_some_and(|first| {
            self.size_of(first) == self.size_of(ty) && self.class(first) != Class::Float
        });
        match can_be {
            true => self.tags.learn(id, RecordFacts::IS_TRANSPARENT),
            false => _ = say!(self, NotTransparent, at),
        }
        can_be
    }
}
