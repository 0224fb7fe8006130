//! What the surroundings of a declaration allow in it.

/// Where specifiers stand, which decides what they may be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    Declaration,
    /// A name can only be a type's here, known or not.
    Parameter,
    Member,
    TypeName,
    /// A type name that may turn out to be a compound literal's.
    Parentheses,
}

/// Whether a declarator has a name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Naming {
    Named,
    Abstract,
    /// A parameter's may have a name or none.
    Either,
}
