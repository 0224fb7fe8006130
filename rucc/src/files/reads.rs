//! The files that a run has read, or is named to read.

use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use foldhash::HashSet;
use rucc_pp::Disk;

/// The files on disk that were read, for a tool whose outputs must spare them. Clones share the set.
#[derive(Clone, Debug, Default)]
pub struct Reads(Arc<Mutex<HashSet<u128>>>);

impl Reads {
    /// Adds a file that has not been read yet.
    pub fn add(&self, path: &Path) {
        self.note(Disk::file_identity(path));
    }

    /// Opens a file for reading, and adds it.
    pub(crate) fn open(&self, path: &Path) -> io::Result<File> {
        File::open(path).inspect(|_| self.add(path))
    }

    pub(super) fn note(&self, file: Option<u128>) {
        self.lock().extend(file);
    }

    /// Whether it has the file with this [identity](Disk::file_identity).
    pub fn contains(&self, file: u128) -> bool {
        self.lock().contains(&file)
    }

    fn lock(&self) -> MutexGuard<'_, HashSet<u128>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Whether writing to `output` would replace the regular file `input`.
pub fn would_replace(output: &Path, input: &Path) -> bool {
    rucc_pp::Disk::file_identity(output)
        .is_some_and(|output| rucc_pp::Disk::file_identity(input) == Some(output))
}
