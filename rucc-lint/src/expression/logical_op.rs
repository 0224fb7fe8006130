//! `-Wlogical-op`: a `&&` or `||` that looks like a slip for something else.

use rucc_ast::BinaryOperator::*;
use rucc_ast::{ExprId, ExprKind, UnaryOperator};
use rucc_lex::Warning::LogicalOp;

use crate::rule::Binary;
use crate::view::View;

/// A test of whether `subject` is from `least` to `most`, or of whether it is not.
#[derive(Clone, Copy)]
struct Span {
    least: i128,
    most: i128,
    is_inside: bool,
}

pub(super) fn check(cx: &View<'_>, Binary { node, operator, left, right }: Binary) {
    if !matches!(operator, LogicalAnd | LogicalOr) || cx.constant(left).is_some() {
        return;
    }
    let fault = match cx.integer(right) {
        Some(0 | 1) => None,
        Some(_) => (!cx.is_test(left)).then_some("has a number for an operand"),
        None => of_tests(cx, operator == LogicalOr, left, right),
    };
    if let Some(fault) = fault.filter(|_| !cx.is_from_macro(cx[node].location())) {
        cx.warn(LogicalOp, node, format!("this '{}' {fault}", operator.spelling()));
    }
}

fn of_tests(cx: &View<'_>, is_or: bool, left: ExprId, right: ExprId) -> Option<&'static str> {
    let ((subject, mut a), (other, mut b)) = (span(cx, left)?, span(cx, right)?);
    if !cx.are_equal(subject, other) {
        return None;
    }
    // `x || y` always holds if `!x && !y` never does.
    (a.is_inside, b.is_inside) = (a.is_inside != is_or, b.is_inside != is_or);
    let covers = |outer: Span, inner: Span| outer.least <= inner.least && inner.most <= outer.most;
    let never_both = match (a.is_inside, b.is_inside) {
        (true, true) => a.most < b.least || b.most < a.least,
        (true, false) => covers(b, a),
        (false, true) => covers(a, b),
        (false, false) => {
            a.least == i128::MIN && b.most == i128::MAX && b.least <= a.most.saturating_add(1)
                || b.least == i128::MIN
                    && a.most == i128::MAX
                    && a.least <= b.most.saturating_add(1)
        }
    };
    match never_both {
        true => Some(if is_or { "is always true" } else { "is always false" }),
        false => cx.are_equal(left, right).then_some("has the same test on both sides"),
    }
}

fn span(cx: &View<'_>, mut test: ExprId) -> Option<(ExprId, Span)> {
    let mut holds = true;
    while let ExprKind::Unary(UnaryOperator::Not, inner) = cx[test].kind() {
        (test, holds) = (inner, !holds);
    }
    let (subject, (least, most), is_inside) = match cx[test].kind() {
        ExprKind::Binary(operator, left, right)
            if operator.is_comparison()
                && let Some(bound) = cx.integer(right) =>
        {
            if super::type_limits::decided(cx, Binary { node: test, operator, left, right })
                .is_some()
            {
                return None;
            }
            let bounds = match operator {
                Less | GreaterOrEqual => (i128::MIN, bound.checked_sub(1)?),
                Greater | LessOrEqual => (i128::MIN, bound),
                _ => (bound, bound),
            };
            (left, bounds, matches!(operator, Less | LessOrEqual | Equal))
        }
        _ => (test, (0, 0), false),
    };
    let span = match is_inside == holds {
        false if least == i128::MIN => {
            Span { least: most.checked_add(1)?, most: i128::MAX, is_inside: true }
        }
        is_inside => Span { least, most, is_inside },
    };
    (!cx.is_float(cx[subject].ty())).then_some((cx.unconverted(subject), span))
}
