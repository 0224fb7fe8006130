//! Carries out a command for one input: opens the files, runs the unit, and writes its products.

use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;
use std::sync::{Arc, Mutex};

use rucc_lex::{Diagnostic, Severity};
use rucc_pp::{Cache, FileContent, FileSystem, Options, Preprocessor};

use crate::charset::Sources;
use crate::command::{Product, SourceKind};
use crate::configure::Found;
use crate::constants::Survey;
use crate::dependencies::{list_headers, render_rule, rule_file};
use crate::message::{advised, cannot, error};
use crate::sink::{Halt, Sink};
use crate::{Command, Configuration, Environment, Input, Report, tokens};

/// What the units of one run share, across threads too: toolchains, headers and look-ups.
///
/// It assumes that files do not change, so make a new one when they may have.
#[derive(Debug)]
pub struct Session {
    pub(crate) environment: Environment,
    pub(crate) toolchains: Mutex<Vec<Arc<Found>>>,
    /// One for each `-finput-charset`.
    caches: Mutex<Vec<(Sources, Cache)>>,
}

/// How a run ended, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Status {
    /// Everything was written.
    Success,
    /// There was an error.
    Failure,
    /// Nobody reads the output any more, so there is no point in going on.
    ClosedPipe,
}

/// What became of one input.
#[derive(Debug)]
#[non_exhaustive]
pub struct Outcome {
    /// How it ended.
    pub status: Status,
    /// What there is to say on standard error.
    pub report: Report,
    /// The finished unit, if it started. A process that is about to exit saves time by not dropping it.
    pub unit: Option<Preprocessor>,
}

impl Session {
    /// A session that knows nothing of the disk yet.
    pub fn new(environment: Environment) -> Self {
        Self { environment, toolchains: Mutex::default(), caches: Mutex::default() }
    }

    /// The cache for the units of `command`.
    pub fn cache(&self, command: &Command) -> Cache {
        let sources = Sources(command.charset);
        let mut caches = self.caches.lock().unwrap_or_else(|poison| poison.into_inner());
        match caches.iter().find(|(known, _)| known.0 == sources.0) {
            Some((_, cache)) => cache.clone(),
            None => caches.push_mut((sources, Cache::new(sources))).1.clone(),
        }
    }

    /// An empty report, in the style that `command` asks for.
    pub fn report(&self, command: &Command) -> Report {
        Report::new(command.style, self.environment.wants_color)
    }

    /// Does what `command` asks with `input`. The two streams stand for the path `-`, and `stdout`
    /// also takes what no flag sends to a file.
    pub fn run(
        &self,
        command: &Command,
        input: &Input,
        stdin: &mut dyn Read,
        stdout: &mut dyn Write,
    ) -> Outcome {
        let mut job = Job {
            command,
            input,
            stdin,
            stdout,
            piped: None,
            report: self.report(command),
            unit: None,
        };
        let result = job.run(self);
        if let Err(Halt::Error(diagnostic)) = &result {
            job.report.add(diagnostic, None);
        }
        let status = match result {
            Err(Halt::ClosedPipe) => Status::ClosedPipe,
            _ if job.report.has_errors() => Status::Failure,
            _ => Status::Success,
        };
        Outcome { status, report: job.report, unit: job.unit }
    }
}

struct Job<'a> {
    command: &'a Command,
    input: &'a Input,
    stdin: &'a mut dyn Read,
    stdout: &'a mut dyn Write,
    /// What `stdin` or a pipe held, for each further target to read.
    piped: Option<Vec<u8>>,
    report: Report,
    unit: Option<Preprocessor>,
}

impl Job<'_> {
    fn run(&mut self, session: &Session) -> Result<(), Halt> {
        let (command, input) = (self.command, self.input);
        if input.kind.or_else(|| SourceKind::of(&input.path, command.tool)).is_none() {
            return self.pass_over();
        }
        let Configuration { options, print, toolchain, warnings } =
            session.configure(command, input)?;
        warnings.iter().for_each(|warning| self.report.add(warning, None));
        let product = command.product().unwrap_or(Product::Text);
        let output = command.output.as_deref();
        if product == Product::RawTokens {
            let text = self.read_input()?.bytes;
            let mut sink = Sink::open(command, input, output)?;
            sink.write(self.stdout, |out| {
                tokens::dump_raw(
                    input.name(),
                    text,
                    &options,
                    command.format,
                    out,
                    &mut self.report,
                )
            })?;
            return sink.commit_unless(self.report.has_errors());
        }

        let mut surveys = match product {
            Product::Constants => self.survey_earlier_targets(session)?,
            _ => Vec::new(),
        };
        let unit = self.open(options, &session.cache(command))?;
        let unit = self.unit.insert(unit);
        if command.is_verbose {
            toolchain.describe(unit, &mut self.report);
        }
        let mut sink = Sink::open(command, input, output)?;
        let rule_file = rule_file(command, input);
        let is_file = |path: &&Path| path.as_os_str() != "-" && !path.starts_with("/dev");
        if let Some(path) = output
            .filter(is_file)
            .filter(|_| product != Product::Rule && output == rule_file.as_deref())
        {
            return Err(error(format!(
                "'{}' cannot take both the text and the rule",
                path.display()
            ))
            .into());
        }
        let rule_sink =
            rule_file.as_deref().map(|path| Sink::open(command, input, Some(path))).transpose()?;
        let mut diagnostics = Vec::new();
        sink.write(self.stdout, |out| match product {
            Product::Tokens => tokens::dump(unit, command.format, out, &mut diagnostics),
            Product::Constants => {
                surveys.push(survey(command, unit, &mut diagnostics));
                let surveys: Option<Vec<_>> = surveys.into_iter().collect();
                surveys.map_or(Ok(()), |all| command.constants.print(&all, command.format, out))
            }
            Product::Text => unit.print(&print, out),
            Product::Macros => {
                unit.scan_directives();
                out.write_all(&unit.definitions_text())
            }
            Product::Rule | Product::RawTokens => {
                unit.scan_directives();
                Ok(())
            }
        })?;
        if command.lists_headers {
            list_headers(unit, &mut self.report);
        }
        let diagnostics = if command.dump.is_some() { &diagnostics } else { unit.diagnostics() };
        diagnostics.iter().for_each(|diagnostic| self.report.add(diagnostic, Some(unit.sources())));

        for sink in rule_sink.iter().chain([&sink]) {
            sink.spare_headers(command, unit)?;
        }

        // After an ordinary error the list of headers is still whole, and gcc writes it.
        if command.rule.headers.is_some()
            && diagnostics.iter().all(|it| it.severity != Severity::Fatal)
        {
            let rule = render_rule(command, input, unit);
            match rule_sink {
                Some(mut own) => {
                    own.write(self.stdout, |out| out.write_all(&rule))?;
                    own.commit_unless(false)?;
                }
                None => sink.write(self.stdout, |out| out.write_all(&rule))?,
            }
        }
        sink.commit_unless(self.report.has_errors())
    }

    /// The constants on each target but the last, whose unit goes the usual way.
    fn survey_earlier_targets(&mut self, session: &Session) -> Result<Vec<Option<Survey>>, Halt> {
        let mut surveys = Vec::new();
        for triple in self.command.named_triples.iter().rev().skip(1).rev() {
            let mut command = self.command.clone();
            command.triple = Some(triple.clone());
            let Configuration { options, warnings, .. } =
                session.configure(&command, self.input)?;
            let (mut unit, mut diagnostics) =
                (self.open(options, &session.cache(&command))?, warnings);
            surveys.push(survey(&command, &mut unit, &mut diagnostics));
            diagnostics.iter().for_each(|it| self.report.add(it, Some(unit.sources())));
        }
        Ok(surveys)
    }

    /// Object files and libraries come with a build's flags, and gcc only warns of them.
    fn pass_over(&mut self) -> Result<(), Halt> {
        let path = &self.input.path;
        self.command
            .directory
            .join(path)
            .metadata()
            .map_err(|cause| cannot("read", path, &cause))?;
        let message = format!(
            "'{}' is unused, as its name does not tell a language; put -x c before it to preprocess it",
            path.display()
        );
        self.report.add(&Diagnostic::new(Severity::Warning, None, message), None);
        Ok(())
    }

    fn read_input(&mut self) -> Result<FileContent, Diagnostic> {
        let (sources, limit) = (Sources(self.command.charset), self.command.limits.file_size);
        let content = match self.input.is_stdin() {
            true => FileContent::from_reader(&mut *self.stdin, limit)
                .and_then(|content| sources.decode(content)),
            false => sources.read(&self.command.directory.join(&self.input.path), limit),
        };
        content.map_err(|cause| self.unreadable(&cause))
    }

    fn open(&mut self, options: Options, cache: &Cache) -> Result<Preprocessor, Diagnostic> {
        let unit = if self.input.is_nothing() {
            Preprocessor::from_text(self.input.name(), "", options, cache)
        } else if self.input.is_stdin() || self.is_pipe_for_several_targets() {
            let text =
                self.piped.take().map_or_else(|| self.read_input().map(|it| it.bytes), Ok)?;
            self.piped = (self.command.named_triples.len() > 1).then(|| text.clone());
            Preprocessor::from_text(self.input.name(), text, options, cache)
        } else {
            Preprocessor::open(&self.input.path, options, cache)
        };
        unit.map_err(|cause| self.unreadable(&cause))
    }

    fn is_pipe_for_several_targets(&self) -> bool {
        self.command.named_triples.len() > 1
            && !self.command.directory.join(&self.input.path).is_file()
    }

    fn unreadable(&self, cause: &io::Error) -> Diagnostic {
        let diagnostic = cannot("read", self.input.name(), cause);
        match cause.kind() {
            ErrorKind::FileTooLarge => {
                advised(diagnostic, self.command.limits.message(rucc_pp::Limit::FileSize))
            }
            _ => diagnostic,
        }
    }
}

/// Among several targets, each diagnostic says which it is about.
fn survey(
    command: &Command,
    unit: &mut Preprocessor,
    diagnostics: &mut Vec<Diagnostic>,
) -> Option<Survey> {
    let survey = command.constants.survey(unit, diagnostics);
    for diagnostic in diagnostics.iter_mut().filter(|_| command.named_triples.len() > 1) {
        diagnostic.message += &format!(" (on {})", unit.options().target.triple());
    }
    survey
}
