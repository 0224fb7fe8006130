//! Where one product of a run goes, and the care that it replaces nothing which the run reads.

use std::io::{self, ErrorKind, Write};
use std::path::Path;

use bstr::ByteSlice;
use rucc_lex::Diagnostic;
use rucc_pp::Preprocessor;

use crate::message::cannot;
use crate::output::refuse_to_replace;
use crate::{Command, Input, OutputFile};

/// Why a run stopped early.
pub(crate) enum Halt {
    Error(Diagnostic),
    ClosedPipe,
}

impl From<Diagnostic> for Halt {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Error(diagnostic)
    }
}

/// A named file, or else standard output.
pub(crate) struct Sink<'a>(Option<(&'a Path, OutputFile)>);

impl<'a> Sink<'a> {
    pub(crate) fn open(
        command: &Command,
        input: &Input,
        path: Option<&'a Path>,
    ) -> Result<Self, Diagnostic> {
        let Some(path) = path.filter(|path| path.as_os_str() != "-") else { return Ok(Self(None)) };
        let located = command.directory.join(path);
        let named = command.inputs.iter().chain([input]).map(Input::path);
        let others =
            command.forced_includes.iter().chain(&command.macro_files).chain(&command.predefines);
        let inputs = named.chain(others.map(|path| path.as_path()));
        refuse_to_replace(&located, path, inputs.map(|input| command.directory.join(input)))?;
        let file = OutputFile::create(&located).map_err(|cause| cannot("write", path, &cause))?;
        Ok(Self(Some((path, file))))
    }

    /// Which headers a unit reads is known only at its end, while the file is still a temporary one.
    pub(crate) fn spare_headers(
        &self,
        command: &Command,
        unit: &Preprocessor,
    ) -> Result<(), Diagnostic> {
        let Some((path, _)) = self.0 else { return Ok(()) };
        // Resolving every header's path would cost as much as reading it.
        let name = path.file_name().unwrap_or_default().as_encoded_bytes();
        let alike = unit.inclusions().iter().filter(|header| header.path.ends_with(name));
        let headers = alike.map(|header| command.directory.join(header.path.to_path_lossy()));
        refuse_to_replace(&command.directory.join(path), path, headers)
    }

    pub(crate) fn write(
        &mut self,
        stdout: &mut dyn Write,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Halt> {
        let (path, result) = match &mut self.0 {
            Some((path, file)) => (*path, write(file)),
            None => (Path::new("<stdout>"), write(stdout)),
        };
        result.map_err(|cause| match cause.kind() {
            ErrorKind::BrokenPipe => Halt::ClosedPipe,
            _ => cannot("write", path, &cause).into(),
        })
    }

    pub(crate) fn commit_unless(self, has_failed: bool) -> Result<(), Halt> {
        match self.0 {
            Some((path, file)) if !has_failed => {
                file.commit().map_err(|cause| cannot("write", path, &cause).into())
            }
            _ => Ok(()),
        }
    }
}
