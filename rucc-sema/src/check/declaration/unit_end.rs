//! What can only be judged at the end of the unit.

use rucc_ast::{ArrayLength, DeclFlags, DeclId, DeclKind, Linkage};

use super::declare::Declarations;
use crate::check::scope::Deferred;

impl Declarations<'_, '_> {
    /// Judges all that has been deferred. C23 6.9.1, 6.9.3.
    pub(crate) fn finish_unit(&mut self) {
        let mut judged = foldhash::HashSet::default();
        let mut deferred = self.entities.take_deferred();
        // gcc looks at functions that are never defined last.
        let is_use = |item: &Deferred| matches!(item, Deferred::Used(_));
        rucc_base::sort_by(&mut deferred, |a, b| is_use(a).cmp(&is_use(b)));
        for item in deferred {
            match item {
                Deferred::Tentative(decl)
                    if judged.insert(self.cx.tree().first_declaration(decl)) =>
                {
                    self.complete_tentative(self.latest(decl))
                }
                Deferred::Used(decl) if self.lacks_body(decl) => {
                    say!(self.cx, NeverDefined, self.cx[self.latest(decl)].location(), decl);
                }
                Deferred::Inline(decl)
                    if self.lacks_body(decl)
                        && !self.cx[self.latest(decl)].flags().contains(DeclFlags::GNU_INLINE) =>
                {
                    say!(self.cx, InlineNeverDefined, self.cx[self.latest(decl)].location(), decl);
                }
                Deferred::StaticInInline(function, decl, at)
                    if self.cx[self.latest(function)].flags().contains(DeclFlags::ONLY_INLINE) =>
                {
                    say!(self.cx, StaticInInline, at, decl, function);
                }
                _ => {}
            }
        }
    }

    fn latest(&self, decl: DeclId) -> DeclId {
        let linked = self.cx[decl].name().and_then(|name| self.scopes.linked(name));
        linked.filter(|_| self.cx[decl].linkage() != Linkage::None).unwrap_or(decl)
    }

    fn lacks_body(&self, function: DeclId) -> bool {
        self.cx.tree().definition(self.latest(function)).is_none()
            && !self.cx[self.latest(function)].flags().contains(DeclFlags::ALIAS)
            && !self.scopes.has_skipped_declarations()
    }

    /// A tentative definition must be complete by now. C23 6.9.3.
    fn complete_tentative(&mut self, decl: DeclId) {
        let (ty, at) = (self.cx[decl].ty(), self.cx[decl].location());
        if !matches!(self.cx[decl].kind(), DeclKind::Variable(_))
            || self.cx[decl].flags().contains(DeclFlags::ALIAS)
        {
        } else if let Some(element) =
            self.cx.types().element(ty).filter(|_| self.cx.rules().is_unsized_array(ty))
        {
            say!(self.cx, OneElement, at, decl);
            let ty = self.derived_types().array(element, ArrayLength::Fixed(1), at);
            self.cx[decl].set_type(ty);
        } else {
            self.cx.require_complete(ty, "this variable", at);
        }
    }
}
