//! `-Wsizeof-pointer-div` and `-Wsizeof-array-div`: a quotient of sizes that is not a number of elements.

use rucc_ast::{BinaryOperator, DeclFlags, ExprId, ExprKind, Type, TypeKind};
use rucc_lex::Warning::{SizeofArrayDiv, SizeofPointerDiv};

use crate::rule::Binary;
use crate::view::View;

fn measured(cx: &View<'_>, size: ExprId) -> Option<Type> {
    match cx[size].kind() {
        // That of an array parameter has a warning of its own.
        ExprKind::SizeOf(it)
            if cx
                .variable(it)
                .is_some_and(|it| cx[it].flags().contains(DeclFlags::WRITTEN_AS_ARRAY)) =>
        {
            None
        }
        ExprKind::SizeOf(operand) => Some(cx[operand].ty()),
        ExprKind::SizeOfType(ty) => Some(ty),
        _ => None,
    }
}

pub(super) fn check(cx: &View<'_>, Binary { node, operator, left, right }: Binary) {
    if operator != BinaryOperator::Divide {
        return;
    }
    let Some((whole, part)) = measured(cx, left).zip(measured(cx, right)) else { return };
    match cx.types().kind(whole) {
        TypeKind::Pointer(pointee) if cx.bare(pointee) == cx.bare(part) => {
            cx.warn(
                SizeofPointerDiv,
                node,
                format!("{} is a pointer, so this is not a number of elements", cx.quoted(whole)),
            );
        }
        TypeKind::Array(element, _)
            if !cx[right].is_parenthesized()
                && !matches!(cx.types().kind(element), TypeKind::Array(..))
                && cx.width_of(element).is_none_or(|it| it.bits != 8)
                && cx.size_of(element) != cx.size_of(part) =>
        {
            let message = format!(
                "the elements are {}, and not {}, so this is not their number",
                cx.quoted(element),
                cx.quoted(part)
            );
            cx.warn(SizeofArrayDiv, node, message);
        }
        _ => {}
    }
}
