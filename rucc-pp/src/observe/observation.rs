//! What an observer is told.

use std::ops::RangeInclusive;

use rucc_lex::{Location, SourceMap};

use super::condition::Condition;
use super::step::Step;

/// Watches [`Preprocessor::observe`](crate::Preprocessor::observe).
pub trait Observer {
    /// Whether to hear about these lines, which belong together: a line with its continuations and the
    /// rest of its macro calls, or a skipped group. Names and numbers are those after `#line`.
    fn wants(&mut self, _file: &[u8], _lines: RangeInclusive<u32>) -> bool {
        true
    }

    /// Hears of one thing. `sources` tells what its locations stand for.
    fn observe(&mut self, observation: Observation<'_>, sources: &SourceMap);
}

/// One thing that happens to a line. Text is in the source's encoding, which need not be UTF-8.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Observation<'a> {
    /// A line of text or a directive is reached, whose first token is here. What follows is about it.
    Line(Location),
    /// A macro is replaced.
    Step(Step<'a>),
    /// The name of a macro stays as it is.
    LeftAlone(&'a [u8], Reason),
    /// The line of text ends as these tokens.
    Result(&'a [u8]),
    /// A condition is evaluated.
    Condition(&'a Condition),
    /// The group of the directive at this place is skipped, because of this condition. That is the
    /// group's own, which is false, or an earlier one, which is true. No `Line` comes before it.
    Skipped(Location, &'a Condition),
    /// A header is looked for.
    Include(&'a Include),
}

/// Why the name of a macro is not replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// It came out of its own expansion.
    Recursive,
    /// It takes arguments, and no `(` came next when it was read.
    NoParenthesis,
    /// It is in an operand of `#`.
    Stringized,
    /// It is an operand of `##`.
    Pasted,
}

/// The search for a header.
#[derive(Clone, Debug)]
pub struct Include {
    pub(super) tried: Vec<Vec<u8>>,
    pub(super) found: Option<Vec<u8>>,
    pub(super) is_read: bool,
    pub(super) guard: Option<(Vec<u8>, Location)>,
}

impl Include {
    /// Each path at which it was looked for, in order.
    pub fn tried(&self) -> impl Iterator<Item = &[u8]> {
        self.tried.iter().chain(&self.found).map(Vec::as_slice)
    }

    /// Its path, as line markers spell it.
    pub fn found(&self) -> Option<&[u8]> {
        self.found.as_deref()
    }

    /// Whether it is read. If it was found and is not, it has a guard or is to be read only once.
    pub fn is_read(&self) -> bool {
        self.is_read
    }

    /// The macro that keeps it from being read, and where that is defined.
    pub fn guard(&self) -> Option<(&[u8], Location)> {
        self.guard.as_ref().map(|(name, location)| (&name[..], *location))
    }
}
