//! Reads the text of a file: lines, and the tokens on them.

use rucc_lex::{Punctuator, TokenKind};

use super::{BATCH, Reading, Unit};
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
    fn lex(&mut self) -> Piece {
        let input = &mut self.inputs.top;
        Piece::new(input.lexer.next(&mut self.macros), input.origin)
    }

    /// [`Self::lex`] for all but the main loop, so that the lexer is inlined only there.
    #[inline(never)]
    fn next_from_file(&mut self) -> Piece {
        self.inputs.top.lookahead.take().unwrap_or_else(|| self.lex())
    }

    /// Copies tokens to the output, until a macro, a directive, the end of the file or of the batch.
    pub(super) fn read_text(&mut self) -> Result<(), Stop> {
        let peeked = self.inputs.top.lookahead.map(|piece| piece.location);
        let mut piece = self.next_from_file();
        let mut pending = self.expander.take_pending();
        loop {
            if piece.starts_line() || self.inputs.top.lexer.line().start != self.line.shown.start {
                self.expander.restore_pending(std::mem::take(&mut pending));
                let line = self.line_of_last(piece);
                if starts_directive(piece) && self.directive(piece, None)? == Outcome::Done {
                    return Ok(());
                }
                self.announce(piece, line)?;
                if piece.starts_line() && peeked != Some(piece.location) {
                    self.line.first = (line.number, line.column(piece.location));
                }
                pending = self.expander.take_pending();
                if self.inputs.top.lookahead.is_some() {
                    // The `#` was text after all, and the token after it has been read.
                    self.output.push(piece.with_padding(pending));
                    return Ok(());
                }
            }
            let binding = self.macros.binding(piece.symbol);
            if pending != Padding::NONE || !binding.is_blank() {
                if piece.is_end() {
                    self.expander.restore_pending(pending);
                    return self.end_file();
                }
                piece = piece.with_padding(std::mem::take(&mut pending));
                if binding.is_suspect() {
                    self.macros.check_name(
                        piece.token(),
                        &self.options.dialect,
                        &mut self.reporter,
                    );
                }
                if let Some(id) = binding.id().filter(|_| !self.options.preprocessed) {
                    self.line.call = piece.location;
                    if let Some(unexpanded) = self.expand(piece, binding, id)? {
                        self.output.push(unexpanded);
                    }
                    return Ok(());
                }
            }
            self.output.push(piece);
            if self.output.len() >= BATCH {
                return Ok(());
            }
            piece = self.lex();
        }
    }

    #[inline]
    fn line_of_last(&self, piece: Piece) -> SourceLine {
        self.inputs.top.shown(self.inputs.top.lexer.line_of_last(piece.flags()))
    }

    /// Tells the consumer that `piece` is on another `line`.
    #[inline]
    fn announce(&mut self, piece: Piece, line: SourceLine) -> Result<(), Stop> {
        if piece.is_end() {
            return Ok(());
        }
        let input = &mut self.inputs.top;

        self.line.shown = line;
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
                    _ => self.announce(piece, self.line_of_last(piece))?,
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
