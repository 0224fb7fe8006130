//! What is kept of one `#define`.

use std::num::NonZeroU32;
use std::ops::Range;

use rucc_lex::{Location, Symbol, Syntax};

use super::builtin::Builtin;
use crate::piece::Origin;

/// A range of indices into one of the table's pools.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Span {
    start: u32,
    end: u32,
}

impl Span {
    #[inline]
    pub(crate) fn new(start: usize, end: usize) -> Self {
        Self { start: start as u32, end: end as u32 }
    }

    #[inline]
    pub(crate) fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    #[inline]
    pub(crate) fn len(self) -> usize {
        (self.end - self.start) as usize
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.start == self.end
    }
}

/// A later definition has a greater one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct MacroId(pub(super) u32);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct TextId(pub(super) NonZeroU32);

#[derive(Clone, Copy)]
pub(super) struct ReplacementId(pub(super) NonZeroU32);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum MacroKind {
    Object,
    Function,
    /// Function-like, and its last parameter takes the variable arguments.
    Variadic,
    Builtin(Builtin),
}

/// A `#define`. Most are never used, so the body stays a range of source until it is needed.
#[derive(Clone, Copy)]
pub(crate) struct Definition {
    pub(super) name: Symbol,
    /// Where the name is written.
    pub(super) location: Location,
    pub(super) kind: MacroKind,
    pub(super) parameters: Span,
    pub(super) body: Location,
    pub(super) body_length: u32,
    /// The features with which the body is to be lexed.
    pub(super) syntax: Syntax,
    pub(super) origin: Origin,
    /// It has been used, or nobody wants to know.
    pub(super) is_used: bool,
    /// A literal in its body has a name right after it, which is a suffix or not as the macros then were.
    pub(super) has_suffix: bool,
    /// It is one of AltiVec's keywords, which are macros only where they start a vector type.
    pub(super) is_contextual: bool,
    /// `pop_macro` has written it again, so its origin need not be that of its location.
    pub(super) is_rewritten: bool,
    /// What stands for its text among passages, once one has asked.
    pub(super) text: Option<TextId>,
    pub(super) replacement: Option<ReplacementId>,
}

impl Definition {
    /// A macro without parameters or a body, which nobody wants to hear about.
    pub(super) fn bare(name: Symbol, location: Location, kind: MacroKind, origin: Origin) -> Self {
        Self {
            name,
            location,
            kind,
            parameters: Span::default(),
            body: location,
            body_length: 0,
            syntax: Syntax::empty(),
            origin,
            is_used: true,
            has_suffix: false,
            is_contextual: false,
            is_rewritten: false,
            text: None,
            replacement: None,
        }
    }

    #[inline]
    pub(crate) fn name(&self) -> Symbol {
        self.name
    }

    #[inline]
    pub(crate) fn location(&self) -> Location {
        self.location
    }

    #[inline]
    pub(crate) fn kind(&self) -> MacroKind {
        self.kind
    }

    #[inline]
    pub(crate) fn parameter_count(&self) -> usize {
        self.parameters.len()
    }

    #[inline]
    pub(crate) fn origin(&self) -> Origin {
        self.origin
    }

    #[inline]
    pub(crate) fn is_used(&self) -> bool {
        self.is_used
    }

    #[inline]
    pub(crate) fn is_contextual(&self) -> bool {
        self.is_contextual
    }
}
