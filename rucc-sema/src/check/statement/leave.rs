//! What is checked when a scope or a body ends.

use rucc_ast::{DeclFlags, DeclId, DeclKind, Linkage, Type};
use rucc_compiler::Behaviour;
use rucc_lex::Warning;

use super::room::Statements;
use crate::check::scope::Bound;

impl Statements<'_, '_> {
    /// Checks what the innermost scope has declared, just before it is left.
    #[inline]
    pub(in crate::check) fn end_scope(&mut self) {
        let depth = self.scopes.depth();
        if self.scopes.bound_count() > 0 {
            self.check_leaving();
        }
        if self
            .bodies
            .open
            .last()
            .is_some_and(|body| body.hidden_labels.last().is_some_and(|hidden| hidden.0 >= depth))
        {
            self.close_local_labels(depth);
        }
    }

    /// Checks the labels of the innermost body, and closes it. Returns its result.
    pub(in crate::check) fn end_body(&mut self) -> Type {
        let Some(finished) = self.bodies.open.pop() else { return Type::INVALID };
        let mut labels = Vec::new();
        for label in finished.labels.values() {
            labels.push(label.decl);
        }
        rucc_base::sort_by(&mut labels, |a, b| b.cmp(a));
        for &label in &labels {
            self.check_label(label);
        }
        finished.result
    }

    fn check_leaving(&mut self) {
        let wants_unused = self.cx.policy().enables(Warning::UnusedVariable);
        let is_notable = |(_, bound)| {
            let Bound::Ordinary(decl) = bound else { return None };
            let node = &self.cx[decl];
            let is_notable = match node.kind() {
                DeclKind::Variable(_) => {
                    wants_unused
                        && node.ty() != Type::INVALID
                        && !self.cx.tree().is_used(decl)
                        && (node.linkage() == Linkage::None
                            || self.cx.does(Behaviour::WarnsOfUnusedExterns))
                        && !node.flags().contains(DeclFlags::MAY_BE_UNUSED)
                        && !self.may_be_unused(node.ty())
                }
                DeclKind::Typedef => {
                    self.cx.wants(Warning::UnusedLocalTypedefs)
                        && self.scopes.typedef_type(decl).is_none()
                        && self.cx.tree().first_declaration(decl) == decl
                        && !node.flags().contains(DeclFlags::MAY_BE_UNUSED)
                        && !self.may_be_unused(node.ty())
                }
                DeclKind::Function { .. } => {
                    node.linkage() == Linkage::None && !node.is_definition()
                }
                _ => false,
            };
            is_notable.then_some(decl)
        };
        let notable: Vec<_> = self.scopes.bound_here().rev().filter_map(is_notable).collect();
        for decl in notable {
            match self.cx[decl].kind() {
                DeclKind::Variable(_) | DeclKind::Typedef if self.cx.reporter().faults() > 0 => {
                    false
                }
                DeclKind::Typedef => say!(self.cx, UnusedTypedef, self.cx[decl].location(), decl),
                DeclKind::Variable(_) => {
                    // An `extern` declaration is blamed on its definition, if there has been one.
                    let shown = self.cx.tree().definition(decl).unwrap_or(decl);
                    say!(self.cx, UnusedVariable, self.cx[shown].location(), decl)
                }
                _ => say!(self.cx, NestedNeverDefined, self.cx[decl].location(), decl),
            };
        }
    }

    fn may_be_unused(&self, ty: Type) -> bool {
        let holders =
            [self.cx.types().typedef(ty).map(|it| it.0), self.cx.types().tag_declaration(ty)];
        holders
            .into_iter()
            .flatten()
            .any(|it| self.cx[it].flags().contains(DeclFlags::MAY_BE_UNUSED))
    }

    fn close_local_labels(&mut self, depth: usize) {
        while let Some(body) = self.bodies.open.last_mut()
            && let Some((_, name, hidden)) = body.hidden_labels.pop_if(|hidden| hidden.0 >= depth)
        {
            let closed = match hidden {
                Some(outer) => body.labels.insert(name, outer),
                None => body.labels.remove(&name),
            };
            closed.into_iter().for_each(|label| self.check_label(label.decl));
        }
    }

    /// Checks a label whose scope ends. C23 6.8.7.2.
    fn check_label(&mut self, label: DeclId) {
        let node = self.cx[label];
        match self.cx.tree().is_used(label) {
            _ if node.name().is_some_and(|name| self.scopes.is_excused(name)) => false,
            true if !node.is_definition() => say!(self.cx, UndefinedLabel, node.location(), label),
            false
                if !node.flags().contains(DeclFlags::MAY_BE_UNUSED)
                    && self.cx.policy().enables(Warning::UnusedLabel) =>
            {
                say!(self.cx, UnusedLabel, node.location(), label)
            }
            _ => false,
        };
    }
}
