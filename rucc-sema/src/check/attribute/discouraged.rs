//! Uses of what is deprecated or unavailable.

use rucc_ast::{Attribute, DeclFlags, DeclId, List, Type};
use rucc_compiler::Behaviour;
use rucc_lex::Location;

use super::apply::Effects;
use super::room::Attributes;
use crate::check::scope::Discouraged;
use crate::report::Audience;

impl Attributes<'_, '_> {
    /// Reports the typedef or tag in `specifiers` if it is deprecated, unless `attributes` say the same.
    pub(in crate::check) fn discourage_type(
        &mut self,
        ty: Type,
        is_tag: bool,
        attributes: List<Attribute>,
        at: Location,
    ) {
        // To clang it may be part of a declaration that turns out to be unavailable itself.
        if self.cx.does(Behaviour::DeprecatedMayUseDeprecated)
            && self.cx.reporter().audience() != Audience::Evaluation
            && !self.cx.is_in_function()
        {
            return;
        }
        let decl = if is_tag {
            self.cx.types().tag_declaration(ty)
        } else {
            self.cx.types().typedef(ty).map(|it| it.0)
        };
        if let Some(decl) = decl.filter(|&it| self.cx[it].flags().contains(DeclFlags::DISCOURAGED))
            && !self.cx[attributes]
                .iter()
                .any(|it| matches!(self.cx.spelling(it.name()), "deprecated" | "unavailable"))
        {
            let at = self.cx.where_read(at);
            self.references().discourage(decl, at);
        }
    }

    /// Makes `enumerator` unavailable, if the `effects` on its enum are that.
    pub(in crate::check) fn pass_on_unavailability(
        &mut self,
        enumerator: DeclId,
        effects: &Effects,
    ) {
        if let Some(reason @ Discouraged::Unavailable(_)) = effects.discouraged {
            *self.cx[enumerator].flags_mut() |= DeclFlags::DISCOURAGED;
            self.entities.discourage(enumerator, reason, false);
        }
    }
}
