//! Reads the text of a file: lines, and the tokens on them.

use rucc_lex::{Punctuator, Token, TokenKind};

use super::frames::FrameKind;
use super::stream::{News, Outcome, Reading, Stream};
use crate::input::{Boundary, Guard};
use crate::line::SourceLine;
use crate::macros::MacroTable;
use crate::output::BATCH;
use crate::padding::Padding;
use crate::piece::Piece;
use crate::report::Stop;

/// Why the reading of text has stopped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Halt {
    /// A macro is being expanded, or the batch is full, or a step has been taken.
    Progress,
    /// A directive has been run.
    Directive,
    EndOfFile,
    EndOfPassage(Boundary),
}

fn starts_directive(piece: Piece) -> bool {
    piece.starts_line() && piece.punctuator() == Some(Punctuator::Hash)
}

impl Stream<'_> {
    /// Copies runs of text to the output for as long as they come.
    #[inline(always)]
    fn copy_runs(&mut self) {
        let input = self.reader.inputs.top_mut();
        if let Some(macros) = self.reader.macros.filter()
            && self.output.copy_runs(input.for_runs(), macros, &mut self.expander.context.pending)
        {
            input.set_guard(Guard::None);
        }
    }

    /// For a compiler, which takes no runs and hears of no lines: copies the tokens that need no more than
    /// that, and returns the first that does.
    #[inline(never)]
    fn copy_plain_tokens(&mut self) -> Piece {
        let inputs = &mut *self.reader.inputs;
        let heeds_lines = inputs.is_recording() || inputs.top().guard() != Guard::None;
        let (lexer, origin, _) = inputs.top_mut().for_runs();
        let (macros, pieces) =
            (&mut *self.reader.macros, self.output.pieces_after(self.reader.reporter));
        let mut take = |macros: &mut MacroTable, token: Token| {
            let is_taken = macros.binding(token.symbol).is_plain() && pieces.len() < BATCH;
            if is_taken {
                pieces.push(Piece::new(token, origin));
            }
            is_taken
        };
        loop {
            if !lexer.has_remarks()
                && let Some(refused) = lexer.skim(macros, !heeds_lines, &mut take)
            {
                return Piece::new(refused, origin);
            }
            let token = lexer.next(macros);
            let piece = Piece::new(token, origin);
            if piece.starts_line() && heeds_lines
                || starts_directive(piece)
                || piece.is_end()
                || lexer.has_remarks()
                || !take(macros, token)
            {
                return piece;
            }
        }
    }

    /// Copies text to the output, until there is a reason to halt.
    pub(crate) fn read_text(&mut self) -> Result<Halt, Stop> {
        let compiles = self.output.interests().compiles;
        while self.output.has_room() {
            let is_peeked = self.reader.inputs.top().is_peeked();
            if self.output.takes_runs() && !is_peeked {
                self.copy_runs();
            }
            let is_plain = compiles && !is_peeked && self.expander.context.pending == Padding::NONE;
            let piece =
                if is_plain { self.copy_plain_tokens() } else { self.reader.next_from_file() };
            if let Some(boundary) = self.boundary_before(piece, is_peeked) {
                return Ok(Halt::EndOfPassage(boundary));
            }
            if piece.is_end() {
                return Ok(Halt::EndOfFile);
            }
            if piece.starts_line()
                || self.reader.inputs.top().lexer().line().start != self.output.line().start
                || compiles && self.reader.inputs.top().lexer().has_remarks()
            {
                let line = self.reader.inputs.top().line_of_last(piece);
                if let Some(halt) = self.directive_at(piece)? {
                    return Ok(halt);
                }
                self.announce(piece, line)?;
                if piece.starts_line() && !is_peeked {
                    self.output.note_first(piece, line);
                }
            }
            let piece = piece.with_padding(self.expander.take_pending());
            let binding = self.reader.macros.binding(piece.symbol);
            if binding.is_suspect() {
                self.reader.check_name(piece);
            }
            let Some(id) = binding.id().filter(|_| !self.reader.settings.is_preprocessed()) else {
                self.output.pieces_after(self.reader.reporter).push(piece);
                continue;
            };
            self.output.note_call(piece.location);
            match self.expand(piece, binding, id)? {
                Some(unexpanded) => self.output.pieces_after(self.reader.reporter).push(unexpanded),
                None => break,
            }
            // A `_Pragma` that fails can leave a macro half read.
            if self.expander.source() != FrameKind::Text {
                break;
            }
        }
        Ok(Halt::Progress)
    }

    /// Runs the directive that `piece` starts, if it starts one.
    #[inline(always)]
    fn directive_at(&mut self, piece: Piece) -> Result<Option<Halt>, Stop> {
        if !starts_directive(piece) {
            return Ok(None);
        }
        Ok(match self.directive(piece, None)? {
            Outcome::Done => Some(Halt::Directive),
            Outcome::EndOfPassage(boundary) => Some(Halt::EndOfPassage(boundary)),
            Outcome::Text => None,
        })
    }

    /// Ends the passage that is being recorded, if it is to end before `piece`.
    #[inline(always)]
    fn boundary_before(&mut self, piece: Piece, is_peeked: bool) -> Option<Boundary> {
        let may_end = self.reader.inputs.is_recording() && (piece.starts_line() || piece.is_end());
        may_end.then(|| self.reader.end_passage_before(piece, is_peeked))?
    }

    /// Tells the consumer that `piece` is on another `line`.
    #[inline]
    fn announce(&mut self, piece: Piece, line: SourceLine) -> Result<(), Stop> {
        if piece.starts_line() {
            self.reader.inputs.top_mut().set_guard(Guard::None);
            self.expander.start_line();
            self.tell(News::Line(piece));
        }
        self.output.announce(piece, line);
        if self.reader.inputs.top().lexer().has_remarks() {
            self.reader.report_remarks();
            return self.reader.reporter.check_errors(piece.location);
        }
        Ok(())
    }

    /// Passes over text up to the next directive, and runs it.
    pub(crate) fn scan_text(&mut self) -> Result<Halt, Stop> {
        let input = self.reader.inputs.top_mut();
        // A token matters only if it spoils a guard, is poisoned, or leaves a blank line in the output.
        let needs_tokens = input.guard() != Guard::None
            || self.reader.macros.has_poison()
            || self.output.interests().lines;
        let is_peeked = input.is_peeked();
        let piece = if needs_tokens || is_peeked || input.lexer().is_at_line_start() {
            self.reader.next_from_file()
        } else {
            input.lexer_mut().skip_line(self.reader.macros);
            self.reader.skip_to_directive()
        };
        if let Some(boundary) = self.boundary_before(piece, is_peeked) {
            return Ok(Halt::EndOfPassage(boundary));
        }
        if piece.is_end() {
            return Ok(Halt::EndOfFile);
        }
        if let Some(halt) = self.directive_at(piece)? {
            return Ok(halt);
        }
        self.reader.check_name(piece);
        if piece.starts_line() {
            self.announce(piece, self.reader.inputs.top().line_of_last(piece))?;
        }
        Ok(Halt::Progress)
    }

    /// The next token of the file, for a macro call that is under way.
    #[inline]
    pub(super) fn next_in_text(&mut self, reading: Reading) -> Result<Piece, Stop> {
        loop {
            let mut piece = self.reader.next_from_file();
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
                self.reader.inputs.top_mut().set_guard(Guard::None);
                match reading {
                    Reading::Arguments => piece = piece.with_space(true),
                    _ => {
                        let line = self.reader.inputs.top().line_of_last(piece);
                        self.output.note_first(piece, line);
                        self.announce(piece, line)?;
                    }
                }
            }
            self.reader.check_name(piece);
            return Ok(piece);
        }
    }

    #[cold]
    fn next_embedded(&mut self, reading: Reading) -> Result<Piece, Stop> {
        self.next_raw(reading)
    }
}
