//! `-Wshadow` and its kin: a declaration that hides another.

use rucc_ast::{DeclId, DeclKind, Linkage};
use rucc_lex::{Symbol, Warning};

use crate::check::context::Context;
use crate::check::scope::Scopes;
use crate::check::types::Class;

/// Looks at `decl`, just before it is bound to `name`.
#[inline]
pub(super) fn check_shadowing(cx: &mut Context<'_>, scopes: &Scopes, name: Symbol, decl: DeclId) {
    if let Some(hidden) = scopes.get(name)
        && [Warning::Shadow, Warning::ShadowLocal, Warning::ShadowCompatibleLocal]
            .into_iter()
            .any(|it| cx.wants(it))
        && scopes.get_here(name).is_none()
    {
        judge(cx, hidden, decl);
    }
}

fn judge(cx: &mut Context<'_>, hidden: DeclId, decl: DeclId) {
    let (old, new, sources) = (cx[hidden], cx[decl], cx.unit().sources());
    let is_callable = cx.class(cx.types().pointee(new.ty()).unwrap_or(new.ty())) == Class::Function;
    if cx.tree().first_declaration(decl) != decl
        || old.is_builtin() && old.is_implicit()
        || matches!(old.kind(), DeclKind::Function { .. }) && !is_callable
        || !cx.policy().is_heard_in(sources.label(sources.use_location(old.location())).kind)
    {
        return;
    }
    let is_local =
        old.flags().contains(rucc_ast::DeclFlags::LOCAL) && old.linkage() == Linkage::None;
    if cx.policy().level(Warning::Shadow) > 0 {
        say!(cx, Shadows, new.location(), decl);
    } else if !is_local {
        return;
    } else if cx.rules().are_compatible(old.ty(), new.ty()) {
        say!(cx, ShadowsCompatible, new.location(), decl);
    } else {
        say!(cx, ShadowsLocal, new.location(), decl);
    }
    cx.note_declaration(hidden);
}
