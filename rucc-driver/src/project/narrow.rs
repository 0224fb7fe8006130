//! Finds the one entry that `--explain` is about.

use std::path::Path;

use rucc_export::visible;
use rucc_lex::Diagnostic;
use rucc_pp::Preprocessor;

use super::Project;
use crate::message::error;
use crate::product::explain::names_file;
use crate::session::Session;

impl Project {
    /// Under `--explain`, passes over all entries but the first that compiles the source. With no source,
    /// that is the first that compiles the line's file, or else the first that includes it.
    ///
    /// # Errors
    /// If there is none.
    #[doc(hidden)]
    pub fn narrowed(mut self, session: &Session) -> Result<Self, Diagnostic> {
        let shared = &self.shared;
        if !shared.explains() {
            return Ok(self);
        }
        let bytes = |path: &Path| path.as_os_str().as_encoded_bytes().to_vec();
        let source = shared.inputs().first().map(|input| bytes(input.path()));
        let wanted = source.as_deref().unwrap_or(shared.explain().file());
        let candidates = || (0..self.len()).filter(|&index| !self.passes_over(index));
        let compiles = |&index: &usize| {
            names_file(wanted, &bytes(&self.steps[index].source), shared.directory())
        };
        let includes =
            |&index: &usize| source.is_none() && self.includes(index, session) == Some(true);
        let chosen = candidates().find(compiles).or_else(|| candidates().find(includes));
        let chosen = chosen.ok_or_else(|| {
            let verb = if source.is_some() { "compiles" } else { "compiles or includes" };
            error(format!("no entry of the database {verb} '{}'", visible(wanted)))
        })?;
        let output = shared.output().filter(|path| path.as_os_str() != "-");
        self.steps[chosen].output =
            output.and_then(|path| std::path::absolute(shared.directory().join(path)).ok());
        for (index, step) in self.steps.iter_mut().enumerate() {
            step.is_passed_over = index != chosen;
        }
        Ok(self)
    }

    fn includes(&self, index: usize, session: &Session) -> Option<bool> {
        let command = self.command(index).ok()?;
        let input = &command.inputs()[0];
        let options = session.configure(&command, input).ok()?.options;
        let mut unit = Preprocessor::open(input.path(), options, &session.cache(&command)).ok()?;
        unit.scan_directives();
        Some(command.explain().is_about(&unit, command.directory()))
    }
}
