//! `-Wreturn-type`, for a static function that has no `return` at all. The flow of control tells of the others.

use rucc_ast::{DeclFlags, ExprKind, Linkage, StmtKind, Type};
use rucc_lex::Warning::ReturnType;

use crate::rule::Function;
use crate::view::View;

pub(super) fn check(cx: &View<'_>, Function { decl, body, .. }: Function<'_>) {
    let has_result =
        cx.types().signature(cx[decl].ty()).is_some_and(|it| cx.bare(it.result()) != Type::VOID);
    let never_returns = |callee| {
        cx.function_named(callee)
            .is_some_and(|it| cx[it].flags().contains(DeclFlags::NEVER_RETURNS))
    };
    if has_result
        && cx[decl].linkage() == Linkage::Internal
        && !cx[decl].flags().intersects(DeclFlags::IMPLICIT_INT | DeclFlags::NEVER_RETURNS)
        && !cx.stmts().rev().any(|it| matches!(cx[it].kind(), StmtKind::Return(_)))
        && !cx.exprs().any(
            |it| matches!(cx[it].kind(), ExprKind::Call { callee, .. } if never_returns(callee)),
        )
        && !cx.has_attribute(decl, "naked")
    {
        let message = format!("'{}' has a result, and no 'return'", cx.name(decl));
        cx.warn(ReturnType, body, message).at(cx[body].span().last());
    }
}
