//! Files that are on no disk.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::normal::normalized;
use super::source::{FileContent, FileSystem};

pub(super) fn identity_of(path: &Path) -> u128 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(path).into()
}

/// Files held in memory. A folder exists if a file is in it.
#[derive(Clone, Debug, Default)]
pub struct MemoryFiles {
    files: BTreeMap<PathBuf, Vec<u8>>,
}

impl MemoryFiles {
    /// Adds or replaces a file.
    #[must_use]
    pub fn with(mut self, path: impl AsRef<Path>, bytes: impl Into<Vec<u8>>) -> Self {
        self.files.insert(normalized(path.as_ref()), bytes.into());
        self
    }
}

impl FileSystem for MemoryFiles {
    fn read(&self, path: &Path, limit: usize) -> io::Result<FileContent> {
        FileContent::from_reader(
            &self.files.get(&normalized(path)).ok_or(ErrorKind::NotFound)?[..],
            limit,
        )
    }

    fn folder_identity(&self, path: &Path) -> Option<u128> {
        let folder = normalized(path);
        let (first, _) = self.files.range(folder.clone()..).next()?;
        (first.starts_with(&folder) && *first != folder).then(|| identity_of(&folder))
    }
}
