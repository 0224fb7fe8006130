//! A line of text or a directive, with the later lines that its macro calls take in.

use std::sync::Arc;

use rucc_lex::Location;

use super::observation::{Observation, Observer};
use crate::input::Reader;
use crate::piece::Piece;

pub(super) struct Stretch {
    start: Location,
    file: Arc<[u8]>,
    first_line: u32,
    last_line: u32,
    /// The tokens of the last logical line that it has reached, from where the lexer then was.
    written: Vec<Piece>,
    /// The end of that line.
    end: Location,
    is_wanted: bool,
    /// The tokens that have come out of it.
    pub(super) done: Vec<Piece>,
}

impl Stretch {
    /// `first` has just been read.
    pub(super) fn new(first: Piece, reader: &mut Reader<'_>) -> Self {
        let file = reader.inputs.top().name().clone();
        let line = reader.reporter.sources().place(first.location).line;
        let (start, written, done) = (first.location, Vec::new(), Vec::new());
        let (first_line, last_line) = (line, line);
        let mut stretch = Self {
            start,
            file,
            first_line,
            last_line,
            written,
            end: start,
            is_wanted: false,
            done,
        };
        stretch.catch_up(reader);
        stretch
    }

    /// Takes in the line that the lexer is on, unless it has only looked at that for a `(`.
    pub(super) fn catch_up(&mut self, reader: &mut Reader<'_>) {
        let input = reader.inputs.top();
        if input.lexer().location() <= self.end || input.peeked().is_some_and(Piece::starts_line) {
            return;
        }
        let mut lexer = input.lexer().clone();
        let next = || Piece::new(lexer.next_in_line(reader.macros), input.origin());
        let tokens = std::iter::repeat_with(next).take_while(|piece| !piece.is_end());
        self.written = input.peeked().into_iter().chain(tokens).collect();
        (self.end, self.last_line) = (lexer.location(), input.shown(lexer.line()).number);
    }

    /// The tokens of the line that have not been read.
    pub(super) fn rest(&self, reader: &Reader<'_>) -> &[Piece] {
        let input = reader.inputs.top();
        let next = input.peeked().map_or(input.lexer().location(), |piece| piece.location);
        &self.written[self.written.partition_point(|piece| piece.location < next)..]
    }

    /// Whether the observer wants to hear of it. The first time that it does, it is told of the line.
    pub(super) fn is_wanted(&mut self, observer: &mut dyn Observer, reader: &Reader<'_>) -> bool {
        if !self.is_wanted && observer.wants(&self.file, self.first_line..=self.last_line) {
            self.is_wanted = true;
            observer.observe(Observation::Line(self.start), reader.reporter.sources());
        }
        self.is_wanted
    }

    pub(super) fn start(&self) -> Location {
        self.start
    }

    pub(super) fn lines(&self) -> (u32, u32) {
        (self.first_line, self.last_line)
    }
}
