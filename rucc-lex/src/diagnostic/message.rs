//! One warning or error, with its notes.

use std::fmt;
use std::ops::{Range, RangeInclusive};

use crate::source::Location;

/// How bad a diagnostic is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Severity {
    /// The result is still good.
    Warning,
    /// The result is not to be used, but work goes on, to find more errors.
    Error,
    /// Work stops here.
    Fatal,
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Warning => "warning",
            Self::Error => "error",
            Self::Fatal => "fatal error",
        })
    }
}

/// Something more to say about a diagnostic.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note {
    /// What there is to say.
    pub message: String,
    /// The place that it is about.
    pub location: Option<Location>,
}

/// An edit that mends what a diagnostic is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FixIt {
    replaced: Range<Location>,
    text: String,
}

impl FixIt {
    /// Puts `text` in place of some bytes of one file. An empty range inserts it.
    pub fn new(replaced: Range<Location>, text: impl Into<String>) -> Self {
        Self { replaced, text: text.into() }
    }

    /// The bytes that go.
    pub fn replaced(&self) -> Range<Location> {
        self.replaced.clone()
    }

    /// What comes in their place.
    pub fn text(&self) -> &str {
        &self.text
    }
}

/// A warning or an error. Its messages quote the source as it is, control characters included.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnostic {
    /// How bad it is.
    pub severity: Severity,
    /// What is wrong.
    pub message: String,
    /// Where, unless it is about the run as a whole.
    pub location: Option<Location>,
    /// The flag that controls it, as gcc shows it: `-Wundef`, `-Werror=undef` or `-Werror`.
    pub option: Option<String>,
    /// What led to it, or what to do about it.
    pub notes: Vec<Note>,
    /// Boxed, so that a `Result` with a diagnostic in it stays small.
    pub(super) markup: Option<Box<Markup>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Markup {
    ranges: Vec<RangeInclusive<Location>>,
    fix_its: Vec<FixIt>,
}

impl Diagnostic {
    /// A diagnostic with no option and no notes.
    pub fn new(
        severity: Severity,
        location: impl Into<Option<Location>>,
        message: impl Into<String>,
    ) -> Self {
        Self {
            severity,
            message: message.into(),
            location: location.into(),
            option: None,
            notes: Vec::new(),
            markup: None,
        }
    }

    /// An error with no notes.
    pub fn error(location: impl Into<Option<Location>>, message: impl Into<String>) -> Self {
        Self::new(Severity::Error, location, message)
    }

    /// The same diagnostic with one more note.
    #[must_use]
    pub fn with_note(
        mut self,
        location: impl Into<Option<Location>>,
        message: impl Into<String>,
    ) -> Self {
        self.add_note(location, message);
        self
    }

    /// The stretches of source that it is about, each from a first token to a last one.
    pub fn ranges(&self) -> &[RangeInclusive<Location>] {
        self.markup.as_ref().map_or(&[], |it| &it.ranges)
    }

    /// Adds a stretch of source.
    pub fn add_range(&mut self, tokens: RangeInclusive<Location>) {
        self.markup.get_or_insert_default().ranges.push(tokens);
    }

    /// The edits that together mend it.
    pub fn fix_its(&self) -> &[FixIt] {
        self.markup.as_ref().map_or(&[], |it| &it.fix_its)
    }

    /// Adds an edit.
    pub fn add_fix_it(&mut self, edit: FixIt) {
        self.markup.get_or_insert_default().fix_its.push(edit);
    }

    /// Adds a note.
    pub fn add_note(&mut self, location: impl Into<Option<Location>>, message: impl Into<String>) {
        self.notes.push(Note { message: message.into(), location: location.into() });
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.severity, self.message)
    }
}

impl std::error::Error for Diagnostic {}
