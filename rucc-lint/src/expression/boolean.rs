//! Truth values that are used as numbers, and numbers that are used as truth values.

use rucc_ast::BinaryOperator::{self, *};
use rucc_ast::{Conversion, ExprId, ExprKind, Type, UnaryOperator};
use rucc_lex::Warning::{BoolCompare, BoolOperation, IntInBoolContext, LogicalNotParentheses};

use super::type_limits::{decided, outcome};
use crate::rule::Binary;
use crate::view::View;

/// A comparison that the types decide has become a number.
fn is_open_truth(cx: &View<'_>, operand: ExprId) -> bool {
    let node = cx.written(operand);
    cx.is_boolean(node)
        && !matches!(cx[node].kind(), ExprKind::Binary(operator, left, right)
            if operator.is_comparison() && decided(cx, Binary { node, operator, left, right }).is_some())
}

pub(super) fn compared(cx: &View<'_>, Binary { node, operator, left, right }: Binary) {
    let is_boolean = [left, right].map(|it| is_open_truth(cx, it));
    if is_boolean == [false; 2] {
        return;
    }
    negation(cx, node, operator, [cx.written(left), right]);
    let known = match [left, right].map(|it| cx.integer(it)) {
        [None, Some(number)] if is_boolean == [true, false] => {
            outcome(operator, (0, 1), number, false)
        }
        [Some(number), None] if is_boolean == [false, true] => {
            outcome(operator, (0, 1), number, true)
        }
        _ => None,
    };
    if let Some(truth) = known {
        cx.warn(BoolCompare, node, format!("this compares a truth value, and is always {truth}"));
    }
}

/// `!a == b`.
fn negation(cx: &View<'_>, node: ExprId, operator: BinaryOperator, [left, right]: [ExprId; 2]) {
    let ExprKind::Unary(UnaryOperator::Not, negated) = cx[left].kind() else { return };
    let is_twice = matches!(cx[cx.written(negated)].kind(), ExprKind::Unary(UnaryOperator::Not, _));
    let is_harmless = cx[left].is_parenthesized()
        || is_twice
        || cx.is_boolean(right)
        || cx.bare_type(negated) == Type::BOOL
        || matches!(operator, Equal | NotEqual) && cx.integer(right) == Some(0);
    if !is_harmless {
        cx.warn(
            LogicalNotParentheses,
            node,
            "the '!' is only for the left side of this comparison",
        );
    }
}

pub(super) fn operated_on(cx: &View<'_>, node: ExprId, operator: UnaryOperator, operand: ExprId) {
    use UnaryOperator::*;
    if matches!(operator, Complement | PreIncrement | PreDecrement | PostIncrement | PostDecrement)
        && is_open_truth(cx, operand)
    {
        cx.warn(
            BoolOperation,
            node,
            format!("this uses '{}' on a truth value", operator.spelling()),
        );
    }
}

pub(super) fn number_tested(cx: &View<'_>, mut value: ExprId) {
    while !cx[value].holds_value() {
        let what = match cx[value].kind() {
            ExprKind::Convert(Conversion::Arithmetic | Conversion::Identity, inner)
            | ExprKind::Cast(Conversion::Identity, inner)
            | ExprKind::Unary(UnaryOperator::Minus, inner) => {
                value = inner;
                continue;
            }
            ExprKind::Cast(Conversion::Arithmetic, inner)
                if cx
                    .width(inner)
                    .zip(cx.width(value))
                    .is_some_and(|(from, to)| from.bits <= to.bits) =>
            {
                value = inner;
                continue;
            }
            ExprKind::Binary(Multiply, ..) => {
                "this product is used as a truth value; is '&&' meant?"
            }
            ExprKind::Binary(ShiftLeft, ..) if cx.width(value).is_some_and(|it| it.is_signed) => {
                "this shift is used as a truth value; is '<' meant?"
            }
            ExprKind::Conditional { then: Some(then), otherwise, .. }
                if [then, otherwise].iter().any(|&it| {
                    cx.width(it).is_some() && cx.integer(it).is_some_and(|it| it != 0 && it != 1)
                }) && !cx.is_in_definition(cx[value].location()) =>
            {
                "this '?:' chooses a number that is only used as a truth value"
            }
            _ => return,
        };
        cx.warn(IntInBoolContext, value, what);
        return;
    }
}
