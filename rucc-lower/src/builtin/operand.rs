//! Where a built-in function gets a value from.

use rucc_ast::{Conversion, ExprId, ExprKind, Tree};

/// Where a built-in function gets a value from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operand {
    /// The value of this expression. One that is an lvalue is read.
    Value(ExprId),
    /// What this pointer points to.
    Behind(ExprId),
    /// The address of this lvalue.
    AddressOf(ExprId),
    /// This number.
    Number(i8),
}

impl Operand {
    /// The address of the `va_list` that is given to `va_arg` or one of its kin, whether or not that is an array.
    pub fn va_list(tree: &Tree, list: ExprId) -> Self {
        let points_to_record = tree
            .types()
            .pointee(tree[list].ty())
            .is_some_and(|it| tree.types().record(it).is_some());
        match tree[list].kind() {
            _ if points_to_record => Self::Value(list),
            ExprKind::Convert(Conversion::Load | Conversion::Identity, inner) => {
                Self::va_list(tree, inner)
            }
            _ => Self::AddressOf(list),
        }
    }
}
