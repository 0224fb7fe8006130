//! Names in expressions.

use rucc_ast::{
    Decl, DeclFlags, DeclId, DeclKind, Expr, ExprFlags, ExprId, ExprKind, Linkage, Qualifiers,
    Signature, StorageClass, Type,
};
use rucc_lex::{Location, Symbol};

use super::operand::INTEGER;
use crate::check::checker::{Checker, Deferred};
use crate::check::types::Class;

impl Checker<'_> {
    /// Whether `name` is a typedef's here.
    #[inline]
    pub(crate) fn is_typedef_name(&mut self, name: Symbol) -> bool {
        self.scopes.is_typedef(name).unwrap_or_else(|| self.predeclare_type(name))
    }

    /// Whether nothing is known by `name`.
    pub(crate) fn is_undeclared(&mut self, name: Symbol) -> bool {
        self.scopes.get(name).is_none()
            && self
                .builtin(name, Location::from_bits(0))
                .is_none_or(|it| self.scopes.get(name) != Some(it))
    }

    /// The identifier `name`. `is_called` tells whether a `(` follows it.
    #[inline]
    pub(crate) fn name(&mut self, name: Symbol, at: Location, is_called: bool) -> ExprId {
        match self.scopes.get(name).or_else(|| self.unknown_name(name, at, is_called)) {
            Some(decl) => self.reference(decl, at),
            None => self.invalid(at),
        }
    }

    pub(crate) fn reference(&mut self, decl: DeclId, at: Location) -> ExprId {
        let (node, first) = (self.tree[decl], self.tree.first_declaration(decl));
        if !self.tree[first].flags().contains(DeclFlags::USED) {
            self.first_use(decl, first);
        }
        // Which of some overloaded functions is meant is not known yet.
        if node.flags() & (DeclFlags::DISCOURAGED | DeclFlags::OVERLOADED) == DeclFlags::DISCOURAGED
        {
            self.discourage(decl, at);
        }
        let made = |flags| Expr::new(ExprKind::Name(decl), node.ty(), at.into(), at, flags);
        let made = match node.kind() {
            _ if node.ty() == Type::INVALID => return self.invalid(at),
            DeclKind::Enumerator { value, .. } => {
                made(INTEGER | self.flags(value) & ExprFlags::OVERFLOWED)
                    .with_value_of(&self.tree[value])
            }
            DeclKind::Function { .. } if node.linkage() == Linkage::None => {
                made(ExprFlags::empty())
            }
            DeclKind::Function { .. } => made(ExprFlags::empty()).with_address_of(first),
            _ => {
                let mut flags = ExprFlags::LVALUE;
                flags.set(ExprFlags::IN_REGISTER, node.storage_class() == StorageClass::Register);
                if node.ty().has(Qualifiers::CONST) {
                    flags.set(
                        ExprFlags::KNOWN_CONTENT,
                        node.kind() != DeclKind::Parameter
                            && !node.flags().contains(DeclFlags::WEAK),
                    );
                }
                match node.has_static_duration() && !node.is_thread_local() {
                    true => made(flags).with_address_of(first),
                    false => made(flags),
                }
            }
        };
        if node.linkage() == Linkage::Internal {
            self.note_static_in_inline(decl, at);
        }
        self.tree.add_expr(made)
    }

    fn first_use(&mut self, decl: DeclId, first: DeclId) {
        let is_function = matches!(self.tree[decl].kind(), DeclKind::Function { .. });
        if is_function
            && self.tree[decl].linkage() == Linkage::Internal
            && self.tree.definition(first).is_none()
        {
            if self.surroundings.measured > 0 {
                return;
            }
            self.deferred.push(Deferred::Used(decl));
        }
        *self.tree[first].flags_mut() |= DeclFlags::USED;
    }

    /// An inline definition must not have or use what is private to its unit.
    pub(in crate::check) fn note_static_in_inline(&mut self, decl: DeclId, at: Location) {
        let Some(function) = self.bodies.last().map(|body| body.function) else { return };
        let flags = self.tree[function].flags();
        if flags.contains(DeclFlags::ONLY_INLINE)
            && self.tree[function].linkage() == Linkage::External
            && !(self.tree[decl].ty().has(Qualifiers::CONST)
                && self.class(self.tree[decl].ty()) != Class::Function
                && self.tree[decl].linkage() == Linkage::None)
        {
            self.deferred.push(Deferred::StaticInInline(function, decl, at));
        }
    }

    #[cold]
    fn unknown_name(&mut self, name: Symbol, at: Location, is_called: bool) -> Option<DeclId> {
        let hidden = self.scopes.linked(name).or_else(|| self.builtin(name, at));
        if let Some(builtin) = self.scopes.get(name) {
            return Some(builtin);
        }
        if is_called && !self.excused.contains(&name) {
            return Some(self.declare_implicitly(name, hidden, at));
        }
        if self.is_first_miss(name) {
            say!(self, Undeclared, at, name);
            self.suggest(name, |checker| checker.scopes.visible().collect());
        }
        None
    }

    /// Declares the function of a call that nothing in scope explains. Another block or the compiler may
    /// know it as `hidden`.
    fn declare_implicitly(&mut self, name: Symbol, hidden: Option<DeclId>, at: Location) -> DeclId {
        let mut ty = self.tree.types_mut().function(Signature::new(Type::INT));
        let known = hidden.map(|hidden| self.tree[hidden]);
        if self.known.implicitly_declared.insert(name) {
            say!(self, ImplicitFunction, at, name);
            if known.is_none() {
                self.suggest(name, |checker| {
                    checker
                        .scopes
                        .visible()
                        .filter(|&it| matches!(checker.tree[it].kind(), DeclKind::Function { .. }))
                        .collect()
                });
            }
        }
        match known.zip(hidden) {
            Some((known, _)) if known.is_builtin() && !self.are_compatible(ty, known.ty()) => {
                say!(self, ImplicitBuiltin, at, name, known.ty());
                ty = known.ty();
            }
            Some((known, hidden)) if !self.are_compatible(ty, known.ty()) => {
                say!(self, ImplicitConflict, at, name, ty);
                self.note_declaration(hidden);
            }
            _ => {}
        }
        let mut decl = Decl::new(
            DeclKind::Function { parameters: Default::default(), body: None },
            Some(name),
            ty,
            at,
        );
        *decl.flags_mut() = DeclFlags::IMPLICIT
            | known.map_or(DeclFlags::empty(), |known| known.flags() & DeclFlags::BUILTIN);
        decl.set_storage(StorageClass::Extern, Linkage::External);
        let decl = self.tree.add_decl(decl);
        match hidden {
            Some(hidden) => self.tree.redeclare(hidden, decl),
            None if self.is_in_function() => self.scopes.link(name, decl),
            None => {}
        }
        self.scopes.bind(name, decl, false);
        decl
    }
}
