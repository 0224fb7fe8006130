//! The three things about files that differ between hosts.
//!
//! `open` also tells whether the last part of the path may be a link. `identity` is a number that all
//! paths to one file or folder share. `real_path` is as [`FileSystem::real_path`](super::FileSystem).

pub(super) use own::{identity, open, real_path};

#[cfg(unix)]
mod own {
    use std::fs::{File, Metadata};
    use std::io;
    use std::path::{Path, PathBuf};

    #[cfg(feature = "fast")]
    pub(crate) fn open(path: &Path) -> io::Result<(File, bool)> {
        use rustix::fs::{Mode, OFlags};
        use rustix::io::Errno;
        // Refusing links answers the question with no system call of its own.
        let flags = OFlags::RDONLY | OFlags::CLOEXEC | OFlags::NOFOLLOW;
        match rustix::fs::open(path, flags, Mode::empty()) {
            Err(Errno::LOOP | Errno::MLINK) => Ok((File::open(path)?, true)),
            opened => Ok((opened?.into(), false)),
        }
    }

    pub(crate) fn identity(_: &Path, _: Option<&File>, metadata: &Metadata) -> Option<u128> {
        use std::os::unix::fs::MetadataExt;
        Some(u128::from(metadata.dev()) << 64 | u128::from(metadata.ino()))
    }

    pub(crate) fn real_path(path: &Path) -> Option<PathBuf> {
        path.canonicalize().ok()
    }

    #[cfg(not(feature = "fast"))]
    pub(crate) fn open(path: &Path) -> io::Result<(File, bool)> {
        Ok((File::open(path)?, true))
    }
}

#[cfg(windows)]
mod own {
    use std::fs::{File, Metadata};
    use std::io;
    use std::path::{Path, PathBuf};

    pub(crate) fn open(path: &Path) -> io::Result<(File, bool)> {
        use io::ErrorKind::{InvalidFilename, IsADirectory, NotFound, PermissionDenied};
        File::open(path).map(|file| (file, false)).map_err(|cause| match cause.kind() {
            PermissionDenied if path.is_dir() => IsADirectory.into(),
            // No file has a `?` or a `*` in its name.
            InvalidFilename => io::Error::new(NotFound, cause),
            _ => cause,
        })
    }

    pub(crate) fn identity(path: &Path, file: Option<&File>, _: &Metadata) -> Option<u128> {
        let facts = match file {
            Some(file) => winapi_util::file::information(file),
            None => {
                winapi_util::Handle::from_path_any(path).and_then(winapi_util::file::information)
            }
        };
        match facts.ok().filter(|it| it.file_index() != 0) {
            Some(it) => {
                Some(u128::from(it.volume_serial_number()) << 64 | u128::from(it.file_index()))
            }
            // Some network drives number no files.
            None => Some(crate::file_system::memory::identity_of(&path.canonicalize().ok()?)),
        }
    }

    /// MinGW's gcc follows no links, keeps the case of letters, and turns the slashes forward.
    pub(crate) fn real_path(path: &Path) -> Option<PathBuf> {
        let whole = std::path::absolute(path).ok()?.into_os_string().into_string().ok()?;
        (!whole.starts_with(r"\\?\")).then(|| whole.replace('\\', "/").into())
    }
}

#[cfg(not(any(unix, windows)))]
mod own {
    use std::fs::{File, Metadata};
    use std::io;
    use std::path::{Path, PathBuf};

    pub(crate) fn open(path: &Path) -> io::Result<(File, bool)> {
        match File::open(path) {
            // A host without a disk, such as a browser, has no such file.
            Err(cause) if cause.kind() == io::ErrorKind::Unsupported => {
                Err(io::ErrorKind::NotFound.into())
            }
            opened => Ok((opened?, true)),
        }
    }

    pub(crate) fn identity(path: &Path, _: Option<&File>, _: &Metadata) -> Option<u128> {
        Some(crate::file_system::memory::identity_of(&real_path(path)?))
    }

    pub(crate) fn real_path(path: &Path) -> Option<PathBuf> {
        path.canonicalize().ok()
    }
}
