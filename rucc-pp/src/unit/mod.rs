//! One translation unit in progress: the parts, and the loop that drives them.
//!
//! Work is done in batches. [`Unit::advance`] fills `output` with some thousands of tokens and
//! `events` with what happened between them, and a consumer empties both. That keeps the lexing loop
//! and the printing loop tight, while the caller still pulls.

mod files;
mod prologue;
mod text;

use std::collections::VecDeque;

use foldhash::HashSet;
use rucc_lex::{Concern, Diagnostic, Lexer, Location, RemarkKind, Symbol, Syntax, Warning};

use crate::condition::OperatorStack;
use crate::directive::{Conditionals, PragmaState};
use crate::event::{Event, Interests, SourceLine};
use crate::expand::{Expander, FrameKind};
use crate::include::{HeaderSearch, Input, Inputs};
use crate::macros::MacroTable;
use crate::piece::Piece;
use crate::print::{Joining, Runs};
use crate::replay::{Boundary, Replay};
use crate::report::{Reporter, Stop};
use crate::{Inclusion, Options, Prelude};

/// How many tokens, or events, make a batch.
const BATCH: usize = 2048;

/// Why a token is wanted from the file, outside the main loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reading {
    /// To see whether a `(` follows a macro's name. A directive is not run: it means no.
    Parenthesis,
    /// For a macro's arguments. Directives run, and a line break is a space.
    Arguments,
    /// For the operand of a built-in macro, which is ordinary text.
    Operand,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    New,
    Running,
    /// Between two passages. The printer is to call [`Unit::cross_boundary`].
    Paused(Boundary),
    Done,
}

/// The line of text that was last announced.
#[derive(Clone, Copy, Debug)]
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

#[derive(Debug)]
pub(crate) struct Unit {
    pub(crate) options: Options,
    pub(crate) macros: MacroTable,
    pub(crate) reporter: Reporter,
    pub(crate) inputs: Inputs,
    pub(crate) search: HeaderSearch,
    pub(crate) conditionals: Conditionals,
    pub(crate) expander: Expander,
    pub(crate) pragmas: PragmaState,
    /// Kept between conditions for its memory.
    pub(crate) operators: OperatorStack,

    pub(crate) output: Vec<Piece>,
    /// Each event comes before the token of `output` at its index.
    pub(crate) events: Vec<(usize, Event)>,
    /// The text of the runs in `output`.
    pub(crate) runs: Runs,
    pub(crate) joining: Joining,
    pub(crate) interests: Interests,
    /// Each token of the output is placed at its outermost macro call, which is all that `-E` needs.
    pub(crate) shows_sites: bool,
    /// The text is not wanted, so only directives are read.
    pub(crate) is_scan: bool,
    pub(crate) inclusions: Vec<Inclusion>,
    /// The undefined names that have been tested, for `-dU`.
    pub(crate) tested_names: HashSet<Symbol>,
    /// Whether AltiVec's keywords are among the predefined macros.
    pub(crate) has_contextual_macros: bool,
    /// The texts that hold the compiler's own definitions end here.
    pub(crate) predefined_end: Location,
    /// The path of `stdc-predef.h`, whose macros count as predefined.
    pub(crate) implicit_header: Option<std::sync::Arc<[u8]>>,

    pub(crate) is_pedantic: bool,
    /// The next token of the directive may be a header's name.
    pub(crate) wants_header_name: bool,
    preludes: VecDeque<Prelude>,
    line: TextLine,
    reported_dollar: bool,
    pub(crate) stage: Stage,
    /// Whether the first use of a macro that is defined now matters, for `-dU` or `-Wunused-macros`.
    pub(crate) notices_uses: bool,
    pub(crate) replay: Option<Box<Replay>>,
    /// Whether there are passages to replay or record.
    pub(crate) has_earlier_units: bool,
}

impl Unit {
    pub(crate) fn new(
        options: Options,
        search: HeaderSearch,
        reporter: Reporter,
        main: Input,
    ) -> Self {
        let start = main.lexer.location();
        Self {
            macros: MacroTable::new(),
            inputs: Inputs::new(main),
            search,
            conditionals: Conditionals::default(),
            expander: Expander::new(),
            pragmas: PragmaState::default(),
            operators: OperatorStack::default(),
            output: Vec::with_capacity(BATCH + 256),
            events: Vec::new(),
            runs: Runs::default(),
            joining: Joining::default(),
            interests: Interests::default(),
            shows_sites: false,
            is_scan: false,
            inclusions: Vec::new(),
            tested_names: HashSet::default(),
            has_contextual_macros: false,
            predefined_end: start,
            implicit_header: None,
            is_pedantic: reporter.policy.is_pedantic(),
            wants_header_name: false,
            preludes: options.preludes.iter().cloned().collect(),
            line: TextLine {
                shown: SourceLine { number: 0, start },
                first: (0, 0),
                call: start,
                takes_runs: false,
            },
            reported_dollar: false,
            stage: Stage::New,
            notices_uses: false,
            replay: None,
            has_earlier_units: false,
            reporter,
            options,
        }
    }

    /// Replaces `output` and `events` with the next batch. Returns false once there is none.
    pub(crate) fn advance(&mut self) -> bool {
        self.output.clear();
        self.events.clear();
        self.runs.clear();
        match self.stage {
            Stage::Done => return false,
            // The printer has given up, after an error in writing.
            Stage::Paused(_) => self.stage = Stage::Running,
            Stage::New | Stage::Running => {}
        }
        if self.expander.source() == FrameKind::Text {
            self.reporter.trail.clear();
        }
        if self.fill().is_err() {
            self.output.truncate(self.expander.settled(self.output.len()));
            self.abandon_expansion();
            self.stage = Stage::Done;
        }
        true
    }

    fn fill(&mut self) -> Result<(), Stop> {
        if self.stage == Stage::New {
            self.stage = Stage::Running;
            self.start()?;
        }
        while self.stage == Stage::Running && (self.has_room() || self.expander.is_in_argument()) {
            if self.expander.source() != FrameKind::Text {
                self.rescan(BATCH)?;
            } else if self.reporter.trail.is_long() {
                break;
            } else if self.is_scan || self.inputs.top.is_directives_only {
                self.scan_text()?;
            } else {
                self.read_text()?;
            }
        }
        Ok(())
    }

    #[inline]
    fn has_room(&self) -> bool {
        self.output.len() < BATCH && self.events.len() < BATCH && !self.runs.is_full()
    }

    #[inline]
    pub(crate) fn emit(&mut self, event: Event) {
        self.events.push((self.expander.settled(self.output.len()), event));
    }

    /// The last byte that was read. gcc puts most errors on its line.
    pub(crate) fn here(&self) -> Location {
        let lexer = &self.inputs.top.lexer;
        Location::from_bits(lexer.location().to_bits().saturating_sub(1)).max(lexer.line().start)
    }

    /// The number that is shown for the line of `location`, which is in a file.
    pub(crate) fn line_of(&self, location: Location) -> u32 {
        let input = &self.inputs.top;
        if (input.lexer.line().start..=input.lexer.location()).contains(&location) {
            input.line_number()
        } else if location == self.line.call {
            self.line.shown.number
        } else {
            self.reporter.sources.place(self.reporter.trail.spelling(location)).line
        }
    }

    /// Reports a concern, with the macros that are being expanded as notes.
    #[cold]
    pub(crate) fn report(
        &mut self,
        concern: Concern,
        location: Location,
        message: impl FnOnce() -> String,
    ) -> Option<&mut Diagnostic> {
        self.report_remarks();
        let count = self.reporter.diagnostics().len();
        self.reporter.report(concern, location, message)?;
        self.explain_expansions(count);
        self.reporter.last_mut()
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
        self.error(self.here(), message)
    }

    /// Where to report a problem with a token of a directive, which may have come out of a macro.
    pub(crate) fn blame(&self, piece: Piece) -> Location {
        if self.expander.source() == FrameKind::Expansion {
            self.expander.site()
        } else {
            piece.location
        }
    }

    /// Reports what the lexer has noticed.
    #[inline]
    pub(crate) fn report_remarks(&mut self) {
        if self.inputs.top.lexer.has_remarks() {
            self.report_each_remark();
        }
    }

    #[cold]
    fn report_each_remark(&mut self) {
        use RemarkKind::*;
        // Some are reported only once in a unit or a file.
        self.macros.journal.stop();
        let is_skipping = self.conditionals.is_skipping();
        let is_gnu89 =
            self.options.dialect.language == rucc_lex::Language::C(rucc_lex::CStandard::C89);
        let is_before_c99 =
            !self.options.dialect.is_since(rucc_lex::CStandard::C99, rucc_lex::CxxStandard::Cxx11);
        for remark in self.inputs.top.lexer.take_remarks() {
            let is_first = |reported: &mut bool| !std::mem::replace(reported, true);
            let is_wanted = match remark.kind {
                TrigraphReplaced(_) => self.reporter.policy.requests(Warning::Trigraphs),
                LineComment => is_gnu89 && is_first(&mut self.inputs.top.reported_line_comment),
                LineCommentInC89 => is_first(&mut self.inputs.top.reported_line_comment),
                Dollar => is_before_c99 && !is_skipping && is_first(&mut self.reported_dollar),
                MacroAsSuffix | MacroAsFutureSuffix | AdjacentSeparators | NulInLiteral => {
                    !is_skipping
                }
                _ => true,
            };
            if is_wanted {
                self.reporter
                    .report(remark.kind.concern(), remark.location, || remark.kind.to_string());
            }
        }
    }

    /// The next token of the directive, unexpanded.
    #[inline]
    pub(crate) fn next_in_directive(&mut self) -> Piece {
        let input = &mut self.inputs.top;
        if let Some(piece) = input.lookahead.take() {
            return piece;
        }
        let token = if self.wants_header_name {
            self.wants_header_name = false;
            input.lexer.next_header_name(&mut self.macros)
        } else {
            input.lexer.next_in_line(&mut self.macros)
        };
        let piece = Piece::new(token, input.origin);
        self.macros.note_read(piece);
        if self.macros.binding(piece.symbol).is_suspect() && !piece.is_end() {
            self.macros.check_name(token, &self.options.dialect, &mut self.reporter);
        }
        piece
    }

    pub(crate) fn choose_to_notice_uses(&mut self) {
        self.notices_uses =
            self.interests.uses || self.reporter.policy.enables(Warning::UnusedMacros);
    }

    pub(crate) fn lexer(&mut self) -> &mut Lexer {
        &mut self.inputs.top.lexer
    }
}

/// The features with which a file of this `kind` is lexed.
pub(crate) fn syntax_for(options: &Options, kind: rucc_lex::FileKind) -> Syntax {
    // Comments in directives are kept only in `#define`, which turns that on for itself.
    let mut syntax = options.syntax - Syntax::KEEP_DIRECTIVE_COMMENTS;
    if kind != rucc_lex::FileKind::User {
        syntax |= Syntax::LINE_COMMENTS;
    } else if options.warnings.is_pedantic() {
        syntax |= Syntax::PEDANTIC;
    }
    if options.preprocessed { (syntax | Syntax::NO_SPLICES) - Syntax::TRIGRAPHS } else { syntax }
}
