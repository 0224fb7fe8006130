//! What part of a dump is asked for.

use std::sync::Arc;

use rucc_export::{Filter, ItemKind, Patterns, Selection};
use rucc_lex::Diagnostic;

use crate::message::warning;

const KEYWORDS: [(ItemKind, &str); 3] =
    [(ItemKind::Struct, "struct"), (ItemKind::Union, "union"), (ItemKind::Enum, "enum")];

/// Clones share their patterns, so a match on one target counts for all.
#[derive(Clone, Debug, Default)]
pub(crate) struct Picks {
    /// `--only`.
    names: Arc<Patterns>,
    /// Those of its patterns that start with one of `KEYWORDS`. Among the others, `s*` would match every struct.
    tags: Arc<Patterns>,
    /// `--from`.
    files: Arc<Patterns>,
    lists_skipped: bool,
    keeps_differing: bool,
    /// `--lowering`.
    wants_lowering: bool,
}

impl Picks {
    pub(crate) fn add_name(&mut self, pattern: &str) -> Result<(), &'static str> {
        match pattern.split_whitespace().collect::<Vec<_>>()[..] {
            [keyword, tag] if KEYWORDS.iter().any(|it| it.1 == keyword) => {
                Arc::make_mut(&mut self.tags).add(&format!("{keyword} {tag}"))
            }
            _ => Arc::make_mut(&mut self.names).add(pattern),
        }
    }

    pub(crate) fn add_file(&mut self, pattern: &str) -> Result<(), &'static str> {
        Arc::make_mut(&mut self.files).add(pattern)
    }

    pub(crate) fn list_skipped(&mut self) {
        self.lists_skipped = true;
    }

    pub(crate) fn keep_differing(&mut self) {
        self.keeps_differing = true;
    }

    pub(crate) fn add_lowering(&mut self) {
        self.wants_lowering = true;
    }

    pub(crate) fn has_names(&self) -> bool {
        !(self.names.is_empty() && self.tags.is_empty())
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
        !self.has_names() || self.names.matches(name)
    }

    /// Whether a pattern such as `struct p*` picks it.
    pub(super) fn takes_tag(&self, kind: ItemKind, tag: &str) -> bool {
        let keyword = KEYWORDS.iter().find(|it| it.0 == kind && !self.tags.is_empty());
        keyword.is_some_and(|(_, keyword)| self.tags.matches(&format!("{keyword} {tag}")))
    }

    pub(super) fn takes_file(&self, path: &[u8]) -> bool {
        self.files.is_empty() || self.files.matches_path(path)
    }

    /// The warning for patterns that pick no `thing`, of which `count` were picked.
    pub(super) fn missed(&self, count: usize, thing: &str) -> Option<Diagnostic> {
        let flags = match (!self.has_names(), self.files.is_empty()) {
            (true, true) => return None,
            _ if count > 0 => {
                let names = self.names.unmatched().chain(self.tags.unmatched());
                let names = names.map(|it| format!("--only '{it}'"));
                let files = self.files.unmatched().map(|it| format!("--from '{it}'"));
                names.chain(files).collect::<Vec<_>>().join(" or ")
            }
            (false, true) => "--only".into(),
            (true, false) => "--from".into(),
            (false, false) => "--only and --from".into(),
        };
        (!flags.is_empty())
            .then(|| warning(format!("no {thing} matches {flags}, where '*' stands for any text")))
    }
}

impl Filter for Picks {
    fn contains(&self, kind: ItemKind, name: &str, file: &[u8]) -> bool {
        // Both are asked, or a pattern would be called unmatched.
        (self.takes_name(name) | self.takes_tag(kind, name)) && self.takes_file(file)
    }
}

impl Selection for Picks {
    fn wanted(&self) -> Option<&dyn Filter> {
        self.has_patterns().then_some(self)
    }

    fn wants_lowering(&self) -> bool {
        self.wants_lowering
    }
}
