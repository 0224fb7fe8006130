//! Why there are no bindings.

use std::fmt;

use rucc::lex::SourceMap;
use rucc::{Diagnostic, Renderer};

/// The errors as a C compiler shows them, each with its line of C.
///
/// Its `Debug` form is the same text, since that is what `main` and `unwrap` print.
#[derive(Clone)]
pub struct Error {
    text: String,
}

impl Error {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self::of(&[Diagnostic::error(None, message)], None)
    }

    pub(crate) fn of_session(error: rucc::Error) -> Self {
        Self::of(&[error.into()], None)
    }

    pub(crate) fn of(diagnostics: &[Diagnostic], sources: Option<&SourceMap>) -> Self {
        let mut renderer = Renderer::new("rucc");
        diagnostics.iter().for_each(|diagnostic| renderer.add(diagnostic, sources));
        Self { text: renderer.into_text().trim_end().to_owned() }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}

impl std::error::Error for Error {}
