//! The conversions that have no node in the tree.

use rucc_ast::{
    BinaryOperator, Conversion, ExprId, ExprKind, Tree, Type, TypeKind, Types, UnaryOperator,
};

/// What turns a value of the type `from` into a `to`.
///
/// The tree has no node for it in three places: around an [`Update`], from the condition of `a ?: b` to its result, and
/// from what an old-style parameter is [passed](crate::Passing::ty) as to its declared type.
pub fn conversion(types: &Types, from: Type, to: Type) -> Conversion {
    let is_pointer = |ty| matches!(types.kind(ty), TypeKind::Pointer(_) | TypeKind::NullPointer);
    let bare = |ty| types.canonical(ty).unqualified();
    match (is_pointer(from), is_pointer(to), types.kind(to)) {
        _ if bare(from) == bare(to) => Conversion::Identity,
        (.., TypeKind::Void) => Conversion::ToVoid,
        _ if bare(to) == Type::BOOL => Conversion::ToBool,
        (.., TypeKind::Record(_)) => Conversion::ToUnion,
        (.., TypeKind::Vector(..)) if types.element(from).is_none() => Conversion::Splat,
        (.., TypeKind::Vector(..)) => Conversion::Reinterpret,
        (true, true, _) => Conversion::PointerToPointer,
        (true, false, _) => Conversion::PointerToInteger,
        (false, true, _) => Conversion::IntegerToPointer,
        (false, false, _) => Conversion::Arithmetic,
    }
}

/// The function of the run-time library that multiplies or divides two complex numbers with floating parts of the type
/// `part`. It takes the four parts, and gives a complex number.
pub fn complex_routine(types: &Types, operator: BinaryOperator, part: Type) -> Option<String> {
    let verb = match operator {
        BinaryOperator::Multiply => "mul",
        BinaryOperator::Divide => "div",
        _ => return None,
    };
    Some(format!("__{verb}{}3", types.target().complex_mode(types.float_format(part)?)?))
}

/// The right operand of an [`Update`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Amount {
    /// That of a compound assignment, which is converted already.
    Written(ExprId),
    /// For `++` and `--`: a one of this type.
    One(Type),
}

/// `++`, `--` or a compound assignment: `target = (computed_as)target operator operand`, with `target` evaluated once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Update {
    target: ExprId,
    operator: BinaryOperator,
    operand: Amount,
    types: [Type; 2],
    gives_old_value: bool,
}

impl Update {
    /// `None` unless `expression` is one.
    pub fn of(tree: &Tree, expression: ExprId) -> Option<Self> {
        use UnaryOperator::*;
        let types = tree.types();
        let (target, operator, operand, computed_as, gives_old_value) = match tree[expression]
            .kind()
        {
            ExprKind::CompoundAssign { operator, left, right, computed_as } => {
                (left, operator, Amount::Written(right), computed_as, false)
            }
            ExprKind::Unary(
                step @ (PreIncrement | PreDecrement | PostIncrement | PostDecrement),
                target,
            ) => {
                let ty = types.promoted(tree[target].ty().unqualified());
                let operator = if matches!(step, PreIncrement | PostIncrement) {
                    BinaryOperator::Add
                } else {
                    BinaryOperator::Subtract
                };
                let one = if types.pointee(ty).is_some() { Type::INT } else { types.real_part(ty) };
                (
                    target,
                    operator,
                    Amount::One(one),
                    ty,
                    matches!(step, PostIncrement | PostDecrement),
                )
            }
            _ => return None,
        };
        // A real target beside a complex operand stays real, as does an integer that is added to a pointer.
        let other = if let Amount::Written(it) = operand { tree[it].ty() } else { computed_as };
        let result = if types.real_part(other) != other
            || types.pointee(other).is_some() && operator == BinaryOperator::Add
        {
            other
        } else {
            computed_as
        };
        Some(Self { target, operator, operand, types: [computed_as, result], gives_old_value })
    }

    /// The lvalue. If it is `_Atomic`, the whole update is one atomic step.
    pub fn target(&self) -> ExprId {
        self.target
    }

    /// The operator. It is `+` or `-` for `++` and `--`.
    pub fn operator(&self) -> BinaryOperator {
        self.operator
    }

    /// The right operand.
    pub fn operand(&self) -> Amount {
        self.operand
    }

    /// The type that the old value is converted to.
    pub fn computed_as(&self) -> Type {
        self.types[0]
    }

    /// The type of the operator's result, which is then converted to that of the target.
    pub fn result(&self) -> Type {
        self.types[1]
    }

    /// Whether the expression has the value from before.
    pub fn gives_old_value(&self) -> bool {
        self.gives_old_value
    }
}
