//! The files that a command line names.

use std::path::{Path, PathBuf};

use rucc_pp::PathBytes;

use super::argument::Word;
use super::kind::SourceKind;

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
        Self::of_kind(path, None)
    }

    /// The file at `path`, as `-x` would have it.
    pub fn of_kind(path: impl Into<PathBuf>, kind: Option<SourceKind>) -> Self {
        Self { path: path.into(), kind }
    }

    /// The path, as it was given.
    pub fn path(&self) -> &Path {
        &self.path
    }
}

/// The words that are no flags, and the flags that say what those are.
#[derive(Clone, Debug, Default)]
pub(super) struct Operands {
    pub(super) inputs: Vec<Input>,
    /// The last `-x`.
    pub(super) kind: Option<SourceKind>,
    /// `/Fo`.
    pub(super) object: Option<Word>,
}

impl Operands {
    /// Adds a file, in the language of the last `-x`.
    pub(super) fn add(&mut self, path: &[u8]) {
        self.inputs.push(Input::of_kind(path.as_path(), self.kind));
    }
}
