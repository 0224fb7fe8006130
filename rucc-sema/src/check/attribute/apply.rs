//! What attributes do to declarations and types.

use rucc_ast::{Attribute, DeclFlags, DeclId, DeclKind, ExprKind, List, Marks, Property, Type};
use rucc_compiler::{AttributeClass, AttributeSubject, Behaviour};
use rucc_lex::Symbol;
use rucc_target::{BitFieldRules, ByteOrder};

use super::meaning::Meaning;
use super::room::Attributes;
use crate::check::scope::Discouraged;
use crate::check::types::Class;

/// What a list of attributes comes to.
#[derive(Clone)]
pub(in crate::check) struct Effects {
    ty: Type,
    flags: DeclFlags,
    /// Of several alignments, a variable or a member takes the greatest, and in gcc a type the last.
    greatest_align: Option<u64>,
    last_align: Option<u64>,
    /// That of an enum.
    mode: Option<Symbol>,
    bit_fields: Option<BitFieldRules>,
    byte_order: Option<ByteOrder>,
    is_transparent: bool,
    wants_designators: bool,
    pub(super) discouraged: Option<Discouraged>,
    /// An attribute that may change a call or a symbol, and is not followed.
    doubt: Option<Symbol>,
    properties: Vec<Property>,
    /// The attributes that `copy` stands for.
    copied: List<Attribute>,
}

impl Effects {
    pub(in crate::check) fn ty(&self) -> Type {
        self.ty
    }

    pub(in crate::check) fn flags(&self) -> DeclFlags {
        self.flags
    }

    pub(in crate::check) fn last_align(&self) -> Option<u64> {
        self.last_align
    }

    pub(in crate::check) fn mode(&self) -> Option<Symbol> {
        self.mode
    }

    pub(in crate::check) fn bit_fields(&self) -> Option<BitFieldRules> {
        self.bit_fields
    }

    pub(in crate::check) fn byte_order(&self) -> Option<ByteOrder> {
        self.byte_order
    }

    pub(in crate::check) fn is_transparent(&self) -> bool {
        self.is_transparent
    }

    pub(in crate::check) fn wants_designators(&self) -> bool {
        self.wants_designators
    }

    pub(in crate::check) fn copied(&self) -> List<Attribute> {
        self.copied
    }

    fn none(ty: Type) -> Self {
        Self {
            ty,
            flags: DeclFlags::empty(),
            greatest_align: None,
            last_align: None,
            mode: None,
            bit_fields: None,
            byte_order: None,
            is_transparent: false,
            wants_designators: false,
            discouraged: None,
            doubt: None,
            properties: Vec::new(),
            copied: List::default(),
        }
    }
}

impl Attributes<'_, '_> {
    /// Applies those of `list`, which is inside a declarator, that change `ty`. Returns the others too.
    pub(in crate::check) fn apply_to_type(
        &mut self,
        list: List<Attribute>,
        ty: Type,
    ) -> (Type, List<Attribute>) {
        let (is_function, aligns_parts) = (
            self.cx.rules().is_function_or_pointer(ty),
            self.cx.does(Behaviour::AlignsPartsOfDeclarators),
        );
        let (own, rest): (Vec<_>, Vec<_>) =
            self.cx[list].iter().copied().partition(|it| match self.cx.spelling(it.name()) {
                "aligned" | "mode" | "may_alias" => aligns_parts,
                "vector_size" | "ptr32" | "ptr64" | "address_space" => true,
                name => name.ends_with("vector_type") || is_function && self.is_about_calls(it),
            });
        if own.is_empty() {
            return (ty, list);
        }
        let own = self.cx.tree_mut().add_attributes(own);
        (
            self.apply_attributes(own, AttributeSubject::TypeName, ty).ty,
            self.cx.tree_mut().add_attributes(rest),
        )
    }

    pub(crate) fn attribute_declaration(
        &mut self,
        decl: DeclId,
        list: List<Attribute>,
        subject: AttributeSubject,
    ) {
        let mut effects = self.apply_attributes(list, subject, self.cx[decl].ty());
        if effects.is_transparent && {
            let at = self.cx[decl].location();
            self.derived_types().may_be_transparent(effects.ty, at)
        } {
            // In gcc, the union stays plain under any other name.
            match self
                .cx
                .types()
                .tag_declaration(effects.ty)
                .filter(|_| self.cx.does(Behaviour::TypedefMakesUnionTransparent))
            {
                Some(union) => self.cx.tree_mut().add_property(union, Property::Transparent),
                None => effects.ty = self.cx.types_mut().marked(effects.ty, Marks::TRANSPARENT),
            }
        }
        let list = self.cx.concatenated(list, effects.copied);
        let node = &mut self.cx[decl];
        node.set_attributes(list);
        node.set_type(effects.ty);
        if subject != AttributeSubject::Typedef {
            node.request_align(effects.greatest_align);
        }
        self.note_effects(decl, &effects);
    }

    pub(in crate::check) fn note_effects(&mut self, decl: DeclId, effects: &Effects) {
        *self.cx[decl].flags_mut() |= effects.flags;
        for property in
            effects.properties.iter().copied().chain(effects.doubt.map(Property::Unknown))
        {
            self.cx.tree_mut().add_property(decl, property);
        }
        if let Some(reason) = effects.discouraged {
            let is_type = matches!(
                self.cx[decl].kind(),
                DeclKind::Typedef | DeclKind::Record(_) | DeclKind::Enum(_)
            );
            self.entities.discourage(self.cx.tree().first_declaration(decl), reason, is_type);
        }
    }

    pub(in crate::check) fn apply_attributes(
        &mut self,
        list: List<Attribute>,
        subject: AttributeSubject,
        ty: Type,
    ) -> Effects {
        let mut effects = Effects::none(ty);
        for index in 0..list.len() {
            let attribute = self.cx[list][index];
            if effects.ty == Type::INVALID {
                break;
            } else if self.is_heeded(attribute, subject, effects.ty) {
                self.apply(attribute, subject, &mut effects);
            } else if self.attribute_names().attribute_class(attribute.name())
                == AttributeClass::Unknown
            {
                // Another release of the compiler may have it.
                effects.doubt = Some(attribute.name());
            }
        }
        if let Some(name) = effects.doubt {
            effects.ty = self.with_doubt(effects.ty, name, subject == AttributeSubject::TypeName);
        }
        effects
    }

    fn is_heeded(&mut self, attribute: Attribute, subject: AttributeSubject, ty: Type) -> bool {
        if !self.cx.does(Behaviour::ChecksFitOfAttributes) {
            return self.is_known_anywhere(attribute, subject);
        }
        let is_in_place = self.is_in_place(attribute, subject, ty);
        if is_in_place {
            self.check_against_signature(attribute, ty, attribute.location());
        }
        is_in_place
    }

    fn apply(&mut self, attribute: Attribute, subject: AttributeSubject, effects: &mut Effects) {
        let (name, at, ty) = (attribute.name(), attribute.location(), effects.ty);
        let is_record = matches!(subject, AttributeSubject::Struct | AttributeSubject::Union);
        match self.meaning(attribute, subject) {
            Meaning::Nothing => {}
            Meaning::Flags(flags) => effects.flags |= flags,
            Meaning::Holds(property) => effects.properties.push(property),
            Meaning::Deprecated(reason) => {
                effects.flags |= DeclFlags::DISCOURAGED;
                effects.discouraged = Some(match effects.discouraged {
                    Some(Discouraged::Unavailable(_)) => Discouraged::Unavailable(reason),
                    _ => Discouraged::Deprecated(reason),
                });
            }
            Meaning::Unavailable(reason) => {
                effects.flags |= DeclFlags::DISCOURAGED;
                effects.discouraged = Some(Discouraged::Unavailable(reason));
                effects.properties.push(Property::Forbidden);
            }
            Meaning::Aligned(align) => self.align(align, subject, effects),
            Meaning::Mode(mode) if subject == AttributeSubject::Enum => effects.mode = Some(mode),
            Meaning::Mode(word) => {
                let mode = self.cx.bare_spelling(word).to_owned();
                effects.ty = self.cx.maker().in_mode(ty, &mode).unwrap_or_else(|| {
                    say!(self.cx, BadMode, at, ty, word);
                    Type::INVALID
                });
            }
            Meaning::VectorSize(size) => effects.ty = self.derived_types().vectorized(ty, size, at),
            Meaning::Lanes(variety, lanes) => {
                let plain = self.derived_types().vector_with_lanes(ty, lanes, at);
                effects.ty = self.cx.types_mut().in_variety(plain, variety);
            }
            Meaning::PointerWidth(variety) if self.cx.class(ty) == Class::Pointer => {
                effects.ty = self.cx.types_mut().in_variety(ty, variety)
            }
            Meaning::PointerWidth(_) => {
                say!(self.cx, AttributeRefused, at, name);
                effects.ty = Type::INVALID;
            }
            Meaning::Convention(convention) => match self.with_convention(ty, convention) {
                Some(ty) => effects.ty = ty,
                None => effects.doubt = Some(name),
            },
            Meaning::BitFields(rules) => _ = effects.bit_fields.get_or_insert(rules),
            Meaning::StorageOrder(order) if is_record => effects.byte_order = Some(order),
            Meaning::TransparentUnion => effects.is_transparent = true,
            Meaning::DesignatedInit => effects.wants_designators = true,
            Meaning::MayAlias if subject == AttributeSubject::TypeName => {
                effects.ty = self.cx.types_mut().marked(ty, Marks::MAY_ALIAS)
            }
            Meaning::PointsToNoreturn if self.cx.class(ty) == Class::Pointer => {
                effects.ty = self.cx.types_mut().marked(ty, Marks::NEVER_RETURNS)
            }
            Meaning::MayAlias | Meaning::PointsToNoreturn => {}
            Meaning::Cleanup(function) => {
                effects.flags |= DeclFlags::MAY_BE_UNUSED;
                effects
                    .properties
                    .extend(self.check_cleanup(attribute, function, ty).map(Property::Cleanup));
            }
            Meaning::Copy(source) => {
                let copied = self.copied_attributes(source);
                effects.copied = self.cx.concatenated(effects.copied, copied);
                for index in 0..copied.len() {
                    self.apply(self.cx[copied][index], subject, effects);
                }
            }
            Meaning::AddressSpace => {
                (effects.ty, effects.doubt) =
                    (self.cx.types_mut().marked(ty, Marks::UNSPELLED), Some(name))
            }
            Meaning::Doubt | Meaning::StorageOrder(_) => effects.doubt = Some(name),
            // A function has no layout.
            Meaning::Unsupported if subject == AttributeSubject::Function => {
                effects.doubt = Some(name)
            }
            Meaning::Unsupported => {
                say!(self.cx, UnsupportedAttribute, at, name);
                effects.ty = Type::INVALID;
            }
            Meaning::Invalid => effects.ty = Type::INVALID,
        }
    }

    fn align(&mut self, align: u64, subject: AttributeSubject, effects: &mut Effects) {
        effects.greatest_align = effects.greatest_align.max(Some(align));
        let align = effects
            .greatest_align
            .filter(|_| self.cx.does(Behaviour::TypesTakeGreatestAlignment))
            .unwrap_or(align);
        effects.last_align = Some(align);
        if matches!(subject, AttributeSubject::Typedef | AttributeSubject::TypeName) {
            effects.ty = self.cx.types_mut().aligned(effects.ty, align);
        }
    }

    /// The function of `cleanup` is called with the address of a variable of the type `ty`.
    fn check_cleanup(
        &mut self,
        attribute: Attribute,
        word: Option<Symbol>,
        ty: Type,
    ) -> Option<DeclId> {
        let at = attribute.location();
        let Some(function) = word
            .and_then(|word| self.scopes.get(word))
            .filter(|&it| matches!(self.cx[it].kind(), DeclKind::Function { .. }))
        else {
            say!(self.cx, AttributeNeeds, at, attribute.name(), "the name of a function");
            return None;
        };
        let (callee, pointer) =
            (self.references().reference(function, at), self.cx.types_mut().pointer_to(ty));
        let address = self.nodes().node(ExprKind::Implied, pointer, at.into(), at);
        self.calls().call(callee, &mut [address], at);
        self.cx.note_use(function, self.cx[self.cx[attribute.arguments()][0]].location());
        Some(function)
    }
}
