//! Which labels a `switch` can reach.

use super::graph::BlockId;
use crate::id::ExprId;
use crate::node::{ExprKind, Tree};
use crate::value::Value;

/// A `switch` whose body is being read.
#[derive(Debug)]
pub(super) struct Switch {
    pub(super) head: BlockId,
    operand: ExprId,
    /// How many values its cases have.
    covered: u128,
    is_matched: bool,
    pub(super) default: Option<BlockId>,
}

fn integer(tree: &Tree, expression: ExprId) -> Option<i128> {
    if let Value::Integer(it) = tree.value(expression)? { it.to_i128() } else { None }
}

impl Switch {
    pub(super) fn new(head: BlockId, operand: ExprId) -> Self {
        Self { head, operand, covered: 0, is_matched: false, default: None }
    }

    /// Counts a case, and tells whether the operand can have one of its values.
    pub(super) fn takes(&mut self, tree: &Tree, first: ExprId, last: Option<ExprId>) -> bool {
        let Some((first, last)) = integer(tree, first).zip(integer(tree, last.unwrap_or(first)))
        else {
            return true;
        };
        if let Some(known) = self.known(tree) {
            self.is_matched |= (first..=last).contains(&known);
            return (first..=last).contains(&known);
        }
        if let Some((least, most)) = self.range(tree).filter(|it| first.max(it.0) <= last.min(it.1))
        {
            self.covered = self
                .covered
                .saturating_add(last.min(most).abs_diff(first.max(least)))
                .saturating_add(1);
        }
        true
    }

    /// Whether the operand can have a value that no case has.
    pub(super) fn can_miss(&self, tree: &Tree) -> bool {
        !self.is_matched
            && self.range(tree).is_none_or(|(least, most)| self.covered <= most.abs_diff(least))
    }

    fn known(&self, tree: &Tree) -> Option<i128> {
        tree[self.operand].is_integer_constant().then(|| integer(tree, self.operand))?
    }

    /// The values of the operand before it was promoted.
    fn range(&self, tree: &Tree) -> Option<(i128, i128)> {
        let mut written = self.operand;
        while let ExprKind::Convert(_, inner) = tree[written].kind()
            && !tree[inner].is_lvalue()
        {
            written = inner;
        }
        let format = tree.types().integer_format(tree[written].ty())?;
        format.min_value().to_i128().zip(format.max_value().to_i128())
    }
}
