//! Declarations whose initializer settles their type or their value: `auto`, `__auto_type` and `constexpr`.

use rucc_ast::{ExprId, ExprKind, Node, Type};
use rucc_compiler::Behaviour;
use rucc_lex::{Location, Symbol};

use super::specifiers::{Specifiers, Words};
use crate::check::checker::Checker;
use crate::token::Kind;

impl Checker<'_> {
    /// Starts the declarator `name`. Until [`Self::end_underspecified`] gets what this returns, no tag may be declared.
    pub(crate) fn start_underspecified(
        &mut self,
        specifiers: &Specifiers,
        name: Option<Symbol>,
        at: Location,
    ) -> bool {
        let is_alone = self.does(Behaviour::UnderspecifiedAlone);
        if specifiers.is_constexpr() && specifiers.storage == Some(Kind::Typedef) {
            say!(self, BadStorage, at, name);
        } else if is_alone && specifiers.words.contains(Words::NEW_TAG) {
            say!(self, TagInUnderspecified, at, specifiers.ty);
        } else if let Some(earlier) = name
            .and_then(|it| self.scopes.get_here(it))
            .filter(|&it| is_alone && !self.tree[it].is_implicit())
        {
            say!(self, Redeclared, at, name);
            self.note_declaration(earlier);
        }
        std::mem::replace(&mut self.surroundings.forbids_tags, is_alone)
    }

    pub(crate) fn end_underspecified(&mut self, outer: bool) {
        self.surroundings.forbids_tags = outer;
    }

    /// Gives `specifiers` the type of the `initializer` of `name`, less so many `pointers`. Returns its value.
    pub(crate) fn infer(
        &mut self,
        specifiers: &mut Specifiers,
        (name, pointers): (Option<Symbol>, usize),
        initializer: ExprId,
    ) -> ExprId {
        let is_standard = specifiers.words.contains(Words::AUTO);
        if self.bit_field_width(initializer).is_some()
            && !(is_standard && self.does(Behaviour::UnderspecifiedAlone))
        {
            say!(
                self,
                MeasuredBitField,
                initializer,
                if is_standard { "auto" } else { "__auto_type" }
            );
        }
        // The name is in scope in its own initializer, and hides this.
        if let Some(hidden) = name.and_then(|it| self.scopes.get(it)).filter(|_| is_standard) {
            let is_use = |node| matches!(node, Node::Expr(it) if self.tree[it].kind() == ExprKind::Name(hidden));
            if self.tree.descendants(initializer).any(is_use) {
                say!(self, InferredFromItself, initializer, name);
            }
        }
        let value = self.usable_value(initializer);
        let inner = (0..pointers).try_fold(self.type_of(value), |ty, _| self.types().pointee(ty));
        if inner.is_none() {
            say!(self, NotPointer, value, "auto *", self.type_of(value));
        }
        specifiers.ty = inner.map_or(Type::INVALID, |it| it.qualified(specifiers.qualifiers));
        value
    }

    /// Refuses a declarator from which `specifiers` can infer no type.
    pub(crate) fn refuse_inference(&mut self, specifiers: &mut Specifiers, at: Location) {
        say!(self, InferredAlone, at);
        specifiers.ty = Type::INVALID;
    }
}
