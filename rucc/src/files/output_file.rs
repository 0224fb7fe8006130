//! Output files that appear whole or not at all.
//!
//! The bytes go to a file that has no name, so that even a killed process leaves nothing behind.
//! It then takes the name. If it cannot pass for the older file, its bytes are copied into that one.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;
/// These may lead to a regular file, which the shell has open.
const DESCRIPTORS: [&str; 4] = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc"];

/// A file that takes its name when it is [committed](Self::commit). Until then, whatever had that
/// name stays as it was. A device or a FIFO cannot be replaced, so it is written directly.
#[derive(Debug)]
pub struct OutputFile {
    file: File,
    /// The name that it gets, unless it is written directly.
    path: Option<PathBuf>,
    /// The older file has other names, or an owner that a new one cannot be given.
    keeps_older: bool,
}

impl OutputFile {
    /// Starts a file that is to be called `path`. Links are followed, and an older file's mode, owner
    /// and other names are kept.
    ///
    /// # Errors
    /// Whatever keeps a file from being made in that folder, or an older one from being written.
    pub fn create(path: &Path) -> io::Result<Self> {
        Self::create_in(path, folder_of)
    }

    /// Like [`Self::create`], but missing folders are made when the file is committed.
    ///
    /// # Errors
    /// As for [`Self::create`].
    pub fn create_with_folders(path: &Path) -> io::Result<Self> {
        Self::create_in(path, |path| path.ancestors().find(|it| it.is_dir()).unwrap_or(path))
    }

    fn create_in(path: &Path, folder: fn(&Path) -> &Path) -> io::Result<Self> {
        if is_windows_device(path) {
            return Ok(Self {
                file: File::options().write(true).open(path)?,
                path: None,
                keeps_older: false,
            });
        }
        let mut path = path.to_owned();
        for _ in 0..MOST_LINKS {
            let is_descriptor = || DESCRIPTORS.iter().any(|name| path.starts_with(name));
            let older = match fs::symlink_metadata(&path) {
                Ok(old) if old.is_symlink() && !is_descriptor() => {
                    path = folder_of(&path).join(fs::read_link(&path)?);
                    continue;
                }
                // Renaming alone would also replace a file that is protected from writing.
                Ok(old) if old.is_file() => {
                    File::options().write(true).open(&path).map(|_| Some(old))?
                }
                Err(cause) if cause.kind() == ErrorKind::NotFound => None,
                _ => break,
            };
            let file = tempfile::tempfile_in(folder(&path))?;
            let keeps_older = older.is_some_and(|older| !pass_for(&file, &older));
            return Ok(Self { file, path: Some(path), keeps_older });
        }
        Ok(Self { file: File::create(path)?, path: None, keeps_older: false })
    }

    /// The name that it will get, with links followed. A device or a FIFO gets none.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// What has been written, from its start. The file then gets no name.
    ///
    /// # Errors
    /// If it cannot be read again, as a FIFO cannot.
    pub fn into_reader(mut self) -> io::Result<impl Read> {
        self.file.rewind().map(|()| self.file)
    }

    /// Gives the file its name.
    ///
    /// # Errors
    /// Whatever keeps it from being named.
    pub fn commit(mut self) -> io::Result<()> {
        let Some(path) = self.path else { return Ok(()) };
        if self.keeps_older {
            return overwrite(&mut File::options().write(true).open(path)?, &mut self.file);
        }
        let folder = folder_of(&path);
        if !folder.is_dir() {
            fs::create_dir_all(folder)?;
        }
        let named = tempfile::Builder::new().prefix(".rucc-").make_in(folder, |name| {
            link(&self.file, name).or_else(|_| copy(&mut self.file, name, &path))
        })?;
        named.into_temp_path().persist(&path).map_err(|failure| failure.error)
    }
}

impl Write for OutputFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

/// Gives `file` the owner and the mode of `older`. Returns whether it can then take its place unnoticed.
fn pass_for(file: &File, older: &Metadata) -> bool {
    #[cfg(unix)]
    let is_alike = {
        use std::os::unix::fs::{MetadataExt, fchown};
        older.nlink() == 1 && fchown(file, Some(older.uid()), Some(older.gid())).is_ok()
    };
    // Elsewhere the standard library tells neither the owner nor the number of names.
    #[cfg(not(unix))]
    let is_alike = false;
    // A file system that has no modes has none to keep.
    _ = file.set_permissions(older.permissions());
    is_alike
}

/// The part past the older file's end goes first, so that a full disk leaves that file as it was.
fn overwrite(older: &mut File, newer: &mut File) -> io::Result<()> {
    let (old_length, new_length) = (older.seek(SeekFrom::End(0))?, newer.metadata()?.len());
    newer.seek(SeekFrom::Start(old_length))?;
    io::copy(newer, older).inspect_err(|_| _ = older.set_len(old_length))?;
    older.rewind().and_then(|()| newer.rewind())?;
    io::copy(&mut newer.take(old_length), older)?;
    older.set_len(new_length)
}

/// Whether it is `NUL`, `CON` or a named pipe.
fn is_windows_device(path: &Path) -> bool {
    let is_device = |whole: PathBuf| whole.as_os_str().as_encoded_bytes().starts_with(br"\\.\");
    cfg!(windows) && std::path::absolute(path).is_ok_and(is_device)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

#[cfg(target_os = "linux")]
fn link(file: &File, name: &Path) -> io::Result<()> {
    use rustix::fs::{AtFlags, CWD, linkat};
    let unnamed = format!("/proc/self/fd/{}", std::os::fd::AsRawFd::as_raw_fd(file));
    Ok(linkat(CWD, unnamed, CWD, name, AtFlags::SYMLINK_FOLLOW)?)
}

#[cfg(not(target_os = "linux"))]
fn link(_: &File, _: &Path) -> io::Result<()> {
    Err(ErrorKind::Unsupported.into())
}

/// For systems on which a file without a name cannot get one. `name` takes the mode and the owner of `older`.
fn copy(file: &mut File, name: &Path, older: &Path) -> io::Result<()> {
    let mut named = File::create_new(name)?;
    if let Ok(older) = fs::metadata(older) {
        pass_for(&named, &older);
    }
    let copied = file.rewind().and_then(|()| io::copy(file, &mut named));
    copied.map(drop).inspect_err(|_| _ = fs::remove_file(name))
}
