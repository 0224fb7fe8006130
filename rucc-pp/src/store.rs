//! What has been learnt from the file system, for all units and threads.

use std::fmt;
use std::io::{self, ErrorKind};
use std::sync::{Arc, PoisonError, RwLock};

use foldhash::HashMap;
use rucc_lex::SourceFile;

use crate::file_system::{FileContent, FileSystem};
use crate::path::PathBytes;

/// A file that has been read.
#[derive(Clone)]
pub(crate) struct LoadedFile {
    pub(crate) source: Arc<SourceFile>,
    pub(crate) modified: Option<i64>,
    pub(crate) is_link: bool,
    /// What all paths to one file on disk share.
    pub(crate) identity: Option<u128>,
}

impl From<FileContent> for LoadedFile {
    fn from(content: FileContent) -> Self {
        Self {
            identity: content.identity(),
            source: Arc::new(SourceFile::new(content.bytes)),
            modified: content.modified,
            is_link: content.is_link,
        }
    }
}

/// Why a path holds no header, in a way that lets the search go on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Absence {
    Nothing,
    Folder,
}

/// Answers by path, each worked out once.
struct Memo<T>(RwLock<HashMap<Box<[u8]>, T>>);

impl<T> Default for Memo<T> {
    fn default() -> Self {
        Self(RwLock::default())
    }
}

impl<T: Clone> Memo<T> {
    /// No lock is held while `compute` runs. Two threads may both run it, and the first answer stands.
    fn try_get<E>(&self, path: &[u8], compute: impl FnOnce() -> Result<T, E>) -> Result<T, E> {
        if let Some(known) = self.0.read().unwrap_or_else(PoisonError::into_inner).get(path) {
            return Ok(known.clone());
        }
        let answer = compute()?;
        Ok(self
            .0
            .write()
            .unwrap_or_else(PoisonError::into_inner)
            .entry(path.into())
            .or_insert(answer)
            .clone())
    }

    fn get(&self, path: &[u8], compute: impl FnOnce() -> T) -> T {
        let Ok(answer) = self.try_get(path, || Ok::<_, std::convert::Infallible>(compute()));
        answer
    }
}

pub(crate) struct FileStore {
    file_system: Box<dyn FileSystem>,
    files: Memo<Result<LoadedFile, Absence>>,
    folders: Memo<Option<u128>>,
    real_paths: Memo<Option<Arc<[u8]>>>,
}

impl fmt::Debug for FileStore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FileStore").finish_non_exhaustive()
    }
}

impl FileStore {
    pub(crate) fn new(file_system: Box<dyn FileSystem>) -> Self {
        let (files, folders, real_paths) = Default::default();
        Self { file_system, files, folders, real_paths }
    }

    pub(crate) fn file_system(&self) -> &dyn FileSystem {
        &*self.file_system
    }

    pub(crate) fn file(
        &self,
        path: &[u8],
        limit: usize,
    ) -> io::Result<Result<LoadedFile, Absence>> {
        let found =
            self.files.try_get(path, || match self.file_system().read(&path.as_path(), limit) {
                Ok(content) => Ok(Ok(content.into())),
                Err(error) => match error.kind() {
                    ErrorKind::NotFound | ErrorKind::NotADirectory => Ok(Err(Absence::Nothing)),
                    ErrorKind::IsADirectory => Ok(Err(Absence::Folder)),
                    _ => Err(error),
                },
            })?;
        // Another unit may have read it under a higher limit.
        if found.as_ref().is_ok_and(|file| file.source.text().len() > limit) {
            Err(ErrorKind::FileTooLarge.into())
        } else {
            Ok(found)
        }
    }

    pub(crate) fn folder_identity(&self, path: &[u8]) -> Option<u128> {
        self.folders.get(path, || self.file_system().folder_identity(&path.as_path()))
    }

    pub(crate) fn real_path(&self, path: &[u8]) -> Option<Arc<[u8]>> {
        let resolve = || self.file_system().real_path(&path.as_path());
        self.real_paths
            .get(path, || resolve().map(|real| real.as_os_str().as_encoded_bytes().into()))
    }
}
