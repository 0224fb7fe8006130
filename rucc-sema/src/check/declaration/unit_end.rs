//! What can only be judged at the end of the unit.

use rucc_ast::{ArrayLength, DeclFlags, DeclId, DeclKind, Linkage};

use crate::check::checker::{Checker, Deferred};

impl Checker<'_> {
    pub(crate) fn finish_unit(&mut self) {
        let mut judged = foldhash::HashSet::default();
        let mut deferred = std::mem::take(&mut self.deferred);
        // gcc looks at functions that are never defined last.
        deferred.sort_by_key(|item| matches!(item, Deferred::Used(_)));
        for item in deferred {
            match item {
                Deferred::Tentative(decl) if judged.insert(self.tree.first_declaration(decl)) => {
                    self.complete_tentative(self.latest(decl))
                }
                Deferred::Used(decl) if self.lacks_body(decl) => {
                    say!(self, NeverDefined, self.tree[self.latest(decl)].location(), decl);
                }
                Deferred::Inline(decl)
                    if self.lacks_body(decl)
                        && !self.tree[self.latest(decl)]
                            .flags()
                            .contains(DeclFlags::GNU_INLINE) =>
                {
                    say!(self, InlineNeverDefined, self.tree[self.latest(decl)].location(), decl);
                }
                Deferred::StaticInInline(function, decl, at)
                    if self.tree[self.latest(function)]
                        .flags()
                        .contains(DeclFlags::ONLY_INLINE) =>
                {
                    say!(self, StaticInInline, at, decl, function);
                }
                _ => {}
            }
        }
    }

    fn latest(&self, decl: DeclId) -> DeclId {
        let linked = self.tree[decl].name().and_then(|name| self.scopes.linked(name));
        linked.filter(|_| self.tree[decl].linkage() != Linkage::None).unwrap_or(decl)
    }

    fn lacks_body(&self, function: DeclId) -> bool {
        self.tree.definition(self.latest(function)).is_none()
            && !self.tree[self.latest(function)].flags().contains(DeclFlags::ALIAS)
            && !self.known.has_skipped_declarations
    }

    fn complete_tentative(&mut self, decl: DeclId) {
        let (ty, at) = (self.tree[decl].ty(), self.tree[decl].location());
        if !matches!(self.tree[decl].kind(), DeclKind::Variable(_))
            || self.tree[decl].flags().contains(DeclFlags::ALIAS)
        {
        } else if let Some(element) = self.types().element(ty).filter(|_| self.is_unsized_array(ty))
        {
            say!(self, OneElement, at, decl);
            let ty = self.array(element, ArrayLength::Fixed(1), at);
            self.tree[decl].set_type(ty);
        } else {
            self.require_complete(ty, "this variable", at);
        }
    }
}
