//! Wrong sizes for `memset`, `memcpy` and their kin: `-Wmemset-elt-size`, `-Wmemset-transposed-args` and
//! `-Wsizeof-pointer-memaccess`.

use rucc_ast::{ArrayLength, ExprId, ExprKind, Type, TypeKind, UnaryOperator};
use rucc_lex::Warning;

use super::library::{Access, Work};
use super::place::start_of;
use crate::rule::Call;
use crate::view::View;

pub(super) fn check(cx: &View<'_>, call: Call<'_>, access: Access) {
    let [Some(one), Some(other), Some(size)] =
        [access.pointers[0], access.pointers[1], access.size]
            .map(|it| call.arguments.get(usize::from(it)).copied())
    else {
        return;
    };
    check_measure(cx, [one, other], cx.written(size), access.work);
    if access.work == Work::Fill {
        check_fill(cx, call.node, [one, call.arguments[1], size]);
    }
}

fn check_fill(cx: &View<'_>, call: ExprId, [memory, byte, size]: [ExprId; 3]) {
    let is_zero = |it| {
        let node = &cx[cx.written(it)];
        matches!(node.kind(), ExprKind::Literal(_))
            && !node.is_parenthesized()
            && cx.integer(it) == Some(0)
    };
    if is_zero(size) && !is_zero(byte) {
        let message = "this sets no bytes: the size is the last argument of 'memset'";
        cx.warn(Warning::MemsetTransposedArgs, size, message).at(start_of(cx, call));
    }
    let object = match cx[cx.uncast(memory)].kind() {
        ExprKind::Unary(UnaryOperator::AddressOf, object) => object,
        _ => cx.uncast(memory),
    };
    if let TypeKind::Array(element, ArrayLength::Fixed(length @ 1..)) = cx.type_kind(object)
        && cx.integer(size) == Some(length.into())
        && cx.size_of(element) != Some(1)
    {
        let message = "this is the number of elements, and 'memset' takes a number of bytes";
        cx.warn(Warning::MemsetEltSize, size, message).at(start_of(cx, call));
    }
}

fn check_measure(cx: &View<'_>, pointers: [ExprId; 2], size: ExprId, work: Work) {
    let (ty, operand, at) = match cx[size].kind() {
        ExprKind::SizeOf(it) => (cx[it].ty(), Some(cx.written(it)), cx[it].span().first()),
        ExprKind::SizeOfType(ty) => (ty, None, cx[size].span().last()),
        _ => return,
    };
    let is_measured = |it| operand.is_some_and(|operand| cx.are_equal(operand, cx.written(it)));
    let pointee = |it| cx.types().pointee(cx[cx.unconverted(it)].ty());
    let message = match cx.types().kind(ty) {
        TypeKind::Pointer(target) => {
            let has_its_type = |it| {
                matches!(work, Work::Fill | Work::Bytes)
                    && cx.bare(target) != Type::VOID
                    && cx.bare_type(cx.unconverted(it)) == cx.bare(ty)
            };
            let holds_pointer = |it| pointee(it).is_some_and(|it| cx.bare(it) == cx.bare(ty));
            if pointers.into_iter().any(holds_pointer)
                || !pointers.into_iter().any(|it| is_measured(it) || has_its_type(it))
            {
                return;
            }
            "this is the size of a pointer, and not of what it points to"
        }
        TypeKind::Array(..) if work == Work::TextCopy => {
            let [destination, source] = pointers;
            if !is_measured(source)
                || cx.size_of(cx[cx.written(destination)].ty()) == cx.size_of(ty)
                || is_unterminated(cx, source)
            {
                return;
            }
            "this is the size of the source, and the limit is for the destination"
        }
        _ => return,
    };
    cx.warn(Warning::SizeofPointerMemaccess, size, message).at(at);
}

fn is_unterminated(cx: &View<'_>, array: ExprId) -> bool {
    matches!(cx[cx.written(array)].kind(),
        ExprKind::Name(decl) | ExprKind::Member { field: decl, .. } if cx.has_attribute(decl, "nonstring"))
}
