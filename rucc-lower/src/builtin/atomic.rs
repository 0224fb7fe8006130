//! The `__atomic_`, `__c11_atomic_` and `__sync_` functions, as one kind of operation.

use rucc_ast::{BinaryOperator, ExprId, Tree, Type};

use super::operand::Operand::{self, Behind, Number, Value};

/// What is done to the object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AtomicOperation {
    /// It is only read.
    Load,
    /// It gets the operand.
    Exchange(Operand),
    /// It gets `desired` if its bytes are those of `expected`. Otherwise what `expected` is behind gets its value.
    CompareExchange {
        /// What it must hold.
        expected: Operand,
        /// What it then gets.
        desired: Operand,
    },
    /// It gets `object operator operand`.
    Update(BinaryOperator, Operand),
    /// It gets `~(object & operand)`.
    Nand(Operand),
}

/// What the call gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AtomicOutcome {
    /// Nothing.
    Nothing,
    /// The value before.
    Old,
    /// The value after.
    New,
    /// Whether the comparison held.
    Success,
    /// Nothing, and the value before is stored through this pointer.
    OldInto(ExprId),
}

/// One atomic access. The first argument of the call points to the object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Atomic {
    ty: Type,
    operation: AtomicOperation,
    outcome: AtomicOutcome,
    orders: usize,
}

impl Atomic {
    /// The type to access the object as. A pointer that moves by bytes is an integer.
    pub fn ty(&self) -> Type {
        self.ty
    }

    /// What is done to it.
    pub fn operation(&self) -> AtomicOperation {
        self.operation
    }

    /// What the call gives, once that is converted to the call's type.
    pub fn outcome(&self) -> AtomicOutcome {
        self.outcome
    }

    /// The index of the first argument that is no operand, such as the memory order. A `__sync_` function has no order.
    pub fn orders(&self) -> usize {
        self.orders
    }

    pub(super) fn named(tree: &Tree, name: &str, arguments: &[ExprId]) -> Option<Self> {
        use AtomicOperation::*;
        use AtomicOutcome::*;
        let (family, stem) = ["__atomic_", "__c11_atomic_", "__sync_"]
            .iter()
            .find_map(|&it| Some((it, name.strip_prefix(it)?)))?;
        let (is_generic, types) = (family == "__atomic_", tree.types());
        let (&object, rest) = arguments.split_first()?;
        let mut ty = types.pointee(tree[object].ty())?.unqualified();
        let compare = |expected, desired| CompareExchange { expected, desired };
        let (operation, outcome, operands) = match (stem, rest) {
            ("load", &[into, ..]) if is_generic => (Load, OldInto(into), 1),
            ("store", &[from, ..]) if is_generic => (Exchange(Behind(from)), Nothing, 1),
            ("exchange", &[from, into, ..]) if is_generic => {
                (Exchange(Behind(from)), OldInto(into), 2)
            }
            ("compare_exchange", &[old, new, ..]) => {
                (compare(Behind(old), Behind(new)), Success, 2)
            }
            ("load" | "load_n", _) => (Load, Old, 0),
            ("store" | "store_n" | "init", &[new, ..]) => (Exchange(Value(new)), Nothing, 1),
            ("exchange" | "exchange_n" | "lock_test_and_set" | "swap", &[new, ..]) => {
                (Exchange(Value(new)), Old, 1)
            }
            (
                "compare_exchange_n" | "compare_exchange_strong" | "compare_exchange_weak",
                &[old, new, ..],
            ) => (compare(Behind(old), Value(new)), Success, 2),
            ("bool_compare_and_swap", &[old, new, ..]) => {
                (compare(Value(old), Value(new)), Success, 2)
            }
            ("val_compare_and_swap", &[old, new, ..]) => (compare(Value(old), Value(new)), Old, 2),
            ("lock_release", _) => (Exchange(Number(0)), Nothing, 0),
            ("test_and_set" | "clear", _) => {
                ty = Type::CHAR;
                if stem == "clear" {
                    (Exchange(Number(0)), Nothing, 0)
                } else {
                    (Exchange(Number(1)), Old, 0)
                }
            }
            (_, &[operand, ..]) => {
                let before = stem
                    .strip_prefix("fetch_and_")
                    .or(stem.strip_prefix("fetch_"))
                    .map(|it| (it, Old));
                let (word, outcome) = before.or(stem
                    .strip_suffix("_and_fetch")
                    .or(stem.strip_suffix("_fetch"))
                    .map(|it| (it, New)))?;
                if family != "__c11_atomic_" && types.pointee(ty).is_some() {
                    ty = types.target().size_type().into();
                }
                let operation = match word {
                    "nand" => Nand(Value(operand)),
                    _ => Update(
                        operator_named(word).filter(|&it| it != BinaryOperator::Multiply)?,
                        Value(operand),
                    ),
                };
                (operation, outcome, 1)
            }
            _ => return None,
        };
        Some(Self { ty, operation, outcome, orders: 1 + operands })
    }
}

pub(super) fn operator_named(word: &str) -> Option<BinaryOperator> {
    Some(match word {
        "add" => BinaryOperator::Add,
        "sub" => BinaryOperator::Subtract,
        "mul" => BinaryOperator::Multiply,
        "and" => BinaryOperator::And,
        "or" => BinaryOperator::Or,
        "xor" => BinaryOperator::Xor,
        _ => return None,
    })
}
