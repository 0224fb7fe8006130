//! Opens a job's input, as often as there are targets.

use std::io::{self, ErrorKind, Read};

use rucc_lex::Diagnostic;
use rucc_pp::{FileContent, FileSystem, Limit, Options, Preprocessor};

use crate::command::{Command, Input};
use crate::message::{advised, cannot};
use crate::session::Session;

pub(super) struct Source<'a> {
    session: &'a Session,
    command: &'a Command,
    input: &'a Input,
    stdin: &'a mut dyn Read,
    /// What `stdin` or a pipe held, for each further target to read.
    piped: Option<Vec<u8>>,
}

impl<'a> Source<'a> {
    pub(super) fn new(
        session: &'a Session,
        command: &'a Command,
        input: &'a Input,
        stdin: &'a mut dyn Read,
    ) -> Self {
        Self { session, command, input, stdin, piped: None }
    }

    pub(super) fn text(&mut self) -> Result<Vec<u8>, Diagnostic> {
        let (sources, limit) =
            (self.session.sources(self.command), self.command.limits().file_size);
        let content = match self.input.is_stdin() {
            true => FileContent::from_reader(&mut *self.stdin, limit)
                .and_then(|content| sources.decode(content)),
            false => sources.read(&self.command.directory().join(self.input.path()), limit),
        };
        content.map(|content| content.bytes).map_err(|cause| self.unreadable(&cause))
    }

    pub(super) fn unit(&mut self, options: Options) -> Result<Preprocessor, Diagnostic> {
        let (input, cache) = (self.input, &self.session.cache(self.command));
        let is_read_again = self.command.has_several_targets();
        let is_pipe = || !self.command.directory().join(input.path()).is_file();
        let unit = if input.is_nothing() {
            Preprocessor::from_text(input.name(), "", options, cache)
        } else if input.is_stdin() || (is_read_again && is_pipe()) {
            let text = self.piped.take().map_or_else(|| self.text(), Ok)?;
            self.piped = is_read_again.then(|| text.clone());
            Preprocessor::from_text(input.name(), text, options, cache)
        } else {
            Preprocessor::open(input.path(), options, cache)
        };
        unit.map_err(|cause| self.unreadable(&cause))
    }

    fn unreadable(&self, cause: &io::Error) -> Diagnostic {
        let diagnostic = cannot("read", self.input.name(), cause);
        match cause.kind() {
            ErrorKind::FileTooLarge => {
                advised(diagnostic, self.command.limits().message(Limit::FileSize))
            }
            _ => diagnostic,
        }
    }
}
