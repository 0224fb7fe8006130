//! Names in expressions, and the functions that a call declares.

use rucc_ast::{Decl, DeclFlags, DeclId, DeclKind, ExprId, Linkage, Signature, StorageClass, Type};
use rucc_lex::{Location, Symbol};

use super::room::Names;

impl Names<'_, '_> {
    /// Whether nothing is known by `name`.
    pub(crate) fn is_undeclared(&mut self, name: Symbol) -> bool {
        self.scopes.get(name).is_none()
            && self
                .builtin(name, Location::from_bits(0))
                .is_none_or(|it| self.scopes.get(name) != Some(it))
    }

    /// The identifier `name`. `is_called` tells whether a `(` follows it. C23 6.5.2.
    #[inline]
    pub(crate) fn name(&mut self, name: Symbol, at: Location, is_called: bool) -> ExprId {
        self.cx.check_spelling(name, at);
        match self.scopes.get(name).or_else(|| self.unknown_name(name, at, is_called)) {
            Some(decl) => {
                self.cx.note_use(decl, at);
                self.references().reference(decl, at)
            }
            None => self.nodes().invalid(at),
        }
    }

    #[cold]
    fn unknown_name(&mut self, name: Symbol, at: Location, is_called: bool) -> Option<DeclId> {
        let hidden = self.scopes.linked(name).or_else(|| self.builtin(name, at));
        if let Some(builtin) = self.scopes.get(name) {
            return Some(builtin);
        }
        if is_called && !self.scopes.is_excused(name) {
            return Some(self.declare_implicitly(name, hidden, at));
        }
        if self.scopes.is_first_miss(name, self.cx.reporter().audience()) {
            say!(self.cx, Undeclared, at, name);
            if !self.cx.suggest_header(name, at) {
                self.cx.suggest((name, at), |_| self.scopes.visible().collect());
            }
        }
        None
    }

    /// Declares the function of a call that nothing in scope explains. Another block or the compiler may
    /// know it as `hidden`.
    fn declare_implicitly(&mut self, name: Symbol, hidden: Option<DeclId>, at: Location) -> DeclId {
        let mut ty = self.cx.types_mut().function(Signature::new(Type::INT));
        let known = hidden.map(|hidden| self.cx[hidden]);
        if self.scopes.is_first_implicit(name) {
            say!(self.cx, ImplicitFunction, at, name);
            if !self.cx.suggest_header(name, at) && known.is_none() {
                self.cx.suggest((name, at), |cx| {
                    self.scopes
                        .visible()
                        .filter(|&it| matches!(cx[it].kind(), DeclKind::Function { .. }))
                        .collect()
                });
            }
        }
        match known.zip(hidden) {
            Some((known, _))
                if known.is_builtin() && !self.cx.rules().are_compatible(ty, known.ty()) =>
            {
                say!(self.cx, ImplicitBuiltin, at, name, known.ty());
                ty = known.ty();
            }
            Some((known, hidden)) if !self.cx.rules().are_compatible(ty, known.ty()) => {
                say!(self.cx, ImplicitConflict, at, name, ty);
                self.cx.note_declaration(hidden);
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
            | known.map_or(DeclFlags::empty(), |known| {
                known.flags() & (DeclFlags::BUILTIN | DeclFlags::NEVER_RETURNS)
            });
        decl.set_storage(StorageClass::Extern, Linkage::External);
        let decl = self.cx.tree_mut().add_decl(decl);
        match hidden {
            Some(hidden) => self.cx.tree_mut().redeclare(hidden, decl),
            None if self.cx.is_in_function() => self.scopes.link(name, decl),
            None => {}
        }
        self.scopes.bind(name, decl, false);
        decl
    }
}
