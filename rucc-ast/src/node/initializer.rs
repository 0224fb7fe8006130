//! Initializers, with their designators and elided braces resolved.

use crate::id::{DeclId, ExprId, InitializerListId, List, Span};
use crate::types::Type;

/// What an object or a part of one starts with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Initializer {
    /// An expression that has been converted to its type, or a string literal for an array.
    Expr(ExprId),
    /// The parts of an aggregate, a union or a vector.
    List(InitializerListId),
}

/// The parts of one object that are given a value, in the order of their addresses. No two overlap:
/// what a later designator replaces is gone. All other parts are zero.
///
/// As clang, a struct or union may start from a [whole](Designation::Whole) value. The other elements
/// then change only the parts that they name, and so do the lists among them that have no braces.
#[derive(Clone, Copy, Debug)]
pub struct InitializerList {
    ty: Type,
    elements: List<Element>,
    span: Span,
    is_braced: bool,
    /// What the storage class of a compound literal says: `static`, `thread_local` and `constexpr`.
    storage: [bool; 3],
}

/// A part of an object, with its initializer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Element {
    designation: Designation,
    initializer: Initializer,
    pub(super) is_repeated: bool,
}

/// Which part an element is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Designation {
    /// A member, which may be an anonymous one.
    Field(DeclId),
    /// The elements of an array or a vector from the first index to the last. The initializer is
    /// evaluated once for all of them.
    Indices(u64, u64),
    /// The whole of a compound literal that is a scalar or a string, or the value that a record starts from.
    Whole,
}

impl InitializerList {
    #[doc(hidden)]
    pub fn new(ty: Type, elements: List<Element>, span: Span, is_braced: bool) -> Self {
        Self { ty, elements, span, is_braced, storage: [false; 3] }
    }

    #[doc(hidden)]
    pub fn stored(self, storage: [bool; 3]) -> Self {
        Self { storage, ..self }
    }

    /// Whether it is that of a compound literal that says `static`.
    pub fn is_static(&self) -> bool {
        self.storage[0]
    }

    /// Whether it is that of a compound literal that says `thread_local`.
    pub fn is_thread_local(&self) -> bool {
        self.storage[1]
    }

    /// Whether it is that of a compound literal that says `constexpr`.
    pub fn is_constexpr(&self) -> bool {
        self.storage[2]
    }

    /// The type of the object.
    pub fn ty(&self) -> Type {
        self.ty
    }

    /// Its parts.
    pub fn elements(&self) -> List<Element> {
        self.elements
    }

    /// Its tokens.
    pub fn span(&self) -> Span {
        self.span
    }

    /// Whether it is written with braces of its own.
    pub fn is_braced(&self) -> bool {
        self.is_braced
    }
}

impl Element {
    #[doc(hidden)]
    #[inline]
    pub fn new(designation: Designation, initializer: Initializer) -> Self {
        Self { designation, initializer, is_repeated: false }
    }

    /// Whether an earlier element has evaluated its initializer, whose value it takes again. A range
    /// that a later designator splits leaves such elements. A walk does not enter them.
    pub fn is_repeated(&self) -> bool {
        self.is_repeated
    }

    /// Which part it is for.
    #[inline]
    pub fn designation(&self) -> Designation {
        self.designation
    }

    /// What that part starts with.
    #[inline]
    pub fn initializer(&self) -> Initializer {
        self.initializer
    }
}
