//! `-Wredundant-decls` and `-Wnested-externs`: declarations that belong in one header.

use rucc_ast::{DeclId, DeclKind, Linkage, StorageClass};
use rucc_lex::Warning::{NestedExterns, RedundantDecls};

use crate::view::View;

pub(super) fn again(cx: &View<'_>, decl: DeclId) {
    let Some(earlier) = cx.declarations_back_from(decl).nth(1) else { return };
    let (new, old) = (&cx[decl], &cx[earlier]);
    let adds_nothing = match new.kind() {
        DeclKind::Function { .. } => !new.is_definition(),
        DeclKind::Variable(initializer) => {
            initializer.is_none()
                && (old.storage_class() != StorageClass::Extern
                    || new.storage_class() == StorageClass::Extern)
        }
        _ => false,
    };
    if adds_nothing && !new.is_implicit() && !(old.is_implicit() && old.is_builtin()) {
        cx.warn(RedundantDecls, decl, format!("'{}' has been declared already", cx.name(decl)))
            .note(old.location(), "the earlier declaration is here");
    }
}

pub(super) fn in_block(cx: &View<'_>, decl: DeclId) {
    let node = &cx[decl];
    let is_made_up =
        node.is_implicit() && (node.is_builtin() || cx.first_declaration(decl) != decl);
    if (node.is_local() || node.is_implicit()) && node.linkage() != Linkage::None && !is_made_up {
        cx.warn(
            NestedExterns,
            decl,
            format!("'{}' has linkage, and is declared in a block", cx.name(decl)),
        );
    }
}
