//! Reads sources: each file is noted, and becomes UTF-8 if it is in another encoding.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rucc_pp::{Disk, FileContent, FileSystem};

use super::buffers::Buffers;
use super::reads::Reads;
use crate::error::Error;
use rucc_target::Charset;

/// The buffers and the disk, as `-finput-charset` sees them.
#[derive(Clone, Debug)]
pub(crate) struct Sources {
    charset: Option<Charset>,
    buffers: Arc<Buffers>,
    reads: Reads,
}

impl Sources {
    pub(crate) fn new(charset: Option<Charset>, buffers: &Arc<Buffers>, reads: &Reads) -> Self {
        Self { charset, buffers: buffers.clone(), reads: reads.clone() }
    }
}

impl FileSystem for Sources {
    fn read(&self, path: &Path, limit: usize) -> io::Result<FileContent> {
        let mut content = self.buffers.read(path, limit)?;
        self.reads.note(content.identity());
        content.bytes = decode(self.charset, content.bytes)?;
        Ok(content)
    }

    fn read_start(&self, path: &Path, count: usize) -> io::Result<Vec<u8>> {
        self.reads.add(path);
        self.buffers.read_start(path, count)
    }

    fn folder_identity(&self, path: &Path) -> Option<u128> {
        self.buffers.folder_identity(path)
    }

    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        Disk.real_path(path)
    }
}

/// Without a charset, the bytes stay as they are.
pub(crate) fn decode(charset: Option<Charset>, bytes: Vec<u8>) -> io::Result<Vec<u8>> {
    let Some(charset) = charset else { return Ok(bytes) };
    let malformed =
        |name| io::Error::new(ErrorKind::InvalidData, format!("it is not valid {name}"));
    Ok(charset.decode(&bytes).map_err(malformed)?.into_owned().into_bytes())
}

/// Reads a response file, a database or a list of macros. A byte order mark names its encoding, and
/// without one its bytes stay as they are, because paths need not be UTF-8.
pub(crate) fn read_settings(
    directory: &Path,
    path: &Path,
    limit: usize,
    reads: &Reads,
) -> Result<Vec<u8>, Error> {
    let text = Disk.read(&directory.join(path), limit).and_then(|content| {
        reads.note(content.identity());
        decode(Charset::of_mark(&content.bytes), content.bytes)
    });
    text.map_err(|cause| Error::unreadable(path, cause))
}
