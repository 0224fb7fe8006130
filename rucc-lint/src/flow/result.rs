//! `-Wreturn-type`, and a `noreturn` function that returns: both are paths to the closing brace.

use rucc_ast::flow::Graph;
use rucc_ast::{DeclFlags, Node, StmtId, StmtKind, Type};
use rucc_compiler::Behaviour;
use rucc_lex::{CStandard, Warning};

use super::compiled::Fault;
use super::paths;
use crate::declaration::lacks_any_return;
use crate::rule::Function;
use crate::view::View;

/// Whether `statement` plainly ends in a jump, which spares most functions a graph.
fn ends_in_jump(cx: &View<'_>, statement: StmtId, depth: u32) -> bool {
    let inner = |it| depth > 0 && ends_in_jump(cx, it, depth - 1);
    match cx[statement].kind() {
        StmtKind::Return(_) | StmtKind::Goto(_) => true,
        StmtKind::Block(items) => cx[items].last().is_some_and(|&it| inner(it)),
        StmtKind::If { then, otherwise: Some(otherwise), .. } => inner(then) && inner(otherwise),
        _ => false,
    }
}

fn reaches_end(cx: &View<'_>, Function { decl, body, .. }: Function<'_>) -> bool {
    !ends_in_jump(cx, body, paths::DEEPEST)
        && (!cx[decl].is_local() || cx.is_used(decl))
        && !cx.has_attribute(decl, "naked")
        && paths::graph(cx, decl).is_some_and(|graph| graph[Graph::END].is_reachable())
}

pub(super) fn missing(cx: &View<'_>, function @ Function { decl, body, .. }: Function<'_>) {
    let returns_zero = || {
        cx.name(decl) == "main"
            && cx.conduct().does(Behaviour::Hosted)
            && cx.conduct().dialect().is_c_since(CStandard::C99)
    };
    if cx.types().signature(cx[decl].ty()).is_some_and(|it| cx.bare(it.result()) != Type::VOID)
        && !cx[decl].flags().contains(DeclFlags::NEVER_RETURNS)
                && reaches_end(cx, function)
        && !returns_zero()
        // The front end has spoken of these.
        && !lacks_any_return(cx, function)
        && !cx.descendants(body).any(|it| matches!(it, Node::Stmt(it) if cx[it].kind() == StmtKind::Return(None)))
    {
        let message = format!("'{}' can come to its end, and return no value", cx.name(decl));
        Fault::new(Warning::ReturnType, cx[body].span().last(), message).report(cx);
    }
}

pub(super) fn despite_noreturn(
    cx: &View<'_>,
    function @ Function { decl, body, .. }: Function<'_>,
) {
    if cx[decl].flags().contains(DeclFlags::NEVER_RETURNS)
        && cx.conduct().has_warning(Warning::ReturnType)
        && reaches_end(cx, function)
    {
        let message = format!("'{}' is 'noreturn', and can come to its end", cx.name(decl));
        Fault::new(None, cx[body].span().last(), message).report(cx);
    }
}
