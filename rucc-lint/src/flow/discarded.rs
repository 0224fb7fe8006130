//! `-Wunused-result`, for `warn_unused_result`. Unlike `nodiscard`, it is not satisfied by a cast to `void`.

use rucc_ast::{BinaryOperator, ExprId, ExprKind, Type};
use rucc_lex::Warning::UnusedResult;

use super::compiled::Fault;
use crate::call::{Promises, start_of};
use crate::view::View;

pub(super) fn check(cx: &View<'_>, dropped: ExprId) {
    let (mut next, mut branches) = (Some(dropped), Vec::new());
    while let Some(value) = next.or_else(|| branches.pop()) {
        next = match cx[value].kind() {
            ExprKind::Call { callee, .. } => {
                if cx.bare_type(value) != Type::VOID
                    && Promises::of_callee(cx, callee).has_needed_result
                    && cx.is_evaluated(value)
                    && !cx.gives_value(dropped)
                {
                    let name = cx
                        .function_named(callee)
                        .map_or("this call".into(), |it| format!("'{}'", cx.name(it)));
                    let message = format!(
                        "the result of {name} is dropped, though it has 'warn_unused_result'"
                    );
                    Fault::new(UnusedResult, start_of(cx, value), message).report(cx);
                }
                None
            }
            ExprKind::Convert(_, inner)
            | ExprKind::Cast(_, inner)
            | ExprKind::Selection { chosen: inner, .. }
            | ExprKind::Binary(BinaryOperator::Comma, _, inner) => Some(inner),
            ExprKind::Conditional { condition, then: Some(then), otherwise } => {
                match cx.integer(condition) {
                    Some(known) => Some(if known == 0 { otherwise } else { then }),
                    None if cx.bare_type(value) == Type::VOID => {
                        branches.push(otherwise);
                        Some(then)
                    }
                    None => None,
                }
            }
            ExprKind::Statements(block) => cx.last_expression(block),
            _ => None,
        }
    }
}
