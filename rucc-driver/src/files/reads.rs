//! The files that a run has read, or is named to read.

use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use foldhash::HashSet;
use rucc_pp::Disk;

use super::identity::Identity;

/// A set of files that only grows. Clones share it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Reads(Arc<Mutex<HashSet<Identity>>>);

impl Reads {
    /// Adds a file that has not been read yet.
    pub(crate) fn expect(&self, path: &Path) {
        self.note(Disk::file_identity(path));
    }

    /// Opens a file for reading, and adds it.
    pub(crate) fn open(&self, path: &Path) -> io::Result<File> {
        File::open(path).inspect(|_| self.expect(path))
    }

    pub(super) fn note(&self, file: Option<Identity>) {
        self.lock().extend(file);
    }

    pub(super) fn contains(&self, file: Identity) -> bool {
        self.lock().contains(&file)
    }

    fn lock(&self) -> MutexGuard<'_, HashSet<Identity>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
