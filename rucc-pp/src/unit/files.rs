//! Entering and leaving files.

use std::io::ErrorKind;
use std::sync::Arc;

use bstr::ByteSlice;
use rucc_lex::{Concern, FileKind, Label, Lexer, Location, SourceFile, Symbol, Warning};

use super::{Stage, Unit, syntax_for};
use crate::cache::Absence;
use crate::event::{Event, FileChange, FileReason};
use crate::include::{Delimiter, Failure, Guard, HeaderId, Input, Role, Start};
use crate::macros::MacroId;
use crate::piece::Origin;
use crate::report::{Stop, quote};
use crate::{Inclusion, Limit, MissingHeaders};

impl Unit {
    /// Gives locations to a text that is about to be read.
    pub(crate) fn lexer_for(&mut self, file: Arc<SourceFile>, label: Label) -> Result<Lexer, Stop> {
        let syntax = syntax_for(&self.options, label.kind);
        match self.reporter.sources.add_file(file.clone(), label) {
            Some(base) => Ok(Lexer::new(file, base, syntax)),
            None => Err(self.reporter.fatal(
                self.here(),
                "this unit enters more than 2 GiB of source, which is a fixed limit",
            )),
        }
    }

    /// Enters a header, unless it is known to add nothing. The includer's lexer is at the directive's end.
    pub(crate) fn enter(&mut self, id: HeaderId, at: Location) -> Result<(), Stop> {
        let guard = self.search.headers[id].guard;
        if guard.is_some_and(|guard| self.macros.binding(guard).id().is_some())
            || self.search.headers.is_marked_once(id)
        {
            return Ok(());
        }
        self.force_enter(id, at)
    }

    pub(crate) fn force_enter(&mut self, id: HeaderId, at: Location) -> Result<(), Stop> {
        let level = self.inputs.include_level() + 1;
        if level >= self.reporter.limits.include_depth {
            return Err(self.reporter.past_limit(Limit::IncludeDepth, at));
        }
        if self.inclusions.len() >= self.reporter.limits.files {
            return Err(self.reporter.past_limit(Limit::Files, at));
        }
        let includer = &self.inputs.top;
        let header = &mut self.search.headers[id];
        header.times_entered += 1;
        let kind = header.kind.max(includer.kind());
        let is_dependency = header.times_entered == 1 && header.is_real();
        let is_implicit = includer.role == Role::Prologue;
        self.inclusions.push(Inclusion {
            path: header.path.clone(),
            depth: level,
            kind,
            is_dependency,
            is_implicit,
        });
        let label = Label::of(header.path.clone(), Some(1), kind, Some(at));
        let (file, from_line) = (header.file.clone(), includer.line_number());
        let input = Input {
            level,
            modified: file.modified,
            conditionals_below: self.conditionals.depth(),
            is_directives_only: includer.is_directives_only,
            ..Input::new(
                self.lexer_for(file.source.clone(), label.clone())?,
                Role::File(id),
                &label,
            )
        };
        self.inputs.push(input);
        self.announce_file(FileReason::Enter { from_line }, 1);
        self.check_encoding(&file.source)
    }

    /// Stops at a file in UTF-16 or UTF-32, which would otherwise give a flood of nonsense.
    pub(super) fn check_encoding(&mut self, file: &SourceFile) -> Result<(), Stop> {
        file.encoding_fault()
            .map_or(Ok(()), |message| Err(self.reporter.fatal(self.here(), message)))
    }

    pub(crate) fn announce_file(&mut self, reason: FileReason, line: u32) {
        let input = &self.inputs.top;
        let change = FileChange {
            reason,
            name: input.name.clone(),
            line,
            kind: input.kind(),
            location: input.lexer.location(),
        };
        self.emit(Event::File(Box::new(change)));
    }

    /// Gives the rest of the file another name or kind. The line that the lexer is on gets `number`.
    pub(crate) fn relabel(&mut self, name: Arc<[u8]>, number: u32, kind: FileKind) {
        let input = &mut self.inputs.top;
        input.line_shift = number.wrapping_sub(input.lexer.line().number);
        (input.name, input.origin) = (name.clone(), Origin::of(kind));
        *input.lexer.syntax_mut() = syntax_for(&self.options, kind);
        let label = Label::of(name, Some(number), kind, input.included_from);
        self.reporter.sources.relabel(input.lexer.location(), label);
    }

    /// Deals with the end of the top file.
    pub(super) fn end_file(&mut self) -> Result<(), Stop> {
        self.report_remarks();
        while let Some((location, directive)) =
            self.conditionals.abandon(self.inputs.top.conditionals_below)
        {
            self.reporter.error(
                location,
                format!(
                    "this '#{}' has no '#endif'",
                    self.macros.spelling(directive).to_str_lossy()
                ),
            );
            self.reporter.check_errors(location)?;
        }
        let Role::File(id) = self.inputs.top.role else { return self.next_prelude() };
        if let Guard::Closed(guard) = self.inputs.top.guard {
            self.search.headers[id].guard.get_or_insert(guard);
        }
        if self.inputs.pop().is_some() {
            let input = &self.inputs.top;
            self.announce_file(
                FileReason::Leave,
                if input.role == Role::Prologue { 0 } else { input.line_number().wrapping_add(1) },
            );
            return Ok(());
        }
        if self.reporter.policy.enables(Warning::UnusedMacros) {
            self.macros
                .defined()
                .collect::<Vec<_>>()
                .into_iter()
                .for_each(|id| self.check_used(id));
        }
        self.stage = Stage::Done;
        Ok(())
    }

    /// Warns about a macro of the main file that goes away without having been used.
    pub(crate) fn check_used(&mut self, id: MacroId) {
        let definition = self.macros.definition(id);
        if !definition.is_used && self.reporter.policy.enables(Warning::UnusedMacros) {
            let label = self.reporter.sources.label(definition.location);
            if label.included_from.is_none() && label.line.is_some() {
                let message = || {
                    format!(
                        "the macro {} is never used",
                        quote(self.macros.spelling(definition.name))
                    )
                };
                self.reporter.report(
                    Concern::Warning(Some(Warning::UnusedMacros)),
                    definition.location,
                    message,
                );
            }
        }
    }

    /// Deals with a header that could not be had. Unless the options excuse that, it is fatal.
    #[cold]
    pub(crate) fn fail_to_include(
        &mut self,
        failure: Failure,
        name: Symbol,
        delimiter: Delimiter,
        start: Start,
        at: Location,
    ) -> Result<(), Stop> {
        let name = self.macros.spelling(name);
        let is_system = delimiter == Delimiter::Angles || self.inputs.top.kind() != FileKind::User;
        let kind = if is_system { FileKind::System } else { FileKind::User };
        match (failure, self.options.missing_headers) {
            (Failure::Unreadable { path, error }, _) => {
                let cause = match error.kind() {
                    ErrorKind::FileTooLarge => self.reporter.limits.message(Limit::FileSize),
                    _ => error.to_string(),
                };
                Err(self.reporter.fatal(at, format!("cannot read {}: {cause}", quote(&path))))
            }
            (Failure::NotFound, _)
                if start != Start::Nowhere && self.search.route(start).is_empty() =>
            {
                self.error(at, format!("there is no folder in which to look for {}", quote(name)));
                Ok(())
            }
            (Failure::NotFound, MissingHeaders::FatalUnlessSystem) if is_system => Ok(()),
            (Failure::NotFound, MissingHeaders::Generated) => {
                let is_dependency = !self.inclusions.iter().any(|earlier| *earlier.path == *name);
                self.inclusions.push(Inclusion {
                    path: name.into(),
                    depth: 0,
                    kind,
                    is_dependency,
                    is_implicit: true,
                });
                Ok(())
            }
            (Failure::NotFound, _) => {
                let route = self.search.route(start);
                let searched: Vec<_> = route
                    .iter()
                    .map(|folder| if folder.name().is_empty() { b"." } else { folder.name() })
                    .collect();
                let mut notes =
                    vec![format!("searched {}", searched.join(&b", "[..]).to_str_lossy())];
                notes.retain(|_| !searched.is_empty());
                let folders = self
                    .search
                    .misses(start, name)
                    .into_iter()
                    .filter(|(_, absence)| *absence == Absence::Folder);
                notes.extend(
                    folders.map(|(path, _)| format!("{} is a folder, not a file", quote(&path))),
                );
                notes.extend(self.options.search.advice.clone().filter(|_| is_system));
                let stop = self.reporter.fatal(at, format!("cannot find {}", quote(name)));
                if let Some(error) = self.reporter.last_mut() {
                    notes.into_iter().for_each(|note| error.add_note(None, note));
                }
                Err(stop)
            }
        }
    }
}
