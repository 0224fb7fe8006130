//! Patterns that pick names and files.
//!
//! Each is filed under the plain text that it starts with, or else ends with. A name then meets only the
//! patterns that share that text, so thousands cost about as much as one.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use foldhash::HashMap;
use glob::Pattern;

/// Some patterns for names or paths, of which one must match. They remember which have matched, and a clone starts afresh.
#[derive(Clone, Debug, Default)]
pub struct Patterns {
    all: Vec<Watched>,
    by_start: Index,
    by_end: Index,
}

#[derive(Debug)]
struct Watched {
    pattern: Pattern,
    has_matched: AtomicBool,
}

impl Clone for Watched {
    fn clone(&self) -> Self {
        Self { pattern: self.pattern.clone(), has_matched: false.into() }
    }
}

#[derive(Clone, Debug, Default)]
struct Index {
    patterns: HashMap<Box<str>, Vec<usize>>,
    lengths: BTreeSet<usize>,
}

impl Index {
    fn add(&mut self, text: &str, pattern: usize) {
        self.patterns.entry(text.into()).or_default().push(pattern);
        self.lengths.insert(text.len());
    }

    /// `part` gives the piece of a name that has a given length.
    fn candidates<'a>(
        &'a self,
        part: impl Fn(usize) -> Option<&'a str>,
    ) -> impl Iterator<Item = &'a usize> {
        self.lengths.iter().filter_map(move |&length| self.patterns.get(part(length)?)).flatten()
    }
}

impl Patterns {
    /// Adds one, in which `*` is any text, `?` any letter and `[a-z]` one of those.
    ///
    /// # Errors
    /// Why it is no pattern.
    pub fn add(&mut self, text: &str) -> Result<(), &'static str> {
        let pattern = Pattern::new(text).map_err(|fault| fault.msg)?;
        // On Windows either slash matches the other.
        let mut plain = text.split(['*', '?', '[', ']', '/', '\\']);
        let start = plain.next().unwrap_or_default();
        match plain.next_back().filter(|end| end.len() > start.len()) {
            Some(end) => self.by_end.add(end, self.all.len()),
            None => self.by_start.add(start, self.all.len()),
        }
        self.all.push(Watched { pattern, has_matched: false.into() });
        Ok(())
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    /// Whether one matches all of `name`.
    pub fn matches(&self, name: &str) -> bool {
        let by_start = self.by_start.candidates(|length| name.get(..length));
        let by_end = self.by_end.candidates(|length| name.get(name.len().checked_sub(length)?..));
        let mut is_matched = false;
        for Watched { pattern, has_matched } in by_start.chain(by_end).map(|&it| &self.all[it]) {
            if !(is_matched && has_matched.load(Relaxed)) && pattern.matches(name) {
                has_matched.store(true, Relaxed);
                is_matched = true;
            }
        }
        is_matched
    }

    /// Whether one matches `path`, or what follows a separator in it.
    pub fn matches_path(&self, path: &[u8]) -> bool {
        if self.is_empty() {
            return false;
        }
        let path = String::from_utf8_lossy(path);
        let ends = path.match_indices(std::path::is_separator).map(|(at, _)| &path[at + 1..]);
        ends.fold(self.matches(&path), |is_matched, end| is_matched | self.matches(end))
    }

    /// Those that have matched nothing so far.
    pub fn unmatched(&self) -> impl Iterator<Item = &str> {
        self.all.iter().filter(|it| !it.has_matched.load(Relaxed)).map(|it| it.pattern.as_str())
    }
}
