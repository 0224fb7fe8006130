//! `-Wmissing-prototypes` and `-Wmissing-declarations`: a public function that no header has declared.

use rucc_ast::{ExprKind, Linkage};
use rucc_lex::Warning::{MissingDeclarations, MissingPrototypes, StrictPrototypes};

use crate::rule::Function;
use crate::view::View;

pub(super) fn check(cx: &View<'_>, Function { decl, .. }: Function<'_>) {
    let node = &cx[decl];
    let earlier = cx
        .declarations_back_from(decl)
        .nth(1)
        .filter(|&it| !(cx[it].is_builtin() && cx[it].is_implicit()));
    let has_prototype = earlier
        .is_some_and(|it| cx.types().signature(cx[it].ty()).is_some_and(|it| it.has_prototype()));
    if has_prototype || node.is_old_style() && cx.wants(StrictPrototypes) {
        return;
    }
    let is_public =
        node.linkage() == Linkage::External && !node.is_inline() && cx.name(decl) != "main";
    let was_used = earlier.is_some()
        && cx.is_used(decl)
        && !node.is_inline()
        && !cx.exprs().any(|it| cx[it].kind() == ExprKind::Name(decl));
    let warning = match () {
        _ if cx.wants(MissingPrototypes) && (is_public || was_used) => MissingPrototypes,
        _ if is_public && earlier.is_none()
            || was_used && earlier.is_some_and(|it| cx[it].is_implicit()) =>
        {
            MissingDeclarations
        }
        _ => return,
    };
    let what = if warning == MissingPrototypes { "prototype" } else { "declaration" };
    cx.warn(warning, decl, format!("no {what} of '{}' comes before its definition", cx.name(decl)));
}
