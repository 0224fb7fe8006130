//! What gcc's front end knows of an integer's width and sign, from the expression alone.
//!
//! It sees through conversions that widen, and through the operators that it computes in the narrow type of their
//! operands. It does not track ranges: the sum of two bytes is an `int` like any other.

use rucc_ast::BinaryOperator::{self, *};
use rucc_ast::{Conversion, ExprId, ExprKind, Type, UnaryOperator};

use super::parts::View;

/// Deeper operands are not looked at, which keeps each question cheap.
const DEEPEST: u32 = 12;

/// Built-in functions whose result is never negative.
const COUNTING: [&str; 9] =
    ["abs", "labs", "llabs", "imaxabs", "ffs", "clz", "ctz", "popcount", "parity"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Width {
    pub(crate) bits: u32,
    pub(crate) is_signed: bool,
}

impl Width {
    pub(crate) fn least(self) -> i128 {
        if self.is_signed { i128::MIN >> 128_u32.saturating_sub(self.bits) } else { 0 }
    }

    pub(crate) fn most(self) -> i128 {
        let magnitude = self.bits - u32::from(self.is_signed);
        if magnitude >= 127 { i128::MAX } else { (1 << magnitude) - 1 }
    }

    pub(crate) fn holds(self, value: i128) -> bool {
        (self.least()..=self.most()).contains(&value)
    }

    pub(crate) fn with_sign(self, is_signed: bool) -> Self {
        Self { is_signed, ..self }
    }
}

impl View<'_> {
    #[inline]
    pub(crate) fn width_of(&self, ty: Type) -> Option<Width> {
        self.types()
            .integer_format(ty)
            .map(|it| Width { bits: it.bits(), is_signed: it.is_signed() })
    }

    #[inline]
    pub(crate) fn width(&self, expression: ExprId) -> Option<Width> {
        self.width_of(self[expression].ty())
    }

    /// The expression that `value` was widened from, and the narrowest type that it is known to fit.
    #[inline]
    pub(crate) fn narrowed(&self, value: ExprId) -> Option<(ExprId, Width)> {
        self.narrowed_within(value, DEEPEST)
    }

    fn narrowed_within(&self, value: ExprId, depth: u32) -> Option<(ExprId, Width)> {
        let own = self.width(value)?;
        let inner = |operand| self.narrowed_within(operand, depth.checked_sub(1)?);
        // A signed value that has become unsigned fills the whole type.
        let narrow = |operand| inner(operand).filter(|(_, it)| it.bits < own.bits);
        let found = match self[value].kind() {
            ExprKind::Convert(Conversion::Arithmetic | Conversion::Identity, operand)
            | ExprKind::Cast(Conversion::Arithmetic | Conversion::Identity, operand) => {
                inner(operand).filter(|&(_, it)| {
                    it == own || it.bits < own.bits && (own.is_signed || !it.is_signed)
                })
            }
            ExprKind::Selection { chosen, .. } => inner(chosen),
            ExprKind::Unary(UnaryOperator::Plus, operand) => inner(operand),
            // The lesser or the greater of two.
            ExprKind::Conditional { condition, then: Some(then), otherwise }
                if let ExprKind::Binary(Less | LessOrEqual | Greater | GreaterOrEqual, a, b) =
                    self[condition].kind()
                    && [(a, b), (b, a)].iter().any(|it| {
                        self.are_equal(it.0, then) && self.are_equal(it.1, otherwise)
                    }) =>
            {
                narrow(then)
                    .zip(narrow(otherwise))
                    .filter(|(a, b)| a.1 == b.1)
                    .map(|it| (value, it.0.1))
            }
            ExprKind::Binary(ShiftRight, left, right) => {
                let is_short = |width: &Width| {
                    self.integer(right).is_some_and(|it| it > 0 && it < width.bits.into())
                };
                narrow(left).map(|it| it.1).filter(is_short).map(|width| (value, width))
            }
            ExprKind::Binary(operator @ (And | Or | Xor | Divide | Remainder), left, right) => {
                let (a, b) = (narrow(left).map(|it| it.1), narrow(right).map(|it| it.1));
                let is_safe = matches!(operator, And | Or | Xor)
                    || a.is_some_and(|it| !it.is_signed)
                    || self.integer(right).is_some_and(|it| it != -1);
                let shared = match ((a, self.integer(left)), (b, self.integer(right))) {
                    ((Some(width), None), (_, Some(number)))
                    | ((_, Some(number)), (Some(width), None)) => {
                        (width.holds(number) && operator != And).then_some(width)
                    }
                    ((Some(a), _), (Some(b), _)) if a.is_signed == b.is_signed => {
                        Some(if a.bits > b.bits { a } else { b })
                    }
                    _ => None,
                };
                shared.filter(|_| is_safe).map(|width| (value, width))
            }
            _ => None,
        };
        found.or(Some((value, own)))
    }

    /// The two values of an operation between a constant and a choice of constants, as in `1 + (x ? 2 : 3)`.
    pub(crate) fn choices(
        &self,
        operator: BinaryOperator,
        operands: [ExprId; 2],
    ) -> Option<[i128; 2]> {
        self.choices_within(operator, operands, DEEPEST)
    }

    fn choices_within(
        &self,
        operator: BinaryOperator,
        operands: [ExprId; 2],
        depth: u32,
    ) -> Option<[i128; 2]> {
        let values = |operand| match (self.integer(operand), self[self.written(operand)].kind()) {
            (Some(number), _) => Some([number; 2]),
            (_, ExprKind::Conditional { then, otherwise, .. }) => {
                Some([self.integer(then?)?, self.integer(otherwise)?])
            }
            _ if self.is_test(self.written(operand)) => Some([1, 0]),
            (_, ExprKind::Binary(inner, left, right)) => {
                self.choices_within(inner, [left, right], depth.checked_sub(1)?)
            }
            _ => None,
        };
        operands.iter().find_map(|&it| self.integer(it))?;
        let (left, right) = (values(operands[0])?, values(operands[1])?);
        let apply = |a: i128, b: i128| match operator {
            Add => a.checked_add(b),
            Subtract => a.checked_sub(b),
            Multiply => a.checked_mul(b),
            ShiftLeft => a.checked_shl(b.try_into().ok()?),
            And => Some(a & b),
            Or => Some(a | b),
            _ => None,
        };
        Some([apply(left[0], right[0])?, apply(left[1], right[1])?])
    }

    pub(crate) fn is_never_negative(&self, value: ExprId) -> bool {
        self.is_never_negative_within(value, DEEPEST)
    }

    fn is_never_negative_within(&self, value: ExprId, depth: u32) -> bool {
        if let Some(number) = self.integer(value) {
            return number >= 0;
        }
        let Some((value, width)) = self.narrowed(value) else { return false };
        let holds = |operand| depth > 0 && self.is_never_negative_within(operand, depth - 1);
        let extended_from = |operand| {
            let (_, narrow) = self.narrowed(operand).filter(|_| self.integer(operand).is_none())?;
            (!narrow.is_signed).then_some(narrow.bits)
        };
        !width.is_signed
            || self.is_test(value)
            || match self[value].kind() {
                ExprKind::Convert(_, operand) | ExprKind::Cast(_, operand)
                    if !self[operand].is_lvalue() =>
                {
                    self.width(operand).is_some_and(|it| it.is_signed && it.bits <= width.bits)
                        && holds(operand)
                }
                ExprKind::Binary(operator, left, right)
                    if let Some(all) = self.choices(operator, [left, right]) =>
                {
                    all.iter().all(|&it| it >= 0)
                }
                ExprKind::Binary(ShiftLeft, left, count) => {
                    matches!(self[left].kind(), ExprKind::Binary(And, _, mask) if self.integer(mask).is_some_and(|it| it >= 0))
                        && self.integer(count).is_some()
                }
                ExprKind::Binary(Add | Subtract, left, right) if self.integer(right) == Some(0) => {
                    holds(left)
                }
                ExprKind::Binary(And, left, right) => holds(left) || holds(right),
                ExprKind::Binary(Or | Xor | Divide | ShiftRight, left, right) => {
                    holds(left) && holds(right)
                }
                ExprKind::Binary(Multiply, left, right) => {
                    self.are_equal(left, right) || holds(left) && holds(right)
                }
                ExprKind::Binary(Add, left, right) => extended_from(left)
                    .zip(extended_from(right))
                    .is_some_and(|(a, b)| a.max(b) + 1 < width.bits),
                ExprKind::Binary(Remainder, deciding, _)
                | ExprKind::Binary(Comma, _, deciding)
                | ExprKind::Assign(_, deciding) => holds(deciding),
                ExprKind::Conditional { condition, then, otherwise } => {
                    match self.integer(condition) {
                        Some(0) => holds(otherwise),
                        Some(_) => holds(then.unwrap_or(condition)),
                        None => holds(then.unwrap_or(condition)) && holds(otherwise),
                    }
                }
                ExprKind::Call { callee, .. } => self
                    .function_named(callee)
                    .filter(|&it| self[it].is_builtin())
                    .is_some_and(|it| {
                        let name = self.name(it);
                        COUNTING
                            .contains(&name.trim_start_matches("__builtin_").trim_end_matches('l'))
                    }),
                _ => false,
            }
    }
}
