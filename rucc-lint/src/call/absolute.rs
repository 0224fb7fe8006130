//! `-Wabsolute-value`: the wrong one of `abs`, `fabs` and their kin.

use rucc_ast::{Type, TypeKind};
use rucc_lex::Warning;

use super::place::start_of;
use crate::rule::Call;
use crate::view::View;

#[derive(PartialEq)]
enum Domain {
    Integer,
    Real,
    Complex,
}

fn domain(cx: &View<'_>, ty: Type) -> Option<Domain> {
    match cx.types().kind(ty) {
        TypeKind::Float(_) => Some(Domain::Real),
        TypeKind::Complex(_) => Some(Domain::Complex),
        _ => cx.types().integer_format(ty).map(|_| Domain::Integer),
    }
}

pub(super) fn check(cx: &View<'_>, call: Call<'_>) {
    let (&[argument], Some(function)) = (call.arguments, call.function) else { return };
    let has_prototype =
        cx.types().signature(cx[function].ty()).is_some_and(|it| it.has_prototype());
    let (taken, given) = (cx[argument].ty(), cx[cx.unconverted(argument)].ty());
    if !has_prototype || !cx.is_evaluated(call.node) || domain(cx, given).is_none() {
        return;
    }
    let fault = if domain(cx, taken) != domain(cx, given) {
        "is for another kind of number than"
    } else if cx.types().integer_format(given).is_some_and(|it| !it.is_signed()) {
        "does nothing to the unsigned type"
    } else if cx.size_of(given) > cx.size_of(taken) {
        "may cut short a value of the type"
    } else {
        return;
    };
    let message = format!("'{}' {fault} {}", cx.name(function), cx.quoted(given));
    cx.warn(Warning::AbsoluteValue, argument, message).at(start_of(cx, call.node));
}
