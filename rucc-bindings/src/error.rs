//! Why there are no bindings.

use std::fmt;

use rucc_driver::Report;
use rucc_lex::Diagnostic;

/// The errors as a C compiler shows them, each with its line of C.
///
/// Its `Debug` form is the same text, since that is what `main` and `unwrap` print.
#[derive(Clone)]
pub struct Error {
    text: String,
}

impl Error {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self::of(&Diagnostic::error(None, message))
    }

    pub(crate) fn of(diagnostic: &Diagnostic) -> Self {
        let mut report = Report::plain("rucc");
        report.add(diagnostic, None);
        Self::reported(report)
    }

    pub(crate) fn reported(report: Report) -> Self {
        Self { text: String::from_utf8_lossy(&report.into_bytes()).trim_end().to_owned() }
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
