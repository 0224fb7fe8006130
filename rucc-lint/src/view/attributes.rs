//! Attributes, whichever declaration has them.

use rucc_ast::{Attribute, DeclId};

use super::parts::View;

impl View<'_> {
    /// The attributes called `name` on `decl`, and on the earlier declarations of the same thing.
    pub(crate) fn attributes(&self, decl: DeclId, name: &str) -> impl Iterator<Item = &Attribute> {
        let all = self.declarations_back_from(decl).flat_map(|it| &self[self[it].attributes()]);
        all.filter(move |it| self.spelling(it.name()) == name.as_bytes())
    }

    pub(crate) fn has_attribute(&self, decl: DeclId, name: &str) -> bool {
        self.attributes(decl, name).next().is_some()
    }
}
