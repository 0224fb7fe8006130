//! `-Wsequence-point`: an object that is changed and used with no order between the two. C23 6.5.1.

use rucc_ast::BinaryOperator::{Comma, LogicalAnd, LogicalOr};
use rucc_ast::UnaryOperator::{
    AddressOf, PostDecrement, PostIncrement, PreDecrement, PreIncrement,
};
use rucc_ast::{Conversion, ExprId, ExprKind, Node};
use rucc_lex::Warning::SequencePoint;

use crate::view::View;

/// Each access is compared with each other, so the rest of a larger expression is passed over.
const MOST_NODES: usize = 400;

#[derive(Clone, Copy)]
struct Access {
    object: ExprId,
    /// The operator that changes it, if it is not only read.
    writer: Option<ExprId>,
    /// Whether no sequence point has come after it.
    is_pending: bool,
}

struct Search<'v, 'a> {
    cx: &'v View<'a>,
    accesses: Vec<Access>,
    budget: usize,
    reported: Vec<ExprId>,
}

pub(super) fn check(cx: &View<'_>, root: ExprId) {
    let mut budget = MOST_NODES;
    if cx[root].has_side_effects() && has_inner_write(cx, root, &mut budget) {
        Search { cx, accesses: Vec::new(), budget: MOST_NODES, reported: Vec::new() }.visit(root);
    }
}

fn target(kind: ExprKind) -> Option<ExprId> {
    match kind {
        ExprKind::Assign(left, _)
        | ExprKind::CompoundAssign { left, .. }
        | ExprKind::Unary(PreIncrement | PreDecrement | PostIncrement | PostDecrement, left) => {
            Some(left)
        }
        _ => None,
    }
}

fn has_inner_write(cx: &View<'_>, node: ExprId, budget: &mut usize) -> bool {
    let mut found = false;
    cx.for_each_child(node.into(), |child| {
        if let Node::Expr(child) = child
            && cx[child].has_side_effects()
            && !found
            && *budget > 0
        {
            *budget -= 1;
            found = target(cx[child].kind()).is_some() || has_inner_write(cx, child, budget);
        }
    });
    found
}

impl Search<'_, '_> {
    fn visit(&mut self, node: ExprId) {
        let (cx, start) = (self.cx, self.accesses.len());
        if self.budget == 0
            || cx[node].holds_value() && !cx[node].is_lvalue()
            || !cx.is_evaluated(node)
        {
            return;
        }
        self.budget -= 1;
        match cx[node].kind() {
            ExprKind::Binary(Comma | LogicalAnd | LogicalOr, first, second) => {
                self.visit(first);
                self.complete(start);
                self.visit(second);
            }
            ExprKind::Conditional { condition, then, otherwise } => {
                self.visit(condition);
                self.complete(start);
                then.into_iter().chain([otherwise]).for_each(|branch| self.visit(branch));
            }
            ExprKind::Convert(Conversion::Load, object) => {
                self.visit(object);
                self.accesses.push(Access { object, writer: None, is_pending: true });
            }
            ExprKind::Unary(AddressOf, object) => self.visit(object),
            kind => {
                cx.for_each_child(node.into(), |child| {
                    if let Node::Expr(operand) = child {
                        let middle = self.accesses.len();
                        self.visit(operand);
                        self.compare(start, middle, |_| true);
                    }
                });
                if let Some(object) = target(kind) {
                    let middle = self.accesses.len();
                    self.accesses.push(Access { object, writer: Some(node), is_pending: true });
                    self.compare(start, middle, |earlier| {
                        earlier.is_pending && earlier.writer.is_some()
                    });
                } else if matches!(kind, ExprKind::Call { .. }) {
                    self.complete(start);
                }
            }
        }
    }

    fn complete(&mut self, start: usize) {
        self.accesses[start..].iter_mut().for_each(|it| it.is_pending = false);
    }

    /// Compares the accesses from `middle` on with those before them that `count`.
    fn compare(&mut self, start: usize, middle: usize, counts: impl Fn(&Access) -> bool) {
        let (earlier, later) = self.accesses[start..].split_at(middle - start);
        for (one, other) in earlier
            .iter()
            .filter(|it| counts(it))
            .flat_map(|one| later.iter().map(move |other| (one, other)))
        {
            if let Some(writer) = other.writer.or(one.writer)
                && self.cx.are_equal(one.object, other.object)
                && !self.reported.iter().any(|&it| self.cx.are_equal(it, one.object))
            {
                self.reported.push(one.object);
                let name = self
                    .cx
                    .variable(one.object)
                    .map_or("an object".into(), |it| format!("'{}'", self.cx.name(it)));
                self.cx.warn(
                    SequencePoint,
                    writer,
                    format!("this changes {name}, and another use of it may come before or after"),
                );
            }
        }
    }
}
