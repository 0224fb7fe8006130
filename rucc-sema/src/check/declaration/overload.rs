//! Declares the functions that clang's `overloadable` lets share a name.

use rucc_ast::{DeclFlags, DeclId, DeclKind, Signature, Type};
use rucc_lex::Symbol;

use super::declare::Declarations;

impl Declarations<'_, '_> {
    /// Whether the function `decl` is overloaded, or joins others that are.
    pub(super) fn is_overload(&self, decl: DeclId, name: Symbol) -> bool {
        let node = &self.cx[decl];
        (node.flags().contains(DeclFlags::OVERLOADED)
            || !self.entities.overloads().is_empty()
                && !self.entities.overloads().named(name).is_empty())
            && matches!(node.kind(), DeclKind::Function { .. })
    }

    /// Adds `decl` to the functions of its name. Returns the one that it declares again.
    #[cold]
    pub(super) fn add_overload(&mut self, decl: DeclId, name: Symbol) -> Option<DeclId> {
        // One function of a name may lack the attribute, and it may have come first.
        let is_plain = |&it: &DeclId| {
            let node = &self.cx[it];
            matches!(node.kind(), DeclKind::Function { .. })
                && !node.is_implicit()
                && !node.flags().contains(DeclFlags::OVERLOADED)
        };
        if let Some(plain) = self.scopes.get(name).filter(is_plain) {
            self.add_one_overload(plain, name);
        }
        self.add_one_overload(decl, name)
    }

    fn add_one_overload(&mut self, decl: DeclId, name: Symbol) -> Option<DeclId> {
        *self.cx[decl].flags_mut() |= DeclFlags::OVERLOADED;
        let signature = *self.cx.types().signature(self.cx[decl].ty())?;
        let has_condition = |holder: &DeclId| {
            self.cx[self.cx[*holder].attributes()].iter().any(|it| {
                matches!(
                    self.cx.spelling(it.name()),
                    "enable_if" | "pass_object_size" | "pass_dynamic_object_size"
                )
            })
        };
        let is_conditional = has_condition(&decl)
            || self.cx[signature.parameter_declarations()].iter().any(has_condition);
        let parameters = Signature::new(Type::VOID).with_prototype(
            signature.parameters(),
            Default::default(),
            signature.is_variadic(),
        );
        let parameters = self.cx.types_mut().function(parameters);
        let is_lost = self.cx[signature.parameters()].contains(&Type::INVALID);
        let parameters =
            (!is_conditional && !is_lost).then(|| self.cx.types().canonical(parameters));
        self.entities.overloads_mut().add(name, decl, parameters)
    }
}
