//! Finished bindings, and how they reach the disk.

use std::path::{Path, PathBuf};
use std::{fmt, fs, io};

use rucc::would_replace;

use crate::error::Error;

/// What [`Builder::generate`](crate::Builder::generate) makes. It displays as the Rust.
#[derive(Clone, Debug)]
pub struct Bindings {
    made: rucc_export::Bindings,
    /// The paths of those on disk, and the text of the others.
    headers: (Vec<PathBuf>, String),
    files: Vec<PathBuf>,
    out_dir: PathBuf,
}

impl Bindings {
    pub(crate) fn new(
        made: rucc_export::Bindings,
        headers: (Vec<PathBuf>, String),
        files: Vec<PathBuf>,
        out_dir: PathBuf,
    ) -> Self {
        Self { made, headers, files, out_dir }
    }

    /// Writes the Rust, whole or not at all. A relative path starts from cargo's `OUT_DIR`.
    ///
    /// # Errors
    /// If the file cannot be written, or is one of the headers.
    pub fn write(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        self.save(path.as_ref(), self.made.rust.as_bytes()).map(drop)
    }

    /// Writes the C that [`Builder::wrap_functions`](crate::Builder::wrap_functions) needs, and returns
    /// its path. Compile and link it, for instance with the `cc` crate.
    ///
    /// # Errors
    /// As for [`Self::write`], or if a header's path has a `"` in it.
    pub fn write_wrappers(&self, path: impl AsRef<Path>) -> Result<PathBuf, Error> {
        let refuse = |header: &Path| {
            Error::new(format!("the wrappers cannot #include '{}'", header.display()))
        };
        self.save(
            path.as_ref(),
            &self.made.wrappers(&self.headers.0, &self.headers.1).map_err(refuse)?,
        )
    }

    /// Whether any function is called through a wrapper.
    pub fn has_wrappers(&self) -> bool {
        self.made.has_wrappers()
    }

    pub(crate) fn is_of_nothing(&self) -> bool {
        self.made.count + self.made.omissions.len() == 0
    }

    /// The name of each function, variable and macro that was left out, and the reason.
    pub fn skipped(&self) -> impl Iterator<Item = (&str, &str)> {
        self.made.omissions.iter().map(|omission| (&*omission.name, &*omission.reason))
    }

    /// The files that were read.
    pub fn files(&self) -> &[PathBuf] {
        &self.files
    }

    fn save(&self, path: &Path, text: &[u8]) -> Result<PathBuf, Error> {
        let path = self.out_dir.join(path);
        let shown = path.display();
        if self.files.iter().any(|file| would_replace(&path, file)) {
            return Err(Error::new(format!(
                "'{shown}' is an input, so it cannot be an output too"
            )));
        }
        replace(&path, text)
            .map_err(|cause| Error::new(format!("cannot write '{shown}': {cause}")))?;
        Ok(path)
    }
}

/// `rucc::OutputFile` keeps more of an older file, but its crates would add a tenth to the time of a build.
#[allow(clippy::disallowed_methods, reason = "this is where files are written")]
fn replace(path: &Path, text: &[u8]) -> io::Result<()> {
    let path = path.canonicalize().unwrap_or(path.into());
    if path.exists() && !path.is_file() {
        return fs::write(path, text);
    }
    let draft = path.with_extension(format!("rucc-{}", std::process::id()));
    fs::write(&draft, text)
        .and_then(|()| fs::rename(&draft, path))
        .inspect_err(|_| _ = fs::remove_file(&draft))
}

impl fmt::Display for Bindings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.made.rust)
    }
}
