//! Regular expressions that must match a whole name.
//!
//! A build script is not optimised, and a header has thousands of names. So most patterns, which are a name or the start
//! of one, never reach the engine.

use std::cell::Cell;
use std::collections::HashMap;

use regex_lite::Regex;

/// Some regular expressions, of which one must match all of a name.
#[derive(Clone, Debug, Default)]
pub struct RegexSet {
    texts: Vec<Box<str>>,
    have_matched: Vec<Cell<bool>>,
    /// Those that are just a name. Here and below, the number is the pattern's place.
    names: HashMap<String, usize>,
    /// The others, each with the text that all its matches start with. `None` takes any rest.
    others: Vec<(usize, String, Option<Regex>)>,
    fault: Option<String>,
}

impl RegexSet {
    /// An empty one.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether it has no pattern.
    pub fn is_empty(&self) -> bool {
        self.texts.is_empty()
    }

    /// Adds a pattern.
    pub fn insert<S: AsRef<str>>(&mut self, pattern: S) {
        self.add(pattern.as_ref());
    }

    fn add(&mut self, pattern: &str) {
        let (place, bare) = (self.texts.len(), pattern.trim_start_matches('^'));
        self.texts.push(pattern.into());
        self.have_matched.push(false.into());
        let plain =
            bare.find(|it: char| !it.is_ascii_alphanumeric() && it != '_').unwrap_or(bare.len());
        let (start, rest) = bare.split_at(plain);
        match rest.trim_end_matches('$') {
            "" => _ = self.names.entry(start.into()).or_insert(place),
            ".*" => self.others.push((place, start.into(), None)),
            _ => match Regex::new(&format!("^(?:{pattern})$")) {
                Ok(regex) => {
                    let is_optional = rest.starts_with(['?', '*', '{']);
                    let sure = if rest.contains('|') {
                        0
                    } else {
                        plain.saturating_sub(is_optional.into())
                    };
                    self.others.push((place, start[..sure].into(), Some(regex)));
                }
                Err(cause) => {
                    _ = self
                        .fault
                        .get_or_insert(format!("'{pattern}' is no regular expression: {cause}"))
                }
            },
        }
    }

    /// The patterns.
    pub fn get_items(&self) -> &[Box<str>] {
        &self.texts
    }

    /// Those that have matched nothing so far.
    pub fn unmatched_items(&self) -> impl Iterator<Item = &str> {
        self.texts.iter().zip(&self.have_matched).filter(|it| !it.1.get()).map(|it| &**it.0)
    }

    /// Forgets which have matched. A pattern is ready as soon as it is added.
    pub fn build(&mut self, _record_matches: bool) {
        self.have_matched.fill(false.into());
    }

    /// Whether one matches.
    pub fn matches<S: AsRef<str>>(&self, name: S) -> bool {
        self.has(name.as_ref())
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        if self.is_empty() {
            return false;
        }
        let other = || {
            let matches = |it: &&(_, String, Option<Regex>)| {
                name.starts_with(&it.1) && it.2.as_ref().is_none_or(|it| it.is_match(name))
            };
            self.others.iter().find(matches).map(|it| &it.0)
        };
        self.names
            .get(name)
            .or_else(other)
            .inspect(|&&place| self.have_matched[place].set(true))
            .is_some()
    }

    /// Why the first pattern that is none is none.
    pub(crate) fn fault(&self) -> Option<&str> {
        self.fault.as_deref()
    }
}
