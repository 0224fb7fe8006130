//! Finds the `~` of `~byte == 1`. gcc's -Wsign-compare warns of it however it is cast, and the printed C
//! should draw that warning only where a conversion is missing.

use rucc_ast::{
    BinaryOperator, Conversion, ExprId, ExprKind, Node, StmtKind, TranslationUnit, UnaryOperator,
};

/// Each `~` of a widened unsigned value whose result `node` compares or tests.
pub(super) fn tested_complements(
    unit: &TranslationUnit,
    node: Node,
) -> impl Iterator<Item = ExprId> {
    tested_operands(unit, node).into_iter().flatten().filter_map(|it| narrow_complement(unit, it))
}

/// The operands that `node` compares, with each other or with zero.
fn tested_operands(unit: &TranslationUnit, node: Node) -> [Option<ExprId>; 2] {
    use BinaryOperator::{LogicalAnd, LogicalOr};
    let only = match node {
        Node::Expr(id) => match unit[id].kind() {
            ExprKind::Binary(operator, left, right)
                if operator.is_comparison() || matches!(operator, LogicalAnd | LogicalOr) =>
            {
                return [Some(left), Some(right)];
            }
            ExprKind::Unary(UnaryOperator::Not, condition)
            | ExprKind::Conditional { condition, .. }
            | ExprKind::Convert(Conversion::ToBool, condition)
            | ExprKind::Cast(Conversion::ToBool, condition) => Some(condition),
            _ => None,
        },
        Node::Stmt(id) => match unit[id].kind() {
            StmtKind::If { condition, .. }
            | StmtKind::While(condition, _)
            | StmtKind::DoWhile(_, condition) => Some(condition),
            StmtKind::For { condition, .. } => condition,
            _ => None,
        },
        _ => None,
    };
    [only, None]
}

/// The `~` that gives `value` its value, if that is of a widened unsigned integer and no constant.
fn narrow_complement(unit: &TranslationUnit, mut value: ExprId) -> Option<ExprId> {
    let (mut complement, mut is_widened) = (None, false);
    let format = |it: ExprId| unit.types().integer_format(unit[it].ty());
    loop {
        value = match unit[value].kind() {
            ExprKind::Unary(UnaryOperator::Complement, operand) if complement.is_none() => {
                complement = Some(value);
                operand
            }
            ExprKind::Convert(Conversion::Arithmetic | Conversion::Identity, operand)
            | ExprKind::Cast(Conversion::Arithmetic | Conversion::Identity, operand) => {
                let widens = format(operand).zip(format(value));
                is_widened |= complement.is_some()
                    && widens
                        .is_some_and(|(from, to)| !from.is_signed() && from.bits() < to.bits());
                operand
            }
            ExprKind::Unary(UnaryOperator::Plus, operand)
            | ExprKind::Binary(BinaryOperator::Comma, _, operand) => operand,
            _ => return complement.filter(|&it| is_widened && unit.value(it).is_none()),
        }
    }
}
