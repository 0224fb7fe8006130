//! `-Wtype-limits`: a comparison that the range of a type decides.

use rucc_ast::BinaryOperator::{self, *};
use rucc_ast::{Type, TypeKind};
use rucc_lex::Warning::TypeLimits;

use crate::rule::Binary;
use crate::view::View;

/// What comparing any value from `least` to `most` with `number` gives, if they all agree.
pub(super) fn outcome(
    operator: BinaryOperator,
    (least, most): (i128, i128),
    number: i128,
    is_number_first: bool,
) -> Option<bool> {
    let holds = |value: i128| {
        let order = if is_number_first { number.cmp(&value) } else { value.cmp(&number) };
        match operator {
            Less => order.is_lt(),
            LessOrEqual => order.is_le(),
            Greater => order.is_gt(),
            GreaterOrEqual => order.is_ge(),
            Equal => order.is_eq(),
            _ => order.is_ne(),
        }
    };
    let first = holds(least);
    (holds(most) == first && holds(number.clamp(least, most)) == first).then_some(first)
}

/// The outcome of a comparison with a constant, if the type of the other operand decides it.
pub(crate) fn decided(cx: &View<'_>, Binary { operator, left, right, .. }: Binary) -> Option<bool> {
    let (value, number, is_number_first) = match (cx.integer(left), cx.integer(right)) {
        (None, Some(number)) => (left, number, false),
        (Some(number), None) => (right, number, true),
        _ => return None,
    };
    let (common, (_, width)) = cx.width(value).zip(cx.narrowed(value))?;
    let signed = cx
        .narrowed(cx.unconverted(value))
        .map(|it| it.1)
        .filter(|it| it.is_signed && it.bits < common.bits && !common.is_signed);
    match signed {
        // Its negative values are the largest ones here, so only equality is plain.
        Some(narrow) => {
            let number = if common.with_sign(true).holds(number) {
                number
            } else {
                number - common.most() - 1
            };
            (matches!(operator, Equal | NotEqual) && !narrow.holds(number))
                .then_some(operator == NotEqual)
        }
        None if width.bits == common.bits && (common.is_signed || number != 0) => None,
        None => outcome(operator, (width.least(), width.most()), number, is_number_first),
    }
}

pub(super) fn check(cx: &View<'_>, comparison @ Binary { node, left, right, .. }: Binary) {
    let Some(truth) = decided(cx, comparison) else { return };
    let value = if cx.integer(left).is_some() { right } else { left };
    let Some((inner, width)) = cx.narrowed(value) else { return };
    let is_excused = matches!(cx.type_kind(inner), TypeKind::BitField { .. })
        || cx.bare_type(inner) == Type::BOOL
        || cx.enumeration(inner).is_some()
            && width.bits >= cx.width_of(Type::INT).map_or(0, |it| it.bits);
    if !is_excused {
        cx.warn(
            TypeLimits,
            node,
            format!(
                "this comparison is always {truth}, because of the range of {}",
                cx.quoted(cx[inner].ty())
            ),
        );
    }
}
