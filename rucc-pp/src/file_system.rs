//! Where files come from.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{self, ErrorKind, Read};
use std::path::{Component, Path, PathBuf};
use std::time::UNIX_EPOCH;

use rucc_lex::SourceFile;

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
    identity: Option<u128>,
}

impl FileContent {
    /// A file with these bytes and no date.
    pub fn new(bytes: impl Into<Vec<u8>>) -> Self {
        Self { bytes: bytes.into(), ..Self::default() }
    }

    /// The [`Disk::file_identity`] of the file, if it came from the disk.
    #[doc(hidden)]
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

/// The operating system's files.
#[derive(Clone, Copy, Debug, Default)]
pub struct Disk;

impl Disk {
    /// A number that all paths to one regular file share, or `None` if `path` leads to none.
    #[doc(hidden)]
    pub fn file_identity(path: &Path) -> Option<u128> {
        Self::identity(path, &fs::metadata(path).ok().filter(fs::Metadata::is_file)?)
    }

    #[cfg(unix)]
    fn identity(_: &Path, metadata: &fs::Metadata) -> Option<u128> {
        use std::os::unix::fs::MetadataExt;
        Some(u128::from(metadata.dev()) << 64 | u128::from(metadata.ino()))
    }

    #[cfg(not(unix))]
    fn identity(path: &Path, _: &fs::Metadata) -> Option<u128> {
        Some(identity_of(&fs::canonicalize(path).ok()?))
    }

    /// Opens a file and tells whether it is a link, without a system call for the question.
    fn open(path: &Path) -> io::Result<(File, bool)> {
        #[cfg(unix)]
        {
            use rustix::fs::{Mode, OFlags};
            use rustix::io::Errno;
            match rustix::fs::open(
                path,
                OFlags::RDONLY | OFlags::CLOEXEC | OFlags::NOFOLLOW,
                Mode::empty(),
            ) {
                Err(Errno::LOOP | Errno::MLINK) => {}
                opened => return Ok((opened?.into(), false)),
            }
        }
        Ok((File::open(path)?, true))
    }

    /// Reads a file of `size` bytes. Mapping it would turn a file that shrinks into a crash.
    fn read_sized(file: File, size: usize) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::with_capacity(size + SourceFile::PADDING);
        // One system call nearly always does it, and the memory need not be cleared first.
        #[cfg(unix)]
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
        let (file, is_link) = Self::open(path)?;
        let metadata = file.metadata()?;
        let modified =
            metadata.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        let modified = modified.map(|since| since.as_secs() as i64);
        if metadata.is_dir() {
            return Err(ErrorKind::IsADirectory.into());
        }
        let identity = Self::identity(path, &metadata);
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
        Ok(FileContent::from_reader(File::open(path)?.take(count as u64), count)?.bytes)
    }

    fn folder_identity(&self, path: &Path) -> Option<u128> {
        Self::identity(path, &fs::metadata(path).ok().filter(fs::Metadata::is_dir)?)
    }

    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        fs::canonicalize(path).ok()
    }
}

fn identity_of(path: &Path) -> u128 {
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

/// `path` without `.` and without any `..` that follows a name. The disk is not asked.
#[doc(hidden)]
pub fn normalized(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if plain.file_name().is_some() => _ = plain.pop(),
            _ => plain.push(part),
        }
    }
    plain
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
