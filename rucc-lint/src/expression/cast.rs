//! Casts that lose a qualifier, an alignment or the type of a function.

use rucc_ast::{ExprId, ExprKind, Qualifiers, Signature, Type, TypeKind};
use rucc_lex::Warning::{BadFunctionCast, CastAlign, CastFunctionType, CastQual};

use crate::view::View;

pub(super) fn of_result(cx: &View<'_>, node: ExprId, operand: ExprId) {
    let family = |ty| match cx.types().kind(ty) {
        _ if cx.bare(ty) == Type::BOOL => std::mem::discriminant(&TypeKind::Invalid),
        kind => std::mem::discriminant(&kind),
    };
    let (from, to) = (cx[operand].ty(), cx[node].ty());
    if matches!(cx[operand].kind(), ExprKind::Call { .. })
        && cx.bare(to) != Type::VOID
        && family(from) != family(to)
    {
        let message = format!(
            "this casts a result of the type {} to {}, which is of another kind",
            cx.quoted(from),
            cx.quoted(to)
        );
        cx.warn(BadFunctionCast, node, message);
    }
}

pub(super) fn of_pointer(cx: &View<'_>, node: ExprId, operand: ExprId) {
    let (types, pointers) = (cx.types(), [operand, node].map(|it| cx[it].ty()));
    let [Some(from), Some(to)] = pointers.map(|it| types.pointee(it)) else { return };
    let say = |warning, what: &str| {
        cx.warn(
            warning,
            node,
            format!(
                "this cast from {} to {} {what}",
                cx.quoted(pointers[0]),
                cx.quoted(pointers[1])
            ),
        );
    };
    if cx.wants(CastQual)
        && let Some(fault) = qualifier_fault(cx, from, to)
    {
        say(CastQual, fault);
    }
    if cx.wants(CastAlign) && raises_alignment(cx, from, to) {
        say(CastAlign, "raises the alignment that is needed");
    }
    if let (Some(from), Some(to)) = (types.signature(from), types.signature(to))
        && !are_interchangeable(cx, from, to)
    {
        say(CastFunctionType, "changes how the function is called");
    }
}

fn qualifier_fault(cx: &View<'_>, from: Type, to: Type) -> Option<&'static str> {
    let types = cx.types();
    let levels = || {
        std::iter::successors(Some((from, to)), |&(a, b)| types.pointee(a).zip(types.pointee(b)))
    };
    let own = |ty: Type| match types.kind(ty) {
        TypeKind::Array(..) => Qualifiers::empty(),
        _ => ty.qualifiers() - Qualifiers::ATOMIC - Qualifiers::ADDRESS_SPACES,
    };
    if levels().any(|(from, to)| !own(to).contains(own(from))) {
        return Some("drops a qualifier");
    }
    // `char **` to `const char **` would let a constant be stored where it can be changed.
    let (last_from, last_to) = levels().skip(1).last()?;
    let is_open =
        |depth: usize| levels().take(depth.max(1)).any(|(_, to)| !to.has(Qualifiers::CONST));
    let adds = |(depth, (from, to)): (usize, (Type, Type))| own(to) != own(from) && is_open(depth);
    (cx.bare(last_from) == cx.bare(last_to) && levels().enumerate().any(adds))
        .then_some("adds a qualifier behind a pointer that is not 'const'")
}

fn raises_alignment(cx: &View<'_>, from: Type, to: Type) -> bool {
    let is_asked =
        cx.policy().level(CastAlign) > 1 || cx.conduct().minds_alignment(cx.types().target());
    let align = |ty| cx.types().loose_layout(ty).map(|it| it.align());
    let is_object = !matches!(cx.types().kind(from), TypeKind::Void | TypeKind::Function(_));
    is_asked && is_object && align(from).zip(align(to)).is_some_and(|(from, to)| to > from)
}

/// `void (*)(void)` goes with every function, a pointer with any pointer, and an integer with any of its width.
fn are_interchangeable(cx: &View<'_>, one: &Signature, other: &Signature) -> bool {
    let is_generic = |it: &Signature| {
        cx.bare(it.result()) == Type::VOID
            && it.has_prototype()
            && it.parameters().is_empty()
            && !it.is_variadic()
    };
    let int_bits = cx.width_of(Type::INT).map_or(0, |it| it.bits);
    let are_alike = |a: Type, b: Type| match (cx.width_of(a), cx.width_of(b)) {
        (Some(a), Some(b)) => {
            a.bits == b.bits && (a.is_signed == b.is_signed || a.bits >= int_bits)
        }
        _ => cx.bare(a) == cx.bare(b) || [a, b].iter().all(|&it| cx.types().pointee(it).is_some()),
    };
    let (a, b) = (&cx[one.parameters()], &cx[other.parameters()]);
    let is_open = |it: &Signature| it.is_variadic() || !it.has_prototype();
    let have_same_count =
        a.len() == b.len() || is_open(if a.len() < b.len() { one } else { other });
    is_generic(one)
        || is_generic(other)
        || are_alike(one.result(), other.result())
            && have_same_count
            && a.iter().zip(b).all(|(&a, &b)| are_alike(a, b))
}
