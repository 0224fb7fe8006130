//! `-Wnonnull-compare`: a test of a parameter that is declared never to be null.

use foldhash::HashMap;
use rucc_ast::BinaryOperator::{Equal, LogicalAnd, LogicalOr, NotEqual};
use rucc_ast::{Conversion, DeclId, ExprId, ExprKind, Node, Qualifiers, StmtKind, UnaryOperator};
use rucc_lex::Location;
use rucc_lex::Warning::NonnullCompare;

use super::compiled::Fault;
use super::fallthrough::does_nothing;
use super::paths;
use crate::call::Promises;
use crate::rule::Function;
use crate::view::View;

/// The pointer that `test` compares with null, if it does no more than that.
fn tested(cx: &View<'_>, mut test: ExprId) -> Option<ExprId> {
    loop {
        test = cx.uncast(test);
        test = match cx[test].kind() {
            ExprKind::Name(_) => return Some(test),
            ExprKind::Unary(UnaryOperator::Not, operand) => operand,
            ExprKind::Binary(Equal | NotEqual, left, right) if cx.integer(right) == Some(0) => left,
            ExprKind::Binary(Equal | NotEqual, left, right) if cx.integer(left) == Some(0) => right,
            _ => return None,
        }
    }
}

/// The names that are tested, with where gcc speaks of each: at the outermost thing that does the testing.
fn tests(cx: &View<'_>) -> HashMap<ExprId, Option<Location>> {
    let mut found = HashMap::default();
    let mut add =
        |test, at: Option<Location>| found.extend(tested(cx, test).map(|name| (name, at)));
    for node in cx.exprs() {
        let at = Some(cx[node].location());
        match cx[node].kind() {
            ExprKind::Unary(UnaryOperator::Not, _)
            | ExprKind::Binary(Equal | NotEqual, ..)
            | ExprKind::Convert(Conversion::ToBool, _) => add(node, at),
            ExprKind::Binary(LogicalAnd | LogicalOr, left, right) => {
                [left, right].into_iter().for_each(|it| add(it, at))
            }
            ExprKind::Conditional { condition, then: Some(_), .. } => add(condition, at),
            ExprKind::Cast(Conversion::ToVoid, dropped) => add(dropped, None),
            _ => {}
        }
    }
    for node in cx.stmts() {
        let is_idle = |branch| does_nothing(cx, branch);
        match cx[node].kind() {
            StmtKind::If { condition, then, otherwise } => add(
                condition,
                (!is_idle(then) || !otherwise.is_none_or(is_idle)).then(|| cx.location(node)),
            ),
            StmtKind::While(condition, _)
            | StmtKind::DoWhile(_, condition)
            | StmtKind::For { condition: Some(condition), .. } => {
                add(condition, Some(cx.location(condition)))
            }
            StmtKind::Expression(dropped) if !cx.gives_value(dropped) => add(dropped, None),
            _ => {}
        }
    }
    found
}

/// The variable that `step` changes, and whether it does so by giving away its address.
fn changed(cx: &View<'_>, step: Node) -> Option<(DeclId, bool)> {
    use UnaryOperator::*;
    let Node::Expr(step) = step else { return None };
    match cx[step].kind() {
        ExprKind::Assign(place, _)
        | ExprKind::CompoundAssign { left: place, .. }
        | ExprKind::Unary(PreIncrement | PreDecrement | PostIncrement | PostDecrement, place) => {
            Some((cx.variable(place)?, false))
        }
        ExprKind::Unary(AddressOf, place) => Some((cx.variable(place)?, true)),
        _ => None,
    }
}

pub(super) fn check(cx: &View<'_>, Function { decl, parameters, .. }: Function<'_>) {
    let is_pointer = |it: DeclId| {
        cx.types().pointee(cx[it].ty()).is_some()
            && !cx.types().canonical(cx[it].ty()).has(Qualifiers::VOLATILE)
    };
    // Most functions have nothing that could say so.
    if !cx[decl].is_builtin()
        && cx.first_declaration(decl) == decl
        && cx[decl].attributes().is_empty()
    {
        return;
    }
    let promises = Promises::of(cx, decl);
    if !promises.has_nonnull() {
        return;
    }
    let tests = tests(cx);
    let mut graph = None;
    // The last position stands for all later ones, so this is a short loop.
    for (_, &parameter) in parameters
        .iter()
        .enumerate()
        .take(63)
        .filter(|it| promises.is_nonnull(it.0) && is_pointer(*it.1))
    {
        let test_at = |step: Node| match step {
            Node::Expr(name) if cx[name].kind() == ExprKind::Name(parameter) => {
                *tests.get(&name)?
            }
            _ => None,
        };
        if !tests.keys().any(|&it| test_at(it.into()).is_some())
            || cx.exprs().any(|it| changed(cx, it.into()) == Some((parameter, true)))
        {
            continue;
        }
        let Some(graph) = graph.get_or_insert_with(|| paths::graph(cx, decl)).as_ref() else {
            return;
        };
        let changes = |step: &Node| changed(cx, *step).is_some_and(|it| it.0 == parameter);
        let live = || graph.blocks().filter(|&it| graph[it].is_reachable());
        let after_change = live()
            .filter(|&it| graph[it].steps().iter().any(changes))
            .flat_map(|it| graph[it].successors());
        let may_differ = paths::reached(graph, after_change.copied().collect(), |_| false);
        for block in live().filter(|it| !may_differ[it.index()]) {
            for at in graph[block]
                .steps()
                .iter()
                .take_while(|it| !changes(it))
                .filter_map(|&it| test_at(it))
            {
                let message = format!(
                    "'{}' is declared 'nonnull', and is compared with null",
                    cx.name(parameter)
                );
                Fault::new(NonnullCompare, at, message).report(cx);
            }
        }
    }
}
