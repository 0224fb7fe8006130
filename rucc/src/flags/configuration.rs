//! clang's configuration files, whose flags come before those of the command line.

use std::path::PathBuf;

use bstr::ByteSlice;
use rucc_pp::PathBytes;

use super::groups::Flags;
use super::passed_over::PassedOver;
use crate::error::{Error, shown};

const MOST_BYTES: usize = 1 << 20;

impl Flags {
    /// These flags, with what `files` say of the target, the macros and the headers.
    pub(super) fn under_configuration(&self, files: &[PathBuf]) -> Result<Self, Error> {
        let mut first =
            Self { origin: self.origin.another_in(self.directory()), ..Self::default() };
        for file in files {
            let text = self.read_file(file, MOST_BYTES)?;
            let words = shlex::bytes::split(&text.replace("\r\n", "\n"))
                .ok_or_else(|| Error::flag(format!("'{}' has an unclosed quote", shown(file))))?;
            let folder = self.directory().join(file).with_file_name("");
            let folder = folder.components().as_path().as_os_str().as_encoded_bytes();
            let placed = words.iter().map(|word| match word.strip_prefix(b"@") {
                Some(name) if name.as_path().is_relative() => [b"@", folder, b"/", name].concat(),
                _ => word.replace("<CFGDIR>", folder),
            });
            // A leading `$` marks a flag for the linker.
            let words = placed.filter(|word| !word.starts_with(b"$")).collect();
            first.read(&first.read_response_files(words)?, &mut PassedOver)?;
        }

        let mut all = self.clone();
        all.compiler.follow(first.compiler);
        all.code.follow(first.code);
        all.language.follow(first.language);
        all.macros.follow(first.macros);
        all.folders.follow(first.folders);
        all.warnings.follow(first.warnings);
        Ok(all)
    }
}
