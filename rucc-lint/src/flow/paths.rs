//! The graph as gcc has it without optimisation, and the blocks that every run goes through.

use rucc_ast::BinaryOperator::*;
use rucc_ast::flow::{BlockId, Graph};
use rucc_ast::{
    AddressBase, Conversion, DeclFlags, DeclId, ExprId, ExprKind, UnaryOperator, Value,
};

use rucc_base::Category;

use crate::expression::decided;
use crate::rule::Binary;
use crate::view::View;

/// Deeper operands and branches are not looked at, which keeps each question cheap.
pub(super) const DEEPEST: u32 = 16;

pub(super) fn graph(cx: &View<'_>, function: DeclId) -> Option<Graph> {
    Graph::assuming(cx, function, |test| truth(cx, test, DEEPEST))
}

/// The outcome of a test that gcc folds.
pub(super) fn truth(cx: &View<'_>, test: ExprId, depth: u32) -> Option<bool> {
    let inner = |operand| truth(cx, operand, depth.checked_sub(1)?);
    match (cx.constant(test), cx[test].kind()) {
        (Some(Value::Integer(value)), _) => Some(!value.is_zero()),
        (Some(Value::Float(value)), _) => Some(value.category() != Category::Zero),
        (Some(Value::Address(address)), _) => match address.base() {
            AddressBase::Decl(decl) if cx[decl].flags().contains(DeclFlags::WEAK) => None,
            _ => Some(true),
        },
        (
            _,
            ExprKind::Unary(UnaryOperator::AddressOf, place)
            | ExprKind::Convert(Conversion::ArrayToPointer, place),
        ) => cx.variable(place).filter(|&it| cx[it].is_local()).map(|_| true),
        (_, ExprKind::Unary(UnaryOperator::Not, operand)) => inner(operand).map(|it| !it),
        (_, ExprKind::Convert(Conversion::Load, _)) => None,
        (
            _,
            ExprKind::Convert(_, operand)
            | ExprKind::Cast(_, operand)
            | ExprKind::Selection { chosen: operand, .. },
        ) => {
            let narrows = cx.size_of(cx[test].ty()) < cx.size_of(cx[operand].ty());
            inner(operand).filter(|&holds| !holds || !narrows || cx.is_boolean(operand))
        }
        (_, ExprKind::Assign(_, value) | ExprKind::Binary(Comma, _, value)) => inner(value),
        (
            _,
            ExprKind::Binary(
                operator @ (LogicalAnd | LogicalOr | And | Or | Multiply),
                left,
                right,
            ),
        ) => {
            let (deciding, both) =
                (matches!(operator, LogicalOr | Or), [inner(left), inner(right)]);
            match both.contains(&Some(deciding)) {
                true => Some(deciding),
                false => (both == [Some(!deciding); 2] && operator != And).then_some(!deciding),
            }
        }
        (_, ExprKind::Binary(operator, left, right)) if operator.is_comparison() => {
            if cx.are_equal(left, right) && !cx.is_float(cx[left].ty()) {
                return Some(matches!(operator, Equal | LessOrEqual | GreaterOrEqual));
            }
            let with_zero = || {
                inner(left).filter(|_| {
                    matches!(operator, Equal | NotEqual) && cx.integer(right) == Some(0)
                })
            };
            decided(cx, Binary { node: test, operator, left, right })
                .or_else(|| Some(with_zero()? == (operator == NotEqual)))
        }
        (_, ExprKind::Conditional { then: Some(then), otherwise, .. }) => {
            inner(then).filter(|&it| inner(otherwise) == Some(it))
        }
        (_, ExprKind::Call { callee, arguments }) => {
            match &*cx.name(cx.function_named(callee).filter(|&it| cx[it].is_builtin())?) {
                "__builtin_expect" | "__builtin_expect_with_probability" => {
                    inner(*cx[arguments].first()?)
                }
                "__builtin_constant_p" => Some(false),
                _ => None,
            }
        }
        _ => None,
    }
}

/// A reachable block.
#[derive(Clone, Copy, Debug)]
pub(super) struct Visit {
    pub(super) block: BlockId,
    /// Whether every run goes through it, even one that never returns.
    pub(super) is_certain: bool,
    /// Whether it is at or after the start of a loop.
    pub(super) may_repeat: bool,
}

/// The reachable blocks. Before one that is certain come all that can run before it first does.
///
/// The certain blocks lie on every path to an end, so take any one such path. Explore from each of its blocks in turn,
/// and stop where the path is met again. A block of it is certain if nothing before it has led past it.
pub(super) fn in_order(graph: &Graph) -> Vec<Visit> {
    let is_end = ends(graph);
    let mut came_from = vec![None; graph.blocks().len()];
    let (mut queue, mut next) = (vec![Graph::ENTRY], 0);
    while let Some(&block) = queue.get(next).filter(|it| !is_end[it.index()]) {
        for &after in graph[block].successors() {
            if came_from[after.index()].is_none() {
                came_from[after.index()] = Some(block);
                queue.push(after);
            }
        }
        next += 1;
    }
    let mut path: Vec<_> =
        std::iter::successors(queue.get(next).copied(), |it| came_from[it.index()]).collect();
    path.reverse();

    let mut stages = vec![None; graph.blocks().len()];
    path.iter().enumerate().for_each(|(stage, block)| stages[block.index()] = Some(stage));
    let (mut visits, mut farthest, mut first_loop) = (Vec::new(), 0, usize::MAX);
    for (stage, &start) in path.iter().enumerate() {
        let (is_certain, mut pending) = (farthest <= stage, vec![start]);
        while let Some(block) = pending.pop() {
            visits.push((stage, block, is_certain && block == start));
            if is_end[block.index()] {
                farthest = usize::MAX;
            }
            for &after in graph[block].successors() {
                match stages[after.index()] {
                    None => {
                        stages[after.index()] = Some(stage);
                        pending.push(after);
                    }
                    Some(met) if met <= stage && path[met] == after => {
                        first_loop = first_loop.min(met)
                    }
                    Some(met) => farthest = farthest.max(met),
                }
            }
        }
    }
    let visit =
        |(stage, block, is_certain)| Visit { block, is_certain, may_repeat: stage >= first_loop };
    visits.into_iter().map(visit).collect()
}

/// For each block, whether a run can end there. The last block of an endless loop counts as an end.
fn ends(graph: &Graph) -> Vec<bool> {
    let (mut is_end, mut leads_to_end) =
        (vec![false; graph.blocks().len()], vec![false; graph.blocks().len()]);
    let order = graph.postorder();
    for &block in order.iter().filter(|&&it| graph[it].successors().is_empty()).chain(&order) {
        is_end[block.index()] |= !leads_to_end[block.index()];
        let mut pending = vec![block];
        while let Some(block) = pending.pop() {
            if !std::mem::replace(&mut leads_to_end[block.index()], true) {
                pending.extend(graph[block].predecessors());
            }
        }
    }
    is_end
}

/// For each block, whether it can be reached without leaving one for which `stops` holds.
pub(super) fn reached(
    graph: &Graph,
    starts: Vec<BlockId>,
    mut stops: impl FnMut(BlockId) -> bool,
) -> Vec<bool> {
    let (mut is_reached, mut pending) = (vec![false; graph.blocks().len()], starts);
    while let Some(block) = pending.pop() {
        if !std::mem::replace(&mut is_reached[block.index()], true) && !stops(block) {
            pending.extend(graph[block].successors());
        }
    }
    is_reached
}
