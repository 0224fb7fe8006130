//! Finds the entries for the files that a command names.

use std::cmp::Reverse;
use std::path::Path;
use std::sync::Arc;

use rucc::would_replace;
use rucc_export::visible;
use rucc_lex::Diagnostic;
use rucc_pp::{PathBytes, Preprocessor, normalized};

use super::{Project, Step};
use crate::command::{Command, Header};
use crate::job::Session;
use crate::message::{cannot, error, shown};
use crate::product::explain::names_file;

impl Project {
    /// Keeps only the entries for the files that the command names, or for the line that it explains.
    ///
    /// # Errors
    /// If a file has none.
    pub fn narrowed(mut self, session: &Session) -> Result<Self, Diagnostic> {
        let shared = &self.shared;
        let mut steps = Vec::new();
        match shared.inputs() {
            _ if shared.explains() => steps.push(self.step_to_explain(session)?),
            [] => return Ok(self),
            inputs => {
                for input in inputs {
                    steps.extend(self.steps_for(input.path(), session)?);
                }
            }
        }
        if let Some(output) = shared.output().filter(|path| path.as_os_str() != "-") {
            steps.iter_mut().for_each(|step| step.output = Some(shared.whole_path(output)));
        }
        self.steps = steps;
        Ok(self)
    }

    fn candidates(&self) -> impl Iterator<Item = usize> {
        (0..self.len()).filter(|&index| !self.passes_over(index))
    }

    /// The first entry that compiles the source. With no source, that is the first that compiles the line's
    /// file, or else the first that includes it.
    fn step_to_explain(&self, session: &Session) -> Result<Step, Diagnostic> {
        let shared = &self.shared;
        let bytes = |path: &Path| path.as_os_str().as_encoded_bytes().to_vec();
        let source = shared.inputs().first().map(|input| bytes(input.path()));
        let line = shared.dumps().explain().line();
        let wanted = source.as_deref().or(line.map(|it| it.file())).ok_or_else(|| {
            error("with --compile-commands, --explain NAME needs a source".to_owned())
        })?;
        let compiles = |&index: &usize| {
            names_file(wanted, &bytes(&self.steps[index].source), shared.directory())
        };
        let includes = |&index: &usize| {
            source.is_none()
                && self.scan(index, session).is_some_and(|(command, unit)| {
                    line.is_some_and(|line| line.is_in(&unit, command.directory()))
                })
        };
        let chosen = self.candidates().find(compiles).or_else(|| self.candidates().find(includes));
        chosen.map(|index| self.steps[index].clone()).ok_or_else(|| {
            let verb = if source.is_some() { "compiles" } else { "compiles or includes" };
            error(format!("no entry of the database {verb} '{}'", visible(wanted)))
        })
    }

    /// The entries that compile `file`, or else one that includes it.
    fn steps_for(&self, file: &Path, session: &Session) -> Result<Vec<Step>, Diagnostic> {
        let whole = self.shared.whole_path(file);
        whole.metadata().map_err(|cause| cannot("read", file, &cause))?;
        let is_it =
            |path: &Path| path.file_name() == whole.file_name() && would_replace(path, &whole);
        let own: Vec<_> = self.steps.iter().filter(|step| is_it(&step.source)).collect();
        let suited = own.iter().filter(|step| !step.is_passed_over).map(|&step| step.clone());
        // Any entry can find a fault, but a product is that of one.
        let count = if self.shared.only_checks() { usize::MAX } else { 1 };
        let suited: Vec<_> = suited.take(count).collect();
        if !suited.is_empty() {
            return Ok(suited);
        }
        // The source that is named for a header, or lies near it, is the likeliest to be its own.
        let (mut order, plain) = (Vec::from_iter(self.candidates()), normalized(&whole));
        order.sort_by_cached_key(|&index| {
            let source = normalized(&self.steps[index].source);
            let shared = source.components().zip(plain.components()).take_while(|(a, b)| a == b);
            Reverse((source.file_stem() == plain.file_stem(), shared.count()))
        });
        let includer = order.into_iter().find_map(|index| {
            let (command, unit) = self.scan(index, session)?;
            let mut paths = unit.inclusions().iter().map(|it| &it.path);
            let path = paths.find(|it| is_it(&command.directory().join(it.as_path())))?;
            let ends_unit = !command.needs_c() || ends_at_file_scope(&command, path, session);
            let header = Some(Header::new(path, ends_unit));
            Some(Step { header, ..self.steps[index].clone() })
        });
        includer.map(|step| vec![step]).ok_or_else(|| {
            let language = if self.shared.needs_c() { " as C" } else { "" };
            error(format!(
                "no entry of the database compiles or includes '{}'{language}",
                shown(file)
            ))
        })
    }

    fn scan(&self, index: usize, session: &Session) -> Option<(Command, Preprocessor)> {
        let command = self.command(index).ok()?;
        let mut unit = open(&command, session)?;
        unit.scan_directives();
        Some((command, unit))
    }
}

fn open(command: &Command, session: &Session) -> Option<Preprocessor> {
    let input = &command.inputs()[0];
    let options = session.configure(command, input).ok()?.options;
    Preprocessor::open(input.path(), options, &session.cache(command)).ok()
}

/// Whether the `#include` of `header` stands between declarations, and not in one, as a table's does.
fn ends_at_file_scope(command: &Command, header: &Arc<[u8]>, session: &Session) -> bool {
    let command = command.clone().for_header(&Header::new(header, true)).ok();
    let Some(mut unit) = command.and_then(|command| open(&command, session)) else { return false };
    let (mut depth, mut is_complete) = (0_isize, true);
    while let Some(token) = unit.next_token() {
        let spelling = unit.spelling(token.symbol);
        depth += isize::from(matches!(spelling, b"{" | b"(" | b"[" | b"<%" | b"<:"));
        depth -= isize::from(matches!(spelling, b"}" | b")" | b"]" | b"%>" | b":>"));
        is_complete = matches!(spelling, b";" | b"}" | b"%>");
    }
    depth == 0 && is_complete
}
