//! Finished bindings.

use std::path::Path;
use std::{fmt, io};

/// What [`Builder::generate`](crate::Builder::generate) makes. It displays as the Rust.
#[derive(Debug)]
pub struct Bindings(rucc_bindings::Bindings);

impl Bindings {
    pub(crate) fn new(made: rucc_bindings::Bindings) -> Self {
        Self(made)
    }

    /// Writes the Rust to a file, whole or not at all.
    ///
    /// # Errors
    /// If the file cannot be written, or is one of the headers.
    pub fn write_to_file<P: AsRef<Path>>(&self, path: P) -> io::Result<()> {
        self.0.write(std::path::absolute(path)?).map_err(io::Error::other)
    }

    /// Writes the Rust.
    ///
    /// # Errors
    /// Those of `writer`.
    pub fn write(&self, mut writer: impl io::Write) -> io::Result<()> {
        write!(writer, "{self}")
    }
}

impl fmt::Display for Bindings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
