//! `-Wenum-compare` and `-Wenum-conversion`: two enums that are mixed up.

use rucc_ast::{EnumId, TypeKind};
use rucc_lex::Warning::{EnumCompare, EnumConversion};

use crate::rule::{Binary, Converted, Occasion};
use crate::view::View;

fn quoted(cx: &View<'_>, enums: [EnumId; 2]) -> [String; 2] {
    enums.map(|it| cx.quoted(cx.types()[it].ty()))
}

pub(super) fn compared(cx: &View<'_>, Binary { node, left, right, .. }: Binary) {
    if let Some(one) = cx.enumeration(left)
        && let Some(other) = cx.enumeration(right).filter(|&it| it != one)
    {
        let [one, other] = quoted(cx, [one, other]);
        cx.warn(EnumCompare, node, format!("this compares {one} with {other}"));
    }
}

pub(super) fn converted(cx: &View<'_>, Converted { value, to, occasion, at }: Converted) {
    if let (TypeKind::Enum(to), Occasion::Store) = (cx.types().kind(to), occasion)
        && let Some(from) = cx.enumeration(value).filter(|&it| it != to)
    {
        let [from, to] = quoted(cx, [from, to]);
        cx.warn(EnumConversion, value, format!("this converts {from} to {to}")).at(at);
    }
}
