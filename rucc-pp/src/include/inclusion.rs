//! What a unit depends on.

use std::sync::Arc;

use rucc_lex::FileKind;

/// One entry into a file, or another reason for which a unit depends on one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Inclusion {
    /// The path, which need not be UTF-8.
    pub path: Arc<[u8]>,
    /// How deeply the file is included: 1 from the main file, and 0 for one that is not entered.
    pub depth: usize,
    /// Whose code it is.
    pub kind: FileKind,
    /// Whether a make rule lists it. Repeated entries and rucc's built-in headers are not listed.
    pub is_dependency: bool,
    /// Whether it comes from no `#include`, but from the command line, `#embed` or `-MG`.
    pub is_implicit: bool,
}
