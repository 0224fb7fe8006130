//! `-Wrestrict`: one pointer is passed twice, once to a `restrict` parameter.

use rucc_ast::{ExprId, TypeKind};
use rucc_lex::Warning;

use super::place::{end_of, start_of};
use super::promises::Promises;
use crate::rule::Call;
use crate::view::View;

pub(super) fn check(cx: &View<'_>, call: Call<'_>, promises: &Promises) {
    if promises.restricted == 0 {
        return;
    }
    // gcc leaves its own `sprintf`, and a copy of no bytes, to the optimiser.
    let copies_nothing = || matches!(*call.arguments, [_, _, size] if cx.integer(size) == Some(0));
    if call.function.is_some_and(|it| cx[it].is_builtin())
        && (promises.format.is_some() || copies_nothing())
    {
        return;
    }
    let mut unchecked = promises.restricted;
    while unchecked != 0 {
        let position = unchecked.trailing_zeros() as usize;
        unchecked &= unchecked - 1;
        let Some(&pointer) = call.arguments.get(position) else { return };
        let is_twin = |&(other, &it): &(usize, &ExprId)| {
            other != position
                && matches!(cx.type_kind(it), TypeKind::Pointer(_))
                && cx.are_equal(cx.uncast(pointer), cx.uncast(it))
        };
        let Some((twin, _)) = call.arguments.iter().enumerate().find(is_twin) else { continue };
        if cx.integer(pointer) == Some(0) {
            continue;
        }
        unchecked &= !(1 << twin.min(63));
        let is_plain_name = cx.variable(pointer).is_some()
            && matches!(cx.type_kind(cx.written(pointer)), TypeKind::Pointer(_));
        let at = if is_plain_name { end_of(cx, call.node) } else { start_of(cx, pointer) };
        let (position, twin) = (position + 1, twin + 1);
        let message = format!("argument {position} is 'restrict', and argument {twin} is the same");
        cx.warn(Warning::Restrict, pointer, message).at(at);
    }
}
