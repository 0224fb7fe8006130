//! Keeps the text of a passage, and prints it again in another unit.
//!
//! How the output gets to a passage's first line depends on where it was. From the start of that line
//! on, only the origin of the last token can still matter, so that is where the kept text starts.

use super::printer::{Capturing, Opening, Printer};
use crate::counter::{Counter, Template};
use crate::line::SourceLine;
use crate::output::{Event, Output};
use crate::piece::Origin;

/// What a passage printed.
pub(crate) struct Printed {
    opening: Opening,
    text: Template,
    /// The printer's fields of these names, afterwards.
    source_line: SourceLine,
    line: u32,
    is_open: bool,
    origin: Origin,
}

impl Printed {
    pub(crate) fn size(&self) -> usize {
        self.text.size()
    }
}

impl Printer<'_> {
    pub(crate) fn start_capture(&mut self) {
        self.capturing = Capturing::Waiting;
    }

    pub(super) fn spoil_capture(&mut self) {
        self.capturing = Capturing::No;
        self.journal.stop();
    }

    /// Starts the first line of a passage, if `output` brings it. Returns the events that are left.
    pub(super) fn open_capture<'o>(&mut self, output: &'o Output) -> &'o [(usize, Event)] {
        match (&self.capturing, output.events()) {
            (Capturing::Waiting, &[(0, Event::LineStart { line, column }), ref rest @ ..]) => {
                self.start_line(line, column);
                let opening = Opening { line, column, origin: self.origin };
                self.capturing = Capturing::From(self.buffer.filled().len(), opening, Vec::new());
                return rest;
            }
            (Capturing::Waiting, []) if output.pieces().is_empty() => {}
            (Capturing::Waiting, _) => self.spoil_capture(),
            _ => {}
        }
        output.events()
    }

    /// What was printed since [`Self::start_capture`], if anything was.
    pub(crate) fn end_capture(&mut self, counter: &Counter) -> Option<Printed> {
        // Every field is named, so that a new one cannot be added without a decision here.
        let Self {
            source_line,
            line,
            is_open,
            origin,
            ref buffer,
            ref mut capturing,
            // These follow from the settings, or from the file, whose changes spoil a capture.
            options: _,
            follows_lines: _,
            has_unindented_pragmas: _,
            has_universal_names: _,
            has_user_suffixes: _,
            is_assembler: _,
            file: _,
            kind: _,
            // These are dead at the start of a line.
            runs: _,
            previous: _,
            used: _,
            journal: _,
        } = *self;
        let Capturing::From(start, opening, tagged) = std::mem::replace(capturing, Capturing::No)
        else {
            return None;
        };
        let text = || counter.template(&buffer.filled()[start..], &tagged);
        self.journal.is_on().then(|| Printed {
            opening,
            text: text(),
            source_line,
            line,
            is_open,
            origin,
        })
    }

    pub(crate) fn could_print(&self, printed: &Printed) -> bool {
        printed.opening.origin == self.origin
    }

    /// Prints a passage, with `shift` added to each value of the counter.
    pub(crate) fn print_again(&mut self, printed: &Printed, shift: u64) {
        self.start_line(printed.opening.line, printed.opening.column);
        printed.text.fill(shift, |part| self.buffer.extend(part));
        Printed {
            source_line: self.source_line,
            line: self.line,
            is_open: self.is_open,
            origin: self.origin,
            ..
        } = *printed;
    }
}
