//! Uses of what is deprecated or unavailable.

use rucc_ast::{Attribute, DeclFlags, DeclId, List, Type};
use rucc_compiler::Behaviour;
use rucc_lex::Location;

use super::apply::Effects;
use crate::check::body::Body;
use crate::check::checker::Checker;
use crate::report::Audience;

impl Checker<'_> {
    /// Reports the typedef or tag in `specifiers` if it is deprecated, unless `attributes` say the same.
    pub(in crate::check) fn discourage_type(
        &mut self,
        ty: Type,
        is_tag: bool,
        attributes: List<Attribute>,
        at: Location,
    ) {
        // To clang it may be part of a declaration that turns out to be unavailable itself.
        if self.does(Behaviour::DeprecatedMayUseDeprecated)
            && self.reporter.audience() != Audience::Evaluation
            && !self.is_in_function()
        {
            return;
        }
        let decl = if is_tag {
            self.types().tag_declaration(ty)
        } else {
            self.types().typedef(ty).map(|it| it.0)
        };
        if let Some(decl) =
            decl.filter(|&it| self.tree[it].flags().contains(DeclFlags::DISCOURAGED))
            && !self.tree[attributes]
                .iter()
                .any(|it| matches!(self.spelling(it.name()), "deprecated" | "unavailable"))
        {
            self.discourage(decl, self.where_read(at));
        }
    }

    /// Reports a use of `decl`, which is deprecated or unavailable.
    #[cold]
    pub(in crate::check) fn discourage(&mut self, decl: DeclId, at: Location) {
        let Some(&(is_unavailable, reason)) =
            self.known.discouraged.get(&self.tree.first_declaration(decl))
        else {
            return;
        };
        let is_within =
            |body: &Body| self.tree[body.function].flags().contains(DeclFlags::DISCOURAGED);
        if self.does(Behaviour::DeprecatedMayUseDeprecated) && self.bodies.iter().any(is_within) {
            return;
        }
        let reason = reason.map(|text| format!(": {}", self.tree[text])).unwrap_or_default();
        match is_unavailable {
            true => say!(self, Unavailable, at, decl, reason),
            false => say!(self, Deprecated, at, decl, reason),
        };
        self.note_declaration(decl);
    }

    /// Makes `enumerator` unavailable, if the `effects` on its enum are that.
    pub(in crate::check) fn pass_on_unavailability(
        &mut self,
        enumerator: DeclId,
        effects: &Effects,
    ) {
        if let Some(reason @ (true, _)) = effects.discouraged {
            *self.tree[enumerator].flags_mut() |= DeclFlags::DISCOURAGED;
            self.known.discouraged.insert(enumerator, reason);
        }
    }

    /// Whether the compiler refuses every use of `decl`.
    pub(crate) fn is_barred(&self, decl: DeclId) -> bool {
        self.known.discouraged.get(&decl).is_some_and(|it| it.0)
    }
}
