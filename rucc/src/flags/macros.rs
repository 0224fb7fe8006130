//! The flags that define macros, or that name files to be read first.

use std::path::PathBuf;

use rucc_pp::{MacroEdit, Options, Prelude};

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
        self.edits.splice(..0, first.edits);
        self.files.splice(..0, first.files);
        self.forced_includes.splice(..0, first.forced_includes);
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
        let runtime = self.of_runtime.iter().map(|&name| MacroEdit::Define(name.into()));
        options.macros = runtime.chain(self.edits.iter().cloned()).collect();
        options.file_prefixes.clone_from(&self.file_prefixes);
        if options.preprocessed {
            return;
        }
        // CMake names a precompiled header in both ways.
        let precompiled =
            self.precompiled.iter().filter(|path| !self.forced_includes.contains(path));
        options.preludes = (self.files.iter().cloned().map(Prelude::Macros))
            .chain(implicit.map(|name| Prelude::Implicit(name.into())))
            .chain(precompiled.chain(&self.forced_includes).cloned().map(Prelude::Include))
            .collect();
    }
}
