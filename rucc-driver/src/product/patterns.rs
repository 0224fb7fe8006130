//! What `--only` and `--from` pick.

use glob::Pattern;

/// Some patterns, of which one must match. If there are none, everything is picked.
#[derive(Clone, Debug, Default)]
pub(crate) struct Patterns(Vec<Pattern>);

impl Patterns {
    pub(crate) fn add(&mut self, pattern: Pattern) {
        self.0.push(pattern);
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn picks(&self, name: &str) -> bool {
        self.is_empty() || self.0.iter().any(|pattern| pattern.matches(name))
    }

    /// Whether it picks `path`, or what follows a separator in it.
    pub(crate) fn picks_path(&self, path: &[u8]) -> bool {
        let path = String::from_utf8_lossy(path);
        let mut ends = path.match_indices(std::path::is_separator).map(|(at, _)| &path[at + 1..]);
        self.picks(&path) || ends.any(|end| self.picks(end))
    }
}
