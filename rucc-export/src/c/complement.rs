//! Finds the `~` of `~byte == 1`. gcc's -Wsign-compare warns of it however it is cast, and the printed C
//! should draw that warning only where a conversion is missing.

use rucc_ast::{
    BinaryOperator, Conversion, ExprId, ExprKind, Node, StmtKind, TranslationUnit, TypeKind,
    UnaryOperator, Value,
};

/// Each `~` of a value that may be widened and whose result `node` compares or tests.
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

/// The complement that gives `value` its value, unless its operand is constant or surely has its width.
fn narrow_complement(unit: &TranslationUnit, mut value: ExprId) -> Option<ExprId> {
    use BinaryOperator::{Comma, Subtract, Xor};
    // gcc folds `x ^ -1` and `-1 - x` to `~x`, in any width.
    let is_ones =
        |it| matches!(unit.value(it), Some(Value::Integer(bits)) if bits.to_le_bytes(1) == [0xff]);
    let operand = loop {
        value = match unit[value].kind() {
            ExprKind::Unary(UnaryOperator::Complement, operand) => break operand,
            ExprKind::Binary(Xor | Subtract, ones, operand) if is_ones(ones) => break operand,
            ExprKind::Binary(Xor, operand, ones) if is_ones(ones) => break operand,
            ExprKind::Convert(Conversion::Arithmetic | Conversion::Identity, operand)
            | ExprKind::Cast(Conversion::Arithmetic | Conversion::Identity, operand)
            | ExprKind::Unary(UnaryOperator::Plus, operand)
            | ExprKind::Binary(Comma, _, operand) => operand,
            _ => return None,
        }
    };
    let is_whole = matches!(
        unit[operand].kind(),
        ExprKind::Convert(Conversion::Load, _) | ExprKind::Call { .. }
    );
    let is_integer = matches!(unit.types().kind(unit[value].ty()), TypeKind::Integer(_));
    (is_integer && !is_whole && unit.value(value).is_none()).then_some(value)
}
