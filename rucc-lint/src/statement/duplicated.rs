//! `-Wduplicated-cond` and `-Wduplicated-branches`: the same code on both sides of a choice.

use rucc_ast::{ExprId, ExprKind, Node, StmtId, StmtKind};
use rucc_lex::Warning::{DuplicatedBranches, DuplicatedCond};

use crate::view::View;

/// How far down a chain of `else if`, and how deep in a branch, a twin is looked for.
const FARTHEST: usize = 64;

pub(super) fn statement(cx: &View<'_>, node: StmtId) {
    let StmtKind::If { condition, then, otherwise: Some(otherwise) } = cx[node].kind() else {
        return;
    };
    if are_alike(cx, then, otherwise, FARTHEST)
        && !is_empty(cx, then)
        && !has_macro(cx, node.into())
    {
        cx.warn(DuplicatedBranches, node, "both branches of this 'if' are the same");
    }
    let link = |statement: StmtId| match cx[statement].kind() {
        StmtKind::If { condition, otherwise, .. } if !cx[condition].has_side_effects() => {
            Some((condition, otherwise))
        }
        _ => None,
    };
    let mut later = std::iter::successors(link(otherwise), |it| link(it.1?)).take(FARTHEST);
    if let Some((twin, _)) =
        later.find(|it| cx.are_equal(condition, it.0) && !cx[condition].holds_value())
    {
        cx.warn(DuplicatedCond, twin, "an earlier 'if' of this chain has the same condition")
            .note(cx[condition].location(), "the earlier one is here");
    }
}

pub(super) fn conditional(cx: &View<'_>, node: ExprId) {
    if let ExprKind::Conditional { condition, then: Some(then), otherwise } = cx[node].kind()
        && cx.are_alike(then, otherwise)
        && !cx[condition].holds_value()
        && !cx.is_from_macro(cx[node].location())
        && ![then, otherwise].iter().any(|&it| has_macro(cx, it.into()))
    {
        cx.warn(DuplicatedBranches, node, "both branches of this '?:' are the same");
    }
}

/// Macros that are the same here may differ in another build.
fn has_macro(cx: &View<'_>, root: Node) -> bool {
    let is_operation =
        |node| !matches!(node, Node::Expr(it) if cx[it].holds_value() || cx.variable(it).is_some());
    cx.descendants(root).any(|node| is_operation(node) && cx.is_from_macro(cx.location(node)))
}

fn is_empty(cx: &View<'_>, statement: StmtId) -> bool {
    match cx[alone(cx, statement)].kind() {
        StmtKind::Block(items) => items.is_empty(),
        kind => matches!(kind, StmtKind::Empty(_)),
    }
}

/// `statement` without braces that hold nothing else.
fn alone(cx: &View<'_>, mut statement: StmtId) -> StmtId {
    while let StmtKind::Block(items) = cx[statement].kind()
        && let [only] = cx[items]
    {
        statement = only;
    }
    statement
}

fn are_alike(cx: &View<'_>, one: StmtId, other: StmtId, depth: usize) -> bool {
    use StmtKind::*;
    let same = |a, b| depth > 0 && are_alike(cx, a, b, depth - 1);
    match (cx[alone(cx, one)].kind(), cx[alone(cx, other)].kind()) {
        (Expression(a), Expression(b)) | (Return(Some(a)), Return(Some(b))) => cx.are_alike(a, b),
        (Block(a), Block(b)) => {
            a.len() == b.len() && cx[a].iter().zip(&cx[b]).all(|(&a, &b)| same(a, b))
        }
        (
            If { condition: a, then: c, otherwise: e },
            If { condition: b, then: d, otherwise: f },
        ) => cx.are_alike(a, b) && same(c, d) && e.zip(f).map_or(e == f, |(e, f)| same(e, f)),
        (a @ (Goto(_) | Return(None) | Break | Continue), b) => a == b,
        _ => false,
    }
}
