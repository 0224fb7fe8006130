//! The stream of expanded tokens, its one door to the directives, and another to whoever watches it.

use rucc_lex::{Concern, Diagnostic, Location, Symbol};

use super::expander::Expander;
use super::frames::FrameKind;
use super::snapshot::Arguments;
use crate::include::{HeaderId, HeaderName, Includes, Start};
use crate::input::{Boundary, Reader, Refusal};
use crate::journal::Watched;
use crate::macros::MacroId;
use crate::output::Output;
use crate::piece::Piece;
use crate::report::Stop;
use crate::spelling::quote;

/// Why a token is wanted from the file, outside the main loop.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reading {
    /// To see whether a `(` follows a macro's name. A directive is not run: it means no.
    Parenthesis,
    /// For a macro's arguments. Directives run, and a line break is a space.
    Arguments,
    /// For the operand of a built-in macro, which is ordinary text.
    Operand,
}

/// What a `#` at the start of a line turned out to be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Outcome {
    Done,
    /// It has been read, and the rest of its work comes after the passage that is being recorded.
    EndOfPassage(Boundary),
    /// Ordinary text, such as a comment in assembly. The token after it is the lookahead.
    Text,
}

/// What expansion needs of the directives. They in turn expand their operands through the stream, and
/// this is the only way back.
pub(crate) trait Directives {
    /// Runs the directive that `hash` starts, and leaves the lexer at the end of its line, or in the
    /// file that it includes. `within` tells why the line was read, if not by the main loop.
    fn run(
        &mut self,
        stream: &mut Stream<'_>,
        hash: Piece,
        within: Option<Reading>,
    ) -> Result<Outcome, Stop>;

    /// Runs the pragma in `text`, which is the operand of the `_Pragma` at `name`.
    fn run_operator(
        &mut self,
        stream: &mut Stream<'_>,
        name: Piece,
        text: Vec<u8>,
    ) -> Result<(), Stop>;

    /// What answers `__has_embed`. It has no state, since it runs inside a directive.
    fn embed_query(&self) -> EmbedQuery;
}

/// Reads the operand of the `__has_embed` that it is given, and answers it.
pub(crate) type EmbedQuery = fn(&mut Stream<'_>, Piece) -> Result<u64, Stop>;

/// Something that has just happened.
#[derive(Clone, Copy)]
pub(crate) enum News<'a> {
    /// A line of text starts with this token.
    Line(Piece),
    /// A directive starts with this `#`, perhaps in the middle of a call.
    Directive(Piece, Option<Reading>),
    /// A conditional directive, with this `#` and this name, has been found in a skipped group.
    Resurfaced(Piece, Piece),
    /// A directive has taken this token.
    Operand(Piece),
    /// The top frame holds the result of this macro, for these arguments.
    Replaced(Symbol, MacroId, Arguments<'a>),
    /// The condition of the current directive has this value.
    Condition(bool),
    /// A header was looked for from this start, and this became of it.
    Include(HeaderName, Start, Option<HeaderId>, Option<Refusal>),
}

/// Hears the news.
pub(crate) trait Witness {
    fn hear(&mut self, news: News<'_>, stream: &mut Stream<'_>);
}

pub(super) struct Door<'a> {
    /// There are none while one of them runs: it reads only its own line, so it meets no other.
    pub(super) directives: Option<&'a mut dyn Directives>,
    pub(super) embed_query: EmbedQuery,
}

/// The parts of a unit that expansion borrows.
pub(crate) struct Stream<'a> {
    pub(crate) reader: Reader<'a>,
    pub(crate) expander: &'a mut Expander,
    pub(crate) includes: &'a mut Watched<Includes>,
    pub(crate) output: &'a mut Output,
    pub(super) door: Door<'a>,
    pub(super) witness: Option<&'a mut dyn Witness>,
}

impl<'a> Stream<'a> {
    #[inline]
    pub(crate) fn new(
        reader: Reader<'a>,
        expander: &'a mut Expander,
        includes: &'a mut Watched<Includes>,
        output: &'a mut Output,
        directives: &'a mut impl Directives,
    ) -> Self {
        let door = Door { embed_query: directives.embed_query(), directives: Some(directives) };
        Self { reader, expander, includes, output, door, witness: None }
    }

    /// Has `witness` hear all that happens.
    pub(crate) fn watch(&mut self, witness: &'a mut dyn Witness) {
        self.witness = Some(witness);
    }

    /// Tells the witness, if there is one. What a built-in macro does with its operand is its own affair.
    #[inline(always)]
    pub(crate) fn tell(&mut self, news: News<'_>) {
        if self.witness.is_some() {
            self.tell_witness(news);
        }
    }

    #[cold]
    #[inline(never)]
    fn tell_witness(&mut self, news: News<'_>) {
        if let Some(witness) = self.witness.take_if(|_| self.expander.operand_depth == 0) {
            witness.hear(news, self);
            self.witness = Some(witness);
        }
    }

    #[inline]
    pub(super) fn through_door<T>(
        &mut self,
        run: impl FnOnce(&mut dyn Directives, &mut Self) -> T,
    ) -> T {
        let directives = self.door.directives.take().expect("no directive reads another");
        let result = run(directives, self);
        self.door.directives = Some(directives);
        result
    }

    /// See [`Directives::run`].
    #[inline]
    pub(crate) fn directive(
        &mut self,
        hash: Piece,
        within: Option<Reading>,
    ) -> Result<Outcome, Stop> {
        self.tell(News::Directive(hash, within));
        self.through_door(|directives, stream| directives.run(stream, hash, within))
    }

    /// The number that is shown for the line of `location`, which is in a file.
    pub(crate) fn line_of(&self, location: Location) -> u32 {
        let (input, reporter) = (self.reader.inputs.top(), &self.reader.reporter);
        if (input.lexer().line().start..=input.lexer().location()).contains(&location) {
            return input.line_number();
        }
        let looked_up = || reporter.sources().place(reporter.trail().spelling(location)).line;
        self.output.line_of_call(location).unwrap_or_else(looked_up)
    }

    /// Reports a concern, with the macros that are being expanded as notes.
    #[cold]
    pub(crate) fn report(
        &mut self,
        concern: Concern,
        location: Location,
        message: impl FnOnce() -> String,
    ) -> Option<&mut Diagnostic> {
        self.reader.report_remarks();
        let count = self.reader.reporter.diagnostics().len();
        self.reader.reporter.report(concern, location, message)?;
        self.explain_expansions(count);
        self.reader.reporter.last_mut()
    }

    #[cold]
    pub(crate) fn error(
        &mut self,
        location: Location,
        message: impl Into<String>,
    ) -> Option<&mut Diagnostic> {
        self.report(Concern::Error, location, || message.into())
    }

    #[cold]
    pub(crate) fn error_here(&mut self, message: impl Into<String>) -> Option<&mut Diagnostic> {
        self.error(self.reader.here(), message)
    }

    /// Where to report a problem with a token of a directive, which may have come out of a macro.
    pub(crate) fn blame(&self, piece: Piece) -> Location {
        if self.expander.source() == FrameKind::Expansion {
            self.expander.site()
        } else {
            piece.location
        }
    }

    /// Adds the macros being expanded to each diagnostic after the first `count`.
    #[cold]
    pub(super) fn explain_expansions(&mut self, count: usize) {
        const SHOWN: usize = 10;
        let mut notes = Vec::new();
        for (name, location) in self.expander.frames.active_macros().take(SHOWN) {
            notes.push((
                location,
                format!("in the expansion of {}", quote(self.reader.macros.spelling(name))),
            ));
        }
        if notes.len() == SHOWN {
            notes.push((self.expander.context.site, "in the expansion of this macro".into()));
        }
        self.reader.reporter.annotate(count, &notes);
    }
}
