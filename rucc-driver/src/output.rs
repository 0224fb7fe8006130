//! Output files that appear whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use rucc_lex::Diagnostic;
use tempfile::TempPath;

use crate::message::error;

/// A file that takes its name when it is [committed](Self::commit). Until then, whatever had that
/// name stays as it was. A device or a FIFO cannot be replaced, so it is written directly.
#[derive(Debug)]
pub struct OutputFile {
    file: File,
    /// The name that it has for now, and the one that it gets.
    renaming: Option<(TempPath, PathBuf)>,
}

impl OutputFile {
    /// Starts a file that is to be called `path`.
    ///
    /// # Errors
    /// Whatever keeps a file from being made in that folder.
    pub fn create(path: &Path) -> io::Result<Self> {
        // `/dev/stdout` may lead to a regular file, which the shell has open.
        let is_descriptor = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc"]
            .iter()
            .any(|name| path.starts_with(name));
        let path = match fs::symlink_metadata(path) {
            Ok(link) if link.is_symlink() && path.is_file() && !is_descriptor => {
                fs::canonicalize(path)?
            }
            Ok(other) if !other.is_file() => {
                return Ok(Self { file: File::create(path)?, renaming: None });
            }
            _ => path.to_owned(),
        };
        let folder = path.parent().unwrap_or(&path);
        // Unlike a temporary file's, the permissions are those of any new file.
        let temporary = tempfile::Builder::new()
            .prefix(".rucc-")
            .make_in(folder, |name| File::create_new(name))?;
        let (file, name) = temporary.into_parts();
        Ok(Self { file, renaming: Some((name, path)) })
    }

    /// Gives the file its name.
    ///
    /// # Errors
    /// Whatever keeps it from being renamed.
    pub fn commit(self) -> io::Result<()> {
        drop(self.file);
        self.renaming
            .map_or(Ok(()), |(name, path)| name.persist(path).map_err(|failure| failure.error))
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

/// Whether writing to `output` would replace the regular file `input`.
pub fn would_replace(output: &Path, input: &Path) -> bool {
    output.is_file()
        && fs::canonicalize(output)
            .is_ok_and(|output| fs::canonicalize(input).is_ok_and(|input| input == output))
}

/// An error if writing to `output`, which the user calls `name`, would replace one of `inputs`.
pub(crate) fn refuse_to_replace(
    output: &Path,
    name: &Path,
    inputs: impl IntoIterator<Item = PathBuf>,
) -> Result<(), Diagnostic> {
    match inputs.into_iter().any(|input| would_replace(output, &input)) {
        true => {
            Err(error(format!("'{}' is an input, so it cannot be an output too", name.display())))
        }
        false => Ok(()),
    }
}
