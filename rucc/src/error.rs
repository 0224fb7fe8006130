//! Why there is no unit.

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::{fmt, io};

use rucc_export::visible;
use rucc_lex::{Diagnostic, Severity};
use rucc_target::UnknownTriple;

/// Why a unit cannot be started. Faults in its text are no such error, but diagnostics of the unit.
///
/// ```
/// use rucc::{Error, Session};
///
/// let error = Session::default().parse(["--target=avr"], "absent.c").unwrap_err();
/// assert!(matches!(error, Error::Unreadable { cause, .. } if cause.kind() == std::io::ErrorKind::NotFound));
/// ```
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// A flag is unknown or has a bad value, or a word is no flag.
    Flag(Diagnostic),
    /// A flag, a compiler or a variable is valid, but rucc does not follow it.
    Unsupported(Diagnostic),
    /// There is no such target.
    Target(UnknownTriple),
    /// The compiler, its installation or its predefined macros are not there, or are not the target's.
    Toolchain(Diagnostic),
    /// An environment variable has a bad value.
    Variable(Diagnostic),
    /// Neither `-x` nor the name of this file tells its language.
    Language(PathBuf),
    /// The source, or a file that a flag names, cannot be read.
    #[non_exhaustive]
    Unreadable {
        /// The file, as it was named.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
}

impl Error {
    pub(crate) fn flag(message: impl Into<String>) -> Self {
        Self::Flag(error(message))
    }

    pub(crate) fn unreadable(path: &Path, cause: io::Error) -> Self {
        Self::Unreadable { path: path.into(), cause }
    }

    /// The error as the command line reports it, with any advice as a note.
    pub fn to_diagnostic(&self) -> Diagnostic {
        match self {
            Self::Flag(said)
            | Self::Unsupported(said)
            | Self::Toolchain(said)
            | Self::Variable(said) => said.clone(),
            Self::Target(unknown) => {
                error(unknown.to_string()).with_note(None, "--print-targets lists the targets")
            }
            Self::Language(path) => error(format!(
                "the name '{}' does not tell its language; put -x c before it",
                path.display()
            )),
            Self::Unreadable { path, cause } => {
                error(format!("cannot read '{}': {cause}", shown(path)))
            }
        }
    }
}

impl From<Error> for Diagnostic {
    fn from(error: Error) -> Self {
        error.to_diagnostic()
    }
}

impl From<UnknownTriple> for Error {
    fn from(unknown: UnknownTriple) -> Self {
        Self::Target(unknown)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&visible(self.to_diagnostic().message.as_bytes()))
    }
}

impl std::error::Error for Error {}

pub(crate) fn error(message: impl Into<String>) -> Diagnostic {
    Diagnostic::error(None, message)
}

pub(crate) fn warning(message: impl Into<String>) -> Diagnostic {
    Diagnostic::new(Severity::Warning, None, message)
}

/// `path` as a message shows it.
pub(crate) fn shown(path: &Path) -> Cow<'_, str> {
    visible(path.as_os_str().as_encoded_bytes())
}
