//! Whether a value that is read still matters once gcc has folded the expression around it, and where it is used.

use foldhash::HashMap;
use rucc_ast::BinaryOperator::{self, And, Comma, Multiply, Or, Subtract, Xor};
use rucc_ast::{Conversion, ExprId, ExprKind, Node, StmtKind, TypeKind};
use rucc_lex::Location;

use super::fallthrough::does_nothing;
use super::paths::{DEEPEST, truth};
use crate::call::start_of;
use crate::view::View;

/// Whether `left operator right` is the same whatever one of them holds.
fn is_settled(cx: &View<'_>, operator: BinaryOperator, left: ExprId, right: ExprId) -> bool {
    let has = |bits: i128| {
        let is_it = |it| {
            cx.integer(it)
                .zip(cx.width(it))
                .is_some_and(|(value, width)| (value ^ bits) & width.with_sign(false).most() == 0)
        };
        is_it(left) || is_it(right)
    };
    match operator {
        Multiply | And => has(0),
        Or => has(-1),
        // That of two pointers may be an offset within one object.
        Subtract if cx.types().pointee(cx[right].ty()).is_some() => true,
        Subtract | Xor => cx.are_equal(cx.written(left), cx.written(right)),
        _ => false,
    }
}

/// Where gcc speaks of `read`: at the call, the store or the statement that takes its value. There is no such place if
/// the value is dropped or folded away, or is too deep in its expression to tell.
pub(super) fn place_of_use(
    cx: &View<'_>,
    parents: &HashMap<Node, Node>,
    read: ExprId,
) -> Option<Location> {
    match cx[read].kind() {
        ExprKind::Convert(..) => {}
        ExprKind::CompoundAssign { operator, left, right, .. }
            if is_settled(cx, operator, left, right) =>
        {
            return None;
        }
        _ => return Some(cx.location(read)),
    }
    let (mut value, mut operator) = (read, None);
    let is_whole_record = matches!(cx.type_kind(read), TypeKind::Record(_));
    for _ in 0..DEEPEST {
        let parent = match *parents.get(&value.into())? {
            Node::Expr(parent) => parent,
            Node::Decl(decl) => {
                return (cx.variable(value) != Some(decl))
                    .then(|| operator.unwrap_or(cx.location(decl)));
            }
            Node::Stmt(statement) => {
                return match cx[statement].kind() {
                    StmtKind::Expression(_) if !cx.gives_value(value) => None,
                    StmtKind::If { then, otherwise, .. }
                        if [then].into_iter().chain(otherwise).all(|it| does_nothing(cx, it)) =>
                    {
                        None
                    }
                    StmtKind::If { .. } | StmtKind::Switch(..) | StmtKind::Asm(_) => {
                        Some(cx.location(statement))
                    }
                    _ => Some(operator.unwrap_or(cx.location(read))),
                };
            }
            list => return operator.or_else(|| Some(cx.location(*parents.get(&list)?))),
        };
        match cx[parent].kind() {
            ExprKind::Call { .. } if is_whole_record => return None,
            ExprKind::CompoundAssign { operator, left, right, .. }
                if is_settled(cx, operator, left, right) =>
            {
                return None;
            }
            ExprKind::Assign(..) | ExprKind::CompoundAssign { .. } => {
                return Some(operator.unwrap_or(cx.location(parent)));
            }
            ExprKind::Cast(Conversion::ToVoid, _) => return None,
            ExprKind::Binary(Comma, left, _) if left == value => return None,
            ExprKind::Binary(operator, left, right) if is_settled(cx, operator, left, right) => {
                return None;
            }
            ExprKind::Binary(Or, ..) => _ = operator.get_or_insert(cx.location(parent)),
            _ if truth(cx, parent, DEEPEST).is_some() => return None,
            ExprKind::Call { .. } => return Some(start_of(cx, parent)),
            ExprKind::Binary(..) | ExprKind::Conditional { .. } => {
                _ = operator.get_or_insert(cx.location(parent))
            }
            ExprKind::Convert(Conversion::Load, place) => {
                _ = operator.get_or_insert(cx.location(place))
            }
            _ => {}
        }
        value = parent;
    }
    None
}
