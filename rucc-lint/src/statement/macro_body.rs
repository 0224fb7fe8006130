//! `-Wmultistatement-macros`: a macro of several statements, of which only the first is a body.

use rucc_ast::StmtId;
use rucc_lex::Location;
use rucc_lex::Warning::MultistatementMacros;

use super::guard::Guard;
use crate::view::View;

pub(super) fn check(cx: &View<'_>, guard: Guard, next: StmtId) {
    let call_of = |token: Location| cx.sources().expansions(token).next().map(|it| it.call);
    let [head, body, after] = [guard.statement, guard.body, next].map(|it| cx[it].span().first());
    let Some(call) = call_of(cx[guard.body].span().last()) else { return };
    let is_argument = |token| !cx.is_in_definition(token) && cx.expansion_point(token) == call;
    if ![body, after].iter().all(|&it| call_of(it) == Some(call) || is_argument(it)) {
        return;
    }
    let is_inside = |token| cx.sources().expansions(token).any(|it| it.call == call);
    let is_own_guard = is_inside(head) || guard.keyword == "else" && guard.location(cx).is_none();
    // A guard in an argument is part of the macro too.
    if !is_own_guard && !is_argument(head) {
        let message = format!(
            "this macro has several statements, and the '{}' governs only the first",
            guard.keyword
        );
        cx.warn(MultistatementMacros, guard.body, message);
    }
}
