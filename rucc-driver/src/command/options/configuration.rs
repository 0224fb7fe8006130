//! clang's configuration files, whose flags come before those of the command line.

use std::path::PathBuf;

use bstr::ByteSlice;
use rucc_lex::Diagnostic;
use rucc_pp::PathBytes;

use crate::command::flags::Command;
use crate::files::read_settings;
use crate::message::{error, shown};

const MOST_BYTES: usize = 1 << 20;

impl Command {
    /// This command, with what `files` say of the target, the macros and the headers.
    pub(super) fn under_configuration(&self, files: &[PathBuf]) -> Result<Self, Diagnostic> {
        let (directory, reads) = (self.directory.clone(), self.reads.clone());
        let mut first = Self { directory, reads, ..Self::default() };
        for file in files {
            let text = read_settings(&self.directory, file, MOST_BYTES, &self.reads)?;
            let words = shlex::bytes::split(&text.replace("\r\n", "\n"))
                .ok_or_else(|| error(format!("'{}' has an unclosed quote", shown(file))))?;
            let folder = self.directory.join(file).with_file_name("");
            let folder = folder.components().as_path().as_os_str().as_encoded_bytes();
            let placed = words.iter().map(|word| match word.strip_prefix(b"@") {
                Some(name) if name.as_path().is_relative() => [b"@", folder, b"/", name].concat(),
                _ => word.replace("<CFGDIR>", folder),
            });
            // A leading `$` marks a flag for the linker.
            let words = placed.filter(|word| !word.starts_with(b"$")).collect();
            first.apply(&first.read_response_files(words)?)?;
        }

        let mut all = self.clone();
        (all.configurations, all.no_default_configuration) = (Vec::new(), true);
        macro_rules! put_first {
            ($($($field:ident).+),*) => { $(all.$($field).+.splice(..0, first.$($field).+);)* };
        }
        put_first!(
            compiler_flags,
            unmodelled_flags,
            warning_flags,
            standards,
            macros,
            macro_files,
            forced_includes
        );
        put_first!(syntax_edits, folders.quote, folders.angle, folders.system, folders.after);
        macro_rules! unless_given {
            ($($($field:ident).+),*) => { $(all.$($field).+ = all.$($field).+.or(first.$($field).+);)* };
        }
        unless_given!(
            triple,
            gcc_version,
            toolchain.sysroot,
            toolchain.isysroot,
            toolchain.gcc_install_dir
        );
        unless_given!(
            toolchain.clang.cxx_library,
            toolchain.clang.resources,
            toolchain.clang.gcc_prefix
        );
        all.folders.no_standard |= first.folders.no_standard;
        all.folders.no_standard_cxx |= first.folders.no_standard_cxx;
        all.toolchain.clang.no_library |= first.toolchain.clang.no_library;
        all.toolchain.clang.no_own_headers |= first.toolchain.clang.no_own_headers;
        Ok(all)
    }
}
