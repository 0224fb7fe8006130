//! Declares variables, functions and typedefs.

use rucc_ast::{
    ArrayLength, Decl, DeclFlags, DeclId, DeclKind, ExprId, Initializer, Linkage, Qualifiers, Span,
    StorageClass, StringId, Type, TypeKind,
};
use rucc_compiler::{AttributeSubject, Behaviour};
use rucc_lex::{CStandard, Location};

use super::declarator::{Declarator, Declarators, Derived, Prototypes, Role};
use super::specifiers::{Specifiers, Words};
use crate::check::attribute::{Attributes, KnownAttributes};
use crate::check::builtin::Builtins;
use crate::check::context::Context;
use crate::check::derived::DerivedTypes;
use crate::check::expression::{Names, Nodes, Operands, References, Values};
use crate::check::pragma::PragmaState;
use crate::check::scope::{Bound, Deferred, Entities, ScopeKind, Scopes};
use crate::check::statement::{Blocks, Bodies};
use crate::check::types::Class;
use crate::token::Kind;

/// Declares and defines variables, functions and typedefs.
pub(crate) struct Declarations<'r, 'a> {
    pub(super) cx: &'r mut Context<'a>,
    pub(super) prototypes: &'r mut Prototypes,
    pub(super) known: &'r mut KnownAttributes,
    pub(super) scopes: &'r mut Scopes,
    pub(super) entities: &'r mut Entities,
    pub(super) builtins: &'r mut Builtins,
    pub(super) pragmas: &'r PragmaState,
    pub(super) bodies: &'r mut Bodies,
}

impl<'r, 'a> Declarations<'r, 'a> {
    #[inline]
    pub(in crate::check) fn new(
        declarators: Declarators<'r, 'a>,
        pragmas: &'r PragmaState,
        bodies: &'r mut Bodies,
    ) -> Self {
        let Declarators { cx, prototypes, known, scopes, entities, builtins } = declarators;
        Self { cx, prototypes, known, scopes, entities, builtins, pragmas, bodies }
    }

    #[inline]
    pub(super) fn values(&self) -> Values<'_, 'a> {
        Values::new(self.cx)
    }

    #[inline]
    pub(super) fn nodes(&mut self) -> Nodes<'_, 'a> {
        Nodes::new(self.cx)
    }

    #[inline]
    pub(super) fn operands(&mut self) -> Operands<'_, 'a> {
        Operands::new(self.cx)
    }

    #[inline]
    pub(super) fn derived_types(&mut self) -> DerivedTypes<'_, 'a> {
        DerivedTypes::new(self.cx)
    }

    #[inline]
    pub(super) fn references(&mut self) -> References<'_, 'a> {
        References::new(self.cx, self.entities)
    }

    #[inline]
    pub(super) fn names(&mut self) -> Names<'_, 'a> {
        Names::new(self.cx, self.scopes, self.entities, self.builtins)
    }

    #[inline]
    pub(super) fn attributes(&mut self) -> Attributes<'_, 'a> {
        Attributes::new(self.cx, self.known, self.scopes, self.entities, self.builtins)
    }

    #[inline]
    pub(super) fn blocks(&mut self) -> Blocks<'_, 'a> {
        Blocks::new(self.cx, self.bodies)
    }

    #[inline]
    pub(super) fn declarators(&mut self) -> Declarators<'_, 'a> {
        Declarators::new(
            self.cx,
            self.prototypes,
            self.known,
            self.scopes,
            self.entities,
            self.builtins,
        )
    }

    /// Puts a name in scope, up to its initializer if it `is_initialized`. C23 6.7.1.
    pub(crate) fn declare(
        &mut self,
        specifiers: &Specifiers,
        declarator: &Declarator<'_>,
        label: Option<StringId>,
        is_initialized: bool,
        end: Location,
    ) -> DeclId {
        if self.scopes.kind() == ScopeKind::Parameters {
            if is_initialized {
                say!(self.cx, CannotInitialize, declarator.at, "a parameter");
            }
            return self.declarators().parameter(specifiers, declarator, end);
        }
        let faults = self.cx.reporter().faults();
        let derived = self.declarators().derive(specifiers, declarator, Role::Ordinary);
        let decl = self.make_declaration(specifiers, declarator, &derived, is_initialized, end);
        if self.cx.reporter().faults() > faults
            && !matches!(self.cx[decl].kind(), DeclKind::Function { .. })
        {
            self.cx[decl].set_type(Type::INVALID);
        }
        self.cx[decl].set_asm_label(label);
        let is_variable = matches!(self.cx[decl].kind(), DeclKind::Variable(_));
        if is_initialized && !is_variable {
            let what =
                if self.cx[decl].kind() == DeclKind::Typedef { "a typedef" } else { "a function" };
            say!(self.cx, CannotInitialize, self.cx.where_read(declarator.at), what);
        }
        let is_alias =
            self.cx[decl].flags() & (DeclFlags::ALIAS | DeclFlags::WEAK) == DeclFlags::ALIAS;
        self.introduce(decl, is_initialized && is_variable);
        if is_alias && let Some(definition) = self.cx.tree().definition(decl) {
            say!(self.cx, Redefined, declarator.at, decl);
            self.cx.note_declaration(definition);
        }
        decl
    }

    /// The node of a declaration, which is in no scope yet. C23 6.7.1, 6.7.7.3.
    pub(super) fn make_declaration(
        &mut self,
        specifiers: &Specifiers,
        declarator: &Declarator<'_>,
        derived: &Derived,
        is_defined: bool,
        end: Location,
    ) -> DeclId {
        let is_local = self.scopes.depth() > 0;
        let mut decl =
            Decl::new(DeclKind::Variable(None), declarator.name, derived.ty, declarator.at);
        decl.set_span(Span::new(specifiers.start, end));
        *decl.flags_mut() =
            specifiers.flags | if is_local { DeclFlags::LOCAL } else { DeclFlags::empty() };
        let subject = match self.cx.class(derived.ty) {
            _ if specifiers.storage == Some(Kind::Typedef) => {
                self.declarators().check_not_inline(specifiers, declarator);
                self.declarators().stated_alignment(
                    specifiers,
                    derived.ty,
                    Some("a typedef"),
                    declarator.at,
                );
                decl.set_kind(DeclKind::Typedef);
                if self.cx.does(Behaviour::UnsignedBitFields) {
                    decl.flags_mut()
                        .set(DeclFlags::SIGNED, specifiers.spell_signed(self.cx.tree()));
                }
                AttributeSubject::Typedef
            }
            Class::Function => {
                let parameters = derived
                    .parameters
                    .filter(|it| it.types.is_some() || is_defined)
                    .map(|it| it.declarations);
                decl.set_kind(DeclKind::Function {
                    parameters: parameters.unwrap_or_default(),
                    body: None,
                });
                self.store_function(&mut decl, specifiers, is_defined);
                AttributeSubject::Function
            }
            _ => {
                self.declarators().check_not_inline(specifiers, declarator);
                self.store_variable(&mut decl, specifiers, is_defined);
                match (is_local && decl.linkage() == Linkage::None, decl.has_static_duration()) {
                    (false, _) => AttributeSubject::GlobalVariable,
                    (true, true) => AttributeSubject::StaticLocal,
                    (true, false) => AttributeSubject::LocalVariable,
                }
            }
        };
        if self.cx.types().is_variably_modified(derived.ty)
            && (decl.linkage() != Linkage::None || !is_local)
        {
            say!(self.cx, VariablyModified, declarator.at, declarator.name, derived.ty);
            decl.set_type(Type::INVALID);
        }
        let decl = self.cx.tree_mut().add_decl(decl);
        if !derived.attributes.is_empty() {
            self.attributes().attribute_declaration(decl, derived.attributes, subject);
            self.attributes().check_linkage_attributes(decl);
        }
        decl
    }

    /// The linkage of a name that is declared `extern`. C23 6.2.2.
    fn inherited_linkage(&self, decl: &Decl) -> Linkage {
        let visible =
            decl.name().and_then(|name| self.scopes.get(name)).map(|it| self.cx[it].linkage());
        visible.filter(|&linkage| linkage != Linkage::None).unwrap_or(Linkage::External)
    }

    /// Gives a function its storage class and its linkage. C23 6.7.2, 6.7.5.
    fn store_function(&mut self, decl: &mut Decl, specifiers: &Specifiers, is_defined: bool) {
        let (is_local, at) = (self.scopes.depth() > 0, decl.location());
        let is_nested = is_local && (is_defined || specifiers.storage == Some(Kind::Auto));
        let is_bad = match specifiers.storage {
            _ if specifiers.flags.intersects(DeclFlags::THREAD_LOCAL | DeclFlags::CONSTEXPR) => {
                true
            }
            Some(Kind::Register) => true,
            Some(Kind::Static) => is_local,
            Some(Kind::Extern) => is_nested,
            Some(Kind::Auto) if !is_local && is_defined => {
                say!(self.cx, AutoDefinition, at);
                false
            }
            Some(Kind::Auto) => !is_local,
            _ => false,
        };
        if is_bad {
            say!(self.cx, BadStorage, at, decl.name());
        } else if is_nested {
            say!(self.cx, NestedFunction, at);
        }
        self.declarators().stated_alignment(specifiers, decl.ty(), Some("a function"), at);
        let storage = storage_class(specifiers.storage);
        let linkage = match storage {
            _ if is_nested => Linkage::None,
            StorageClass::Static if !is_local => Linkage::Internal,
            _ => self.inherited_linkage(decl),
        };
        decl.set_storage(storage, linkage);
        let is_special = specifiers.flags.intersects(DeclFlags::INLINE | DeclFlags::NORETURN)
            && self.is_main(decl);
        if is_special {
            say!(self.cx, InlineMain, at);
            *decl.flags_mut() -= DeclFlags::INLINE;
        }
        let flags = decl.flags_mut();
        flags.set(DeclFlags::IMPLICIT_INT, specifiers.words.contains(Words::DEFAULT_INT));
        flags.set(DeclFlags::EVER_INLINE, flags.contains(DeclFlags::INLINE));
        flags.set(DeclFlags::NEVER_RETURNS, flags.contains(DeclFlags::NORETURN));
    }

    pub(super) fn is_main(&self, decl: &Decl) -> bool {
        self.cx.does(Behaviour::Hosted)
            && decl.name().is_some_and(|name| self.cx.unit().spelling(name) == b"main")
    }

    /// Gives a variable its storage class, its linkage and its duration. C23 6.7.2, 6.2.2.
    fn store_variable(&mut self, decl: &mut Decl, specifiers: &Specifiers, is_initialized: bool) {
        let (is_local, at, name, mut ty) =
            (self.scopes.depth() > 0, decl.location(), decl.name(), decl.ty());
        let mut storage = storage_class(specifiers.storage);
        if decl.is_constexpr() {
            if !is_initialized
                || storage == StorageClass::Extern
                || ty.has(Qualifiers::VOLATILE | Qualifiers::ATOMIC | Qualifiers::RESTRICT)
                || self.cx.types().is_variably_modified(ty)
                || self.cx.rules().has_unsteady_member(ty)
                || decl.is_thread_local()
            {
                say!(self.cx, BadConstexpr, at);
            }
            ty = ty.qualified(Qualifiers::CONST);
        }
        match storage {
            StorageClass::Auto if !is_local => {
                say!(self.cx, BadStorage, at, name);
                storage = StorageClass::None;
            }
            StorageClass::Register if !is_local => _ = say!(self.cx, GlobalRegister, at),
            StorageClass::None if is_local && decl.is_thread_local() => {
                _ = say!(self.cx, BadStorage, at, name)
            }
            StorageClass::Extern if is_initialized && is_local => {
                _ = say!(self.cx, CannotInitialize, at, "an 'extern' declaration in a block")
            }
            StorageClass::Extern if is_initialized => {
                say!(self.cx, InitializedExtern, at, name);
            }
            _ => {}
        }
        let linkage = match storage {
            StorageClass::Extern => self.inherited_linkage(decl),
            _ if is_local => Linkage::None,
            StorageClass::Static => Linkage::Internal,
            _ if decl.is_constexpr() => Linkage::Internal,
            _ => Linkage::External,
        };
        let is_static = linkage != Linkage::None || storage == StorageClass::Static;
        if self.cx.class(ty) == Class::Void
            && (linkage != Linkage::External || storage == StorageClass::Register)
            && storage != StorageClass::Extern
        {
            say!(self.cx, VoidObject, at, name);
        } else if ty.has(Qualifiers::ADDRESS_SPACES) && !is_static
            || ty.has(Qualifiers::FLASH)
                && !ty.has(Qualifiers::CONST)
                && storage != StorageClass::Extern
        {
            say!(self.cx, MisplacedSpace, at, name);
        }
        decl.request_align(self.declarators().stated_alignment(
            specifiers,
            ty,
            (storage == StorageClass::Register).then_some("a register variable"),
            at,
        ));
        decl.set_type(ty);
        decl.set_storage(storage, linkage);
        let flags = decl.flags_mut();
        *flags -= DeclFlags::INLINE | DeclFlags::NORETURN;
        flags.set(DeclFlags::STATIC_DURATION, is_static);
        flags.set(
            DeclFlags::TENTATIVE,
            !is_local && storage != StorageClass::Extern && !is_initialized,
        );
    }

    /// The type that the initializer of `decl` is for, which is invalid if it can have none. C23 6.7.11.
    pub(crate) fn initialized_type(&mut self, decl: DeclId) -> Type {
        let (ty, at) = (self.cx[decl].ty(), self.cx[decl].location());
        let is_variable = matches!(self.cx[decl].kind(), DeclKind::Variable(_));
        match is_variable
            && (self.cx.rules().is_unsized_array(ty)
                || self.cx.require_complete(ty, "this initialized variable", at))
        {
            true => ty,
            false => Type::INVALID,
        }
    }

    /// Ends the declaration `decl` at `end`. Its `initializer` comes with the type that it completes.
    pub(crate) fn finish_declaration(
        &mut self,
        decl: DeclId,
        initializer: Option<(Initializer, Type)>,
        end: Location,
    ) {
        let node = &mut self.cx[decl];
        node.set_span(Span::new(node.span().first(), end));
        match (node.kind(), initializer) {
            (DeclKind::Parameter, _) => return,
            (DeclKind::Variable(_), Some((initializer, ty))) => {
                node.set_kind(DeclKind::Variable(Some(initializer)));
                let old = node.ty();
                if ty == Type::INVALID
                    && (self.cx.rules().is_unsized_array(old) || !self.cx.types().is_complete(old))
                    || self.cx.rules().is_unsized_array(old)
                {
                    self.cx[decl].set_type(ty);
                }
                self.finish_variable(decl);
            }
            (DeclKind::Variable(_), None) => self.finish_variable(decl),
            _ => {}
        }
        let node = self.cx[decl];
        if self.cx.types().is_variably_modified(node.ty()) {
            self.bodies.open_barrier(self.scopes.depth(), Some(decl));
        }
        self.blocks().emit(decl);
    }

    /// A variable that is defined must be complete, now or by the end of the unit. C23 6.7.1, 6.9.3.
    fn finish_variable(&mut self, decl: DeclId) {
        let node = self.cx[decl];
        let (ty, at, is_local) =
            (node.ty(), node.location(), node.flags().contains(DeclFlags::LOCAL));
        match node.storage_class() {
            StorageClass::Extern => return,
            StorageClass::Register
                if !is_local && (node.asm_label().is_none() || node.is_definition()) =>
            {
                say!(self.cx, UnnamedRegister, at);
            }
            StorageClass::Static if is_local => self.references().note_static_in_inline(decl, at),
            StorageClass::None | StorageClass::Auto if is_local && node.asm_label().is_some() => {
                say!(self.cx, IgnoredAsmName, at, decl);
            }
            _ => {}
        }
        if is_local {
            *self.cx[decl].flags_mut() |= DeclFlags::DEFINITION;
            if !self.cx.require_complete(ty, "this variable", at) {
                self.cx[decl].set_type(Type::INVALID);
            } else if node.has_static_duration() && self.cx.types().has_variable_size(ty) {
                say!(self.cx, VariablyModified, at, decl, ty);
            }
        } else if self.cx.policy().enables(rucc_lex::Warning::Main)
            && node.linkage() == Linkage::External
            && self.is_main(&node)
        {
            say!(self.cx, OddMain, at);
        } else if !self.cx.types().is_complete(ty)
            && !node.is_definition()
            && self.cx.class(ty) != Class::Void
        {
            if node.storage_class() == StorageClass::Static
                && matches!(self.cx.types().kind(ty), TypeKind::Array(_, ArrayLength::Unknown))
                && self.cx.is_pedantic()
            {
                self.cx.require_complete(ty, "this variable", at);
            }
            self.entities.defer(Deferred::Tentative(decl));
        }
    }

    /// Checks what the first clause of a `for` has declared. C23 6.8.6.1.
    pub(crate) fn check_loop_declarations(&mut self, at: Location) {
        if !self.cx.is_since(CStandard::C99) {
            say!(self.cx, LoopDeclaration, at);
        }
        let is_wrong = |(_, bound)| match bound {
            Bound::Tag(_) => Some(at),
            Bound::Ordinary(decl) => {
                let node = &self.cx[decl];
                (!matches!(node.kind(), DeclKind::Variable(_)) && !node.is_implicit()
                    || node.has_static_duration())
                .then_some(node.location())
            }
        };
        let wrong = self.scopes.bound_here().find_map(is_wrong);
        match wrong {
            Some(at) if self.cx.does(Behaviour::LoopsDeclareAnything) => {
                say!(self.cx, LoopDeclaresOthers, at)
            }
            Some(at) => say!(self.cx, LoopNeedsVariables, at),
            None => false,
        };
    }

    /// `static_assert`. C23 6.7.12.
    pub(crate) fn static_assertion(
        &mut self,
        condition: ExprId,
        message: Option<StringId>,
        span: Span,
    ) {
        let at = self.cx[condition].span().first();
        let value =
            self.operands().integer_constant(condition, "the condition of a static assertion", at);
        if value.is_some_and(|value| value.is_zero()) {
            let text =
                message.map(|message| format!(": \"{}\"", self.cx[message])).unwrap_or_default();
            say!(self.cx, AssertionFails, (span.first(), condition), text);
        }
        self.blocks().emit_unnamed(DeclKind::StaticAssert { condition, message }, span);
    }
}

fn storage_class(word: Option<Kind>) -> StorageClass {
    match word {
        Some(Kind::Extern) => StorageClass::Extern,
        Some(Kind::Static) => StorageClass::Static,
        Some(Kind::Auto) => StorageClass::Auto,
        Some(Kind::Register) => StorageClass::Register,
        _ => StorageClass::None,
    }
}
