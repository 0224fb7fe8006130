//! Reads the text of a file: lines, and the tokens on them.

use rucc_lex::{Punctuator, TokenKind};

use super::{Reading, Unit};
use crate::directive::Outcome;
use crate::event::{Event, SourceLine};
use crate::expand::FrameKind;
use crate::include::Guard;
use crate::padding::Padding;
use crate::piece::Piece;
use crate::report::Stop;

fn starts_directive(piece: Piece) -> bool {
    piece.starts_line() && piece.punctuator() == Some(Punctuator::Hash)
}

impl Unit {
    #[inline(always)]
    fn next_from_file(&mut self) -> Piece {
        let input = &mut self.inputs.top;
        let piece = input
            .lookahead
            .take()
            .unwrap_or_else(|| Piece::new(input.lexer.next(&mut self.macros), input.origin));
        self.macros.note_read(piece);
        piece
    }

    /// Copies runs of text to the output for as long as they come.
    #[inline(always)]
    fn copy_runs(&mut self) {
        let input = &mut self.inputs.top;
        let mut pending = self.expander.take_pending();
        let (mut shown, line_shift) = (self.line.shown, input.line_shift);
        // The line on which the last block starts.
        let mut block_line = None;
        while !self.runs.is_full()
            && let Some(run) =
                input.lexer.next_run(self.macros.filter(), shown.start, pending != Padding::NONE)
        {
            let piece = Piece::run(&run, input.origin);
            let line = SourceLine {
                number: run.line.number.wrapping_add(line_shift),
                start: run.line.start,
            };
            let (lines, column) =
                (line.number.wrapping_sub(shown.number), line.column(run.location));
            if piece.starts_line() {
                (shown, self.line.first, input.guard) = (line, (line.number, column), Guard::None);
            }
            if block_line.is_some() && self.runs.join(&run, lines, column, self.joining) {
                continue;
            }
            if piece.starts_line() {
                self.events.push((self.output.len(), Event::LineStart { line, column }));
                pending = Padding::GAP.when(pending != Padding::NONE);
            }
            block_line = Some(shown);
            self.runs.push(&run);
            self.output.push(piece.with_padding(std::mem::take(&mut pending)));
        }
        if block_line.is_some_and(|line| line != shown) {
            self.events.push((self.output.len(), Event::LineReached(shown)));
        }
        self.line.shown = shown;
        self.expander.restore_pending(pending);
    }

    /// Copies text to the output, until a macro is expanded or the file or the batch ends.
    pub(super) fn read_text(&mut self) -> Result<(), Stop> {
        while self.has_room() {
            let is_peeked = self.inputs.top.lookahead.is_some();
            if self.line.takes_runs && !is_peeked {
                self.copy_runs();
            }
            let piece = self.next_from_file();
            if self.macros.journal.is_on()
                && (piece.starts_line() || piece.is_end())
                && self.ends_passage(piece, is_peeked)
            {
                return Ok(());
            }
            if piece.is_end() {
                self.macros.journal.stop();
                self.end_file()?;
                self.offer_boundary();
                return Ok(());
            }
            if piece.starts_line() || self.inputs.top.lexer.line().start != self.line.shown.start {
                let line = self.line_of_last(piece);
                if starts_directive(piece) && self.directive(piece, None)? == Outcome::Done {
                    self.offer_boundary();
                    return Ok(());
                }
                self.announce(piece, line)?;
                if piece.starts_line() && !is_peeked {
                    self.line.first = (line.number, line.column(piece.location));
                }
            }
            let piece = piece.with_padding(self.expander.take_pending());
            let binding = self.macros.binding(piece.symbol);
            if binding.is_suspect() {
                self.macros.check_name(piece.token(), &self.options.dialect, &mut self.reporter);
            }
            let Some(id) = binding.id().filter(|_| !self.options.preprocessed) else {
                self.output.push(piece);
                continue;
            };
            self.line.call = piece.location;
            match self.expand(piece, binding, id)? {
                Some(unexpanded) => self.output.push(unexpanded),
                None => return Ok(()),
            }
            // A `_Pragma` that fails can leave a macro half read.
            if self.expander.source() != FrameKind::Text {
                return Ok(());
            }
        }
        Ok(())
    }

    #[inline]
    fn line_of_last(&self, piece: Piece) -> SourceLine {
        self.inputs.top.shown(self.inputs.top.lexer.line_of_last(piece.flags()))
    }

    /// Tells the consumer that `piece` is on another `line`.
    #[inline]
    fn announce(&mut self, piece: Piece, line: SourceLine) -> Result<(), Stop> {
        let input = &mut self.inputs.top;

        self.line.shown = line;
        self.line.takes_runs = self.shows_sites
            && piece.starts_line()
            && !piece.is_irregular()
            && !self.macros.journal.is_on();
        let event = if piece.starts_line() {
            input.guard = Guard::None;
            self.expander.start_line();
            Event::LineStart { line, column: line.column(piece.location) }
        } else {
            Event::LineMove(line)
        };
        if self.interests.lines {
            self.emit(event);
        }
        if self.inputs.top.lexer.has_remarks() {
            self.report_remarks();
            return self.reporter.check_errors(piece.location);
        }
        Ok(())
    }

    /// Has the rest of the line read token by token, since something else was printed on it.
    pub(crate) fn interrupt_line(&mut self) {
        self.line.takes_runs = false;
    }

    /// The line of text that is being expanded.
    pub(crate) fn text_line(&self) -> SourceLine {
        self.line.shown
    }

    /// Takes the output back to the start of the current logical line.
    pub(crate) fn restart_line(&mut self) {
        let (number, column) = self.line.first;
        self.expander.start_line();
        self.emit(Event::LineRestart { number, column });
    }

    /// Passes over text up to the next directive, and runs it.
    pub(super) fn scan_text(&mut self) -> Result<(), Stop> {
        let input = &mut self.inputs.top;
        // A token matters only if it spoils a guard, is poisoned, or leaves a blank line in the output.
        let needs_tokens =
            input.guard != Guard::None || self.macros.has_poison() || self.interests.lines;
        let piece = if needs_tokens || input.lookahead.is_some() {
            self.next_from_file()
        } else {
            input.lexer.skip_line(&mut self.macros);
            Piece::new(input.lexer.skip_to_directive(&mut self.macros), input.origin)
        };
        if piece.is_end() {
            return self.end_file();
        }
        if starts_directive(piece) && self.directive(piece, None)? == Outcome::Done {
            return Ok(());
        }
        if self.macros.binding(piece.symbol).is_suspect() {
            self.macros.check_name(piece.token(), &self.options.dialect, &mut self.reporter);
        }
        if piece.starts_line() { self.announce(piece, self.line_of_last(piece)) } else { Ok(()) }
    }

    /// The next token of the file, for a macro call that is under way.
    #[inline]
    pub(crate) fn next_in_text(&mut self, reading: Reading) -> Result<Piece, Stop> {
        loop {
            let mut piece = self.next_from_file();
            if reading == Reading::Parenthesis || piece.kind() == TokenKind::End {
                return Ok(piece);
            }
            if starts_directive(piece) && self.directive(piece, Some(reading))? == Outcome::Done {
                if self.expander.source() != FrameKind::Text {
                    return self.next_embedded(reading);
                }
                continue;
            }
            if piece.starts_line() {
                self.inputs.top.guard = Guard::None;
                match reading {
                    Reading::Arguments => piece = piece.with_space(true),
                    _ => {
                        let line = self.line_of_last(piece);
                        self.line.first = (line.number, line.column(piece.location));
                        self.announce(piece, line)?;
                    }
                }
            }
            if self.macros.binding(piece.symbol).is_suspect() {
                self.macros.check_name(piece.token(), &self.options.dialect, &mut self.reporter);
            }
            return Ok(piece);
        }
    }

    #[cold]
    fn next_embedded(&mut self, reading: Reading) -> Result<Piece, Stop> {
        self.next_unexpanded(reading)
    }
}
