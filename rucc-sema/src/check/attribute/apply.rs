//! What attributes do to declarations and types.

use rucc_ast::{
    Attribute, DeclFlags, DeclId, DeclKind, ExprId, ExprKind, List, Span, StringId, Type,
};
use rucc_compiler::{
    AttributeFacts, AttributeSubject, AttributeSyntax, AttributeVerdict, SubjectType,
    attribute_facts, has_attribute,
};
use rucc_lex::{Behaviour, Location, Symbol};
use rucc_target::{Arch, BitFieldRules};

use super::convention::CONVENTIONS;
use crate::check::checker::Checker;
use crate::check::types::Class;

/// The greatest alignment that an object file can record.
const MOST_ALIGNED: u64 = 1 << 28;

/// What a list of attributes comes to.
#[derive(Clone, Copy, Debug)]
pub(in crate::check) struct Effects {
    pub(in crate::check) ty: Type,
    pub(in crate::check) flags: DeclFlags,
    /// Of several alignments, a variable or a member takes the greatest, and in gcc a type the last.
    greatest_align: Option<u64>,
    pub(in crate::check) last_align: Option<u64>,
    /// That of an enum.
    pub(in crate::check) mode: Option<Symbol>,
    pub(in crate::check) bit_fields: Option<BitFieldRules>,
    pub(in crate::check) is_transparent: bool,
    pub(in crate::check) wants_designators: bool,
    /// Whether it is even unavailable, and why.
    pub(super) discouraged: Option<(bool, Option<StringId>)>,
}

/// The attributes that system headers spell with underscores.
const COMMON: &str = "access aligned alloc_align alloc_size always_inline artificial cold const deprecated \
    error format format_arg gnu_inline leaf malloc may_alias mode noinline nonnull nonstring noreturn nothrow \
    packed pure returns_nonnull returns_twice section sentinel transparent_union unused used vector_size \
    visibility warn_unused_result warning weak";

impl Checker<'_> {
    /// `__packed__` is `packed`.
    pub(in crate::check) fn bare_spelling(&self, symbol: Symbol) -> &str {
        let word = self.spelling(symbol);
        word.strip_prefix("__").and_then(|word| word.strip_suffix("__")).unwrap_or(word)
    }

    /// The name of the attribute that is spelled `word`, and what gcc does with it.
    pub(crate) fn attribute_named(&mut self, word: Symbol) -> (Symbol, Option<AttributeFacts>) {
        if let Some(&known) = self.known.attributes.get(&word) {
            return known;
        }
        let bare = self.bare_spelling(word).to_owned();
        let known = (
            if bare == self.spelling(word) { word } else { self.unit.intern(bare.as_bytes()) },
            attribute_facts(bare.as_bytes(), self.target(), &self.dialect),
        );
        *self.known.attributes.entry(word).or_insert(known)
    }

    /// Interning a new spelling waits for a preprocessor that is running ahead.
    pub(crate) fn intern_common_attributes(&mut self) {
        COMMON.split(' ').for_each(|name| _ = self.unit.intern(name.as_bytes()));
    }

    /// A bare word among an attribute's arguments.
    pub(crate) fn word(&mut self, word: Symbol, at: Location) -> ExprId {
        self.node(ExprKind::Word(word), Type::VOID, at.into(), at, Default::default())
    }

    /// An expression among an attribute's arguments. A string stays one.
    pub(crate) fn attribute_argument(&mut self, argument: ExprId) -> ExprId {
        if matches!(self.class_of(argument), Class::Array | Class::Function) {
            argument
        } else {
            self.value_of(argument)
        }
    }

    #[inline(always)]
    pub(crate) fn concatenated(
        &mut self,
        first: List<Attribute>,
        second: List<Attribute>,
    ) -> List<Attribute> {
        match (first.is_empty(), second.is_empty()) {
            (true, _) => second,
            (_, true) => first,
            _ => self.copied_together(first, second),
        }
    }

    #[inline(never)]
    fn copied_together(&mut self, one: List<Attribute>, other: List<Attribute>) -> List<Attribute> {
        self.tree.add_attributes([&self.tree[one], &self.tree[other]].concat())
    }

    /// An expression for an alignment. Zero asks for none.
    pub(in crate::check) fn alignment(&mut self, align: ExprId, at: Location) -> Option<u64> {
        let value =
            self.integer_constant(align, "an alignment", at).filter(|value| !value.is_zero())?;
        let bytes = value
            .to_u128()
            .filter(|bytes| bytes.is_power_of_two() && *bytes <= MOST_ALIGNED.into());
        if bytes.is_none() {
            say!(self, BadAlignment, (at, align), value.to_string());
        }
        bytes.map(|bytes| bytes as u64)
    }

    /// Applies those of `list`, which is inside a declarator, that change `ty`. Returns the others too.
    pub(in crate::check) fn apply_to_type(
        &mut self,
        list: List<Attribute>,
        ty: Type,
    ) -> (Type, List<Attribute>) {
        let is_function = self.is_function_or_pointer(ty);
        let changes = |it: &Attribute| {
            let name = self.spelling(it.name());
            matches!(name, "aligned" | "mode") && !self.does(Behaviour::ClangAttributes)
                || matches!(name, "vector_size" | "ptr32" | "ptr64")
                || name.ends_with("vector_type")
                || is_function && CONVENTIONS.contains(&name)
        };
        let (own, rest): (Vec<_>, Vec<_>) = self.tree[list].iter().copied().partition(changes);
        if own.is_empty() {
            return (ty, list);
        }
        let own = self.tree.add_attributes(own);
        (
            self.apply_attributes(own, AttributeSubject::TypeName, ty).ty,
            self.tree.add_attributes(rest),
        )
    }

    fn is_function_or_pointer(&self, ty: Type) -> bool {
        self.class(self.types().pointee(ty).unwrap_or(ty)) == Class::Function
    }

    pub(in crate::check) fn attribute_declaration(
        &mut self,
        decl: DeclId,
        list: List<Attribute>,
        subject: AttributeSubject,
    ) {
        let effects = self.apply_attributes(list, subject, self.tree[decl].ty());
        let node = &mut self.tree[decl];
        node.set_attributes(list);
        node.set_type(effects.ty);
        if subject != AttributeSubject::Typedef {
            node.request_align(effects.greatest_align);
        }
        self.note_effects(decl, &effects);
        if effects.is_transparent {
            self.make_transparent(effects.ty, self.tree[decl].location());
        }
    }

    pub(in crate::check) fn note_effects(&mut self, decl: DeclId, effects: &Effects) {
        *self.tree[decl].flags_mut() |= effects.flags;
        if let Some(reason) = effects.discouraged {
            self.known.discouraged.insert(self.tree.first_declaration(decl), reason);
            self.known.has_discouraged_types |= matches!(
                self.tree[decl].kind(),
                DeclKind::Typedef | DeclKind::Record(_) | DeclKind::Enum(_)
            );
        }
    }

    pub(in crate::check) fn apply_attributes(
        &mut self,
        list: List<Attribute>,
        subject: AttributeSubject,
        ty: Type,
    ) -> Effects {
        let (
            flags,
            greatest_align,
            last_align,
            mode,
            bit_fields,
            is_transparent,
            wants_designators,
            discouraged,
        ) = Default::default();
        let mut effects = Effects {
            ty,
            flags,
            greatest_align,
            last_align,
            mode,
            bit_fields,
            is_transparent,
            wants_designators,
            discouraged,
        };
        for index in 0..list.len() {
            let attribute = self.tree[list][index];
            if effects.ty == Type::INVALID {
            } else if self.does(Behaviour::ClangAttributes) {
                if self.is_heeded_by_clang(attribute, subject) {
                    self.apply(attribute, subject, &mut effects);
                    let (ty, flags) = self.apply_as_clang(attribute, effects.ty);
                    (effects.ty, effects.flags) = (ty, effects.flags | flags);
                }
            } else if self.is_in_place(attribute, subject, effects.ty) {
                self.check_against_signature(attribute, effects.ty, attribute.location());
                self.apply(attribute, subject, &mut effects);
            }
        }
        effects
    }

    /// Whether gcc takes `attribute` here. If not, it says so.
    fn is_in_place(&mut self, attribute: Attribute, subject: AttributeSubject, ty: Type) -> bool {
        let (name, at, count) =
            (attribute.name(), attribute.location(), attribute.arguments().len());
        let mut facts = self.attribute_named(name).1;
        if attribute.is_bracketed()
            && attribute.scope().is_none_or(|scope| self.spelling(scope) != "gnu")
        {
            let is_standard = attribute.scope().is_none()
                && has_attribute(
                    AttributeSyntax::C,
                    None,
                    self.unit.spelling(name),
                    self.target(),
                    &self.dialect,
                ) != 0;
            if is_standard
                && !matches!(self.spelling(name), "deprecated" | "noreturn" | "fallthrough")
            {
                let is_nodiscard = self.spelling(name) == "nodiscard";
                if count > usize::from(is_nodiscard) {
                    say!(
                        self,
                        BuiltinArguments,
                        at,
                        name,
                        count,
                        if count == 1 { "" } else { "s" }
                    );
                } else if is_nodiscard
                    && !matches!(
                        subject,
                        AttributeSubject::Function
                            | AttributeSubject::Struct
                            | AttributeSubject::Union
                            | AttributeSubject::Enum
                    )
                {
                    return !say!(self, AttributeIgnored, at, name);
                }
                return true;
            }
            facts = facts.filter(|_| is_standard);
        }
        let Some(facts) = facts else {
            say!(self, UnknownAttribute, self.where_read(at), name);
            return false;
        };
        if !facts.takes(count) {
            say!(self, BuiltinArguments, at, name, count, if count == 1 { "" } else { "s" });
            return false;
        }
        match facts.on(
            subject,
            if self.is_function_or_pointer(ty) {
                SubjectType::Function
            } else {
                SubjectType::Other
            },
        ) {
            AttributeVerdict::Accepted => return true,
            AttributeVerdict::Ignored => say!(self, AttributeIgnored, self.where_read(at), name),
            AttributeVerdict::Refused => say!(self, AttributeRefused, self.where_read(at), name),
        };
        false
    }

    fn apply(&mut self, attribute: Attribute, subject: AttributeSubject, effects: &mut Effects) {
        let (at, ty) = (attribute.location(), effects.ty);
        let argument = self.tree[attribute.arguments()].first().copied();
        let word = argument.and_then(|it| {
            if let ExprKind::Word(word) = self.tree[it].kind() { Some(word) } else { None }
        });
        match self.unit.spelling(attribute.name()) {
            b"nothrow" | b"leaf" | b"nonnull" | b"always_inline" | b"artificial" => {}
            b"unused" | b"maybe_unused" | b"used" => effects.flags |= DeclFlags::MAY_BE_UNUSED,
            b"nodiscard" => effects.flags |= DeclFlags::NO_DISCARD,
            b"packed" => effects.flags |= DeclFlags::PACKED,
            b"gnu_inline" => effects.flags |= DeclFlags::GNU_INLINE,
            b"const" | b"pure" => effects.flags |= DeclFlags::PURE,
            b"noreturn" | b"_Noreturn" if subject == AttributeSubject::Function => {
                effects.flags |= DeclFlags::NEVER_RETURNS
            }
            b"weak" => effects.flags |= DeclFlags::WEAK,
            b"weakref" => effects.flags |= DeclFlags::WEAK | DeclFlags::ALIAS,
            b"transparent_union" => effects.is_transparent = true,
            b"designated_init" => effects.wants_designators = true,
            b"ms_struct" => _ = effects.bit_fields.get_or_insert(BitFieldRules::Microsoft),
            b"gcc_struct" if self.has_microsoft_types() => {
                _ = say!(self, AttributeRefused, at, attribute.name())
            }
            b"gcc_struct" => {
                let is_arm = matches!(self.target().arch, Arch::Arm | Arch::Aarch64);
                effects.bit_fields.get_or_insert(match self.target().bit_fields {
                    BitFieldRules::Microsoft if is_arm => BitFieldRules::Aapcs,
                    BitFieldRules::Microsoft => BitFieldRules::SystemV,
                    own => own,
                });
            }
            name @ (b"alias" | b"ifunc" | b"section" | b"visibility" | b"tls_model") => {
                effects.flags |= if matches!(name, b"alias" | b"ifunc") {
                    DeclFlags::ALIAS
                } else {
                    DeclFlags::empty()
                };
                self.string_argument(attribute);
            }
            name @ (b"deprecated" | b"unavailable") => {
                effects.flags |= DeclFlags::DISCOURAGED;
                let is_unavailable =
                    name == b"unavailable" || effects.discouraged.is_some_and(|it| it.0);
                effects.discouraged = Some((is_unavailable, self.string_argument(attribute)));
            }
            b"aligned" => {
                let align = argument.map_or(Some(self.target().biggest_alignment.into()), |it| {
                    self.alignment(it, at)
                });
                self.align(align, subject, effects);
            }
            b"copy" => {
                let source = argument
                    .map(|it| self.type_of(it))
                    .map(|it| self.types().pointee(it).unwrap_or(it));
                if source.is_some_and(|it| self.class(it) != Class::Function)
                    && !matches!(subject, AttributeSubject::GlobalVariable)
                {
                    say!(self, UnsupportedAttribute, at, attribute.name());
                }
            }
            b"neon_vector_type" if self.does(Behaviour::ClangVectors) => {}
            b"hardbool" | b"arm_sve_vector_bits" | b"neon_vector_type" => {
                _ = say!(self, UnsupportedAttribute, at, attribute.name())
            }
            b"mode" if subject == AttributeSubject::Enum => effects.mode = word,
            b"mode" if let Some(word) = word => {
                let mode = self.bare_spelling(word).to_owned();
                effects.ty = self.in_mode(ty, &mode).unwrap_or_else(|| {
                    say!(self, BadMode, at, ty, word);
                    Type::INVALID
                });
            }
            b"vector_size" => {
                let size =
                    argument.and_then(|it| self.integer_constant(it, "the size of a vector", at));
                let size =
                    size.map(|size| size.to_u128().and_then(|it| it.try_into().ok()).unwrap_or(0));
                effects.ty = size.map_or(Type::INVALID, |size| self.vectorized(ty, size, at));
            }
            b"altivec" => effects.ty = self.vectorized(ty, 16, at),
            b"cleanup" if subject == AttributeSubject::LocalVariable => {
                effects.flags |= DeclFlags::MAY_BE_UNUSED;
                self.check_cleanup(attribute, word, ty);
            }
            name if CONVENTIONS.iter().any(|it| it.as_bytes() == name) => {
                effects.ty = self.with_convention(attribute, ty)
            }
            _ => {}
        }
    }

    fn align(&mut self, align: Option<u64>, subject: AttributeSubject, effects: &mut Effects) {
        let Some(align) = align else { return };
        effects.greatest_align = effects.greatest_align.max(Some(align));
        let align = effects
            .greatest_align
            .filter(|_| self.does(Behaviour::ClangAttributes))
            .unwrap_or(align);
        effects.last_align = Some(align);
        if matches!(subject, AttributeSubject::Typedef | AttributeSubject::TypeName) {
            effects.ty = self.tree.types_mut().aligned(effects.ty, align);
        }
    }

    fn string_argument(&mut self, attribute: Attribute) -> Option<StringId> {
        let argument = *self.tree[attribute.arguments()].first()?;
        if let ExprKind::String(text) = self.tree[argument].kind() {
            return Some(text);
        }
        say!(self, AttributeNeeds, attribute.location(), attribute.name(), "a string");
        None
    }

    /// The function of `cleanup` is called with the address of a variable of the type `ty`.
    fn check_cleanup(&mut self, attribute: Attribute, word: Option<Symbol>, ty: Type) {
        let at = attribute.location();
        let Some(function) = word
            .and_then(|word| self.scopes.get(word))
            .filter(|&it| matches!(self.tree[it].kind(), DeclKind::Function { .. }))
        else {
            say!(self, AttributeNeeds, at, attribute.name(), "the name of a function");
            return;
        };
        let (callee, pointer) =
            (self.reference(function, at), self.tree.types_mut().pointer_to(ty));
        let address = self.node(ExprKind::Implied, pointer, at.into(), at, Default::default());
        self.call(callee, &mut [address], at);
    }

    /// Checks the attributes of a label, or those before a lone `;`.
    pub(crate) fn check_statement_attributes(
        &mut self,
        list: List<Attribute>,
        is_empty_statement: bool,
    ) {
        for index in
            (0..list.len()).take(if self.does(Behaviour::ClangAttributes) { 0 } else { usize::MAX })
        {
            let attribute = self.tree[list][index];
            let is_known = self.attribute_named(attribute.name()).1.is_some();
            match self.spelling(attribute.name()) {
                "fallthrough" | "assume" if is_empty_statement && is_known => {}
                "musttail" if is_known => {}
                _ if attribute.is_bracketed() => {
                    _ = say!(self, AttributeIgnored, attribute.location(), attribute.name())
                }
                _ => _ = say!(self, DeclaresNothing, attribute.location()),
            }
        }
    }

    /// `__builtin_has_attribute`, for an operand that is an expression or else has the type `ty`.
    pub(crate) fn has_attribute(
        &mut self,
        operand: Option<ExprId>,
        ty: Type,
        wanted: Attribute,
        span: Span,
    ) -> ExprId {
        let named = operand.and_then(|it| match self.tree[it].kind() {
            ExprKind::Name(decl) | ExprKind::Member { field: decl, .. } => Some(decl),
            _ => None,
        });
        let first = named.map(|decl| self.tree.first_declaration(decl));
        let holders =
            [named, first, self.types().typedef(ty).map(|it| it.0), self.tag_declaration(ty)];
        let values = |it: &Attribute| {
            self.tree[it.arguments()].iter().map(|&it| self.tree[it].bits()).collect::<Vec<_>>()
        };
        let mut all =
            holders.into_iter().flatten().flat_map(|decl| &self.tree[self.tree[decl].attributes()]);
        if values(&wanted).contains(&None) {
            say!(self, UnsupportedAttribute, wanted.location(), wanted.name());
            return self.invalid(span);
        }
        let has = all.any(|it| {
            it.name() == wanted.name()
                && (wanted.arguments().is_empty() || values(it) == values(&wanted))
        });
        self.integer_node(ExprKind::Implied, Type::BOOL, span, has.into())
    }
}
