//! Opens a job's input, as often as there are targets.

use std::io::{self, ErrorKind, Read};

use rucc::flags::Input;
use rucc_lex::Diagnostic;
use rucc_pp::{FileContent, Limit, Options, Preprocessor};

use super::session::Session;
use crate::command::{Command, Operand};
use crate::message::{advised, cannot};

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
        let flags = self.command.flags();
        let text = match self.input.is_stdin() {
            true => FileContent::from_reader(&mut *self.stdin, flags.limits().file_size)
                .and_then(|content| flags.decode(content.bytes)),
            false => self.session.units.read(flags, self.input.path()),
        };
        text.map_err(|cause| self.unreadable(&cause))
    }

    pub(super) fn unit(&mut self, options: Options) -> Result<Preprocessor, Diagnostic> {
        let (input, cache) = (self.input, &self.session.cache(self.command));
        let is_read_again = self.command.has_several_targets();
        let is_pipe = || !self.command.directory().join(input.path()).is_file();
        let unit = if *input == Input::nothing() {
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
                advised(diagnostic, self.command.flags().limits().message(Limit::FileSize))
            }
            _ => diagnostic,
        }
    }
}
