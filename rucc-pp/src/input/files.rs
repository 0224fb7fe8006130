//! Entering and leaving files.

use std::io::ErrorKind;
use std::sync::Arc;

use bstr::ByteSlice;
use rucc_lex::{FileKind, Label, Lexer, Location, SourceFile, Syntax, TextBehaviour};

use super::conditionals::Guard;
use super::reader::Reader;
use super::stack::{Includer, Input};
use crate::include::{Delimiter, Failure, HeaderId, HeaderName, Includes, Start};
use crate::limits::Limit;
use crate::macros::MacroId;
use crate::options::MissingHeaders;
use crate::output::{Event, FileChange, FileReason, Output};
use crate::path::join;
use crate::piece::Origin;
use crate::report::Stop;
use crate::spelling::quote;

/// Why a header is not read.
#[derive(Clone, Copy)]
pub(crate) enum Refusal {
    Guard(MacroId),
    Once,
}

/// A text that has its locations.
pub(crate) struct AddedText {
    lexer: Lexer,
    label: Label,
}

impl Reader<'_> {
    /// Gives locations to a text that is about to be read.
    pub(crate) fn lexer_for(&mut self, file: Arc<SourceFile>, label: Label) -> Result<Lexer, Stop> {
        let syntax = self.settings.syntax_for(label.kind);
        match self.reporter.sources_mut().add_file(file.clone(), label) {
            Some(base) => Ok(Lexer::new(file, base, syntax)),
            None => Err(self.reporter.fatal(
                self.here(),
                "this unit enters more than 2 GiB of source, which is a fixed limit",
            )),
        }
    }

    /// Starts to read a text that is in no file and has no lines, such as `<built-in>`.
    pub(crate) fn push_text(
        &mut self,
        name: &str,
        text: Vec<u8>,
        origin: Origin,
    ) -> Result<(), Stop> {
        let text = self.add_text(name, text)?;
        self.push_added(&text, origin);
        Ok(())
    }

    /// Gives locations to such a text, which can then be read any number of times.
    pub(crate) fn add_text(&mut self, name: &str, text: Vec<u8>) -> Result<AddedText, Stop> {
        let label = Label::of(name.as_bytes().into(), None, FileKind::User, None);
        let mut lexer = self.lexer_for(Arc::new(SourceFile::new(text)), label.clone())?;
        *lexer.syntax_mut() = (*lexer.syntax_mut() | Syntax::NO_SPLICES | Syntax::LINE_COMMENTS)
            - Syntax::TRIGRAPHS
            - Syntax::PEDANTIC;
        Ok(AddedText { lexer, label })
    }

    pub(crate) fn push_added(&mut self, text: &AddedText, origin: Origin) {
        let input = Input::new(text.lexer.clone(), &text.label, None, &self.inputs.journal);
        self.inputs.push(Input { origin, ..input });
    }

    /// The folder of the file being read, whatever `#line` has called it.
    pub(crate) fn current_folder<'i>(&self, includes: &'i Includes) -> &'i [u8] {
        self.folder_of(&self.inputs.top, includes)
    }

    fn folder_of<'i>(&self, input: &Input, includes: &'i Includes) -> &'i [u8] {
        match input.header().map_or(&b""[..], |id| includes.folder(id)) {
            b"" if self.settings.has(TextBehaviour::PathsAsSpelled) => b"./",
            folder => folder,
        }
    }

    /// The folder of the nearest includer that has `name` beside it, where Microsoft looks.
    fn folder_with<'i>(&self, name: &[u8], includes: &'i Includes) -> Option<&'i [u8]> {
        let open = [&self.inputs.top].into_iter().chain(self.inputs.shared.below.iter().rev());
        let mut folders = open.map(|input| self.folder_of(input, includes));
        folders.find(|folder| includes.exists(&join(folder, name)))
    }

    /// Looks for a header. A framework's header also sees the frameworks inside its umbrella.
    pub(crate) fn look_up(
        &mut self,
        includes: &mut Includes,
        start: Start,
        name: HeaderName,
    ) -> Result<HeaderId, Failure> {
        const BUNDLE: &[u8] = b".framework/";
        let spelling = self.macros.spelling(name.symbol);
        let found = includes.find(start, name.symbol, spelling);
        if let Err(Failure::NotFound) = found
            && let Some((umbrella, _)) = self.current_folder(includes).split_once_str(BUNDLE)
            && let Some((inner, header)) = spelling.split_once_str("/")
        {
            let path =
                [umbrella, BUNDLE, b"Frameworks/", inner, BUNDLE, b"Headers/", header].concat();
            return includes.find(Start::Nowhere, self.macros.intern(&path), &path);
        }
        found
    }

    /// Where the search for `name` starts, in `#include` or in `#include_next`.
    pub(crate) fn search_start(
        &self,
        includes: &mut Includes,
        name: HeaderName,
        is_next: bool,
    ) -> Start {
        let folder = match name.delimiter {
            Delimiter::Quotes => {
                let is_sought = self.settings.has(TextBehaviour::MsvcQuirks);
                let found = if is_sought {
                    self.folder_with(self.macros.spelling(name.symbol), includes)
                } else {
                    None
                };
                found.unwrap_or_else(|| self.current_folder(includes)).to_vec()
            }
            Delimiter::Angles => Vec::new(),
        };
        let input = &self.inputs.top;
        let start = includes.start(
            self.macros.spelling(name.symbol),
            name.delimiter,
            &folder,
            input.kind(),
        );
        input
            .header()
            .filter(|_| is_next)
            .map_or(start, |includer| includes.start_after(includer, start))
    }

    /// Finds a header. Unless the options excuse its absence, that is fatal.
    pub(crate) fn find(
        &mut self,
        includes: &mut Includes,
        start: Start,
        name: HeaderName,
    ) -> Result<Option<HeaderId>, Stop> {
        match self.look_up(includes, start, name) {
            Ok(id) => Ok(Some(id)),
            Err(failure) => self.fail_to_include(includes, failure, start, name).map(|()| None),
        }
    }

    /// Enters a header, unless it is known to add nothing. The includer's lexer is at the directive's end.
    pub(crate) fn enter(
        &mut self,
        includes: &mut Includes,
        output: &mut Output,
        id: HeaderId,
        at: Location,
    ) -> Result<(), Stop> {
        match self.refusal(includes, id) {
            Some(_) => Ok(()),
            None => self.force_enter(includes, output, id, at),
        }
    }

    /// Why a header that has just been found would add nothing, if that is known.
    pub(crate) fn refusal(&mut self, includes: &mut Includes, id: HeaderId) -> Option<Refusal> {
        let guard = includes.guard(id).and_then(|guard| self.macros.binding(guard).id());
        let once = || includes.is_marked_once(id).then_some(Refusal::Once);
        let refusal = guard.map(Refusal::Guard).or_else(once)?;
        includes.note_sighting(id, self.inputs.top.kind());
        Some(refusal)
    }

    pub(crate) fn force_enter(
        &mut self,
        includes: &mut Includes,
        output: &mut Output,
        id: HeaderId,
        at: Location,
    ) -> Result<(), Stop> {
        let includer = &self.inputs.top;
        let level = self.inputs.shared.includers.len() + 1;
        if level >= self.reporter.limits().include_depth {
            return Err(self.reporter.past_limit(Limit::IncludeDepth, at));
        }
        if includes.inclusions().len() >= self.reporter.limits().files {
            return Err(self.reporter.past_limit(Limit::Files, at));
        }
        let kind = includes.note_entry(id, level, includer.kind(), !includer.has_lines);
        let label = Label::of(includes.path(id).clone(), Some(1), kind, Some(at));
        let (from_line, is_directives_only) = (includer.line_number(), includer.is_directives_only);
        let lexer = self.lexer_for(includes.file(id).source.clone(), label.clone())?;
        let input = Input::new(lexer, &label, Some(id), &self.inputs.journal);
        self.inputs.add_level();
        self.inputs.push(Input { is_directives_only, ..input });
        output.emit(self.file_change(FileReason::Enter { from_line }, 1));
        self.check_encoding()
    }

    /// Stops at a file in UTF-16 or UTF-32, which would otherwise give a flood of nonsense.
    pub(crate) fn check_encoding(&mut self) -> Result<(), Stop> {
        let fault = self.inputs.top.lexer.file().encoding_fault();
        fault.map_or(Ok(()), |message| Err(self.reporter.fatal(self.here(), message)))
    }

    /// The event which says that the text goes on at `line` of the top file.
    pub(crate) fn file_change(&self, reason: FileReason, line: u32) -> Event {
        let input = &self.inputs.top;
        let (name, location) = (input.name.clone(), input.lexer.location());
        Event::File(Box::new(FileChange { reason, name, line, kind: input.kind(), location }))
    }

    /// Gives the rest of the file another name or kind. The line that the lexer is on gets `number`.
    pub(crate) fn relabel(&mut self, name: Arc<[u8]>, number: u32, kind: FileKind) {
        let input = &mut self.inputs.top;
        input.line_shift = number.wrapping_sub(input.lexer.line().number);
        (input.name, input.origin) = (name.clone(), Origin::of(kind));
        *input.lexer.syntax_mut() = self.settings.syntax_for(kind);
        let label = Label::of(name, Some(number), kind, input.provenance.included_from);
        self.reporter.sources_mut().relabel(input.lexer.location(), label);
    }

    /// Whether gcc counts a line after the directive that has just been read. It does unless the line
    /// feed is the file's last byte, once the line's splices are closed up.
    pub(crate) fn has_next_line(&self) -> bool {
        let lexer = &self.inputs.top.lexer;
        let (file, at) = self.reporter.sources().file(lexer.location());
        let (_, start) = self.reporter.sources().file(lexer.line().start);
        file.text().len() > at + 1 || file.text()[..start].ends_with(b"\\\n")
    }

    /// Reports the conditionals that are open at the end of the top text, or notes its guard.
    pub(crate) fn close_file(&mut self, includes: &mut Includes) -> Result<(), Stop> {
        self.report_remarks();
        while let Some(open) = self.inputs.top.conditionals.pop() {
            let directive = self.macros.spelling(open.directive).to_str_lossy();
            self.reporter.error(open.location, format!("this '#{directive}' has no '#endif'"));
            self.reporter.check_errors(open.location)?;
        }
        if let (Some(id), Guard::Closed(guard)) = (self.inputs.top.header(), self.inputs.top.guard)
        {
            includes.note_guard(id, guard);
            if self.reporter.policy().enables(rucc_lex::Warning::HeaderGuard) {
                self.check_guard(guard);
            }
        }
        Ok(())
    }

    /// Leaves the top file, and one level of includers, even if a line marker entered that. Returns
    /// false if it was the main file.
    pub(crate) fn leave_file(&mut self, output: &mut Output) -> bool {
        let Some(includer) = self.inputs.shared.includers.pop() else { return self.run_on() };
        let (has_left, line) = (self.inputs.pop(), includer.line);
        if includer != self.inputs.top.as_includer() {
            self.go_on_as(includer);
        }
        output.emit(self.file_change(FileReason::Leave, line));
        has_left
    }

    /// Leaves a file that a line marker has left already. gcc says nothing, and goes on with its name
    /// and its last line.
    #[cold]
    fn run_on(&mut self) -> bool {
        if self.inputs.is_in_main_file() {
            return false;
        }
        let (sources, end) = (self.reporter.sources(), self.inputs.top.lexer.location());
        let last = Location::from_bits(end.to_bits() - 1).max(self.inputs.top.lexer.base());
        // A marker on the last line starts the next one.
        let marked = sources.label(end).line.map_or(0, |line| line.wrapping_add(1));
        let line = sources.place(last).line.max(marked);
        let shown = Includer { line, ..self.inputs.top.as_includer() };
        self.inputs.shared.surplus_ends += 1;
        self.inputs.pop();
        self.go_on_as(shown);
        true
    }

    fn go_on_as(&mut self, shown: Includer) {
        self.inputs.top.provenance.included_from = shown.included_from;
        self.relabel(shown.name, shown.line.wrapping_sub(1), shown.kind);
    }

    /// Deals with a header that could not be had. Unless the options excuse that, it is fatal.
    #[cold]
    pub(crate) fn fail_to_include(
        &mut self,
        includes: &mut Includes,
        failure: Failure,
        start: Start,
        name: HeaderName,
    ) -> Result<(), Stop> {
        let is_system =
            name.delimiter == Delimiter::Angles || self.inputs.top.kind() != FileKind::User;
        let (name, at) = (self.macros.spelling(name.symbol), name.location);
        match (failure, self.options.missing_headers) {
            (Failure::Unreadable { path, error }, _) => {
                let cause = match error.kind() {
                    ErrorKind::FileTooLarge => self.reporter.limits().message(Limit::FileSize),
                    _ => error.to_string(),
                };
                return Err(self
                    .reporter
                    .fatal(at, format!("cannot read {}: {cause}", quote(&path))));
            }
            _ if includes.leads_nowhere(start) => {
                self.error(at, format!("there is no folder in which to look for {}", quote(name)));
            }
            (_, MissingHeaders::FatalUnlessSystem) if is_system => {}
            (_, MissingHeaders::Generated) => includes.note_mention(
                name,
                if is_system { FileKind::System } else { FileKind::User },
                true,
            ),
            _ => {
                let mut notes = includes.explain_miss(start, name);
                notes.extend(self.options.search.advice.clone().filter(|_| is_system));
                let stop = self.reporter.fatal(at, format!("cannot find {}", quote(name)));
                if let Some(error) = self.reporter.last_mut() {
                    notes.into_iter().for_each(|note| error.add_note(None, note));
                }
                return self.reporter.after_missing_header(stop);
            }
        }
        Ok(())
    }
}
