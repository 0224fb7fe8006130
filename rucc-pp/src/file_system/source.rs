//! What a unit asks of its files.

use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

/// A file that has been read.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct FileContent {
    /// Its bytes.
    pub bytes: Vec<u8>,
    /// When it last changed, in seconds since 1970.
    pub modified: Option<i64>,
    /// Whether the last part of its path may be a symbolic link.
    pub is_link: bool,
    pub(super) identity: Option<u128>,
}

impl FileContent {
    /// A file with these bytes and no date.
    pub fn new(bytes: impl Into<Vec<u8>>) -> Self {
        Self { bytes: bytes.into(), ..Self::default() }
    }

    /// The [identity](super::Disk::file_identity) of the file, if it came from the disk.
    pub fn identity(&self) -> Option<u128> {
        self.identity
    }

    /// Reads a stream to its end.
    ///
    /// # Errors
    /// [`ErrorKind::FileTooLarge`] if it has more than `limit` bytes, or whatever the stream reports.
    pub fn from_reader(reader: impl Read, limit: usize) -> io::Result<Self> {
        let mut bytes = Vec::new();
        reader.take((limit as u64).saturating_add(1)).read_to_end(&mut bytes)?;
        if bytes.len() > limit { Err(ErrorKind::FileTooLarge.into()) } else { Ok(Self::new(bytes)) }
    }
}

/// The files that a unit can include.
pub trait FileSystem: Send + Sync {
    /// Reads a whole file.
    ///
    /// # Errors
    /// [`ErrorKind::NotFound`], [`ErrorKind::NotADirectory`] and [`ErrorKind::IsADirectory`] let the
    /// search go on. [`ErrorKind::FileTooLarge`] is for more than `limit` bytes. Any other error is fatal.
    fn read(&self, path: &Path, limit: usize) -> io::Result<FileContent>;

    /// Reads at most `count` bytes of a file for `#embed`. They are data and not text, and the file
    /// may be a device without an end.
    ///
    /// # Errors
    /// As for [`Self::read`].
    fn read_start(&self, path: &Path, count: usize) -> io::Result<Vec<u8>> {
        let mut bytes = self.read(path, usize::MAX)?.bytes;
        bytes.truncate(count);
        Ok(bytes)
    }

    /// A number that all paths to one folder share, or `None` if `path` leads to no folder.
    fn folder_identity(&self, path: &Path) -> Option<u128>;

    /// The absolute path without links or `..`. gcc names a system header by it if it is shorter.
    fn real_path(&self, _path: &Path) -> Option<PathBuf> {
        None
    }
}
