//! Patterns that pick names and files.

use glob::Pattern;

/// Some patterns, of which one must match.
#[derive(Clone, Debug, Default)]
pub struct Patterns(Vec<Pattern>);

impl Patterns {
    /// Adds one, in which `*` is any text, `?` any letter and `[a-z]` one of those.
    ///
    /// # Errors
    /// Why it is no pattern.
    pub fn add(&mut self, pattern: &str) -> Result<(), &'static str> {
        Pattern::new(pattern).map(|pattern| self.0.push(pattern)).map_err(|fault| fault.msg)
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether one matches all of `name`.
    pub fn matches(&self, name: &str) -> bool {
        self.0.iter().any(|pattern| pattern.matches(name))
    }

    /// Whether one matches `path`, or what follows a separator in it.
    pub fn matches_path(&self, path: &[u8]) -> bool {
        if self.is_empty() {
            return false;
        }
        let path = String::from_utf8_lossy(path);
        let mut ends = path.match_indices(std::path::is_separator).map(|(at, _)| &path[at + 1..]);
        self.matches(&path) || ends.any(|end| self.matches(end))
    }
}
