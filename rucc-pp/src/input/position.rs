//! What a passage needs of its place in a file, and how it moves that place.

use std::sync::Arc;

use rucc_lex::{Bookmark, Punctuator, Symbol, TextBehaviour};

use super::conditionals::{Conditional, Conditionals, Guard};
use super::reader::Reader;
use super::stack::{Input, Inputs};
use crate::include::{Delimiter, HeaderName};
use crate::names::{DEFINE, ELIF, ELSE, ENDIF, IF, IFDEF, IFNDEF, INCLUDE, UNDEF};
use crate::piece::{Origin, Piece};

/// Why a unit has stopped between two passages.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Boundary {
    /// A passage can start here.
    Open,
    /// What comes next would spoil a passage: a directive, or the end of the file.
    Closed,
    /// The passage has read an `#include`, which is to be followed next.
    Include(Request),
}

/// The name in an `#include` of the top file, in terms that hold in any unit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Request {
    symbol: Symbol,
    delimiter: Delimiter,
    offset: u32,
}

/// How a file is being read. No passage changes this.
#[derive(PartialEq)]
struct Manner {
    name: Arc<[u8]>,
    origin: Origin,
    line_shift: u32,
}

/// Where a passage starts.
#[derive(PartialEq)]
pub(crate) struct Start {
    bookmark: Bookmark,
    guard: Guard,
    depth: usize,
    manner: Manner,
}

/// A passage's way through its file. Locations count from the file's start.
pub(crate) struct Progress {
    start: Start,
    /// The conditionals that it closes or changes, innermost first, and those that it leaves open.
    touched: Box<[Conditional]>,
    opened: Box<[Conditional]>,
    end: Bookmark,
    guard: Guard,
}

impl Inputs {
    /// The current place, if a passage could start there.
    pub(crate) fn passage_start(&self) -> Option<Start> {
        // Every field is named, so that a new one cannot be added without a decision here.
        let Self { top, wants_header_name: _, passage_end: _, shared: _watched, journal: _ } = self;
        let Input {
            ref lexer,
            lookahead: None,
            ref name,
            origin,
            line_shift,
            has_lines: true,
            is_directives_only: false,
            guard,
            conditionals: Conditionals { ref open, untouched: _, touched: _ },
            provenance: ref _watched,
        } = *top
        else {
            return None;
        };
        let manner = Manner { name: name.clone(), origin, line_shift };
        (!lexer.has_remarks()).then(|| Start {
            bookmark: lexer.bookmark(),
            guard,
            depth: open.len(),
            manner,
        })
    }

    /// Starts a passage that ends at the first line after a multiple of `span` bytes.
    pub(crate) fn start_recording(&mut self, span: usize) {
        let Input { lexer, conditionals, .. } = &mut self.top;
        self.passage_end = Some(lexer.location().advanced(span - lexer.bookmark().offset() % span));
        conditionals.untouched = conditionals.open.len();
        conditionals.touched.clear();
    }

    /// Ends the recording that began at `start`. Returns `None` if the file is now read in another manner.
    pub(crate) fn end_recording(&mut self, start: Start) -> Option<Progress> {
        self.passage_end = None;
        let end = self.passage_start().filter(|end| end.manner == start.manner)?;
        let Conditionals { open, untouched, touched } = &self.top.conditionals;
        let relative = |it: &Conditional| it.moved(self.top.lexer.base().to_bits().wrapping_neg());
        Some(Progress {
            start,
            touched: touched.iter().map(relative).collect(),
            opened: open[*untouched..].iter().map(relative).collect(),
            end: end.bookmark,
            guard: end.guard,
        })
    }

    /// Where a passage that has just read `name` in an `#include` ends, if one is being recorded.
    pub(crate) fn boundary_after(&self, name: HeaderName) -> Option<Boundary> {
        let (HeaderName { symbol, delimiter, location, .. }, lexer) = (name, &self.top.lexer);
        (self.is_recording() && (lexer.base()..lexer.location()).contains(&location)).then(|| {
            let offset = location.to_bits() - lexer.base().to_bits();
            Boundary::Include(Request { symbol, delimiter, offset })
        })
    }

    pub(crate) fn requested(&self, Request { symbol, delimiter, offset }: Request) -> HeaderName {
        let location = self.top.lexer.base().advanced(offset as usize);
        HeaderName { symbol, delimiter, location, spelled_at: location }
    }

    /// Whether a passage may have to be ended at the next line.
    #[inline]
    pub(crate) fn is_recording(&self) -> bool {
        self.passage_end.is_some() && self.journal.is_on()
    }
}

impl Progress {
    pub(crate) fn size(&self) -> usize {
        size_of_val(&*self.touched) + size_of_val(&*self.opened)
    }

    /// Whether it can be made from `here`, which is the place of `inputs`.
    pub(crate) fn fits(&self, here: &Start, inputs: &Inputs) -> bool {
        let (open, base) = (&inputs.top.conditionals.open, inputs.top.lexer.base().to_bits());
        self.start == *here
            && self
                .touched
                .iter()
                .zip(open.iter().rev())
                .all(|(own, open)| own.moved(base) == *open)
    }

    pub(crate) fn apply(&self, inputs: &mut Inputs) {
        let Input { lexer, guard, conditionals, .. } = &mut inputs.top;
        conditionals.untouched = 0;
        conditionals.open.truncate(self.start.depth - self.touched.len());
        conditionals.open.extend(self.opened.iter().map(|own| own.moved(lexer.base().to_bits())));
        lexer.go_to(self.end);
        *guard = self.guard;
    }
}

impl Reader<'_> {
    /// Ends the passage being recorded if `next`, which starts a line or ends the file, is not to be
    /// part of it. Any choice is safe: it only decides how much a spoilt passage loses.
    #[inline(never)]
    pub(crate) fn end_passage_before(&mut self, next: Piece, was_peeked: bool) -> Option<Boundary> {
        let lexer = &mut self.inputs.top.lexer;
        let mut is_recordable = || match lexer.clone().next_in_line(self.macros).symbol {
            DEFINE | UNDEF | IF | IFDEF | IFNDEF | ELIF | ELSE | ENDIF => true,
            // Microsoft's aliases for headers are watched.
            INCLUDE => !self.settings.has(TextBehaviour::MicrosoftText),
            _ => false,
        };
        let boundary = if next.is_irregular() || lexer.has_remarks() {
            return None;
        } else if next.is_end() || (next.punctuator() == Some(Punctuator::Hash) && !is_recordable())
        {
            Boundary::Closed
        } else if !was_peeked && Some(next.location) >= self.inputs.passage_end {
            Boundary::Open
        } else {
            return None;
        };
        lexer.unread(next.token());
        Some(boundary)
    }
}
