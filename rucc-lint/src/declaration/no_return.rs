//! `-Wreturn-type`, for a static function that has no `return` at all. The flow of control tells of the others.

use rucc_ast::{DeclFlags, Linkage, StmtKind, Type};
use rucc_lex::Warning::ReturnType;

use crate::rule::Function;
use crate::view::View;

pub(crate) fn lacks_any_return(cx: &View<'_>, Function { decl, .. }: Function<'_>) -> bool {
    cx[decl].linkage() == Linkage::Internal
        && !cx[decl].is_local()
        && cx.types().signature(cx[decl].ty()).is_some_and(|it| cx.bare(it.result()) != Type::VOID)
        && !cx[decl].flags().intersects(DeclFlags::IMPLICIT_INT | DeclFlags::NEVER_RETURNS)
        && !cx.stmts().rev().any(|it| matches!(cx[it].kind(), StmtKind::Return(_)))
        && !cx.exprs().any(|it| cx.never_returns(it))
        && !cx.has_attribute(decl, "naked")
}

pub(super) fn check(cx: &View<'_>, function @ Function { decl, body, .. }: Function<'_>) {
    if lacks_any_return(cx, function) {
        let message = format!("'{}' has a result, and no 'return'", cx.name(decl));
        cx.warn(ReturnType, body, message).at(cx[body].span().last());
    }
}
