//! Finished bindings, and how they reach the disk.

use std::fmt;
use std::io::Write;
use std::path::{Path, PathBuf};

use rucc::{OutputFile, would_replace};

use crate::error::Error;

/// What [`Builder::generate`](crate::Builder::generate) makes. It displays as the Rust.
#[derive(Clone, Debug)]
pub struct Bindings {
    made: rucc_export::Bindings,
    headers: Vec<PathBuf>,
    files: Vec<PathBuf>,
    out_dir: PathBuf,
}

impl Bindings {
    pub(crate) fn new(
        made: rucc_export::Bindings,
        headers: Vec<PathBuf>,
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
        self.save(path.as_ref(), &self.made.wrappers(&self.headers).map_err(refuse)?)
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
        OutputFile::create(&path)
            .and_then(|mut file| file.write_all(text).and_then(|()| file.commit()))
            .map_err(|cause| Error::new(format!("cannot write '{shown}': {cause}")))?;
        Ok(path)
    }
}

impl fmt::Display for Bindings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.made.rust)
    }
}
