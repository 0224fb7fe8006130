//! The flags that define macros, or that name files to be read first.

use std::path::PathBuf;

use rucc_pp::{MacroEdit, Options, Prelude};

use super::precedence::put_before;

#[derive(Clone, Debug, Default)]
pub(super) struct MacroFlags {
    /// What Microsoft's choice of C library defines.
    pub(super) of_runtime: &'static [&'static str],
    pub(super) edits: Vec<MacroEdit>,
    /// Each `-imacros`.
    pub(super) files: Vec<PathBuf>,
    pub(super) forced_includes: Vec<PathBuf>,
    /// The header of `-include-pch`.
    pub(super) precompiled: Option<PathBuf>,
    pub(super) file_prefixes: Vec<(Vec<u8>, Vec<u8>)>,
}

impl MacroFlags {
    /// Puts the flags of `first` before its own.
    pub(super) fn follow(&mut self, first: Self) {
        put_before(&mut self.edits, first.edits);
        put_before(&mut self.files, first.files);
        put_before(&mut self.forced_includes, first.forced_includes);
    }

    /// Whether a `-D` or a `-U` says what the macro `name` is.
    pub(super) fn settle(&self, name: &str) -> bool {
        self.edits.iter().any(|edit| {
            let (MacroEdit::Define(text) | MacroEdit::Undefine(text)) = edit else { return false };
            text.starts_with(name.as_bytes())
        })
    }

    /// `implicit` is the header that the compiler reads without being asked.
    pub(super) fn apply(&self, implicit: Option<&str>, options: &mut Options) {
        for &name in self.of_runtime {
            options.macros.push(MacroEdit::Define(name.into()));
        }
        options.macros.append(&mut self.edits.clone());
        options.file_prefixes = self.file_prefixes.clone();
        if options.preprocessed {
            return;
        }
        // CMake names a precompiled header in both ways.
        let preludes = &mut options.preludes;
        for file in &self.files {
            preludes.push(Prelude::Macros(file.clone()));
        }
        if let Some(name) = implicit {
            preludes.push(Prelude::Implicit(name.into()));
        }
        if let Some(header) = &self.precompiled
            && !self.forced_includes.contains(header)
        {
            preludes.push(Prelude::Include(header.clone()));
        }
        for file in &self.forced_includes {
            preludes.push(Prelude::Include(file.clone()));
        }
    }
}
