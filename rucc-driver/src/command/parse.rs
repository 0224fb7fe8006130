//! From a program's arguments to a command.

use std::ffi::OsStr;
use std::path::Path;

use rucc::flags::{Flags, Input};
use rucc_lex::Diagnostic;

use super::line::Command;
use super::operand::Operand;
use super::work::Work;
use crate::environment::Environment;
use crate::message::error;

impl Command {
    /// Reads the arguments of a program called `program`, and the response files among them.
    ///
    /// The name `cpp` makes it behave as that program, and `TRIPLE-cpp` also chooses the target.
    ///
    /// # Errors
    /// An unknown flag, a bad value, or flags that contradict each other. `-f` and `-m` flags depend
    /// on the target, so they are checked when a unit is configured.
    pub fn parse(
        program: impl AsRef<Path>,
        arguments: impl IntoIterator<Item = impl AsRef<OsStr>>,
        environment: &Environment,
    ) -> Result<Self, Diagnostic> {
        let (mut flags, mut work) =
            (Flags::new(program.as_ref(), &environment.directory), Work::default());
        let words = arguments.into_iter().map(|word| word.as_ref().as_encoded_bytes().to_vec());
        let words = flags.read_response_files(words.collect())?;
        flags.read(&words, &mut work)?;
        let mut command = Self { inputs: flags.take_inputs(), flags, work, words };
        if command.inputs.is_empty()
            && !command.work.dumps.constants.lists_names()
            && command.work.project.database.is_none()
        {
            command.inputs.push(Input::nothing());
        }
        if command.flags.is_cpp() {
            command.take_cpp_operands()?;
        }
        command.check()?;
        command.expect_inputs();
        Ok(command)
    }

    /// `cpp [in [out]]`.
    fn take_cpp_operands(&mut self) -> Result<(), Diagnostic> {
        match (self.inputs.len(), &self.work.files.output) {
            (0, _) if self.work.project.database.is_none() => self.inputs.push(self.stdin()),
            (0 | 1, _) => {}
            (2, None) => {
                self.work.files.output = self.inputs.pop().map(|operand| operand.path().into())
            }
            _ => return Err(error("cpp takes at most one input and one output")),
        }
        Ok(())
    }

    /// An output must spare these files even before they are read.
    fn expect_inputs(&self) {
        if self.work.files.output.is_some()
            || self.work.files.wrappers.is_some()
            || self.work.rule.is_asked()
        {
            for input in &self.inputs {
                let path = if input.is_stdin() { Path::new("/dev/stdin") } else { input.path() };
                self.flags.reads().add(&self.directory().join(path));
            }
        }
    }
}
