//! `-Wsuggest-attribute=format`: a function that passes a `va_list` on could have its own calls checked.

use rucc_ast::{DeclId, ExprKind, Type};
use rucc_lex::Warning;

use crate::call::{Family, Promises, end_of};
use crate::rule::Function;
use crate::view::View;

pub(super) fn check(cx: &View<'_>, function: Function<'_>) {
    let is_text =
        |&it: &DeclId| cx.types().pointee(cx[it].ty()).is_some_and(|it| cx.bare(it) == Type::CHAR);
    if cx[function.decl].is_local() || !function.parameters.iter().any(is_text) {
        return;
    }
    let own = Promises::of(cx, function.decl).format.map(|it| (it.family, it.style));
    for node in cx.exprs() {
        if let ExprKind::Call { callee, arguments } = cx[node].kind()
            && let Some(format) = Promises::of_callee(cx, callee).format
            && format.first.is_none()
            && format.family != Family::Strftime
            && own != Some((format.family, format.style))
            && cx[arguments]
                .get(usize::from(format.text))
                .is_some_and(|&it| cx.constant(it).is_none())
        {
            let message = format!("'{}' could have the attribute 'format'", cx.name(function.decl));
            cx.warn(Warning::SuggestAttributeFormat, node, message).at(end_of(cx, node));
        }
    }
}
