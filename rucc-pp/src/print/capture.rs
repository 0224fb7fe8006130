//! Keeps the text of a passage, and prints it again in another unit.
//!
//! How the output gets to a passage's first line depends on where it was. From the start of that line
//! on, only the origin of the last token can still matter, so that is where the kept text starts.

use rucc_lex::Symbol;

use super::Printer;
use crate::event::{Event, SourceLine};
use crate::macros::MacroTable;
use crate::piece::Origin;
use crate::replay::Template;

/// Whether a passage's text is being kept.
#[derive(Debug, Default)]
pub(super) enum Capturing {
    #[default]
    No,
    /// It has had no text yet.
    Waiting,
    /// Its text starts at this offset of the buffer.
    From(usize, Opening, Vec<(usize, Symbol)>),
}

/// The first line of a passage.
#[derive(Clone, Copy, Debug)]
pub(super) struct Opening {
    line: SourceLine,
    column: u32,
    origin: Origin,
}

/// What a passage printed.
#[derive(Debug)]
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
        self.text.text.len() + size_of_val(&*self.text.holes)
    }
}

/// A [`Printed`] that still lacks its holes, with the offset of each irregular token in it.
#[derive(Debug)]
pub(crate) struct Capture(Printed, Vec<(usize, Symbol)>);

impl Capture {
    pub(crate) fn with_holes(self, macros: &MacroTable) -> Printed {
        let Self(mut printed, tokens) = self;
        for (offset, symbol) in tokens {
            printed.text.holes.extend(macros.holes(symbol).iter().map(|hole| hole.moved(offset)));
        }
        printed
    }
}

impl Printer<'_> {
    pub(crate) fn start_capture(&mut self) {
        self.capturing = Capturing::Waiting;
    }

    /// Starts the first line of a passage, if `events` bring it. Returns those that are left.
    pub(super) fn open_capture<'e>(
        &mut self,
        events: &'e [(usize, Event)],
    ) -> &'e [(usize, Event)] {
        let (Capturing::Waiting, &[(0, Event::LineStart { line, column }), ref rest @ ..]) =
            (&self.capturing, events)
        else {
            return events;
        };
        self.start_line(line, column);
        let opening = Opening { line, column, origin: self.origin };
        self.capturing = Capturing::From(self.buffer.filled().len(), opening, Vec::new());
        rest
    }

    /// Notes that an irregular token is about to be spelled.
    pub(super) fn capture_token(&mut self, symbol: Symbol) {
        if let Capturing::From(start, _, tokens) = &mut self.capturing {
            tokens.push((self.buffer.filled().len() - *start, symbol));
        }
    }

    /// What was printed since [`Self::start_capture`], if anything was.
    pub(crate) fn end_capture(&mut self) -> Option<Capture> {
        let Capturing::From(start, opening, tokens) = std::mem::take(&mut self.capturing) else {
            return None;
        };
        let text = Template { text: self.buffer.filled()[start..].into(), holes: Vec::new() };
        let Self { source_line, line, is_open, origin, .. } = *self;
        Some(Capture(Printed { opening, text, source_line, line, is_open, origin }, tokens))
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
