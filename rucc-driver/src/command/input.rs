//! A file that a command names.

use std::path::{Path, PathBuf};

use super::language::SourceKind;
use crate::toolchain::Tool;

/// A file to preprocess.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    pub(super) path: PathBuf,
    /// The `-x` in force.
    pub(super) kind: Option<SourceKind>,
}

impl Input {
    /// The file at `path`, in the language that its extension names. `-` is standard input.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), kind: None }
    }

    /// The path, as it was given.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What line markers and diagnostics call it.
    pub(crate) fn name(&self) -> &Path {
        if self.is_stdin() { Path::new("<stdin>") } else { &self.path }
    }

    /// The empty unit after which `--eval` works when it is given no file.
    pub(super) fn nothing() -> Self {
        Self { path: "<no file>".into(), kind: SourceKind::of(Path::new("a.c"), Tool::default()) }
    }

    pub(crate) fn is_nothing(&self) -> bool {
        *self == Self::nothing()
    }

    pub(crate) fn is_stdin(&self) -> bool {
        self.path.as_os_str() == "-"
    }

    /// The file at `path`, in this input's language.
    pub(crate) fn renamed(&self, path: &Path) -> Self {
        Self { path: path.into(), kind: self.kind }
    }
}
