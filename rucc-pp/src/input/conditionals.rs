//! The open conditionals of one file, and whether one of them is its guard.

use rucc_lex::{Location, Symbol};

/// Whether all of a file that has been read so far lies in one `#ifndef`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Guard {
    /// Nothing has been read but conditional directives.
    Possible,
    /// The conditional on this macro has closed, and nothing has followed it.
    Closed(Symbol),
    None,
}

/// What becomes of a conditional's current group.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Group {
    Read,
    /// It is skipped, and no group has been read yet.
    Waiting,
    /// An earlier group was read.
    Finished,
    /// The whole conditional is inside a skipped group.
    Skipped,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Conditional {
    pub(crate) location: Location,
    /// The name of its last directive so far.
    pub(crate) directive: Symbol,
    pub(crate) group: Group,
    /// The macro that guards the file, if this conditional turns out to be all of it.
    pub(crate) guard: Option<Symbol>,
}

impl Conditional {
    /// The same conditional, written `bytes` further on, wrapping.
    pub(super) fn moved(self, bytes: u32) -> Self {
        Self { location: self.location.advanced(bytes as usize), ..self }
    }
}

/// Only the innermost can be reached, so a passage depends on just those that it takes off the stack.
#[derive(Default)]
pub(crate) struct Conditionals {
    pub(super) open: Vec<Conditional>,
    /// How many of them the passage being recorded has not touched.
    pub(super) untouched: usize,
    /// Those that it has touched, as it found them, innermost first.
    pub(super) touched: Vec<Conditional>,
}

impl Conditionals {
    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.open.is_empty()
    }

    #[inline]
    pub(crate) fn is_skipping(&self) -> bool {
        self.open.last().is_some_and(|open| open.group != Group::Read)
    }

    #[inline]
    pub(crate) fn push(&mut self, conditional: Conditional) {
        self.open.push(conditional);
    }

    #[inline]
    pub(crate) fn pop(&mut self) -> Option<Conditional> {
        let innermost = self.open.pop()?;
        if self.open.len() < self.untouched {
            self.untouched -= 1;
            self.touched.push(innermost);
        }
        Some(innermost)
    }
}
