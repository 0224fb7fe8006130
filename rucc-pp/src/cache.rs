//! What units and threads share.

use std::fmt;
use std::sync::Arc;

use crate::file_system::{Disk, FileSystem};
#[cfg(feature = "fast")]
use crate::replay::{Memories, Slot};
use crate::store::FileStore;

/// A file system, with what has been learnt from it: the bytes of headers, which paths lead
/// nowhere, and what [`Preprocessor::print`](crate::Preprocessor::print) made of each header in units that
/// have been dropped. Clones share all of it, across threads too.
///
/// A cache assumes that files do not change, so make a new one when they may have.
#[derive(Clone)]
pub struct Cache {
    files: Arc<FileStore>,
    #[cfg(feature = "fast")]
    memories: Arc<Memories>,
    /// What a crate above this one keeps for its units.
    #[cfg(feature = "fast")]
    store: Arc<Slot>,
}

impl Default for Cache {
    /// A cache over the [`Disk`].
    fn default() -> Self {
        Self::new(Disk)
    }
}

impl fmt::Debug for Cache {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cache").finish_non_exhaustive()
    }
}

impl Cache {
    /// An empty cache over `file_system`.
    pub fn new(file_system: impl FileSystem + 'static) -> Self {
        Self {
            files: Arc::new(FileStore::new(Box::new(file_system))),
            #[cfg(feature = "fast")]
            memories: Arc::default(),
            #[cfg(feature = "fast")]
            store: Arc::default(),
        }
    }

    pub(crate) fn files(&self) -> &Arc<FileStore> {
        &self.files
    }

    #[cfg(feature = "fast")]
    pub(crate) fn memories(&self) -> &Memories {
        &self.memories
    }

    #[cfg(feature = "fast")]
    pub(crate) fn store(&self) -> &Slot {
        &self.store
    }
}
