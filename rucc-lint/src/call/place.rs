//! The two places at which gcc speaks of a call.

use rucc_ast::{ExprId, ExprKind};
use rucc_lex::Location;

use crate::view::View;

/// Where the callee is. Of another expression, it is where its operator is.
pub(crate) fn start_of(cx: &View<'_>, expression: ExprId) -> Location {
    let written = cx.written(expression);
    match cx[written].kind() {
        ExprKind::Call { callee, .. } => cx.location(cx.written(callee)),
        _ => cx.location(written),
    }
}

/// How far gcc has read when it checks `call`: to the `)`, or to the name of the macro that holds it.
pub(crate) fn end_of(cx: &View<'_>, call: ExprId) -> Location {
    cx.expansion_point(cx[call].span().last())
}
