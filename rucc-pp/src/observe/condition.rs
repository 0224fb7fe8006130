//! A condition that has been evaluated.

use rucc_lex::Location;

/// The condition of an `#if`, an `#ifdef` or one of their like.
#[derive(Clone, Debug)]
pub struct Condition {
    pub(super) location: Location,
    pub(super) text: Vec<u8>,
    pub(super) holds: bool,
    pub(super) names: Vec<(Vec<u8>, Status)>,
}

/// What a name is when a condition meets it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// A macro, which is defined here.
    Defined(Location),
    /// No macro, since the `#undef` here.
    Undefined(Location),
    /// No macro, now or before.
    NeverDefined,
}

impl Condition {
    /// The `#` of its directive.
    pub fn location(&self) -> Location {
        self.location
    }

    /// Its tokens after expansion. An `#ifdef A` is `defined A`.
    pub fn text(&self) -> &[u8] {
        &self.text
    }

    /// Whether it is true.
    pub fn holds(&self) -> bool {
        self.holds
    }

    /// Each name that it tested, expanded or took for zero, once.
    pub fn names(&self) -> impl Iterator<Item = (&[u8], Status)> {
        self.names.iter().map(|(name, status)| (&name[..], *status))
    }
}
