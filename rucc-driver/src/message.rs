//! The driver's own diagnostics, which have no place in a source.

use std::borrow::Cow;
use std::io;
use std::path::Path;

use rucc_export::visible;
use rucc_lex::{Diagnostic, Severity};

pub(crate) fn error(message: impl Into<String>) -> Diagnostic {
    Diagnostic::error(None, message)
}

pub(crate) fn warning(message: impl Into<String>) -> Diagnostic {
    Diagnostic::new(Severity::Warning, None, message)
}

/// The error for a file that could not be read or written.
pub(crate) fn cannot(verb: &str, path: &Path, cause: &io::Error) -> Diagnostic {
    error(format!("cannot {verb} '{}': {cause}", shown(path)))
}

/// `diagnostic`, with a note on what to do about it.
pub(crate) fn advised(diagnostic: Diagnostic, advice: impl Into<String>) -> Diagnostic {
    diagnostic.with_note(None, advice)
}

/// `path` as a message shows it.
pub(crate) fn shown(path: &Path) -> Cow<'_, str> {
    visible(path.as_os_str().as_encoded_bytes())
}
