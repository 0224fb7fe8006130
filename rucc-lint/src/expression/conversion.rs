//! `-Wconversion` and its kin: an unwritten conversion that may change a value.
//!
//! gcc forgives more than the types alone would. It judges each operand of `?:`, `&`, `|` and `^` by itself, and
//! it leaves arithmetic on operands that fit to `-Warith-conversion`. A value that is stored has been simplified first.

use rucc_ast::BinaryOperator::{self, *};
use rucc_ast::{Conversion, ExprId, ExprKind, Type, TypeKind, UnaryOperator, Value};
use rucc_base::{Float, Rounding, Status};
use rucc_lex::{Location, Warning};

use crate::rule::{Converted, Occasion};
use crate::view::{View, Width};

/// Operands that lie deeper are taken to be harmless.
const DEEPEST: u32 = 24;

/// The type that something is converted to.
#[derive(Clone, Copy)]
struct Goal<'v, 'a> {
    cx: &'v View<'a>,
    ty: Type,
    width: Option<Width>,
    is_simplified: bool,
}

pub(super) fn converted(cx: &View<'_>, Converted { value, to, occasion, at }: Converted) {
    // gcc computes `i & 255ul` in the narrower type.
    let is_shortened = matches!(occasion, Occasion::Balance(Some((And | Or | Xor, other)))
 if cx.integer(value).is_none() && cx.integer(other).zip(cx.width(value)).is_some_and(|(number, own)| own.holds(number) && Some(own.bits) < cx.width_of(to).map(|it| it.bits)));
    if occasion != Occasion::Promotion && !is_shortened && cx.is_evaluated(value) {
        let goal = Goal::new(cx, to, occasion == Occasion::Store);
        // A constant that fits with neither sign is left to `-Woverflow`.
        let fits = |(number, width): (i128, Width)| {
            width.holds(number) || width.with_sign(!width.is_signed).holds(number)
        };
        if cx.integer(value).zip(goal.width).is_none_or(fits) {
            goal.report((value, at), cx[value].ty(), goal.harm(value, DEEPEST));
        }
    }
}

/// `left += right` converts the old value for the operation, and the result for the store.
pub(super) fn updated(cx: &View<'_>, node: ExprId) {
    let ExprKind::CompoundAssign { operator, left, right, computed_as } = cx[node].kind() else {
        return;
    };
    let own = cx[left].ty();
    if !cx.is_evaluated(node) || cx.bare(own) == cx.bare(computed_as) || cx.bare(own) == Type::BOOL
    {
        return;
    }
    let (wide, narrow) = (Goal::new(cx, computed_as, false), Goal::new(cx, own, true));
    wide.report((node, cx[node].location()), own, wide.of_type(own));
    let harm = narrow.of_operation((operator, computed_as), [left, right], DEEPEST);
    narrow.report((node, cx[right].span().first()), computed_as, harm);
}

impl<'v, 'a> Goal<'v, 'a> {
    fn new(cx: &'v View<'a>, ty: Type, is_simplified: bool) -> Self {
        Self { cx, ty, width: cx.width_of(ty), is_simplified }
    }

    fn report(self, (node, at): (ExprId, Location), from: Type, harm: Option<Warning>) {
        if let Some(warning) = harm.filter(|&it| self.cx.wants(it)) {
            let what = if warning == Warning::SignConversion { "sign" } else { "value" };
            let [from, to] = [from, self.ty].map(|it| self.cx.quoted(it.unqualified()));
            let message = format!("the conversion from {from} to {to} may change the {what}");
            let at = if self.cx.is_of_system(at) { self.cx.sources().use_location(at) } else { at };
            self.cx.warn(warning, node, message).at(at);
        }
    }

    fn harm(self, value: ExprId, depth: u32) -> Option<Warning> {
        let (cx, depth) = (self.cx, depth.checked_sub(1)?);
        let value = self.unwidened(value);
        match cx[value].kind() {
            _ if cx.constant(value).is_some() => self.of_operand(value),
            _ if cx.is_test(value) => (self.width == Some(Width { bits: 1, is_signed: true }))
                .then_some(Warning::Conversion),
            ExprKind::Conditional { condition, then, otherwise } => match cx.integer(condition) {
                Some(0) => self.harm(otherwise, depth),
                Some(_) => self.harm(then.unwrap_or(condition), depth),
                None => self.of_either([then.unwrap_or(condition), otherwise], depth),
            },
            ExprKind::Convert(Conversion::Arithmetic, inner)
                if matches!(cx[inner].kind(), ExprKind::Conditional { .. }) =>
            {
                self.harm(inner, depth)
            }
            ExprKind::Binary(Comma, _, last) if cx.constant(last).is_some() => {
                self.of_operand(last)
            }
            ExprKind::Unary(UnaryOperator::Minus | UnaryOperator::Complement, only) => {
                self.of_arithmetic(cx[value].ty(), self.of_operand(only).is_none())
            }
            ExprKind::Binary(operator, left, right)
                if operator != Comma && cx.types().pointee(cx[left].ty()).is_none() =>
            {
                self.of_operation((operator, cx[value].ty()), [left, right], depth)
            }
            _ => self.of_operand(value),
        }
    }

    fn of_either(self, [one, other]: [ExprId; 2], depth: u32) -> Option<Warning> {
        self.harm(one, depth).filter(|&it| self.cx.wants(it)).or_else(|| self.harm(other, depth))
    }

    fn of_operation(
        self,
        (operator, ty): (BinaryOperator, Type),
        [left, right]: [ExprId; 2],
        depth: u32,
    ) -> Option<Warning> {
        let cx = self.cx;
        if let Some((mask, own)) = self.mask((operator, ty), [left, right]) {
            if self.survives(mask, own) {
                return None;
            }
            // gcc says of this that it overflows.
            self.width.filter(|it| mask & it.with_sign(false).most() != 0)?;
        }
        if self.is_simplified
            && cx
                .choices(operator, [left, right])
                .zip(self.width)
                .is_some_and(|(all, width)| all.iter().all(|&it| width.holds(it)))
        {
            return None;
        }
        // A constant moves into the branches of a `?:` that has one, and gcc then speaks of another place.
        let has_constant_branch = |it| {
            matches!(cx[cx.written(it)].kind(), ExprKind::Conditional { then: Some(then), otherwise, .. }
            if cx.integer(then).is_some() != cx.integer(otherwise).is_some())
        };
        let is_spread = |(one, other)| cx.integer(one).is_some() && has_constant_branch(other);
        if self.is_simplified
            && operator == Add
            && [(left, right), (right, left)].into_iter().any(is_spread)
        {
            return None;
        }
        let are_safe = match operator {
            And | Or | Xor if cx.integer(left).is_some() => {
                return self.of_either([right, left], depth);
            }
            And | Or | Xor => return self.of_either([left, right], depth),
            // This is the addition of a huge number.
            Subtract
                if self.is_simplified
                    && cx.integer(right).is_some()
                    && cx.width_of(ty).is_some_and(|it| !it.is_signed) =>
            {
                false
            }
            ShiftRight if let ExprKind::Binary(And, masked, _) = cx[left].kind() => {
                self.of_operand(left).and(self.of_operand(masked)).is_none()
            }
            ShiftLeft | ShiftRight => self.of_operand(left).is_none(),
            Add | Subtract if let Some((base, offset)) = self.offset(operator, [left, right]) => {
                let fits = |it: Width| it.holds(offset) || !it.is_signed && it.holds(-offset);
                self.of_operand(base).is_none() && self.width.is_none_or(fits)
            }
            _ => self.of_operand(left).is_none() && self.of_operand(right).is_none(),
        };
        self.of_arithmetic(ty, are_safe)
    }

    fn of_arithmetic(self, ty: Type, are_operands_safe: bool) -> Option<Warning> {
        let warning = self.of_type(ty)?;
        match are_operands_safe && warning != Warning::FloatConversion {
            true => self.cx.wants(warning).then_some(Warning::ArithConversion),
            false => Some(warning),
        }
    }

    /// `x + 1 - 3` as `x` and -2.
    fn offset(
        self,
        operator: BinaryOperator,
        [left, right]: [ExprId; 2],
    ) -> Option<(ExprId, i128)> {
        let signed = |operator, number| {
            self.cx.integer(number).map(|it| if operator == Add { it } else { -it })
        };
        let offset = signed(operator, right)?;
        match self.cx[left].kind() {
            ExprKind::Binary(inner @ (Add | Subtract), base, number)
                if self.is_simplified
                    && let Some(more) = signed(inner, number) =>
            {
                Some((base, offset.checked_add(more)?))
            }
            _ => Some((left, offset)),
        }
    }

    /// The bits that an operation leaves, with its type, if it comes down to `&` with a constant.
    fn mask(
        self,
        (operator, ty): (BinaryOperator, Type),
        [left, right]: [ExprId; 2],
    ) -> Option<(i128, Width)> {
        let (cx, own) = (self.cx, self.cx.width_of(ty)?);
        let number = cx.integer(right);
        let mask = match (operator, cx[left].kind()) {
            // `x >> 24 & 255` is only the shift.
            (And, ExprKind::Binary(ShiftRight, _, count))
                if self.is_simplified
                    && !own.is_signed
                    && !cx[left].has_side_effects()
                    && cx
                        .integer(count)
                        .is_some_and(|it| own.most().checked_shr(it as u32) == number) =>
            {
                return None;
            }
            (And, _) => number.or(cx.integer(left))?,
            _ if !self.is_simplified => return None,
            (Remainder, _) if cx.is_never_negative(left) => {
                number.filter(|it| it.count_ones() == 1)? - 1
            }
            (ShiftLeft, ExprKind::Binary(And, _, mask)) => {
                cx.integer(mask)?.checked_shl(number?.try_into().ok()?)?
            }
            (ShiftRight, ExprKind::Binary(And, _, mask)) => {
                let shifted = |bits: i128| bits.checked_shr(number?.try_into().ok()?);
                shifted(cx.integer(mask)?).filter(|&it| Some(it) != shifted(own.most()))?
            }
            _ => return None,
        };
        Some((mask, own))
    }

    fn survives(self, mask: i128, own: Width) -> bool {
        self.width.is_some_and(|it| {
            mask >= 0 && if own.is_signed { it.with_sign(true) } else { it }.holds(mask)
        })
    }

    /// `value` before it was widened, though that changed its sign.
    fn unwidened(self, mut value: ExprId) -> ExprId {
        let (cx, mut is_zero_extended) = (self.cx, false);
        while let ExprKind::Convert(Conversion::Arithmetic | Conversion::Identity, inner)
        | ExprKind::Cast(Conversion::Arithmetic | Conversion::Identity, inner)
        | ExprKind::Selection { chosen: inner, .. } = cx[value].kind()
            && let Some((from, to)) = cx.width(inner).zip(cx.width(value))
            && cx.constant(value).is_none()
            && (from == to || from.bits < to.bits && !(is_zero_extended && from.is_signed))
        {
            is_zero_extended |= from.bits < to.bits && !from.is_signed;
            value = inner;
        }
        value
    }

    /// The harm for `value` as a whole, without a look at its arithmetic.
    fn of_operand(self, value: ExprId) -> Option<Warning> {
        let cx = self.cx;
        if let Some(constant) = cx.constant(value) {
            return self.of_constant(constant);
        }
        let inner =
            self.unwidened(if cx.is_float(cx[value].ty()) { cx.unconverted(value) } else { value });
        if let ExprKind::Binary(operator, left, right) = cx[inner].kind()
            && self
                .mask((operator, cx[inner].ty()), [left, right])
                .is_some_and(|(mask, own)| self.survives(mask, own))
        {
            return None;
        }
        match cx.narrowed(inner) {
            Some((narrow, width))
                if Some(width) != cx.width(inner)
                    && !matches!(cx.type_kind(narrow), TypeKind::Enum(_)) =>
            {
                self.of_width(width)
            }
            _ => self.of_type(cx[inner].ty()),
        }
    }

    fn precision(self, ty: Type) -> Option<u32> {
        self.cx.types().float_format(self.cx.types().real_part(ty)).map(|it| it.precision())
    }

    fn of_type(self, from: Type) -> Option<Warning> {
        match [from, self.ty].map(|it| self.cx.types().kind(it)) {
            [TypeKind::Complex(_), to] if !matches!(to, TypeKind::Complex(_)) => {
                Some(Warning::Conversion)
            }
            [TypeKind::Enum(_), _] => None,
            _ if let Some(width) = self.cx.width_of(from) => self.of_width(width),
            _ => (self.precision(self.ty) < Some(self.precision(from)?))
                .then_some(Warning::FloatConversion),
        }
    }

    fn of_width(self, from: Width) -> Option<Warning> {
        let Some(to) = self.width else {
            return (from.bits - u32::from(from.is_signed) > self.precision(self.ty)?)
                .then_some(Warning::Conversion);
        };
        match to.bits < from.bits {
            _ if matches!(self.cx.types().kind(self.ty), TypeKind::Enum(_)) => None,
            true => Some(Warning::Conversion),
            false => (from.is_signed != to.is_signed && (from.is_signed || from.bits == to.bits))
                .then_some(Warning::SignConversion),
        }
    }

    fn of_constant(self, constant: Value) -> Option<Warning> {
        let types = self.cx.types();
        let status = match (constant, types.float_format(self.ty)) {
            (Value::Integer(number), None) => {
                let (width, value) = self
                    .width
                    .zip(number.to_i128())
                    .filter(|(width, value)| !width.holds(*value))?;
                let changes_sign =
                    if width.is_signed { !number.format().is_signed() } else { value < 0 };
                return Some(if changes_sign {
                    Warning::SignConversion
                } else {
                    Warning::Conversion
                });
            }
            (Value::Integer(number), Some(format)) => {
                Float::from_integer(format, &number, Rounding::TiesToEven).status
            }
            (Value::Float(number), Some(format)) => {
                number.convert(format, Rounding::TiesToEven).status
            }
            (Value::Float(number), None) => {
                number.to_integer(types.integer_format(self.ty)?, Rounding::TowardZero).status
            }
            _ => return None,
        };
        status.contains(Status::INEXACT).then_some(Warning::FloatConversion)
    }
}
