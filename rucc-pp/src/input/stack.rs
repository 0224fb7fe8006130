//! The files that are open, innermost on top.

use std::sync::Arc;

use rucc_lex::{FileKind, Label, Lexer, Line, Location};

use super::conditionals::{Conditionals, Guard};
use crate::include::HeaderId;
use crate::journal::{Journal, Watched};
use crate::line::SourceLine;
use crate::piece::{Origin, Piece};

/// How a text came to be read, which differs from unit to unit.
#[derive(Default)]
pub(super) struct Provenance {
    /// There is none for a text that is in no file, such as `<built-in>`.
    pub(super) header: Option<HeaderId>,
    pub(super) included_from: Option<Location>,
    /// gcc reports a `//` comment once for each file.
    pub(super) reported_line_comment: bool,
}

pub(crate) struct Input {
    pub(super) lexer: Lexer,
    /// A token that was lexed and not used.
    pub(super) lookahead: Option<Piece>,
    /// The name and kind that the text has now, after `#line` and line markers.
    pub(super) name: Arc<[u8]>,
    pub(super) origin: Origin,
    /// What to add to a physical line's number, wrapping, to get the one that is shown.
    pub(super) line_shift: u32,
    pub(super) has_lines: bool,
    /// Only the file's directives count, as with `-imacros`.
    pub(super) is_directives_only: bool,
    pub(super) guard: Guard,
    pub(super) conditionals: Conditionals,
    pub(super) provenance: Watched<Provenance>,
}

/// What [`Input::divert`] has put aside.
pub(crate) struct Diverted(Lexer, Option<Piece>, u32);

impl Input {
    pub(super) fn new(
        lexer: Lexer,
        label: &Label,
        header: Option<HeaderId>,
        journal: &Journal,
    ) -> Self {
        let included_from = label.included_from;
        Self {
            lexer,
            lookahead: None,
            name: label.name.clone(),
            origin: Origin::of(label.kind),
            line_shift: 0,
            has_lines: header.is_some(),
            is_directives_only: false,
            guard: Guard::Possible,
            conditionals: Conditionals::default(),
            provenance: journal.watch(Provenance {
                header,
                included_from,
                ..Provenance::default()
            }),
        }
    }

    #[inline]
    pub(crate) fn lexer(&self) -> &Lexer {
        &self.lexer
    }

    #[inline]
    pub(crate) fn lexer_mut(&mut self) -> &mut Lexer {
        &mut self.lexer
    }

    /// What copying runs of text needs: the lexer, the origin, and the shift of line numbers.
    #[inline]
    pub(crate) fn for_runs(&mut self) -> (&mut Lexer, Origin, u32) {
        (&mut self.lexer, self.origin, self.line_shift)
    }

    #[inline]
    pub(crate) fn is_peeked(&self) -> bool {
        self.lookahead.is_some()
    }

    pub(crate) fn peeked(&self) -> Option<Piece> {
        self.lookahead
    }

    /// Sets the token that is read before the lexer's next.
    #[inline]
    pub(crate) fn put_back(&mut self, piece: Option<Piece>) {
        self.lookahead = piece;
    }

    pub(crate) fn name(&self) -> &Arc<[u8]> {
        &self.name
    }

    #[inline]
    pub(crate) fn origin(&self) -> Origin {
        self.origin
    }

    pub(crate) fn kind(&self) -> FileKind {
        self.origin.kind()
    }

    pub(crate) fn header(&self) -> Option<HeaderId> {
        self.provenance.header
    }

    #[inline]
    pub(crate) fn is_directives_only(&self) -> bool {
        self.is_directives_only
    }

    /// Sets whether only the directives count, here and in the files that are entered from here.
    pub(crate) fn set_directives_only(&mut self, is_directives_only: bool) {
        self.is_directives_only = is_directives_only;
    }

    #[inline]
    pub(crate) fn guard(&self) -> Guard {
        self.guard
    }

    #[inline]
    pub(crate) fn set_guard(&mut self, guard: Guard) {
        self.guard = guard;
    }

    #[inline]
    pub(crate) fn conditionals(&mut self) -> &mut Conditionals {
        &mut self.conditionals
    }

    #[inline]
    pub(crate) fn shown(&self, line: Line) -> SourceLine {
        let number = if self.has_lines { line.number.wrapping_add(self.line_shift) } else { 0 };
        SourceLine { number, start: line.start }
    }

    /// The line on which `piece`, the last token that was lexed, starts.
    #[inline]
    pub(crate) fn line_of_last(&self, piece: Piece) -> SourceLine {
        self.shown(self.lexer.line_of_last(piece.flags()))
    }

    /// The number that is shown for the line that the lexer is on.
    #[inline]
    pub(crate) fn line_number(&self) -> u32 {
        self.shown(self.lexer.line()).number
    }

    /// Reads from `lexer`, as if its text were on the current line, until [`Self::resume`].
    pub(crate) fn divert(&mut self, lexer: Lexer) -> Diverted {
        let shift = self.line_number().wrapping_sub(1);
        let outer = std::mem::replace(&mut self.lexer, lexer);
        Diverted(outer, self.lookahead.take(), std::mem::replace(&mut self.line_shift, shift))
    }

    pub(crate) fn resume(&mut self, diverted: Diverted) {
        Diverted(self.lexer, self.lookahead, self.line_shift) = diverted;
    }

    /// Where the text goes on after a file that is entered on the lexer's line.
    pub(super) fn as_includer(&self) -> Includer {
        Includer {
            name: self.name.clone(),
            kind: self.kind(),
            included_from: self.provenance.included_from,
            line: self.line_number().wrapping_add(self.has_lines.into()),
        }
    }
}

/// A place to return to.
#[derive(PartialEq, Eq)]
pub(super) struct Includer {
    pub(super) name: Arc<[u8]>,
    pub(super) kind: FileKind,
    pub(super) included_from: Option<Location>,
    pub(super) line: u32,
}

/// What holds for all files of the unit.
pub(super) struct Shared {
    pub(super) below: Vec<Input>,
    /// The includers as the output shows them. Line markers enter and leave files too, and need not
    /// do so in pairs, so these can be out of step with the open files.
    pub(super) includers: Vec<Includer>,
    /// How many files have ended when there was no includer left to return to.
    pub(super) surplus_ends: u32,
    pub(super) main_name: Arc<[u8]>,
    pub(super) reported_dollar: bool,
}

pub(crate) struct Inputs {
    pub(super) top: Input,
    pub(super) shared: Watched<Shared>,
    /// The next token of the directive may be a header's name.
    pub(super) wants_header_name: bool,
    /// The passage being recorded ends at the first line from here on.
    pub(super) passage_end: Option<Location>,
    pub(super) journal: Journal,
}

impl Inputs {
    pub(crate) fn new(lexer: Lexer, label: &Label, main: HeaderId, journal: &Journal) -> Self {
        let shared = Shared {
            below: Vec::with_capacity(16),
            includers: Vec::with_capacity(16),
            surplus_ends: 0,
            main_name: label.name.clone(),
            reported_dollar: false,
        };
        Self {
            top: Input::new(lexer, label, Some(main), journal),
            shared: journal.watch(shared),
            wants_header_name: false,
            passage_end: None,
            journal: journal.clone(),
        }
    }

    #[inline]
    pub(crate) fn top(&self) -> &Input {
        &self.top
    }

    #[inline]
    pub(crate) fn top_mut(&mut self) -> &mut Input {
        &mut self.top
    }

    pub(super) fn push(&mut self, input: Input) {
        self.shared.below.push(std::mem::replace(&mut self.top, input));
    }

    /// Leaves the top text, unless it is the main file. Returns whether it did.
    pub(crate) fn pop(&mut self) -> bool {
        self.shared.below.pop().map(|below| self.top = below).is_some()
    }

    /// Makes the top text an includer. In gcc's count, that first makes up for a surplus end.
    pub(super) fn add_level(&mut self) {
        match &mut self.shared.surplus_ends {
            0 => self.shared.includers.push(self.top.as_includer()),
            surplus => *surplus -= 1,
        }
    }

    /// Follows a line marker at `location` that enters a file.
    pub(crate) fn mark_entry(&mut self, location: Location) {
        self.add_level();
        self.top.provenance.included_from = Some(location);
    }

    /// Follows a line marker that returns to a file whose name `fits`, if that is the includer.
    pub(crate) fn mark_return(&mut self, fits: impl FnOnce(&[u8]) -> bool) -> Option<Arc<[u8]>> {
        let includer = self.shared.includers.pop_if(|includer| fits(&includer.name))?;
        self.top.provenance.included_from = includer.included_from;
        Some(includer.name)
    }

    /// The value of `__INCLUDE_LEVEL__`, which gcc lets wrap.
    pub(crate) fn include_level(&self) -> u32 {
        (self.shared.includers.len() as u32).wrapping_sub(self.shared.surplus_ends)
    }

    pub(crate) fn is_open_below(&self, header: HeaderId) -> bool {
        self.shared.below.iter().any(|input| input.header() == Some(header))
    }

    pub(crate) fn is_in_main_file(&self) -> bool {
        self.shared.below.is_empty()
    }

    pub(crate) fn main_name(&self) -> &[u8] {
        &self.shared.main_name
    }

    /// The name that `#line` and line markers have left the outermost file with. There is none in a
    /// file of `-include`.
    pub(crate) fn outermost_name(&self) -> Option<&[u8]> {
        self.shared.below.get(1).unwrap_or(&self.top).header()?;
        Some(self.shared.includers.first().map_or(&self.top.name, |includer| &includer.name))
    }

    /// Takes the name that the text has now as the main file's.
    pub(crate) fn adopt_main_name(&mut self) {
        self.shared.main_name = self.top.name.clone();
    }

    pub(crate) fn want_header_name(&mut self, wants: bool) {
        self.wants_header_name = wants;
    }
}
