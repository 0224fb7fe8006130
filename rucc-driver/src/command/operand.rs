//! The inputs that are no files.

use std::path::Path;

use rucc::flags::{Input, SourceKind};

/// What the command line makes of an input's name.
pub(crate) trait Operand {
    /// The empty unit after which `--eval` works when it is given no file.
    fn nothing() -> Self;

    fn is_stdin(&self) -> bool;

    /// What line markers and diagnostics call it.
    fn name(&self) -> &Path;
}

impl Operand for Input {
    fn nothing() -> Self {
        Self::of_kind("<no file>", Some(SourceKind::C))
    }

    fn is_stdin(&self) -> bool {
        self.path().as_os_str() == "-"
    }

    fn name(&self) -> &Path {
        if self.is_stdin() { Path::new("<stdin>") } else { self.path() }
    }
}
