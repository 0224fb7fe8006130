//! `-Winfinite-recursion`: a function that cannot return without calling itself.

use rucc_ast::flow::Graph;
use rucc_ast::{DeclFlags, DeclId, ExprId, ExprKind, Node, StmtKind};
use rucc_lex::Warning::InfiniteRecursion;

use super::compiled::Fault;
use super::paths;
use crate::call::start_of;
use crate::rule::Call;
use crate::view::View;

/// The last function that was checked, since one may call itself often.
#[derive(Default)]
struct Checked(Option<DeclId>);

fn callee(cx: &View<'_>, call: ExprId) -> Option<DeclId> {
    let ExprKind::Call { callee, .. } = cx[call].kind() else { return None };
    cx.function_named(callee).map(|it| cx.first_declaration(it))
}

pub(super) fn check(cx: &View<'_>, call: Call<'_>) {
    let Some((function, called)) = cx.function().map(|it| it.decl).zip(call.function) else {
        return;
    };
    let itself = cx.first_declaration(function);
    if cx.first_declaration(called) != itself
        || cx[function].flags().intersects(DeclFlags::NEVER_RETURNS | DeclFlags::GNU_INLINE)
        || cx.kept::<Checked>().borrow_mut().0.replace(function) == Some(function)
    {
        return;
    }
    // A `return` before the first call is the usual way out, and takes no graph to find.
    let place = |token| cx.sources().use_location(token);
    let first_return = cx.stmts().find(|&it| matches!(cx[it].kind(), StmtKind::Return(_)));
    if first_return
        .is_some_and(|it| place(cx[it].span().last()) < place(cx[call.node].span().first()))
    {
        return;
    }
    let Some(graph) = paths::graph(cx, function) else { return };
    let (mut recursive, mut can_escape) = (None, false);
    let reached = paths::reached(&graph, vec![Graph::ENTRY], |block| {
        graph[block].steps().iter().any(|&step| {
            let Node::Expr(call) = step else { return false };
            let Some(called) = callee(cx, call) else { return false };
            can_escape |= matches!(&*cx.name(called), "siglongjmp" | "__builtin_longjmp");
            (called == itself).then(|| recursive.get_or_insert(call)).is_some()
        })
    });
    if let Some(call) = recursive.filter(|_| !can_escape && !reached[Graph::EXIT.index()]) {
        let message = format!("'{}' cannot return without calling itself", cx.name(function));
        Fault::new(InfiniteRecursion, cx.location(function), message)
            .with_note(start_of(cx, call), "it does so here")
            .report(cx);
    }
}
