//! Declarations whose initializer settles their type or their value: `auto`, `__auto_type` and `constexpr`.

use rucc_ast::{ExprId, ExprKind, Node, Type};
use rucc_compiler::Behaviour;
use rucc_lex::{Location, Symbol};

use super::declare::Declarations;
use super::specifiers::{Specifiers, Words};
use crate::token::Kind;

impl Declarations<'_, '_> {
    /// Checks the declarator `name`, before its initializer. C23 6.7.1.
    pub(crate) fn start_underspecified(
        &mut self,
        specifiers: &Specifiers,
        name: Option<Symbol>,
        at: Location,
    ) {
        let is_alone = self.cx.does(Behaviour::UnderspecifiedAlone);
        if specifiers.is_constexpr() && specifiers.storage == Some(Kind::Typedef) {
            say!(self.cx, BadStorage, at, name);
        } else if is_alone && specifiers.words.contains(Words::NEW_TAG) {
            say!(self.cx, TagInUnderspecified, at, specifiers.ty);
        } else if let Some(earlier) = name
            .and_then(|it| self.scopes.get_here(it))
            .filter(|&it| is_alone && !self.cx[it].is_implicit())
        {
            say!(self.cx, Redeclared, at, name);
            self.cx.note_declaration(earlier);
        }
    }

    /// Gives `specifiers` the type of the `initializer` of `name`, less so many `pointers`. Returns its value.
    /// C23 6.7.10.
    pub(crate) fn infer(
        &mut self,
        specifiers: &mut Specifiers,
        (name, pointers): (Option<Symbol>, usize),
        initializer: ExprId,
    ) -> ExprId {
        let is_standard = specifiers.words.contains(Words::AUTO);
        if self.values().bit_field_width(initializer).is_some()
            && !(is_standard && self.cx.does(Behaviour::UnderspecifiedAlone))
        {
            say!(
                self.cx,
                MeasuredBitField,
                initializer,
                if is_standard { "auto" } else { "__auto_type" }
            );
        }
        // The name is in scope in its own initializer, and hides this.
        if let Some(hidden) = name.and_then(|it| self.scopes.get(it)).filter(|_| is_standard) {
            let is_use = |node| matches!(node, Node::Expr(it) if self.cx[it].kind() == ExprKind::Name(hidden));
            if self.cx.tree().descendants(initializer).any(is_use) {
                say!(self.cx, InferredFromItself, initializer, name);
            }
        }
        let value = self.operands().usable_value(initializer);
        let inner =
            (0..pointers).try_fold(self.cx.type_of(value), |ty, _| self.cx.types().pointee(ty));
        if inner.is_none() {
            say!(self.cx, NotPointer, value, "auto *", self.cx.type_of(value));
        }
        specifiers.ty = inner.map_or(Type::INVALID, |it| it.qualified(specifiers.qualifiers.all));
        value
    }

    /// Refuses a declarator from which `specifiers` can infer no type.
    pub(crate) fn refuse_inference(&mut self, specifiers: &mut Specifiers, at: Location) {
        say!(self.cx, InferredAlone, at);
        specifiers.ty = Type::INVALID;
    }
}
