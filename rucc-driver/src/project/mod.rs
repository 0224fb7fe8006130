//! A whole project: each entry of a compilation database becomes a command of its own.

mod database;
mod launch;
mod naming;
mod narrow;
mod run;
mod shell;

use std::path::{Path, PathBuf};

use rucc::would_replace;
use rucc_lex::Diagnostic;

use self::database::Entry;
use self::naming::{output_names, relative_name};
use crate::command::{Command, Compilation, Header};
use crate::message::{cannot, error, shown, warning};

/// The entries of a compilation database, with the flags that apply to all of them.
///
/// Entries can be run in any order and on any thread, with the same result.
#[derive(Debug)]
pub struct Project {
    steps: Vec<Step>,
    shared: Command,
}

#[derive(Clone, Debug)]
struct Step {
    entry: Entry,
    /// The absolute path of its file.
    source: PathBuf,
    compilation: Result<Compilation, Diagnostic>,
    is_passed_over: bool,
    /// Under `--out-dir`, the absolute path of its text.
    output: Option<PathBuf>,
    /// The header that it is run for, if not for its source.
    header: Option<Header>,
}

impl Project {
    /// Reads the database at `path`, for the work that `command` asks for.
    ///
    /// # Errors
    /// If it cannot be read, or is not a database. A bad entry fails only when it is run.
    pub fn open(path: &Path, command: &Command) -> Result<Self, Diagnostic> {
        let absolute = |path: &Path| {
            std::path::absolute(command.directory().join(path))
                .map_err(|cause| cannot("find", path, &cause))
        };
        let mut file = absolute(path)?;
        let mut path = path.to_owned();
        if file.is_dir() {
            [&mut file, &mut path]
                .into_iter()
                .for_each(|folder| folder.push("compile_commands.json"));
        }
        let limit = rucc_pp::Limits::default().file_size;
        let text = command.flags().read_file(&path, limit)?;
        let folder = file.parent().unwrap_or(&file);
        let steps = database::parse(&text, &path)?
            .into_iter()
            .map(|entry| Step::new(entry, folder, command));
        let mut steps: Vec<_> = steps.collect();
        if command.out_dir().or(command.rules_name()).or(command.output()).is_some() {
            steps.iter().for_each(|step| command.flags().reads().add(&step.source));
        }
        if let Some(out_dir) = command.out_dir().map(absolute).transpose()? {
            let wanted: Vec<_> = steps.iter_mut().filter(|step| !step.is_passed_over).collect();
            let name =
                |entry: &Entry| relative_name(&folder.join(entry.directory()), &entry.file());
            let sources: Vec<_> = wanted.iter().map(|step| name(&step.entry)).collect();
            for (step, name) in wanted.into_iter().zip(output_names(&sources)) {
                step.output = Some(out_dir.join(name));
            }
        }
        let project = Self { steps, shared: command.clone() };
        if project.rules_file().is_some_and(|rules| would_replace(&rules, &file)) {
            return Err(error(format!(
                "'{}' is an input, so it cannot be an output too",
                shown(&path)
            )));
        }
        Ok(project)
    }

    /// The number of entries.
    pub fn len(&self) -> usize {
        self.steps.len()
    }

    /// Whether there are no entries.
    pub fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    /// The absolute path of each entry's source, in order.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.steps.iter().map(|step| &*step.source)
    }

    /// The file that `-MF` or `-o` names for the rules of all entries.
    pub fn rules_file(&self) -> Option<PathBuf> {
        let path = self.shared.rules_name().filter(|path| path.as_os_str() != "-")?;
        Some(self.shared.directory().join(path))
    }

    /// The warning that says how many entries are passed over, if any are.
    pub fn passed_over(&self) -> Option<Diagnostic> {
        let count = self.steps.iter().filter(|step| step.is_passed_over).count();
        let reason = match self.shared.needs_c() {
            true => "compile no C; rucc cannot check C++ or assembly",
            false => "compile no C, C++ or assembly with directives",
        };
        (count > 0).then(|| {
            warning(format!("passed over {count} of {} entries, which {reason}", self.len()))
        })
    }

    /// The command for the entry at `index`. It has one input.
    ///
    /// # Errors
    /// If the entry has no command, or one that rucc cannot read.
    ///
    /// # Panics
    /// If there is no such entry.
    pub fn command(&self, index: usize) -> Result<Command, Diagnostic> {
        let Step { compilation, output, header, .. } = &self.steps[index];
        let command =
            self.shared.for_entry(compilation.as_ref().map_err(Clone::clone)?, output.clone())?;
        header.iter().try_fold(command, Command::for_header)
    }

    fn passes_over(&self, index: usize) -> bool {
        self.steps[index].is_passed_over
    }
}

impl Step {
    /// `folder` is the database's, from which a relative `directory` is followed.
    fn new(entry: Entry, folder: &Path, shared: &Command) -> Self {
        let directory = folder.join(entry.directory());
        let source = directory.join(entry.file());
        let compilation = entry.invocations(&directory).and_then(|invocations| {
            Compilation::among(invocations, (&directory, entry.file()), entry.output(), shared)
                .ok_or_else(|| error("its command names no compiler"))
        });
        let is_passed_over = match &compilation {
            Ok(compilation) => !compilation.suits(shared),
            Err(_) => entry.is_phony() || !Compilation::is_source(&entry.file()),
        };
        Self { entry, source, compilation, is_passed_over, output: None, header: None }
    }
}
