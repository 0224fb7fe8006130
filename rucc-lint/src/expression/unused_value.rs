//! `-Wunused-value`: a value that is computed and dropped.

use rucc_ast::BinaryOperator::{Comma, LogicalAnd, LogicalOr};
use rucc_ast::UnaryOperator::{PostDecrement, PostIncrement, PreDecrement, PreIncrement};
use rucc_ast::{Conversion, ExprId, ExprKind, Qualifiers, StmtId, StmtKind, Type};
use rucc_lex::Warning::UnusedValue;

use crate::rule::Binary;
use crate::view::View;

pub(super) fn statement(cx: &View<'_>, node: StmtId) {
    let (StmtKind::Expression(value) | StmtKind::For { step: Some(value), .. }) = cx[node].kind()
    else {
        return;
    };
    let wasted = match cx[value].kind() {
        ExprKind::Binary(Comma, _, last) if !cx[last].has_side_effects() => {
            wasted(cx, last).map(|_| value)
        }
        _ => wasted(cx, value),
    };
    if let Some(wasted) = wasted.filter(|_| !cx.gives_value(value)) {
        let what = if cx[value].has_side_effects() {
            "this value is computed and not used"
        } else {
            "this statement has no effect"
        };
        cx.warn(UnusedValue, wasted, what);
    }
}

pub(super) fn before_comma(cx: &View<'_>, Binary { node, operator, left, .. }: Binary) {
    if operator != Comma {
        return;
    }
    // A comma further left has been judged by itself.
    let last = if let ExprKind::Binary(Comma, _, last) = cx[left].kind() { last } else { left };
    if let Some(wasted) = wasted(cx, last) {
        let at = cx[if cx[last].has_side_effects() { wasted } else { node }].location();
        cx.warn(UnusedValue, wasted, "the value before this comma is not used").at(at);
    }
}

/// The part of `value` that does nothing, if the whole is dropped.
#[inline]
fn wasted(cx: &View<'_>, mut value: ExprId) -> Option<ExprId> {
    loop {
        let node = &cx[value];
        value = match node.kind() {
            ExprKind::Convert(Conversion::Load, inner)
                if matches!(cx[inner].kind(), ExprKind::Statements(_)) =>
            {
                return None;
            }
            ExprKind::Assign(..)
            | ExprKind::CompoundAssign { .. }
            | ExprKind::Statements(_)
            | ExprKind::VaArg(_) => return None,
            ExprKind::Unary(PreIncrement | PreDecrement | PostIncrement | PostDecrement, _) => {
                return None;
            }
            ExprKind::Call { .. } | ExprKind::Conditional { .. } if node.has_side_effects() => {
                return None;
            }
            _ if cx.bare(node.ty()) == Type::VOID => return None,
            ExprKind::Selection { chosen, .. } => chosen,
            _ if !node.has_side_effects() => return Some(value),
            ExprKind::Binary(Comma, _, last) if cx[last].holds_value() => return None,
            ExprKind::Binary(Comma, _, last) | ExprKind::Cast(_, last) => last,
            // What is tested last becomes a comparison, unless its truth is known.
            ExprKind::Binary(LogicalAnd | LogicalOr, _, last) => match cx[last].kind() {
                ExprKind::Assign(_, known) | ExprKind::Binary(Comma, _, known)
                    if cx[known].holds_value() =>
                {
                    return None;
                }
                ExprKind::Binary(LogicalAnd | LogicalOr, ..) => last,
                _ => return Some(value),
            },
            ExprKind::Convert(Conversion::Load, object)
                if cx[object].ty().has(Qualifiers::VOLATILE | Qualifiers::ATOMIC) =>
            {
                return None;
            }
            _ => return Some(value),
        }
    }
}
