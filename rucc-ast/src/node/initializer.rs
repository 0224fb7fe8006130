//! Initializers, with their designators and elided braces resolved.

use crate::id::{DeclId, ExprId, InitializerListId, List, Span};
use crate::types::Type;

/// What an object or a part of one starts with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Initializer {
    /// An expression that has been converted to its type, or a string literal for an array.
    Expr(ExprId),
    /// The parts of an aggregate, a union or a vector.
    List(InitializerListId),
}

/// The parts of one object that are given a value, in the order of their addresses. No two overlap:
/// what a later designator replaces is gone. All other parts are zero.
#[derive(Clone, Copy, Debug)]
pub struct InitializerList {
    ty: Type,
    elements: List<Element>,
    span: Span,
    is_braced: bool,
}

/// A part of an object, with its initializer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Element {
    designation: Designation,
    initializer: Initializer,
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
    /// The whole of a compound literal that is a scalar or a string.
    Whole,
}

impl InitializerList {
    #[doc(hidden)]
    pub fn new(ty: Type, elements: List<Element>, span: Span, is_braced: bool) -> Self {
        Self { ty, elements, span, is_braced }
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
        Self { designation, initializer }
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
