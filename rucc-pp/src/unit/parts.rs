//! The owner of a unit's parts, which lends them out.
//!
//! Work is done in batches. [`Unit::advance`] fills the output with some thousands of tokens and what
//! happened between them, and a consumer empties it. That keeps the lexing loop and the printing loop
//! tight, while the caller still pulls.

use std::io;

use rucc_lex::{Label, Lexer, Severity, Warning};

use super::prologue::Prologue;
use crate::directive::{Dispatcher, check_used, follow};
use crate::expand::{Expander, FrameKind, Halt, Stream};
use crate::include::Includes;
use crate::input::{AddedText, Boundary, Inputs, Reader};
use crate::journal::{Journal, Watched};
use crate::macros::MacroTable;
use crate::names;
use crate::options::Options;
use crate::output::{BATCH, Event, Interests, Output};
use crate::piece::Piece;
use crate::report::{Reporter, Stop};
use crate::settings::Settings;
use crate::store::LoadedFile;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    New,
    Running,
    /// Between two passages.
    Paused(Boundary),
    Done,
}

pub(super) struct Progress {
    stage: Stage,
    /// Whether to pause wherever a passage could start.
    offers_boundaries: bool,
}

impl Progress {
    pub(super) fn pause(&mut self, boundary: Boundary) {
        self.stage = Stage::Paused(boundary);
    }
}

pub(crate) struct Unit {
    pub(super) settings: Settings,
    pub(super) options: Watched<Options>,
    pub(super) macros: MacroTable,
    pub(super) reporter: Reporter,
    pub(super) includes: Watched<Includes>,
    pub(super) inputs: Inputs,
    pub(super) expander: Expander,
    pub(super) dispatcher: Dispatcher,
    pub(super) output: Output,
    pub(super) prologue: Watched<Prologue>,
    /// The text that names are expanded in, after the unit. One for each would slow every search of the map.
    pub(super) empty_text: Watched<Option<AddedText>>,
    pub(super) progress: Progress,
    pub(super) journal: Journal,
}

/// What a consumer borrows to make sense of the last batch.
pub(crate) struct Batch<'a> {
    pub(crate) output: &'a mut Output,
    pub(crate) macros: &'a mut MacroTable,
    pub(crate) reporter: &'a mut Reporter,
}

impl Unit {
    pub(crate) fn new(
        name: &[u8],
        file: LoadedFile,
        options: Options,
        mut includes: Includes,
    ) -> io::Result<Self> {
        let (label, settings, journal) =
            (Label::new(name), Settings::new(&options), Journal::default());
        let mut reporter = Reporter::new(options.warnings.clone(), options.limits);
        let base = reporter
            .sources_mut()
            .add_file(file.source.clone(), label.clone())
            .ok_or(io::ErrorKind::FileTooLarge)?;
        let lexer = Lexer::new(file.source.clone(), base, settings.syntax_for(label.kind));
        let (start, main) = (lexer.location(), includes.add_main(name, file));
        let mut output = Output::new(start);
        output.set_interests(Interests { text: true, ..Interests::default() });
        Ok(Self {
            settings,
            prologue: journal.watch(Prologue::new(&options, start)),
            options: journal.watch(options),
            macros: MacroTable::new(&journal),
            reporter,
            includes: journal.watch(includes),
            inputs: Inputs::new(lexer, &label, main, &journal),
            expander: Expander::new(&journal),
            dispatcher: Dispatcher::new(&journal),
            output,
            empty_text: journal.watch(None),
            progress: Progress { stage: Stage::New, offers_boundaries: false },
            journal,
        })
    }

    /// Lends the parts out as a stream, and beside it what is the unit's own.
    #[inline]
    pub(super) fn lend(&mut self) -> (Stream<'_>, &mut Watched<Prologue>, &mut Progress) {
        let Self { settings, options, macros, reporter, inputs, .. } = self;
        let reader = Reader { inputs, macros, reporter, settings, options };
        let stream = Stream::new(
            reader,
            &mut self.expander,
            &mut self.includes,
            &mut self.output,
            &mut self.dispatcher,
        );
        (stream, &mut self.prologue, &mut self.progress)
    }

    /// Replaces the output with the next batch. Returns false once there is none.
    pub(crate) fn advance(&mut self) -> bool {
        self.advance_before(None)
    }

    /// Reads the unit to its end, and tells `observer` how.
    #[cfg(feature = "print")]
    pub(crate) fn observe(&mut self, observer: &mut dyn crate::observe::Observer) {
        let mut tracer = crate::observe::Tracer::new(observer);
        self.output.set_interests(Interests {
            text: true,
            definitions: true,
            ..Interests::default()
        });
        while self.advance_before(Some(&mut tracer)) {
            tracer.end_batch(&self.output);
        }
        if self.reporter.diagnostics().last().is_none_or(|it| it.severity != Severity::Fatal) {
            tracer.end_text(&mut self.lend().0.reader);
        }
    }

    fn advance_before(&mut self, witness: Option<&mut dyn crate::expand::Witness>) -> bool {
        self.output.clear();
        if self.progress.stage == Stage::Done {
            return false;
        }
        if self.expander.source() == FrameKind::Text {
            self.reporter.trail_mut().clear();
        }
        let (mut stream, prologue, progress) = self.lend();
        if let Some(witness) = witness {
            stream.watch(witness);
        }
        if fill(&mut stream, prologue, progress).is_err() {
            stream.abandon_expansion();
            progress.stage = Stage::Done;
        }
        if self.expander.source() == FrameKind::Text {
            self.output.mark_diagnostics(&self.reporter);
        }
        true
    }

    #[inline]
    pub(crate) fn batch(&mut self) -> Batch<'_> {
        Batch { output: &mut self.output, macros: &mut self.macros, reporter: &mut self.reporter }
    }

    pub(crate) fn is_new(&self) -> bool {
        self.progress.stage == Stage::New
    }

    /// Has each batch end wherever a passage could start.
    pub(crate) fn offer_boundaries(&mut self) {
        self.progress.offers_boundaries = true;
    }

    /// The boundary at which the last batch ended, if it did.
    pub(crate) fn boundary(&self) -> Option<Boundary> {
        if let Stage::Paused(boundary) = self.progress.stage { Some(boundary) } else { None }
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(crate) fn options(&self) -> &Options {
        &self.options
    }

    pub(crate) fn macros(&self) -> &MacroTable {
        &self.macros
    }

    /// Those of the last batch.
    pub(crate) fn pieces(&self) -> &[Piece] {
        self.output.pieces()
    }

    /// Likewise.
    pub(crate) fn events(&self) -> &[(usize, Event)] {
        self.output.events()
    }

    pub(crate) fn reporter(&self) -> &Reporter {
        &self.reporter
    }

    pub(crate) fn includes(&self) -> &Includes {
        &self.includes
    }

    pub(crate) fn includes_mut(&mut self) -> &mut Includes {
        &mut self.includes
    }

    pub(crate) fn journal(&self) -> &Journal {
        &self.journal
    }
}

fn fill(
    stream: &mut Stream<'_>,
    prologue: &mut Watched<Prologue>,
    progress: &mut Progress,
) -> Result<(), Stop> {
    match std::mem::replace(&mut progress.stage, Stage::Running) {
        Stage::New => prologue.start(stream)?,
        Stage::Paused(Boundary::Include(request)) => {
            progress.pause(Boundary::Open);
            return follow(stream, names::INCLUDE, stream.reader.inputs.requested(request));
        }
        _ => {}
    }
    let reported = stream.reader.reporter.diagnostics().len();
    while stream.output.has_room() || stream.expander.is_in_argument() {
        if stream.expander.source() != FrameKind::Text {
            stream.rescan(BATCH)?;
            continue;
        }
        let Reader { reporter, .. } = &stream.reader;
        if reporter.trail().is_on()
            && (reporter.trail().is_long() || reporter.diagnostics().len() > reported)
        {
            break;
        }
        let is_read =
            stream.output.interests().text && !stream.reader.inputs.top().is_directives_only();
        let halt = if is_read { stream.read_text()? } else { stream.scan_text()? };
        progress.stage = match halt {
            Halt::Progress => continue,
            Halt::EndOfPassage(boundary) => Stage::Paused(boundary),
            Halt::EndOfFile if !end_file(stream, prologue)? => Stage::Done,
            _ if progress.offers_boundaries && !stream.reader.inputs.is_recording() => {
                Stage::Paused(Boundary::Open)
            }
            Halt::Directive | Halt::EndOfFile => continue,
        };
        break;
    }
    Ok(())
}

/// Deals with the end of the top text. Returns whether the unit goes on.
fn end_file(stream: &mut Stream<'_>, prologue: &mut Prologue) -> Result<bool, Stop> {
    let reader = &mut stream.reader;
    reader.close_file(stream.includes)?;
    let Some(header) = reader.inputs.top().header() else {
        return prologue.next_prelude(stream).map(|()| true);
    };
    if reader.options.last_header.as_ref() == Some(stream.includes.path(header))
        && !reader.inputs.is_open_below(header)
    {
        return Ok(false);
    }
    let goes_on = reader.leave_file(stream.output);
    if !goes_on && reader.reporter.policy().enables(Warning::UnusedMacros) {
        reader.macros.defined().into_iter().for_each(|id| check_used(reader, id));
    }
    Ok(goes_on)
}
