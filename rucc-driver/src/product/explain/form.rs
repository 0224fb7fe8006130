//! The rows of an explanation, and who writes them.

use std::ops::Range;

use rucc_lex::{Location, SourceMap};
use rucc_pp::observe::{Condition, Observation, Step};

/// Text for people, or JSON.
pub(super) trait Form {
    /// How many steps of one visit, and how many visits or directives, are shown unless a flag says otherwise.
    fn most_steps(&self) -> usize;
    fn row(&mut self, row: Row<'_>, out: &mut Vec<u8>);
}

pub(super) enum Row<'a> {
    /// A step, with its number in this visit, the line after it, and the new part of that.
    Step(Step<'a>, usize, (&'a [u8], Range<usize>), &'a SourceMap),
    Other(Observation<'a>, &'a SourceMap),
    /// So many steps of this visit are left out. These are the commonest macros among them.
    OmittedSteps(usize, &'a [(Vec<u8>, usize)]),
    OmittedVisits(usize),
    /// The line was reached, and that is all.
    Nothing,
    /// What a name is at the end of the unit.
    Macro(&'a [u8], &'a Standing, &'a SourceMap),
    /// A directive about the name of the last `Macro`.
    Directive(&'a Directive<'a>, &'a SourceMap),
    OmittedDirectives(usize),
}

pub(super) enum Standing {
    /// With what it expands to, unless that depends on its arguments or its place.
    Defined(Location, Option<Vec<u8>>),
    Undefined,
    /// No file of the unit has a `#define` of it, even in a group that is skipped.
    Unknown,
}

/// A `#define` or an `#undef`.
pub(super) struct Directive<'a> {
    pub(super) location: Location,
    pub(super) defines: bool,
    /// The condition that kept it from being read.
    pub(super) skipped_by: Option<&'a Condition>,
    /// The conditionals around it inside the skipped group, which were never evaluated.
    pub(super) inside: Vec<Location>,
}
