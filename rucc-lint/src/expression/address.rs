//! `-Waddress` and `-Warray-compare`: tests of addresses whose outcome is known, or not what was meant.

use rucc_ast::{
    BinaryOperator, Conversion, DeclFlags, DeclId, ExprId, ExprKind, TypeKind, UnaryOperator,
};
use rucc_lex::Warning::{Address, ArrayCompare};

use crate::rule::Binary;
use crate::view::View;

/// Why a pointer cannot be null.
enum Origin {
    /// It is the address of this variable, function or member, or of one of its elements.
    Object(DeclId),
    Sum,
}

pub(super) fn tested(cx: &View<'_>, value: ExprId) {
    if let Some(origin) = origin(cx, value)
        && cx.is_evaluated(value)
        && !cx.is_from_macro(cx[value].location())
    {
        report(cx, value, origin);
    }
}

pub(super) fn compared(cx: &View<'_>, Binary { node, operator, left, right }: Binary) {
    if cx.types().pointee(cx[left].ty()).is_none() {
        return;
    }
    let written = [left, right].map(|it| cx.written(it));
    let is_string = written.map(|it| matches!(cx[it].kind(), ExprKind::String(_)));
    let is_equality = matches!(operator, BinaryOperator::Equal | BinaryOperator::NotEqual);
    let null =
        [left, right].iter().position(|&it| cx.integer(it) == Some(0)).filter(|_| is_equality);
    if is_string.contains(&true) && null.is_none() {
        cx.warn(Address, node, "this compares the address of a string literal, and not its text");
    }
    if written.iter().all(|&it| matches!(cx.type_kind(it), TypeKind::Array(..)))
        && !is_string.contains(&true)
    {
        cx.warn(
            ArrayCompare,
            node,
            "this compares the addresses of two arrays, and not their elements",
        );
    }
    if let Some(origin) = null.and_then(|null| origin(cx, [right, left][null]))
        && cx.is_evaluated(node)
        && !cx.is_from_macro(cx[node].location())
    {
        report(cx, node, origin);
    }
}

fn report(cx: &View<'_>, node: ExprId, origin: Origin) {
    match origin {
        Origin::Object(decl) => {
            cx.warn(Address, node, format!("the address of '{}' is never null", cx.name(decl)))
        }
        Origin::Sum => {
            cx.warn(Address, node, "the result of arithmetic on a pointer is never null")
        }
    };
}

#[inline]
fn origin(cx: &View<'_>, mut pointer: ExprId) -> Option<Origin> {
    let object = loop {
        match cx[pointer].kind() {
            ExprKind::Convert(Conversion::PointerToPointer | Conversion::Identity, inner)
            | ExprKind::Cast(Conversion::PointerToPointer | Conversion::Identity, inner) => {
                pointer = inner
            }
            ExprKind::Convert(
                Conversion::ArrayToPointer | Conversion::FunctionToPointer,
                object,
            )
            | ExprKind::Unary(UnaryOperator::AddressOf, object) => break object,
            ExprKind::Binary(BinaryOperator::Add | BinaryOperator::Subtract, _, offset) => {
                let is_sum =
                    cx.types().pointee(cx[pointer].ty()).is_some() && cx.integer(offset) != Some(0);
                return (is_sum && cx.integer(pointer).is_none()).then_some(Origin::Sum);
            }
            _ => return None,
        }
    };
    of_object(cx, object).filter(|_| cx.integer(pointer).is_none())
}

fn of_object(cx: &View<'_>, mut object: ExprId) -> Option<Origin> {
    loop {
        match cx[object].kind() {
            ExprKind::Name(decl) => {
                let is_weak =
                    cx[decl].flags().contains(DeclFlags::WEAK) && cx.definition(decl).is_none();
                return (!is_weak).then_some(Origin::Object(decl));
            }
            ExprKind::Member { field, .. } => return Some(Origin::Object(field)),
            ExprKind::Subscript(base, index) => match cx[base].kind() {
                ExprKind::Convert(Conversion::ArrayToPointer, array) => object = array,
                _ => return (cx.integer(index) != Some(0)).then_some(Origin::Sum),
            },
            _ => return None,
        }
    }
}
