//! `-Wnonnull`, and the null pointer that the attribute `sentinel` asks for.

use rucc_ast::{ExprId, ExprKind, TypeKind};
use rucc_lex::Warning;

use super::place::{end_of, start_of};
use super::promises::Promises;
use crate::rule::Call;
use crate::view::View;

pub(super) fn check_nonnull(cx: &View<'_>, call: Call<'_>, promises: &Promises) {
    if !promises.has_nonnull() {
        return;
    }
    for (position, &argument) in call.arguments.iter().enumerate() {
        if promises.is_nonnull(position) && is_pointer(cx, argument) && may_be_null(cx, argument) {
            let message = format!("argument {} is null, which it must not be", position + 1);
            cx.warn(Warning::Nonnull, argument, message).at(start_of(cx, call.node)).about_use();
        }
    }
}

pub(super) fn check_sentinel(cx: &View<'_>, call: Call<'_>, promises: &Promises) {
    let Some(following) = promises.sentinel else { return };
    let function = cx.types().pointee(cx[call.callee].ty());
    let Some(signature) = function.and_then(|it| cx.types().signature(it)) else { return };
    let listed = call.arguments.get(signature.parameters().len()..).unwrap_or_default();
    let last = listed.iter().nth_back(following.into());
    let is_null = |it| {
        cx.type_kind(it) == TypeKind::NullPointer || is_pointer(cx, it) && cx.integer(it) == Some(0)
    };
    if signature.is_variadic() && !last.is_some_and(|&it| is_null(it)) {
        cx.warn(Warning::Format, call.node, "a null pointer must end this list of arguments")
            .at(end_of(cx, call.node));
    }
}

fn is_pointer(cx: &View<'_>, value: ExprId) -> bool {
    matches!(cx.type_kind(value), TypeKind::Pointer(_))
}

/// Whether `pointer` is a null constant, or is chosen among values of which one is.
fn may_be_null(cx: &View<'_>, pointer: ExprId) -> bool {
    let (mut next, mut others) = (Some(pointer), Vec::new());
    while let Some(value) = next.take().or_else(|| others.pop()) {
        if cx.integer(value) == Some(0) {
            return true;
        }
        if let ExprKind::Conditional { condition, then, otherwise } = cx[cx.uncast(value)].kind() {
            let known = cx.integer(condition).map(|it| it != 0);
            others.extend(then.filter(|_| known != Some(false)));
            next = (known != Some(true)).then_some(otherwise);
        }
    }
    false
}
