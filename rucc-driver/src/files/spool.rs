//! Holds any number of finished outputs in one nameless file, and so with one descriptor.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::PathBuf;

use rucc::OutputFile;

#[derive(Debug, Default)]
pub(super) struct Spool(Option<File>);

/// An output whose bytes are in the spool.
#[derive(Debug)]
pub(super) struct Spooled {
    path: PathBuf,
    start: u64,
    length: u64,
}

impl Spool {
    /// Takes the bytes of `output`, which is to be called `path`.
    pub(super) fn put(&mut self, output: OutputFile, path: PathBuf) -> io::Result<Spooled> {
        let spool = match &mut self.0 {
            Some(spool) => spool,
            none => none.insert(tempfile::tempfile_in(path.with_file_name("."))?),
        };
        let start = spool.seek(SeekFrom::End(0))?;
        let length = io::copy(&mut output.into_reader()?, spool)?;
        Ok(Spooled { path, start, length })
    }

    pub(super) fn take(&self, spooled: &Spooled) -> io::Result<OutputFile> {
        let mut spool = self.0.as_ref().expect("only this spool makes a Spooled");
        let mut output = OutputFile::create(&spooled.path)?;
        spool.seek(SeekFrom::Start(spooled.start))?;
        io::copy(&mut spool.take(spooled.length), &mut output)?;
        Ok(output)
    }
}
