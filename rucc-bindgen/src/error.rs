//! Why there are no bindings.

use std::fmt;
use std::path::PathBuf;

use crate::rust_version::{RustEdition, RustTarget};

/// Why [`Builder::generate`](crate::Builder::generate) failed.
///
/// Its `Debug` form is its message, since that is what `unwrap` prints.
#[derive(Clone, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BindgenError {
    /// A header is a folder.
    FolderAsHeader(PathBuf),
    /// A header may not be read.
    InsufficientPermissions(PathBuf),
    /// No header was named.
    NoHeadersProvided,
    /// A header is missing.
    NotExist(PathBuf),
    /// The errors in the C or in the flags, as a compiler shows them.
    ClangDiagnostic(String),
    /// An option cannot be followed, or a file beside the bindings cannot be written.
    Codegen(String),
    /// That Rust lacks this edition.
    UnsupportedEdition(RustEdition, RustTarget),
}

impl fmt::Display for BindgenError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::FolderAsHeader(path) => {
                write!(f, "'{}' is a folder, not a header", path.display())
            }
            Self::InsufficientPermissions(path) => {
                write!(f, "'{}' may not be read", path.display())
            }
            Self::NoHeadersProvided => f.write_str("no header is named"),
            Self::NotExist(path) => write!(f, "there is no header '{}'", path.display()),
            Self::ClangDiagnostic(text) | Self::Codegen(text) => f.write_str(text),
            Self::UnsupportedEdition(edition, rust) => {
                write!(f, "Rust {rust} lacks the edition {edition}")
            }
        }
    }
}

impl fmt::Debug for BindgenError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}

impl std::error::Error for BindgenError {}
