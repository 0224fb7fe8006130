//! Declares variables, functions and typedefs.

use rucc_ast::{
    ArrayLength, Decl, DeclFlags, DeclId, DeclKind, ExprId, Initializer, Linkage, Qualifiers, Span,
    StorageClass, StringId, Type, TypeKind,
};
use rucc_compiler::AttributeSubject;
use rucc_compiler::Behaviour;
use rucc_lex::{CStandard, Location};

use super::declarator::{Context, Declarator, Derived};
use super::specifiers::{Specifiers, Words};
use crate::check::checker::{Checker, Deferred};
use crate::check::scope::ScopeKind;
use crate::check::types::Class;
use crate::token::Kind;

impl Checker<'_> {
    /// Puts a name in scope, up to its initializer if it `is_initialized`.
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
                say!(self, CannotInitialize, declarator.at, "a parameter");
            }
            return self.parameter(specifiers, declarator, end);
        }
        let faults = self.reporter.faults();
        let derived = self.derive(specifiers, declarator, Context::Ordinary);
        let decl = self.make_declaration(specifiers, declarator, &derived, is_initialized, end);
        if self.reporter.faults() > faults
            && !matches!(self.tree[decl].kind(), DeclKind::Function { .. })
        {
            self.tree[decl].set_type(Type::INVALID);
        }
        self.tree[decl].set_asm_label(label);
        let is_variable = matches!(self.tree[decl].kind(), DeclKind::Variable(_));
        if is_initialized && !is_variable {
            let what = if self.tree[decl].kind() == DeclKind::Typedef {
                "a typedef"
            } else {
                "a function"
            };
            say!(self, CannotInitialize, self.where_read(declarator.at), what);
        }
        let is_alias =
            self.tree[decl].flags() & (DeclFlags::ALIAS | DeclFlags::WEAK) == DeclFlags::ALIAS;
        self.introduce(decl, is_initialized && is_variable);
        if is_alias && let Some(definition) = self.tree.definition(decl) {
            say!(self, Redefined, declarator.at, decl);
            self.note_declaration(definition);
        }
        decl
    }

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
        let subject = match self.class(derived.ty) {
            _ if specifiers.storage == Some(Kind::Typedef) => {
                self.check_not_inline(specifiers, declarator);
                self.stated_alignment(specifiers, derived.ty, Some("a typedef"), declarator.at);
                decl.set_kind(DeclKind::Typedef);
                if self.does(Behaviour::UnsignedBitFields) {
                    decl.flags_mut().set(DeclFlags::SIGNED, self.is_explicitly_signed(specifiers));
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
                self.check_not_inline(specifiers, declarator);
                self.store_variable(&mut decl, specifiers, is_defined);
                match (is_local && decl.linkage() == Linkage::None, decl.has_static_duration()) {
                    (false, _) => AttributeSubject::GlobalVariable,
                    (true, true) => AttributeSubject::StaticLocal,
                    (true, false) => AttributeSubject::LocalVariable,
                }
            }
        };
        if self.types().is_variably_modified(derived.ty)
            && (decl.linkage() != Linkage::None || !is_local)
        {
            say!(self, VariablyModified, declarator.at, declarator.name, derived.ty);
            decl.set_type(Type::INVALID);
        }
        let decl = self.tree.add_decl(decl);
        if !derived.attributes.is_empty() {
            self.attribute_declaration(decl, derived.attributes, subject);
            self.check_linkage_attributes(decl);
        }
        decl
    }

    /// The linkage of a name that is declared `extern`.
    fn inherited_linkage(&self, decl: &Decl) -> Linkage {
        let visible =
            decl.name().and_then(|name| self.scopes.get(name)).map(|it| self.tree[it].linkage());
        visible.filter(|&linkage| linkage != Linkage::None).unwrap_or(Linkage::External)
    }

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
                say!(self, AutoDefinition, at);
                false
            }
            Some(Kind::Auto) => !is_local,
            _ => false,
        };
        if is_bad {
            say!(self, BadStorage, at, decl.name());
        } else if is_nested {
            say!(self, NestedFunction, at);
        }
        self.stated_alignment(specifiers, decl.ty(), Some("a function"), at);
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
            say!(self, InlineMain, at);
            *decl.flags_mut() -= DeclFlags::INLINE;
        }
        let flags = decl.flags_mut();
        flags.set(DeclFlags::IMPLICIT_INT, specifiers.words.contains(Words::DEFAULT_INT));
        flags.set(DeclFlags::EVER_INLINE, flags.contains(DeclFlags::INLINE));
        flags.set(DeclFlags::NEVER_RETURNS, flags.contains(DeclFlags::NORETURN));
    }

    pub(super) fn is_main(&self, decl: &Decl) -> bool {
        self.does(Behaviour::Hosted)
            && decl.name().is_some_and(|name| self.unit.spelling(name) == b"main")
    }

    fn store_variable(&mut self, decl: &mut Decl, specifiers: &Specifiers, is_initialized: bool) {
        let (is_local, at, name, mut ty) =
            (self.scopes.depth() > 0, decl.location(), decl.name(), decl.ty());
        let mut storage = storage_class(specifiers.storage);
        if decl.is_constexpr() {
            if !is_initialized
                || storage == StorageClass::Extern
                || ty.has(Qualifiers::VOLATILE | Qualifiers::ATOMIC | Qualifiers::RESTRICT)
                || self.types().is_variably_modified(ty)
                || self.has_unsteady_member(ty)
                || decl.is_thread_local()
            {
                say!(self, BadConstexpr, at);
            }
            ty = ty.qualified(Qualifiers::CONST);
        }
        match storage {
            StorageClass::Auto if !is_local => {
                say!(self, BadStorage, at, name);
                storage = StorageClass::None;
            }
            StorageClass::Register if !is_local => _ = say!(self, GlobalRegister, at),
            StorageClass::None if is_local && decl.is_thread_local() => {
                _ = say!(self, BadStorage, at, name)
            }
            StorageClass::Extern if is_initialized && is_local => {
                _ = say!(self, CannotInitialize, at, "an 'extern' declaration in a block")
            }
            StorageClass::Extern if is_initialized => {
                say!(self, InitializedExtern, at, name);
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
        if self.class(ty) == Class::Void
            && (linkage != Linkage::External || storage == StorageClass::Register)
            && storage != StorageClass::Extern
        {
            say!(self, VoidObject, at, name);
        } else if ty.has(Qualifiers::ADDRESS_SPACES) && !is_static
            || ty.has(Qualifiers::FLASH)
                && !ty.has(Qualifiers::CONST)
                && storage != StorageClass::Extern
        {
            say!(self, MisplacedSpace, at, name);
        }
        decl.request_align(self.stated_alignment(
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

    /// The type that the initializer of `decl` is for, which is invalid if it can have none.
    pub(crate) fn initialized_type(&mut self, decl: DeclId) -> Type {
        let (ty, at) = (self.tree[decl].ty(), self.tree[decl].location());
        let is_variable = matches!(self.tree[decl].kind(), DeclKind::Variable(_));
        match is_variable
            && (self.is_unsized_array(ty)
                || self.require_complete(ty, "this initialized variable", at))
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
        let node = &mut self.tree[decl];
        node.set_span(Span::new(node.span().first(), end));
        match (node.kind(), initializer) {
            (DeclKind::Parameter, _) => return,
            (DeclKind::Variable(_), Some((initializer, ty))) => {
                node.set_kind(DeclKind::Variable(Some(initializer)));
                let old = node.ty();
                if ty == Type::INVALID
                    && (self.is_unsized_array(old) || !self.types().is_complete(old))
                    || self.is_unsized_array(old)
                {
                    self.tree[decl].set_type(ty);
                }
                self.finish_variable(decl);
            }
            (DeclKind::Variable(_), None) => self.finish_variable(decl),
            _ => {}
        }
        let node = self.tree[decl];
        if self.types().is_variably_modified(node.ty())
            && let Some(body) = self.bodies.last_mut()
        {
            body.open_barrier(self.scopes.depth(), Some(decl));
        }
        self.emit(decl);
    }

    fn finish_variable(&mut self, decl: DeclId) {
        let node = self.tree[decl];
        let (ty, at, is_local) =
            (node.ty(), node.location(), node.flags().contains(DeclFlags::LOCAL));
        match node.storage_class() {
            StorageClass::Extern => return,
            StorageClass::Register
                if !is_local && (node.asm_label().is_none() || node.is_definition()) =>
            {
                say!(self, UnnamedRegister, at);
            }
            StorageClass::Static if is_local => self.note_static_in_inline(decl, at),
            StorageClass::None | StorageClass::Auto if is_local && node.asm_label().is_some() => {
                say!(self, IgnoredAsmName, at, decl);
            }
            _ => {}
        }
        if is_local {
            *self.tree[decl].flags_mut() |= DeclFlags::DEFINITION;
            if !self.require_complete(ty, "this variable", at) {
                self.tree[decl].set_type(Type::INVALID);
            } else if node.has_static_duration() && self.types().has_variable_size(ty) {
                say!(self, VariablyModified, at, decl, ty);
            }
        } else if self.reporter.policy().enables(rucc_lex::Warning::Main)
            && node.linkage() == Linkage::External
            && self.is_main(&node)
        {
            say!(self, OddMain, at);
        } else if !self.types().is_complete(ty)
            && !node.is_definition()
            && self.class(ty) != Class::Void
        {
            if node.storage_class() == StorageClass::Static
                && matches!(self.types().kind(ty), TypeKind::Array(_, ArrayLength::Unknown))
                && self.is_pedantic()
            {
                self.require_complete(ty, "this variable", at);
            }
            self.deferred.push(Deferred::Tentative(decl));
        }
    }

    /// Checks what the first clause of a `for` has declared.
    pub(crate) fn check_loop_declarations(&mut self, at: Location) {
        if !self.is_since(CStandard::C99) {
            say!(self, LoopDeclaration, at);
        }
        let is_wrong = |(_, bound)| match bound {
            crate::check::scope::Bound::Tag(_) => Some(at),
            crate::check::scope::Bound::Ordinary(decl) => {
                let node = &self.tree[decl];
                (!matches!(node.kind(), DeclKind::Variable(_)) && !node.is_implicit()
                    || node.has_static_duration())
                .then_some(node.location())
            }
        };
        let wrong = self.scopes.bound_here().find_map(is_wrong);
        match wrong {
            Some(at) if self.does(Behaviour::LoopsDeclareAnything) => {
                say!(self, LoopDeclaresOthers, at)
            }
            Some(at) => say!(self, LoopNeedsVariables, at),
            None => false,
        };
    }

    pub(crate) fn static_assertion(
        &mut self,
        condition: ExprId,
        message: Option<StringId>,
        span: Span,
    ) {
        let value = self.integer_constant(
            condition,
            "the condition of a static assertion",
            self.tree[condition].span().first(),
        );
        if value.is_some_and(|value| value.is_zero()) {
            let text =
                message.map(|message| format!(": \"{}\"", self.tree[message])).unwrap_or_default();
            say!(self, AssertionFails, (span.first(), condition), text);
        }
        self.emit_unnamed(DeclKind::StaticAssert { condition, message }, span);
    }

    pub(crate) fn emit_unnamed(&mut self, kind: DeclKind, span: Span) {
        let mut decl = Decl::new(kind, None, Type::VOID, span.first());
        decl.set_span(span);
        let decl = self.tree.add_decl(decl);
        self.emit(decl);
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
