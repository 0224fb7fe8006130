//! Reads the disk: each file is noted, and becomes UTF-8 if it is in another encoding.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use encoding_rs::Encoding;
use rucc_lex::Diagnostic;
use rucc_pp::{Disk, FileContent, FileSystem};

use super::charset::Charset;
use super::reads::Reads;
use crate::message::cannot;

/// The disk as `-finput-charset` sees it.
#[derive(Clone, Debug)]
pub(crate) struct Sources {
    charset: Option<Charset>,
    reads: Reads,
}

impl Sources {
    pub(crate) fn new(charset: Option<Charset>, reads: &Reads) -> Self {
        Self { charset, reads: reads.clone() }
    }

    pub(crate) fn decode(&self, mut content: FileContent) -> io::Result<FileContent> {
        if let Some(charset) = self.charset {
            let malformed =
                |name| io::Error::new(ErrorKind::InvalidData, format!("it is not valid {name}"));
            let text = charset.decode(&content.bytes).map_err(malformed)?;
            content.bytes = text.into_owned().into_bytes();
        }
        Ok(content)
    }
}

impl FileSystem for Sources {
    fn read(&self, path: &Path, limit: usize) -> io::Result<FileContent> {
        let content = Disk.read(path, limit)?;
        self.reads.note(content.identity());
        self.decode(content)
    }

    fn read_start(&self, path: &Path, count: usize) -> io::Result<Vec<u8>> {
        self.reads.expect(path);
        Disk.read_start(path, count)
    }

    fn folder_identity(&self, path: &Path) -> Option<u128> {
        Disk.folder_identity(path)
    }

    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        Disk.real_path(path)
    }
}

/// Reads a response file, a database or a list of macros. A byte order mark names its encoding, and
/// without one its bytes stay as they are, because paths need not be UTF-8.
pub(crate) fn read_settings(
    directory: &Path,
    path: &Path,
    limit: usize,
    reads: &Reads,
) -> Result<Vec<u8>, Diagnostic> {
    let content = Sources::new(None, reads).read(&directory.join(path), limit);
    let content = content.and_then(|content| {
        Sources::new(Encoding::for_bom(&content.bytes).map(|mark| Charset::Whatwg(mark.0)), reads)
            .decode(content)
    });
    content.map(|content| content.bytes).map_err(|cause| cannot("read", path, &cause))
}
