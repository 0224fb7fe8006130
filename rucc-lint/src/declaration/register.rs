//! `-Wvolatile-register-var`.

use rucc_ast::{DeclId, Qualifiers, StorageClass};
use rucc_lex::Warning::VolatileRegisterVar;

use crate::view::View;

pub(super) fn check(cx: &View<'_>, decl: DeclId) {
    let node = &cx[decl];
    if node.storage_class() == StorageClass::Register
        && node.asm_label().is_some()
        && !node.is_local()
        && node.ty().has(Qualifiers::VOLATILE)
    {
        cx.warn(
            VolatileRegisterVar,
            decl,
            "'volatile' does not keep the accesses to a register variable",
        );
    }
}
