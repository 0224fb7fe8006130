//! Runs the entries.

use super::Project;
use crate::job::{Run, Session};
use crate::message::{error, shown};
use crate::outcome::{Outcome, Status};

impl Project {
    /// Runs the entry at `index`. Its text goes to its file, and its rule is appended to `rules`. An
    /// entry that compiles nothing of the C family is passed over.
    ///
    /// # Panics
    /// If there is no such entry.
    pub fn run(&self, index: usize, session: &Session, rules: &mut Vec<u8>) -> Outcome {
        let run = Run::new(session, &self.shared);
        let outcome = self.run_within(&run, index, rules);
        run.finish(outcome)
    }

    /// As [`Self::run`], as a part of a `run` whose entries must not write over each other's files.
    ///
    /// # Panics
    /// If there is no such entry.
    pub fn run_within(&self, run: &Run<'_>, index: usize, rules: &mut Vec<u8>) -> Outcome {
        if self.passes_over(index) {
            return run.outcome(Ok(()));
        }
        let mut outcome = match self.command(index) {
            Ok(command) => run.entry(&command, rules),
            Err(diagnostic) => run.outcome(Err(diagnostic.into())),
        };
        if outcome.status == Status::Failure
            && self.shared.inputs().is_empty()
            && !self.shared.explains()
        {
            let entry = &self.steps[index].entry;
            let (file, directory) = (entry.file(), entry.directory());
            let message = format!(
                "entry {} failed: '{}' in '{}'",
                index + 1,
                shown(&file),
                shown(&directory)
            );
            outcome.report.sum_up(&error(message));
        }
        outcome
    }
}
