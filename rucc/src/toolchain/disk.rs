//! The file system as the search for a toolchain sees it.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::files::Reads;

/// The file system as seen from a working directory.
#[derive(Clone, Debug, Default)]
pub(super) struct Disk {
    directory: PathBuf,
    reads: Reads,
}

impl Disk {
    /// The files that it opens are added to `reads`.
    pub(super) fn new(directory: &Path, reads: &Reads) -> Self {
        Self { directory: directory.into(), reads: reads.clone() }
    }

    pub(super) fn open(&self, path: &Path) -> Option<File> {
        self.reads.open(&self.locate(path)).ok()
    }

    pub(super) fn read(&self, path: &Path) -> Option<Vec<u8>> {
        let mut bytes = Vec::new();
        self.open(path)?.read_to_end(&mut bytes).ok().map(|_| bytes)
    }

    pub(super) fn read_text(&self, path: &Path) -> Option<String> {
        String::from_utf8(self.read(path)?).ok()
    }

    pub(super) fn locate(&self, path: &Path) -> PathBuf {
        self.directory.join(path)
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
