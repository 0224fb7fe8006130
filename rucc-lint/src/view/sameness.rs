//! Whether two expressions say the same.

use rucc_ast::{BinaryOperator, ExprId, ExprKind};

use super::parts::View;

/// Longer expressions count as different, which keeps a comparison cheap.
const MOST_NODES: usize = 200;

impl View<'_> {
    /// Whether both have the same value, and neither has a side effect.
    pub(crate) fn are_equal(&self, one: ExprId, other: ExprId) -> bool {
        !self[one].has_side_effects()
            && !self[other].has_side_effects()
            && self.are_alike(one, other)
    }

    /// Whether both do the same, side effects included.
    pub(crate) fn are_alike(&self, one: ExprId, other: ExprId) -> bool {
        self.match_within(one, other, &mut { MOST_NODES })
    }

    fn match_within(&self, one: ExprId, other: ExprId, budget: &mut usize) -> bool {
        use {BinaryOperator as B, ExprKind::*};
        let Some(rest) = budget.checked_sub(1) else { return false };
        *budget = rest;
        let mut same = |a, b| self.match_within(a, b, budget);
        let is_number =
            |it: ExprId| self[it].is_integer_constant() || matches!(self[it].kind(), Literal(_));
        if is_number(one) && is_number(other) {
            return self.value(one).is_some_and(|it| Some(it) == self.value(other));
        }
        match (self[one].kind(), self[other].kind()) {
            (Name(a), Name(b)) => self.first_declaration(a) == self.first_declaration(b),
            (String(a), String(b)) => self[a] == self[b],
            (Convert(_, a) | Cast(_, a), Convert(_, b) | Cast(_, b)) => {
                self.bare_type(one) == self.bare_type(other) && same(a, b)
            }
            (Unary(x, a), Unary(y, b)) => x == y && same(a, b),
            (Binary(x, a, c), Binary(y, b, d)) if x == y => {
                let commutes = matches!(
                    x,
                    B::Add | B::Multiply | B::And | B::Or | B::Xor | B::Equal | B::NotEqual
                );
                same(a, b) && same(c, d) || commutes && same(a, d) && same(c, b)
            }
            (Subscript(a, c), Subscript(b, d)) | (Assign(a, c), Assign(b, d)) => {
                same(a, b) && same(c, d)
            }
            (
                CompoundAssign { operator: x, left: a, right: c, .. },
                CompoundAssign { operator: y, left: b, right: d, .. },
            ) => x == y && same(a, b) && same(c, d),
            (Member { base: a, field: x, .. }, Member { base: b, field: y, .. }) => {
                x == y && same(a, b)
            }
            (
                Conditional { condition: a, then: Some(c), otherwise: e },
                Conditional { condition: b, then: Some(d), otherwise: f },
            ) => same(a, b) && same(c, d) && same(e, f),
            (Call { callee: a, arguments: x }, Call { callee: b, arguments: y }) => {
                x.len() == y.len()
                    && same(a, b)
                    && self[x].iter().zip(&self[y]).all(|(&a, &b)| same(a, b))
            }
            (Selection { chosen: a, .. }, Selection { chosen: b, .. }) => same(a, b),
            _ => false,
        }
    }
}
