//! The values of constant expressions.

use rucc_base::{Decimal, Float, Integer};

use crate::id::{DeclId, ExprId, InitializerListId};

/// What an expression is worth before the program runs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Value {
    /// An integer, or a pointer that was made from one.
    Integer(Integer),
    /// A floating-point number.
    Float(Float),
    /// A real and an imaginary part.
    Complex(Box<[Value; 2]>),
    /// An address that the linker fills in. Its type is a pointer, or an integer of that width.
    Address(Address),
    /// A decimal float.
    Decimal(Decimal),
    /// Each element of a vector.
    Vector(Box<[Value]>),
    /// A copy of the struct or union that this list initializes.
    Aggregate(InitializerListId),
    /// A number that the assembler fills in: the first address, less that of the label.
    LabelDifference(Address, DeclId),
}

/// A number of bytes from the start of something that has an address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Address {
    base: AddressBase,
    offset: i64,
}

/// What an address is counted from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AddressBase {
    /// A variable, a function or a label, by its first declaration.
    Decl(DeclId),
    /// A string literal.
    String(ExprId),
    /// A compound literal outside any function.
    CompoundLiteral(InitializerListId),
}

impl Address {
    /// `offset` bytes after the start of `base`.
    pub fn new(base: AddressBase, offset: i64) -> Self {
        Self { base, offset }
    }

    /// What it is counted from.
    pub fn base(self) -> AddressBase {
        self.base
    }

    /// The bytes from there.
    pub fn offset(self) -> i64 {
        self.offset
    }
}
