//! `-Wtautological-compare`: a comparison of a value with itself, or of bits that cannot agree.

use rucc_ast::BinaryOperator::*;
use rucc_ast::{Conversion, ExprId, ExprKind, Node};
use rucc_lex::Warning::TautologicalCompare;

use crate::rule::Binary;
use crate::view::View;

pub(super) fn check(cx: &View<'_>, Binary { node, operator, left, right }: Binary) {
    let truth = match (cx.integer(left), cx.integer(right)) {
        (None, Some(number)) | (Some(number), None) if matches!(operator, Equal | NotEqual) => {
            [left, right]
                .iter()
                .any(|&it| never_gives(cx, cx.written(it), number))
                .then_some(operator == NotEqual)
        }
        (None, None) => is_itself(cx, left, right)
            .then_some(matches!(operator, Equal | LessOrEqual | GreaterOrEqual)),
        _ => None,
    };
    let has_location = |&it: &ExprId| cx.variable(it).is_none() && cx.constant(it).is_none();
    let mut located = [left, right].into_iter().filter(has_location).chain([node]);
    if let Some(truth) = truth.filter(|_| !located.any(|it| cx.is_from_macro(cx[it].location()))) {
        cx.warn(TautologicalCompare, node, format!("this comparison is always {truth}"));
    }
}

fn never_gives(cx: &View<'_>, value: ExprId, number: i128) -> bool {
    let ExprKind::Binary(operator @ (And | Or), left, right) = cx[value].kind() else {
        return false;
    };
    let all = cx.width(value).map_or(0, |it| it.with_sign(false).most());
    cx.integer(value).is_none()
        && cx.integer(right).or(cx.integer(left)).is_some_and(|mask| {
            let result = if operator == And { mask & number } else { mask | number };
            (result ^ number) & all != 0
        })
}

fn is_itself(cx: &View<'_>, left: ExprId, right: ExprId) -> bool {
    // Two macros may well stand for the same index.
    let has_fixed_index = |node| {
        matches!(node, Node::Expr(it) if matches!(cx[it].kind(), ExprKind::Subscript(base, index)
            if cx.integer(index).is_some() && matches!(cx[base].kind(), ExprKind::Convert(Conversion::ArrayToPointer, _))))
    };
    cx.are_equal(left, right)
        && !cx.is_float(cx.types().real_part(cx[left].ty()))
        && !matches!(cx[cx.written(left)].kind(), ExprKind::Cast(..))
        && !matches!(cx.constant(left), Some(rucc_ast::Value::Float(_)))
        && !cx.descendants(left).any(has_fixed_index)
}
