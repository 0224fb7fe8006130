//! Attributes, in either syntax.

use rucc_lex::{Location, Symbol};

use crate::id::{ExprId, List};

/// One attribute as it is written. What it does to a type or a layout has been done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attribute {
    name: Symbol,
    scope: Option<Symbol>,
    is_bracketed: bool,
    pub(super) arguments: List<ExprId>,
    location: Location,
}

impl Attribute {
    #[doc(hidden)]
    pub fn new(
        (scope, name): (Option<Symbol>, Symbol),
        is_bracketed: bool,
        arguments: List<ExprId>,
        location: Location,
    ) -> Self {
        Self { name, scope, is_bracketed, arguments, location }
    }

    /// Its name, without the underscores of `__packed__`.
    pub fn name(&self) -> Symbol {
        self.name
    }

    /// The `gnu` of `[[gnu::packed]]`, without underscores.
    pub fn scope(&self) -> Option<Symbol> {
        self.scope
    }

    /// Whether it is written as `[[...]]`, and not as `__attribute__((...))`.
    pub fn is_bracketed(&self) -> bool {
        self.is_bracketed
    }

    /// Its arguments. A bare word, as in `mode(SI)`, is an [`ExprKind::Word`](crate::ExprKind::Word).
    pub fn arguments(&self) -> List<ExprId> {
        self.arguments
    }

    /// Where its name is.
    pub fn location(&self) -> Location {
        self.location
    }
}
