//! `-Wcalloc-transposed-args` and `-Walloc-size`.

use foldhash::HashMap;
use rucc_ast::{Conversion, ExprId, ExprKind, Type};
use rucc_lex::Warning;

use super::place::start_of;
use super::promises::Promises;
use crate::rule::{Call, Function};
use crate::view::View;

pub(super) fn check_order(cx: &View<'_>, call: Call<'_>, promises: &Promises) {
    let [Some(count), Some(size)] =
        promises.allocated.map(|it| call.arguments.get(usize::from(it?)).copied())
    else {
        return;
    };
    let is_size =
        |it| matches!(cx[cx.written(it)].kind(), ExprKind::SizeOf(_) | ExprKind::SizeOfType(_));
    if is_size(count) && !is_size(size) {
        let message = "the number of elements goes first, and the size of one after it";
        cx.warn(Warning::CallocTransposedArgs, count, message);
    }
}

pub(super) fn check_sizes(cx: &View<'_>, function: Function<'_>) {
    if cx[function.decl].is_local() {
        return;
    }
    let mut short = HashMap::default();
    for node in cx.exprs() {
        match cx[node].kind() {
            ExprKind::Convert(Conversion::PointerToPointer, from) => {
                short.extend(shortfall(cx, node, from).map(|it| (node, (it, start_of(cx, from)))));
            }
            ExprKind::Cast(Conversion::PointerToPointer, from) => {
                short.extend(shortfall(cx, node, from).map(|it| (node, (it, cx.location(node)))));
            }
            ExprKind::Assign(_, right) if matches!(cx[right].kind(), ExprKind::Convert(..)) => {
                short.entry(right).and_modify(|it| it.1 = cx.location(node));
            }
            _ => {}
        }
    }
    let mut short: Vec<_> = short.into_iter().collect();
    short.sort_unstable_by_key(|it| it.0);
    for (node, (message, at)) in short {
        cx.warn(Warning::AllocSize, node, message).at(at);
    }
}

/// What to say if `from` allocates less than `pointer` points to.
fn shortfall(cx: &View<'_>, pointer: ExprId, from: ExprId) -> Option<String> {
    let pointee = |it: ExprId| cx.types().pointee(cx[it].ty()).map(|it| cx.bare(it));
    (pointee(from)? == Type::VOID).then_some(())?;
    let ExprKind::Call { callee, arguments } = cx[cx.uncast(from)].kind() else { return None };
    // gcc asks for the attribute `malloc` too, which `realloc` lacks.
    let function = cx.function_named(callee)?;
    let is_fresh = cx[function].is_builtin() && !cx.name(function).ends_with("realloc");
    (is_fresh || cx.has_attribute(function, "malloc")).then_some(())?;
    let [first, second] = Promises::of_callee(cx, callee).allocated;
    let factor = |position: u16| cx.integer(*cx[arguments].get(usize::from(position))?);
    let size = factor(first?)?.checked_mul(second.map_or(Some(1), factor)?)?;
    let object = pointee(pointer).filter(|&it| it != Type::VOID)?;
    let needed = cx.size_of(object)?;
    (size < needed.into())
        .then(|| format!("this allocates {size} bytes, and {} takes {needed}", cx.quoted(object)))
}
