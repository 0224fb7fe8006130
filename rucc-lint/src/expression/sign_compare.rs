//! `-Wsign-compare`: a signed value that is made unsigned to meet another.

use rucc_ast::{BinaryOperator, ExprId, ExprKind, UnaryOperator};
use rucc_lex::Warning::SignCompare;

use crate::rule::Binary;
use crate::view::View;

/// Of two operands with a common type that is unsigned: the one that may be negative, and the other.
fn mixed(cx: &View<'_>, operands: [ExprId; 2]) -> Option<[ExprId; 2]> {
    cx.width(operands[1]).filter(|common| !common.is_signed)?;
    let [a, b] = operands.map(|it| cx.unconverted(it));
    let pair = match (cx.width(a)?.is_signed, cx.width(b)?.is_signed) {
        (true, false) => [a, b],
        (false, true) => [b, a],
        _ => return None,
    };
    (!cx.is_never_negative(pair[0])).then_some(pair)
}

pub(super) fn compared(cx: &View<'_>, comparison @ Binary { node, operator, left, right }: Binary) {
    let Some(common) = cx.width(left).filter(|_| cx.is_evaluated(node)) else { return };
    if let Some([signed, unsigned]) = mixed(cx, [left, right]) {
        let is_equality = matches!(operator, BinaryOperator::Equal | BinaryOperator::NotEqual);
        let is_small = cx.integer(unsigned).is_some_and(|it| common.with_sign(true).holds(it));
        if !(is_equality && is_small) && super::type_limits::decided(cx, comparison).is_none() {
            let [signed, unsigned] = [signed, unsigned].map(|it| cx.quoted(cx[it].ty()));
            cx.warn(
                SignCompare,
                node,
                format!(
                    "this compares {signed} with {unsigned}, so a negative value becomes large"
                ),
            );
        }
    }
    for (one, other) in [(left, right), (right, left)] {
        if let ExprKind::Unary(UnaryOperator::Complement, inner) = cx[cx.unconverted(one)].kind()
            && cx.integer(one).is_none()
            && let Some((_, narrow)) = cx
                .narrowed(inner)
                .filter(|it| !it.1.is_signed && Some(it.1.bits) < cx.width(inner).map(|it| it.bits))
        {
            let high = common.with_sign(false).most() & !narrow.most();
            let lacks_high_bits = match cx.integer(other) {
                Some(number) => number & high != high,
                None => {
                    cx.narrowed(other).is_some_and(|(_, it)| !it.is_signed && it.bits < common.bits)
                }
            };
            if lacks_high_bits {
                cx.warn(
                    SignCompare,
                    node,
                    "this '~' sets the high bits of a promoted value, which the other side lacks",
                );
            }
        }
    }
}

pub(super) fn branches(cx: &View<'_>, node: ExprId) {
    if let ExprKind::Conditional { condition, then, otherwise } = cx[node].kind()
        && let Some([signed, _]) = mixed(cx, [then.unwrap_or(condition), otherwise])
        && cx.is_evaluated(node)
    {
        let message =
            format!("the other branch makes this {} unsigned", cx.quoted(cx[signed].ty()));
        cx.warn(SignCompare, signed, message);
    }
}
