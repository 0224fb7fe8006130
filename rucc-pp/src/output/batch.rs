//! The batch that is being filled, and the line of text that it has got to.

use rucc_lex::{Lexer, Location, NameFilter};

use super::event::Event;
use super::runs::{Joining, Runs};
use crate::line::SourceLine;
use crate::padding::Padding;
use crate::piece::{Origin, Piece};
use crate::report::{Reporter, Stop};

/// How many tokens, or events, make a batch.
pub(crate) const BATCH: usize = 2048;

/// What the consumer wants. Events that cost something are made only on request.
#[derive(Clone, Copy, Default)]
pub(crate) struct Interests {
    /// The text is wanted, and not only the effect of the directives.
    pub(crate) text: bool,
    /// The text is to be printed: lines are announced, plain text comes as runs, and each token is
    /// placed at its site.
    pub(crate) lines: bool,
    pub(crate) joining: Joining,
    pub(crate) definitions: bool,
    pub(crate) includes: bool,
    pub(crate) uses: bool,
    pub(crate) skipped: bool,
    /// The tokens go to a compiler, which acts on its pragmas and wants each diagnostic in its place.
    pub(crate) compiles: bool,
}

/// The line of text that was last announced. The start of the next line sets it afresh.
#[derive(Clone, Copy)]
struct TextLine {
    shown: SourceLine,
    /// The line and column to which gcc goes back after a `_Pragma`: those of the last token that
    /// started a line and was not read while looking for a macro's arguments.
    first: (u32, u32),
    /// The last macro name that was read from this line.
    call: Location,
    /// The output is surely on this line, so that no token in a run would have to move it.
    takes_runs: bool,
}

pub(crate) struct Output {
    pieces: Vec<Piece>,
    /// Each event comes before the piece at its index.
    events: Vec<(usize, Event)>,
    runs: Runs,
    interests: Interests,
    line: TextLine,
    /// How many diagnostics have had their event.
    diagnostics: usize,
}

impl Output {
    /// The output of a unit whose main file starts at `start`.
    pub(crate) fn new(start: Location) -> Self {
        let shown = SourceLine { number: 0, start };
        Self {
            pieces: Vec::with_capacity(BATCH + 256),
            events: Vec::new(),
            runs: Runs::default(),
            interests: Interests::default(),
            line: TextLine { shown, first: (0, 0), call: start, takes_runs: false },
            diagnostics: 0,
        }
    }

    pub(crate) fn clear(&mut self) {
        self.pieces.clear();
        self.events.clear();
        self.runs.clear();
    }

    #[inline]
    pub(crate) fn interests(&self) -> &Interests {
        &self.interests
    }

    pub(crate) fn set_interests(&mut self, interests: Interests) {
        self.interests = interests;
    }

    #[inline]
    pub(crate) fn has_room(&self) -> bool {
        self.pieces.len() < BATCH && self.events.len() < BATCH && !self.runs.is_full()
    }

    #[inline]
    pub(crate) fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// For adding tokens, which come after all that `reporter` has said.
    #[inline]
    pub(crate) fn pieces_after(&mut self, reporter: &Reporter) -> &mut Vec<Piece> {
        self.mark_diagnostics(reporter);
        &mut self.pieces
    }

    /// Gives the tokens locations that outlast the batch.
    pub(crate) fn keep_locations(&mut self, reporter: &mut Reporter) -> Result<(), Stop> {
        reporter.keep(&mut self.pieces)
    }

    #[inline]
    pub(crate) fn events(&self) -> &[(usize, Event)] {
        &self.events
    }

    /// Hands over the text of the batch's runs, and takes `spent` for its memory.
    pub(crate) fn swap_runs(&mut self, spent: &mut Runs) {
        std::mem::swap(&mut self.runs, spent);
    }

    #[inline]
    pub(crate) fn emit(&mut self, event: Event) {
        self.events.push((self.pieces.len(), event));
    }

    /// Tells a compiler here of any new diagnostics. No token can be added without this, so their place does not
    /// depend on where a batch ends.
    #[inline]
    pub(crate) fn mark_diagnostics(&mut self, reporter: &Reporter) {
        let count = reporter.diagnostics().len();
        if count > self.diagnostics && self.interests.compiles {
            self.diagnostics = count;
            self.emit(Event::Diagnostics(count));
        }
    }

    /// The line of text that is being expanded.
    #[inline]
    pub(crate) fn line(&self) -> SourceLine {
        self.line.shown
    }

    /// Tells the consumer that `piece` is on another `line`.
    #[inline]
    pub(crate) fn announce(&mut self, piece: Piece, line: SourceLine) {
        self.line.shown = line;
        self.line.takes_runs = self.interests.lines && piece.starts_line() && !piece.is_irregular();
        if self.interests.lines {
            self.emit(match piece.starts_line() {
                true => Event::LineStart { line, column: line.column(piece.location) },
                false => Event::LineMove(line),
            });
        }
    }

    /// Makes `piece`, which starts `line`, the place for [`Self::restart_line`].
    #[inline]
    pub(crate) fn note_first(&mut self, piece: Piece, line: SourceLine) {
        self.line.first = (line.number, line.column(piece.location));
    }

    /// Has the tokens that follow count as being on an earlier `line`, until one is read from the file.
    pub(crate) fn return_to_line(&mut self, line: SourceLine) {
        (self.line.shown, self.line.takes_runs) = (line, false);
        if self.interests.lines {
            self.emit(Event::LineMove(line));
        }
    }

    /// Takes the output back to the start of the current logical line.
    pub(crate) fn restart_line(&mut self) {
        let (number, column) = self.line.first;
        self.emit(Event::LineRestart { number, column });
    }

    /// Notes that the macro's name at `location` is on the current line.
    #[inline]
    pub(crate) fn note_call(&mut self, location: Location) {
        self.line.call = location;
    }

    /// The number of the line of `location`, if that is the last call's.
    pub(crate) fn line_of_call(&self, location: Location) -> Option<u32> {
        (location == self.line.call).then_some(self.line.shown.number)
    }

    /// Has the rest of the line read token by token, since something else was printed on it.
    pub(crate) fn interrupt_line(&mut self) {
        self.line.takes_runs = false;
    }

    #[inline]
    pub(crate) fn takes_runs(&self) -> bool {
        self.line.takes_runs
    }

    /// Copies runs of text, which have none of the `macros`, for as long as they come. The first gets
    /// the `pending` padding. `line_shift` gives the numbers that are shown. Returns whether any came.
    #[inline(always)]
    pub(crate) fn copy_runs(
        &mut self,
        (lexer, origin, line_shift): (&mut Lexer, Origin, u32),
        macros: &NameFilter,
        pending: &mut Padding,
    ) -> bool {
        let mut shown = self.line.shown;
        // The line on which the last block starts.
        let mut block_line = None;
        while !self.runs.is_full()
            && let Some(run) = lexer.next_run(macros, shown.start, *pending != Padding::NONE)
        {
            let piece = Piece::run(&run, origin);
            let line = SourceLine {
                number: run.line.number.wrapping_add(line_shift),
                start: run.line.start,
            };
            let (lines, column) =
                (line.number.wrapping_sub(shown.number), line.column(run.location));
            if piece.starts_line() {
                (shown, self.line.first) = (line, (line.number, column));
            }
            if block_line.is_some() && self.runs.join(&run, lines, column, self.interests.joining) {
                continue;
            }
            if piece.starts_line() {
                self.emit(Event::LineStart { line, column });
                *pending = pending.at_line_start();
            }
            block_line = Some(shown);
            self.runs.push(&run);
            self.pieces.push(piece.with_padding(std::mem::take(pending)));
        }
        if block_line.is_some_and(|line| line != shown) {
            self.emit(Event::LineReached(shown));
        }
        self.line.shown = shown;
        block_line.is_some()
    }
}
