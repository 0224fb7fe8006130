//! `-Wparentheses`: operators whose precedence people often get wrong.

use rucc_ast::BinaryOperator::{self, *};
use rucc_ast::{ExprId, ExprKind, UnaryOperator};
use rucc_lex::Warning::Parentheses;

use crate::rule::Binary;
use crate::view::View;

fn is_confusing(outer: BinaryOperator, inner: BinaryOperator) -> bool {
    match outer {
        ShiftLeft | ShiftRight => matches!(inner, Add | Subtract),
        LogicalOr => inner == LogicalAnd,
        Or => matches!(inner, And | Xor | Add | Subtract) || inner.is_comparison(),
        Xor => matches!(inner, And | Add | Subtract) || inner.is_comparison(),
        And => matches!(inner, Add | Subtract) || inner.is_comparison(),
        _ => outer.is_comparison() && inner.is_comparison(),
    }
}

pub(super) fn operands(cx: &View<'_>, Binary { operator, left, right, .. }: Binary) {
    if matches!(operator, Add | Subtract | Multiply | LogicalAnd) {
        return;
    }
    for operand in [left, right].map(|it| cx.written(it)) {
        let inner = match cx[operand].kind() {
            _ if cx[operand].is_parenthesized() => continue,
            ExprKind::Binary(inner, ..) if is_confusing(operator, inner) => inner.spelling(),
            ExprKind::Unary(UnaryOperator::Not, _)
                if matches!(operator, And | Or)
                    && operand == cx.written(left)
                    && !is_truth(cx, right) =>
            {
                "!"
            }
            _ => continue,
        };
        let message = format!(
            "this '{inner}' binds tighter than the '{}'; parentheses would say so",
            operator.spelling()
        );
        cx.warn(Parentheses, operand, message);
        return;
    }
}

fn is_truth(cx: &View<'_>, operand: ExprId) -> bool {
    cx.is_boolean(operand) || matches!(cx.integer(operand), Some(0 | 1))
}

pub(super) fn tested(cx: &View<'_>, value: ExprId) {
    if matches!(cx[value].kind(), ExprKind::Assign(..)) && !cx[value].is_parenthesized() {
        let at = cx[value].span().first();
        cx.warn(
            Parentheses,
            value,
            "this assignment is used as a truth value; write '==', or put it in parentheses",
        )
        .at(at);
    }
}

pub(super) fn omitted_branch(cx: &View<'_>, node: ExprId) {
    if let ExprKind::Conditional { condition, then: None, .. } = cx[node].kind()
        && cx.is_boolean(condition)
    {
        cx.warn(Parentheses, node, "the middle that this '?:' leaves out is always 1");
    }
}
