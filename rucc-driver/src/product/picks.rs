//! What part of a dump is asked for.

use rucc_export::{Patterns, Selection};
use rucc_lex::{Diagnostic, Severity};

#[derive(Clone, Debug, Default)]
pub(crate) struct Picks {
    /// `--only`.
    names: Patterns,
    /// `--from`.
    files: Patterns,
    lists_skipped: bool,
    keeps_differing: bool,
}

impl Picks {
    pub(crate) fn add_name(&mut self, pattern: &str) -> Result<(), &'static str> {
        self.names.add(pattern)
    }

    pub(crate) fn add_file(&mut self, pattern: &str) -> Result<(), &'static str> {
        self.files.add(pattern)
    }

    pub(crate) fn list_skipped(&mut self) {
        self.lists_skipped = true;
    }

    pub(crate) fn keep_differing(&mut self) {
        self.keeps_differing = true;
    }

    pub(crate) fn has_names(&self) -> bool {
        !self.names.is_empty()
    }

    pub(crate) fn has_files(&self) -> bool {
        !self.files.is_empty()
    }

    pub(crate) fn has_patterns(&self) -> bool {
        self.has_names() || self.has_files()
    }

    pub(crate) fn lists_skipped(&self) -> bool {
        self.lists_skipped
    }

    pub(crate) fn keeps_differing(&self) -> bool {
        self.keeps_differing
    }

    pub(super) fn takes_name(&self, name: &str) -> bool {
        self.names.is_empty() || self.names.matches(name)
    }

    pub(super) fn takes_file(&self, path: &[u8]) -> bool {
        self.files.is_empty() || self.files.matches_path(path)
    }

    /// The warning for patterns that pick no `thing`.
    pub(super) fn missed(&self, count: usize, thing: &str) -> Option<Diagnostic> {
        let flags = match (self.names.is_empty(), self.files.is_empty()) {
            (true, true) => return None,
            (false, true) => "--only",
            (true, false) => "--from",
            (false, false) => "--only and --from",
        };
        let message = format!("no {thing} matches {flags}, where '*' stands for any text");
        (count == 0).then(|| Diagnostic::new(Severity::Warning, None, message))
    }
}

impl Selection for Picks {
    fn takes_all(&self) -> bool {
        self.names.is_empty() && self.files.is_empty()
    }

    fn wants(&self, name: &str, file: &[u8]) -> bool {
        self.takes_name(name) && self.takes_file(file)
    }
}
