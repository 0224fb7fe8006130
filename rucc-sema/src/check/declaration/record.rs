//! The members of structs and unions. A record with an error in any member has no layout.

use rucc_ast::{
    Attribute, Decl, DeclFlags, DeclId, DeclKind, ExprId, List, Property, Qualifiers, RecordRules,
    Span, Type, TypeKind,
};
use rucc_compiler::{AttributeSubject, Behaviour};
use rucc_lex::Location;
use rucc_pp::Limit;
use rucc_target::ByteOrder;

use super::declarator::{Declarator, Role};
use super::specifiers::{Specifiers, Words};
use super::tag::{OpenTag, Tags};
use crate::check::types::{Class, RecordFacts, named_members};

/// So many members of an anonymous one count toward no limit. A project must check what does count in every unit.
const UNCOUNTED_MEMBERS: usize = 256;

/// What pragmas say of a record.
#[derive(Clone, Copy)]
pub(crate) struct RecordPragmas {
    packing: Option<u32>,
    is_ms_struct: bool,
    byte_order: Option<ByteOrder>,
}

impl Tags<'_, '_> {
    /// Declares a member. C23 6.7.3.2.
    pub(crate) fn field(
        &mut self,
        specifiers: &Specifiers,
        declarator: &Declarator<'_>,
        width: Option<ExprId>,
        end: Location,
    ) -> DeclId {
        let (derived, at) =
            (self.declarators().derive(specifiers, declarator, Role::Field), declarator.at);
        let mut ty = derived.ty;
        if self.cx.class(ty) == Class::Function {
            say!(self.cx, FunctionMember, at);
        } else if ty.has(Qualifiers::ADDRESS_SPACES) {
            say!(self.cx, MisplacedSpace, at, declarator.name);
        } else if self.cx.types().is_variably_modified(ty) {
            say!(self.cx, VariableMember, at);
        } else if !self.cx.rules().is_unsized_array(ty) {
            self.cx.require_complete(ty, "this member", at);
        }
        if width.is_some()
            && self.cx.does(Behaviour::UnsignedBitFields)
            && !specifiers.spell_signed(self.cx.tree())
        {
            ty = self.cx.maker().as_unsigned(ty);
        }
        let was_signed = width.is_some()
            && self.cx.types().integer_format(derived.ty).is_some_and(|it| it.is_signed());
        let mut decl =
            Decl::new(DeclKind::Field { offset: 0, bit: 0, width: None }, declarator.name, ty, at);
        decl.flags_mut().set(DeclFlags::SIGNED, was_signed && ty != derived.ty);
        decl.set_span(Span::new(specifiers.start, end));
        decl.request_align(self.declarators().stated_alignment(
            specifiers,
            ty,
            width.map(|_| "a bit-field"),
            at,
        ));
        let decl = self.cx.tree_mut().add_decl(decl);
        if !derived.attributes.is_empty() {
            self.attributes().attribute_declaration(
                decl,
                derived.attributes,
                AttributeSubject::Field,
            );
            if width.is_none() {
                self.check_packed_member(decl);
            }
        }
        if let Some(width) = width {
            let width = self.bit_width(decl, width);
            self.cx[decl].set_kind(DeclKind::Field { offset: 0, bit: 0, width });
        }
        decl
    }

    /// The width of the bit-field `field`. C23 6.7.3.2.
    fn bit_width(&mut self, field: DeclId, width: ExprId) -> Option<u16> {
        let (ty, at, is_named) =
            (self.cx[field].ty(), self.cx[field].location(), self.cx[field].name().is_some());
        let width = self.operands().integer_constant(width, "the width of a bit-field", at)?;
        let Some(format) =
            self.cx.types().integer_format(ty).filter(|_| !ty.has(Qualifiers::ATOMIC))
        else {
            say!(self.cx, BitFieldType, at, ty);
            return None;
        };
        let bits =
            width.to_u128().filter(|&bits| bits <= format.bits().into() && (bits > 0 || !is_named));
        if bits.is_none() {
            say!(
                self.cx,
                BitFieldWidth,
                at,
                width.to_string(),
                usize::from(is_named),
                format.bits() as usize
            );
        }
        match self.cx.types().kind(ty) {
            TypeKind::Enum(id) => {
                let narrow = rucc_base::IntegerFormat::new(
                    bits.unwrap_or(128).max(1) as u32,
                    format.is_signed(),
                );
                let is_cut = |&it: &DeclId| matches!(self.cx.rules().enumerator_value(it), Some(rucc_ast::Value::Integer(value)) if value.convert(narrow).overflowed);
                if bits < Some(format.bits().into())
                    && self.cx[self.cx.types()[id].enumerators()].iter().take(4096).any(is_cut)
                {
                    say!(self.cx, NarrowEnumField, at, ty);
                }
                say!(self.cx, OtherBitField, at, ty);
            }
            _ if self.cx.is_pedantic()
                && format.bits() != self.cx.target().int.bits()
                && self.cx.bare(ty) != Type::BOOL =>
            {
                _ = say!(self.cx, OtherBitField, at, ty)
            }
            _ => {}
        }
        bits.and_then(|bits| bits.try_into().ok())
    }

    /// The member that specifiers make when no declarator follows them, if they make one. C23 6.7.3.2.
    pub(crate) fn anonymous_member(
        &mut self,
        specifiers: &Specifiers,
        at: Location,
    ) -> Option<DeclId> {
        let ty = specifiers.ty;
        let record = self.cx.types().record(ty);
        let is_untagged = specifiers.words.contains(Words::TAG)
            && record.is_some_and(|id| self.cx.types()[id].tag().is_none());
        let takes_any = self.cx.does(Behaviour::TaggedAnonymousMembers);
        if !(is_untagged || takes_any && record.is_some()) {
            if ty != Type::INVALID {
                say!(self.cx, DeclaresNothing, at);
            }
            return None;
        }
        say!(self.cx, AnonymousMember, at);
        self.cx.require_complete(ty, "this member", at).then_some(())?;
        // Unlike clang, gcc drops the attributes before an anonymous member, and keeps `_Alignas`.
        let mut decl = Decl::new(
            DeclKind::Field { offset: 0, bit: 0, width: None },
            None,
            ty,
            specifiers.start,
        );
        decl.set_span(Span::new(specifiers.start, at));
        decl.request_align(self.declarators().stated_alignment(specifiers, ty, None, at));
        let decl = self.cx.tree_mut().add_decl(decl);
        if is_untagged && self.cx.does(Behaviour::AnonymousMembersTakeAttributes) {
            self.attributes().attribute_declaration(
                decl,
                specifiers.attributes,
                AttributeSubject::Field,
            );
        }
        Some(decl)
    }

    /// What pragmas have put in force.
    pub(crate) fn record_pragmas(&self) -> RecordPragmas {
        RecordPragmas {
            packing: self.pragmas.packing(),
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
        (span, next): (Span, Location),
    ) -> Type {
        let Some(id) = self.cx.types().record(open.ty) else { return Type::INVALID };
        let (is_union, at) = (self.cx.types()[id].is_union(), self.cx[open.decl].location());
        let earlier = self.attributes_ahead(open.ty);
        let attributes = self.cx.concatenated(earlier, attributes);
        let effects = self.attributes().apply_attributes(
            attributes,
            if is_union { AttributeSubject::Union } else { AttributeSubject::Struct },
            open.ty,
        );
        self.attributes().note_effects(open.decl, &effects);
        let mut facts = self.check_members(fields, is_union, at);
        facts.set(RecordFacts::WANTS_DESIGNATORS, effects.wants_designators());
        self.cx.records_mut().learn(id, facts);
        if self.cx.reporter().faults() == open.faults
            && fields.iter().all(|&field| self.cx[field].ty() != Type::INVALID)
        {
            let (by_flag, is_as_pragma) =
                (self.cx.target().packs_structs, self.cx.does(Behaviour::PackFlagActsAsPragma));
            let is_packed = effects.flags().contains(DeclFlags::PACKED) || by_flag && !is_as_pragma;
            let packing = packing.or((by_flag && is_as_pragma).then_some(1));
            let demand = |&field: &DeclId| {
                let node = &mut self.cx[field];
                *node.flags_mut() |= if is_packed { DeclFlags::PACKED } else { DeclFlags::empty() };
                node.demand()
            };
            let demands: Vec<_> = fields.iter().map(demand).collect();
            let by_pragma = is_ms_struct.then_some(rucc_compiler::Conduct::FOREIGN_BIT_FIELDS);
            let bit_fields =
                by_pragma.or(effects.bit_fields()).unwrap_or(self.cx.target().bit_fields);
            let align = effects.last_align().map(|align| align as u32);
            let byte_order =
                effects.byte_order().or(byte_order).unwrap_or(self.cx.target().byte_order);
            self.cx[open.decl].request_align(effects.last_align());
            let rules = RecordRules { bit_fields, is_packed, align, packing, byte_order };
            self.derived_types().place_fields(id, fields, &demands, rules, at);
            self.check_layout(id, rules, [at, span.last(), next]);
        }
        if effects.is_transparent() && self.derived_types().may_be_transparent(open.ty, at) {
            self.cx.tree_mut().add_property(open.decl, Property::Transparent);
        }
        if let Some(unknown) = self.pragmas.unknown() {
            self.cx.tree_mut().add_property(open.decl, Property::Unknown(unknown));
        }
        let attributes = self.cx.concatenated(attributes, effects.copied());
        self.close_tag(open, attributes, span)
    }

    /// Checks the members as a whole: their names, and the place of a flexible array. C23 6.7.3.2.
    fn check_members(&mut self, fields: &[DeclId], is_union: bool, at: Location) -> RecordFacts {
        let (mut facts, mut has_name) = (RecordFacts::empty(), false);
        self.scopes.start_list();
        for (index, &field) in fields.iter().enumerate() {
            let (node, ty) = (self.cx[field], self.cx[field].ty());
            let element = std::iter::successors(Some(ty), |&it| self.cx.types().element(it))
                .take(256)
                .last()
                .unwrap_or(ty);
            if ty.has(Qualifiers::CONST) || self.cx.rules().has_const_member(element) {
                facts |= RecordFacts::HAS_CONST_MEMBER;
            }
            if ty.has(Qualifiers::VOLATILE | Qualifiers::RESTRICT | Qualifiers::ATOMIC)
                || self.cx.rules().has_unsteady_member(element)
            {
                facts |= RecordFacts::HAS_UNSTEADY_MEMBER;
            }
            if !node.attributes().is_empty() {
                self.attributes().check_array_attributes(field, fields);
            }
            if self.cx.rules().is_unsized_array(ty) {
                facts |= RecordFacts::ENDS_IN_FLEXIBLE_ARRAY;
                match (index + 1 == fields.len() || is_union, is_union || !has_name) {
                    (false, _) => say!(self.cx, FlexibleNotLast, node.location()),
                    (_, true) if self.cx.does(Behaviour::LoneFlexibleArrays) => {
                        say!(self.cx, LoneFlexibleExtension, node.location())
                    }
                    (_, true) => say!(self.cx, LoneFlexible, node.location()),
                    (_, false) => say!(self.cx, FlexibleInC89, node.location()),
                };
            } else if self.cx.rules().ends_in_flexible_array(ty) {
                facts |= if is_union {
                    RecordFacts::ENDS_IN_FLEXIBLE_ARRAY
                } else {
                    RecordFacts::empty()
                };
                _ = !is_union && say!(self.cx, NestedFlexible, node.location(), ty);
            }
            match node.name() {
                Some(name) if self.scopes.list(name) => {}
                Some(_) => self.repeated_member(field, fields),
                None if self.cx.class(ty) == Class::Record => {
                    facts |= RecordFacts::HAS_ANONYMOUS_MEMBER;
                    self.check_anonymous(field, fields);
                }
                None => continue,
            }
            has_name = true;
        }
        if !has_name {
            say!(self.cx, NoMembers, at);
            _ = fields.is_empty() && say!(self.cx, CxxEmptyRecord, at);
        }
        facts
    }

    fn check_anonymous(&mut self, anonymous: DeclId, fields: &[DeclId]) {
        let (mut repeated, most) = (Vec::new(), self.cx.unit().options().limits.held_tokens);
        let (mut pending, mut seen) = (vec![anonymous], 0);
        while let Some(member) = pending.pop().filter(|_| self.own.inherited_members <= most) {
            seen += 1;
            self.own.inherited_members += usize::from(seen > UNCOUNTED_MEMBERS);
            match (self.cx[member].name(), self.cx.types().record(self.cx[member].ty())) {
                (Some(name), _) => repeated.extend((!self.scopes.list(name)).then_some(member)),
                (None, Some(inner)) => {
                    pending.extend(self.cx[self.cx.types()[inner].fields()].iter().rev())
                }
                (None, None) => {}
            }
        }
        if self.own.inherited_members > most {
            return self.cx.past_limit(Limit::HeldTokens, self.cx[anonymous].location());
        }
        repeated.into_iter().for_each(|member| self.repeated_member(member, fields));
    }

    #[cold]
    fn repeated_member(&mut self, member: DeclId, fields: &[DeclId]) {
        if say!(self.cx, RepeatedMember, self.cx[member].location(), member) {
            let is_namesake = |&it: &DeclId| self.cx[it].name() == self.cx[member].name();
            let earlier = fields
                .iter()
                .flat_map(|&field| named_members(self.cx.tree(), field))
                .find(is_namesake);
            note!(self.cx, EarlierOne, earlier.map(|it| self.cx[it].location()));
        }
    }
}
