//! All the jobs of one command line, whose outputs have one owner.

use std::io::{self, Read, Write};

use rucc::flags::Input;

use super::session::Session;
use super::steps::Job;
use crate::command::Command;
use crate::files::{Destination, Halt, Outputs};
use crate::outcome::{Outcome, Status};

/// Runs inputs or entries, on any threads. Files that replace older ones appear when it is finished.
#[derive(Debug)]
pub struct Run<'a> {
    session: &'a Session,
    command: &'a Command,
    outputs: Outputs,
}

impl<'a> Run<'a> {
    /// Starts the work that `command` asks for.
    pub fn new(session: &'a Session, command: &'a Command) -> Self {
        Self { session, command, outputs: session.outputs(command) }
    }

    /// As [`Session::run`].
    pub fn input(&self, input: &Input, stdin: &mut dyn Read, stdout: &mut dyn Write) -> Outcome {
        Job::new(self.session, &self.outputs, (self.command, input), (stdin, stdout)).run()
    }

    /// Carries out `command`, which is that of an entry.
    pub(crate) fn entry(&self, command: &Command, rules: &mut Vec<u8>) -> Outcome {
        let work = (command, &command.inputs()[0]);
        Job::new(self.session, &self.outputs, work, (&mut io::empty(), rules)).run()
    }

    /// Lends `write` the stream for the rules of a whole project. A file is kept if all went well.
    pub fn rules(
        &self,
        stdout: &mut (dyn Write + Send),
        write: impl FnOnce(&mut (dyn Write + Send)) -> io::Result<Status>,
    ) -> Outcome {
        let (name, mut status) = (self.command.rules_name(), Status::Success);
        let work = || -> Result<(), Halt> {
            let mut sink = self.outputs.open(&Destination::new(self.command.directory(), name))?;
            status = sink.write_shared(stdout, write)?;
            Ok(self.outputs.keep((status == Status::Success).then_some(sink))?)
        };
        let mut outcome = self.outcome(work());
        outcome.status = outcome.status.max(status);
        outcome
    }

    /// Gives the files that are waiting their names. What goes wrong is added to `outcome`.
    pub fn finish(self, mut outcome: Outcome) -> Outcome {
        for diagnostic in self.outputs.finish(self.session.spare_core(self.command)) {
            outcome.report.add(&diagnostic, None);
            outcome.status = outcome.status.max(Status::Failure);
        }
        outcome
    }

    pub(crate) fn outcome(&self, result: Result<(), Halt>) -> Outcome {
        Outcome::new(result, self.session.report(self.command), None)
    }
}

impl Session {
    /// Does what `command` asks with `input`. The two streams stand for the path `-`, and `stdout`
    /// also takes what no flag sends to a file.
    pub fn run(
        &self,
        command: &Command,
        input: &Input,
        stdin: &mut dyn Read,
        stdout: &mut dyn Write,
    ) -> Outcome {
        let run = Run::new(self, command);
        let outcome = run.input(input, stdin, stdout);
        run.finish(outcome)
    }
}
