//! `-Wstrict-aliasing`: an object that is read through a pointer to another type.

use rucc_ast::{Conversion, ExprId, ExprKind, Type, TypeKind, UnaryOperator};

use rucc_lex::Warning::StrictAliasing;
use rucc_lex::literal::IntegerType;

use crate::view::View;

/// A record that is nested deeper is taken to hold any type.
const DEEPEST: u32 = 6;

pub(super) fn punned(cx: &View<'_>, pointer: ExprId) {
    let Some(taken) = cx.types().pointee(cx[pointer].ty()) else { return };
    let object = match cx[cx.uncast(pointer)].kind() {
        ExprKind::Unary(UnaryOperator::AddressOf, object) => object,
        _ => cx.uncast(pointer),
    };
    let is_address =
        object != cx.uncast(pointer) || matches!(cx.type_kind(object), TypeKind::Array(..));
    let is_named = match cx[object].kind() {
        ExprKind::Subscript(base, _) => {
            matches!(cx[base].kind(), ExprKind::Convert(Conversion::ArrayToPointer, _))
        }
        kind => matches!(kind, ExprKind::Name(_) | ExprKind::Member { .. }),
    };
    let own = cx[object].ty();
    if is_address
        && is_named
        && cx.flags().assumes_strict_aliasing()
        && ![cx.types().element(own).unwrap_or(own), taken].iter().any(|&it| is_universal(cx, it))
        && !may_alias(cx, own, taken, DEEPEST)
        && !may_alias(cx, taken, own, DEEPEST)
    {
        let message = format!(
            "this reads {} as {}, which strict aliasing forbids",
            cx.quoted(own),
            cx.quoted(taken)
        );
        cx.warn(StrictAliasing, pointer, message);
    }
}

/// Whether any object may be read as a `ty`.
fn is_universal(cx: &View<'_>, ty: Type) -> bool {
    let mut holders =
        cx.types().typedef(ty).map(|it| it.0).into_iter().chain(cx.types().tag_declaration(ty));
    cx.width_of(ty).is_some_and(|it| it.bits == 8)
        || holders.any(|it| cx.has_attribute(it, "may_alias"))
}

/// Whether an access to a `whole` can touch a `part`.
fn may_alias(cx: &View<'_>, whole: Type, part: Type, depth: u32) -> bool {
    let types = cx.types();
    if depth == 0 || !types.is_complete(whole) || cx.bare(whole) == cx.bare(part) {
        return true;
    }
    match (types.kind(whole), types.kind(part)) {
        (
            TypeKind::Array(element, _) | TypeKind::Vector(element, _) | TypeKind::Complex(element),
            _,
        ) => may_alias(cx, element, part, depth - 1),
        (TypeKind::Record(id), _) => cx[types[id].fields()].iter().any(|&it| {
            is_universal(cx, cx.types().element(cx[it].ty()).unwrap_or(cx[it].ty()))
                || may_alias(cx, cx[it].ty(), part, depth - 1)
        }),
        (TypeKind::Pointer(a), TypeKind::Pointer(b)) => {
            cx.bare(a) == Type::VOID
                || cx.width_of(a).is_none() && cx.width_of(b).is_none()
                || may_alias(cx, a, b, depth - 1)
        }
        (
            TypeKind::Integer(IntegerType::Standard(a)),
            TypeKind::Integer(IntegerType::Standard(b)),
        ) => a.rank == b.rank,
        _ => cx.width_of(whole).zip(cx.width_of(part)).is_some_and(|(a, b)| a.bits == b.bits),
    }
}
