//! Reads the operating system's files.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use rucc_lex::SourceFile;

use super::host;
use super::source::{FileContent, FileSystem};

/// The operating system's files.
#[derive(Clone, Copy, Debug, Default)]
pub struct Disk;

impl Disk {
    /// A number that all paths to one regular file share, or `None` if `path` leads to none.
    pub fn file_identity(path: &Path) -> Option<u128> {
        host::identity(path, None, &fs::metadata(path).ok().filter(fs::Metadata::is_file)?)
    }

    /// Reads a file of `size` bytes. Mapping it would turn a file that shrinks into a crash.
    fn read_sized(file: File, size: usize) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::with_capacity(size + SourceFile::PADDING);
        // One system call nearly always does it, and the memory need not be cleared first.
        #[cfg(all(unix, feature = "fast"))]
        rustix::io::retry_on_intr(|| {
            rustix::io::read(&file, rustix::buffer::spare_capacity(&mut bytes))
        })?;
        bytes.truncate(size);
        if bytes.len() < size {
            file.take((size - bytes.len()) as u64).read_to_end(&mut bytes)?;
        }
        if bytes.len() < size {
            Err(io::Error::other("it shrank while it was being read"))
        } else {
            Ok(bytes)
        }
    }
}

impl FileSystem for Disk {
    fn read(&self, path: &Path, limit: usize) -> io::Result<FileContent> {
        let (file, is_link) = host::open(path)?;
        // Windows has none for a device such as `NUL`.
        let Ok(metadata) = file.metadata() else { return FileContent::from_reader(file, limit) };
        let modified =
            metadata.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        let modified = modified.map(|since| since.as_secs() as i64);
        if metadata.is_dir() {
            return Err(ErrorKind::IsADirectory.into());
        }
        let identity = host::identity(path, Some(&file), &metadata);
        if !metadata.is_file() || metadata.len() == 0 {
            return Ok(FileContent {
                modified,
                is_link,
                identity,
                ..FileContent::from_reader(file, limit)?
            });
        }
        let size = usize::try_from(metadata.len())
            .ok()
            .filter(|&size| size <= limit)
            .ok_or(ErrorKind::FileTooLarge)?;
        Ok(FileContent { bytes: Self::read_sized(file, size)?, modified, is_link, identity })
    }

    fn read_start(&self, path: &Path, count: usize) -> io::Result<Vec<u8>> {
        Ok(FileContent::from_reader(host::open(path)?.0.take(count as u64), count)?.bytes)
    }

    fn folder_identity(&self, path: &Path) -> Option<u128> {
        host::identity(path, None, &fs::metadata(path).ok().filter(fs::Metadata::is_dir)?)
    }

    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        host::real_path(path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_has_shrunk_since_it_was_measured_is_an_error() {
        let file = File::open(concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml")).unwrap();
        let size = file.metadata().unwrap().len() as usize;
        assert!(Disk::read_sized(file, size + 1).unwrap_err().to_string().contains("shrank"));
    }
}
