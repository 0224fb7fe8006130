//! `-Wxor-used-as-pow`: `2 ^ 8` and `10 ^ 6`.

use rucc_ast::{BinaryOperator, ExprId, ExprKind};
use rucc_lex::Warning::XorUsedAsPow;

use crate::rule::Binary;
use crate::view::View;

pub(super) fn check(cx: &View<'_>, Binary { node, operator, left, right }: Binary) {
    let decimal = |operand: ExprId| {
        let ExprKind::Literal(spelling) = cx[cx.written(operand)].kind() else { return None };
        let is_decimal = matches!(cx.spelling(spelling), [b'1'..=b'9', ..] | b"0");
        cx.integer(operand).filter(|_| is_decimal)
    };
    if operator == BinaryOperator::Xor
        && let Some((base @ (2 | 10), power @ ..64)) = decimal(left).zip(decimal(right))
        && ![left, node, right].iter().any(|&it| cx.is_from_macro(cx[it].location()))
    {
        cx.warn(
            XorUsedAsPow,
            node,
            format!("'{base} ^ {power}' is {}, and not a power", base ^ power),
        );
    }
}
