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

    /// In the order of the alphabet.
    pub(super) fn names_in(&self, folder: &Path) -> Vec<String> {
        let mut names = Vec::new();
        let Ok(entries) = std::fs::read_dir(self.locate(folder)) else { return names };
        for entry in entries {
            if let Ok(entry) = entry
                && let Ok(name) = entry.file_name().into_string()
            {
                names.push(name);
            }
        }
        rucc_base::sort_by(&mut names, String::cmp);
        names
    }

    /// The paths of all that is in each of `folders`.
    pub(super) fn inside(&self, folders: &[PathBuf]) -> Vec<PathBuf> {
        let mut paths = Vec::new();
        for folder in folders {
            for name in &self.names_in(folder) {
                paths.push(folder.join(name));
            }
        }
        paths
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

/// Each of `names` in the first of `folders`, then in the next, and so on.
pub(super) fn joined(folders: &[PathBuf], names: &[&str]) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for folder in folders {
        for name in names {
            paths.push(folder.join(name));
        }
    }
    paths
}
