//! The program that flags were written for, and where it runs.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::error::Error;
use crate::files::{Reads, read_settings};
use crate::toolchain::Tool;

#[derive(Clone, Debug, Default)]
pub(super) struct Origin {
    /// The folder from which its relative paths are followed.
    pub(super) directory: PathBuf,
    pub(super) tool: Tool,
    /// Those that are set for it alone.
    pub(super) variables: Vec<(OsString, OsString)>,
    pub(super) reads: Reads,
    /// The names of the program's own flags, of which a misspelled one may be meant.
    pub(super) own_names: Option<fn() -> Vec<&'static str>>,
}

impl Origin {
    /// A compiler in `directory`, whose reads count as this one's.
    pub(super) fn another_in(&self, directory: &Path) -> Self {
        Self { directory: directory.into(), reads: self.reads.clone(), ..Self::default() }
    }

    pub(super) fn read_file(&self, path: &Path, limit: usize) -> Result<Vec<u8>, Error> {
        read_settings(&self.directory, path, limit, &self.reads)
    }
}
