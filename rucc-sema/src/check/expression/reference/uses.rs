//! A use of something that has been declared.

use rucc_ast::{DeclFlags, DeclId, DeclKind, ExprId, ExprKind, Linkage, Qualifiers, Type};
use rucc_compiler::Behaviour;
use rucc_lex::Location;

use super::room::References;
use crate::check::context::Inside;
use crate::check::expression::node::Holding;
use crate::check::scope::{Deferred, Discouraged};
use crate::check::types::Class;

impl References<'_, '_> {
    pub(crate) fn reference(&mut self, decl: DeclId, at: Location) -> ExprId {
        let (node, first) = (self.cx[decl], self.cx.tree().first_declaration(decl));
        if !self.cx[first].flags().contains(DeclFlags::NEEDED) {
            self.first_use(decl, first);
        }
        // Which of some overloaded functions is meant is not known yet.
        if node.flags() & (DeclFlags::DISCOURAGED | DeclFlags::OVERLOADED) == DeclFlags::DISCOURAGED
        {
            self.discourage(decl, at);
        }
        let holding = match node.kind() {
            _ if node.ty() == Type::INVALID => return self.nodes().invalid(at),
            DeclKind::Enumerator { value, .. } => Holding::ValueOf(value),
            DeclKind::Function { .. } if node.linkage() == Linkage::None => Holding::Nothing,
            DeclKind::Function { .. } => Holding::AddressOf(first),
            _ if node.has_static_duration() && !node.is_thread_local() => Holding::AddressOf(first),
            _ => Holding::Nothing,
        };
        if node.linkage() == Linkage::Internal {
            self.note_static_in_inline(decl, at);
            self.trace_need(decl);
        }
        if decl != first && node.is_local() {
            *self.cx[decl].flags_mut() |= DeclFlags::USED;
        }
        self.nodes().node_holding(ExprKind::Name(decl), node.ty(), at.into(), at, holding)
    }

    /// Notes a use of a static function, if no later use can change what is said of it.
    #[inline]
    fn trace_need(&mut self, decl: DeclId) {
        let (node, within) = (self.cx[decl], self.cx.surroundings().function());
        if self.cx.watch_mut().traces.tags.is_some()
            && matches!(node.kind(), DeclKind::Function { .. })
            && !(node.is_inline() && node.is_definition() || self.cx.is_inside(Inside::MEASURED))
            && within.is_none_or(|it| self.cx[it].name() != node.name())
        {
            self.cx.watch_mut().traces.needed.extend(node.name());
        }
    }

    /// A static function that is used must be defined. C23 6.9.1.
    fn first_use(&mut self, decl: DeclId, first: DeclId) {
        let is_function = matches!(self.cx[decl].kind(), DeclKind::Function { .. });
        let is_in_itself = is_function
            && self.cx.surroundings().function() == self.cx.tree().definition(first)
            && self.cx.is_in_function();
        if is_function
            && self.cx[decl].linkage() == Linkage::Internal
            && self.cx.tree().definition(first).is_none()
        {
            if self.cx.is_inside(Inside::MEASURED) {
                return;
            }
            self.entities.defer(Deferred::Used(decl));
        }
        *self.cx[first].flags_mut() |= DeclFlags::USED;
        self.cx[first].flags_mut().set(DeclFlags::NEEDED, !is_in_itself);
    }

    /// An inline definition must not have or use what is private to its unit. C23 6.7.5.
    pub(in crate::check) fn note_static_in_inline(&mut self, decl: DeclId, at: Location) {
        let Some(function) = self.cx.surroundings().function() else { return };
        let flags = self.cx[function].flags();
        if flags.contains(DeclFlags::ONLY_INLINE)
            && self.cx[function].linkage() == Linkage::External
            && !(self.cx[decl].ty().has(Qualifiers::CONST)
                && self.cx.class(self.cx[decl].ty()) != Class::Function
                && self.cx[decl].linkage() == Linkage::None)
        {
            self.entities.defer(Deferred::StaticInInline(function, decl, at));
        }
    }

    /// Reports a use of `decl`, which is deprecated or unavailable.
    #[cold]
    pub(in crate::check) fn discourage(&mut self, decl: DeclId, at: Location) {
        let Some(why) = self.entities.discouraged(self.cx.tree().first_declaration(decl)) else {
            return;
        };
        if self.cx.does(Behaviour::DeprecatedMayUseDeprecated)
            && self.cx.is_inside(Inside::DEPRECATED)
        {
            return;
        }
        let (Discouraged::Deprecated(reason) | Discouraged::Unavailable(reason)) = why;
        let reason = reason.map(|text| format!(": {}", self.cx[text])).unwrap_or_default();
        match why {
            Discouraged::Unavailable(_) => say!(self.cx, Unavailable, at, decl, reason),
            Discouraged::Deprecated(_) => say!(self.cx, Deprecated, at, decl, reason),
        };
        self.cx.note_declaration(decl);
    }
}
