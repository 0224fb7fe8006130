//! The two views that the rules of types have of a unit.

use rucc_ast::{Tree, Types};
use rucc_compiler::Conduct;
use rucc_target::Target;

use super::records::Records;

/// Relates types. It says nothing and builds nothing.
#[derive(Clone, Copy)]
pub(in crate::check) struct TypeRules<'r> {
    pub(super) tree: &'r Tree,
    pub(super) records: &'r Records,
    pub(super) conduct: &'r Conduct,
}

/// The rules whose answer may be a type that the unit has not had yet. It says nothing, and adds only types.
pub(in crate::check) struct TypeMaker<'r> {
    pub(super) tree: &'r mut Tree,
    records: &'r Records,
    pub(super) conduct: &'r Conduct,
}

impl<'r> TypeRules<'r> {
    #[inline]
    pub(in crate::check) fn new(
        tree: &'r Tree,
        records: &'r Records,
        conduct: &'r Conduct,
    ) -> Self {
        Self { tree, records, conduct }
    }

    #[inline]
    pub(super) fn types(&self) -> &'r Types {
        self.tree.types()
    }

    #[inline]
    pub(super) fn target(&self) -> &'r Target {
        self.tree.types().target()
    }
}

impl<'r> TypeMaker<'r> {
    #[inline]
    pub(in crate::check) fn new(
        tree: &'r mut Tree,
        records: &'r Records,
        conduct: &'r Conduct,
    ) -> Self {
        Self { tree, records, conduct }
    }

    #[inline]
    pub(super) fn rules(&self) -> TypeRules<'_> {
        TypeRules::new(self.tree, self.records, self.conduct)
    }

    #[inline]
    pub(super) fn types(&self) -> &Types {
        self.tree.types()
    }
}
