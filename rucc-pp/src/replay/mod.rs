//! Prints a header from what an earlier unit made of it.
//!
//! A header is cut into *passages*. One ends every few thousand bytes, and before each directive that
//! does more than define, undefine or test macros. What a passage does follows from the macros that it
//! looks at, so a unit records those with the outcome: the macros that changed and the text that was
//! printed. A later unit that reaches the same place with the same macros takes the outcome, and reads
//! nothing.
//!
//! Whatever would make the outcome depend on anything else *spoils* the recording, and the passage is
//! then read as usual each time: a diagnostic, `__DATE__`, `__has_include`, a `_Pragma` with an effect.
//! The exception is `__COUNTER__`, which is too common for that. See [`counter`].

mod counter;
mod journal;
mod memory;
mod passage;
#[cfg(test)]
mod tests;

pub(crate) use counter::{Hole, Template};
pub(crate) use journal::Journal;
pub(crate) use memory::{Memories, Memory};

use rucc_lex::{Location, Punctuator, Symbol, Warning};

use self::memory::Settings;
use self::passage::{Recording, State};
use crate::include::Role;
use crate::names;
use crate::piece::Piece;
use crate::print::Printer;
use crate::unit::{Stage, Unit};
use crate::{Definitions, PrintOptions};

/// A passage ends at the first line after a multiple of this many bytes. Shorter ones cost more to
/// look up, and longer ones lose more when one macro differs.
const SPAN: usize = 4096;

/// Why a unit has stopped between two passages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Boundary {
    /// A passage can start here.
    Open,
    /// What comes next is in no passage: a directive, or the end of the file.
    Closed,
}

/// A unit's part in the sharing.
#[derive(Debug)]
pub(crate) struct Replay {
    memory: Memory,
    recording: Option<Recording>,
    /// The passage being recorded ends at the first line from here on.
    span_end: Location,
    /// How many passages have been replayed, which shows that a test has tested something.
    replayed: usize,
}

/// Whether a directive with this name can be inside a passage.
pub(crate) fn is_replayable(directive: Symbol) -> bool {
    use names::*;
    matches!(directive, DEFINE | UNDEF | IF | IFDEF | IFNDEF | ELIF | ELSE | ENDIF)
}

impl Unit {
    /// Borrows the memory of earlier units, if this one is printed in a way that passages can be.
    pub(crate) fn join_earlier_units(&mut self, print: &PrintOptions) {
        let is_plain = print.definitions == Definitions::None
            && !self.options.preprocessed
            && !self.options.dialect.is_assembler();
        if is_plain && self.stage == Stage::New {
            let mut memory =
                self.search.cache().memories().take(Settings::new(&self.options, print));
            if let Some(symbols) = memory.symbols.take() {
                self.macros.symbols = symbols;
            }
            self.has_earlier_units = memory.knows_files();
            self.replay = Some(Box::new(Replay {
                memory,
                recording: None,
                span_end: self.here(),
                replayed: 0,
            }));
        }
    }

    /// Ends the passage being recorded if `next`, which starts a line or ends the file, is not part of it.
    #[inline(never)]
    pub(crate) fn ends_passage(&mut self, next: Piece, is_peeked: bool) -> bool {
        let lexer = &mut self.inputs.top.lexer;
        let boundary = if next.is_irregular() || lexer.has_remarks() {
            return false;
        } else if next.is_end()
            || (next.punctuator() == Some(Punctuator::Hash)
                && !is_replayable(lexer.clone().next_in_line(&mut self.macros.symbols).symbol))
        {
            Boundary::Closed
        } else if !is_peeked
            && self.replay.as_ref().is_some_and(|replay| next.location >= replay.span_end)
        {
            Boundary::Open
        } else {
            return false;
        };
        lexer.unread(next.token());
        self.stage = Stage::Paused(boundary);
        true
    }

    /// Stops after a directive or a file that was in no passage, since one may start here.
    #[inline]
    pub(crate) fn offer_boundary(&mut self) {
        if self.has_earlier_units && self.stage == Stage::Running && !self.macros.journal.is_on() {
            self.stage = Stage::Paused(Boundary::Open);
        }
    }

    /// Keeps the passage that has ended, replays as many as follow, and starts to record the next.
    /// All of the unit's output so far has gone to `printer`.
    pub(crate) fn cross_boundary(&mut self, mut boundary: Boundary, printer: &mut Printer<'_>) {
        self.stage = Stage::Running;
        let Some(mut replay) = self.replay.take() else { return };
        let Replay { memory, recording, span_end, replayed } = &mut *replay;
        let printed = printer.end_capture();
        if let Some(recording) = recording.take()
            && let Some((key, passage)) = recording.finish(self, memory, printed, boundary)
        {
            memory.keep(key, passage);
        }
        while boundary == Boundary::Open && self.is_shareable(memory) {
            let state = State::of(self);
            match memory.replay(&state, self, printer) {
                Some(next) => (boundary, *replayed) = (next, *replayed + 1),
                None => {
                    *span_end = self.lexer().location().advanced(SPAN - state.offset() % SPAN);
                    *recording = Some(Recording::start(state, self));
                    printer.start_capture();
                    break;
                }
            }
        }
        self.interrupt_line();
        self.replay = Some(replay);
    }

    /// Whether the text from here on could be a passage. A file that no earlier unit read may be this one's alone.
    fn is_shareable(&self, memory: &Memory) -> bool {
        let input = &self.inputs.top;
        matches!(input.role, Role::File(id) if memory.knows(&self.search.headers[id].file.source))
            && !input.is_directives_only
            && !input.lexer.has_remarks()
            && !self.macros.has_poison()
            && !self.reporter.is_flooded()
            && !self.reporter.policy.enables(Warning::UnusedMacros)
    }
}

impl Drop for Unit {
    /// Hands the memory on. Until now the unit's symbols, which are part of it, were in use.
    fn drop(&mut self) {
        if let Some(replay) = self.replay.take() {
            let mut memory = replay.memory;
            let headers = self.search.headers.included().filter(|header| header.is_real());
            headers.for_each(|header| memory.meet(&header.file.source));
            memory.symbols = Some(std::mem::take(&mut self.macros.symbols));
            self.search.cache().memories().give_back(memory);
        }
    }
}
