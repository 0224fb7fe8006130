//! The file system as the search for a toolchain sees it.

use std::path::{Path, PathBuf};

/// The file system as seen from a working directory.
#[derive(Clone, Debug)]
pub(super) struct Disk(pub(super) PathBuf);

impl Disk {
    pub(super) fn locate(&self, path: &Path) -> PathBuf {
        self.0.join(path)
    }

    pub(super) fn names_in(&self, folder: &Path) -> impl Iterator<Item = String> + use<> {
        let entries = std::fs::read_dir(self.locate(folder)).into_iter().flatten();
        entries.filter_map(|entry| entry.ok()?.file_name().into_string().ok())
    }

    /// Where `path` leads, if it is a link.
    pub(super) fn link(&self, path: &Path) -> Option<PathBuf> {
        self.locate(path).read_link().ok()
    }

    pub(super) fn has_file(&self, path: &Path) -> bool {
        self.locate(path).is_file()
    }

    pub(super) fn has_folder(&self, path: &Path) -> bool {
        self.locate(path).is_dir()
    }
}
