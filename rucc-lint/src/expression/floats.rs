//! `-Wfloat-equal` and `-Wdouble-promotion`.

use rucc_ast::{BinaryOperator, ExprId, ExprKind, Type};
use rucc_lex::Location;
use rucc_lex::Warning::{DoublePromotion, FloatEqual};
use rucc_target::FloatType;

use crate::rule::{Binary, Converted, Occasion};
use crate::view::View;

const INEXACT: &str = "this tests a floating-point value for equality";

pub(super) fn compared(cx: &View<'_>, Binary { node, operator, left, right }: Binary) {
    let common = cx[left].ty();
    if !cx.is_float(cx.types().real_part(common)) {
        return;
    }
    if matches!(operator, BinaryOperator::Equal | BinaryOperator::NotEqual) {
        cx.warn(FloatEqual, node, INEXACT);
    }
    for operand in [left, right] {
        widened(cx, cx.unconverted(operand), common, cx[node].location());
    }
}

pub(super) fn tested(cx: &View<'_>, value: ExprId) {
    let is_from_integer =
        matches!(cx[value].kind(), ExprKind::Cast(_, it) if cx.width(it).is_some());
    if cx.is_float(cx[value].ty()) && !cx[value].holds_value() && !is_from_integer {
        cx.warn(FloatEqual, value, INEXACT);
    }
}

pub(super) fn promoted(cx: &View<'_>, Converted { value, to, occasion, at }: Converted) {
    if occasion != Occasion::Store {
        widened(cx, value, to, at);
    }
}

pub(super) fn updated(cx: &View<'_>, node: ExprId) {
    if let ExprKind::CompoundAssign { left, computed_as, .. } = cx[node].kind() {
        widened(cx, left, computed_as, cx[node].location());
    }
}

fn widened(cx: &View<'_>, value: ExprId, to: Type, at: Location) {
    let real = |ty| cx.bare(cx.types().real_part(ty));
    if real(cx[value].ty()) == FloatType::Float.into()
        && real(to) == FloatType::Double.into()
        && cx.is_evaluated(value)
    {
        cx.warn(DoublePromotion, value, "this 'float' becomes a 'double' without a cast").at(at);
    }
}
