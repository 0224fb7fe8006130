//! A whole project: each entry of a compilation database becomes a command of its own.

mod database;
mod naming;

use std::path::{Path, PathBuf};
use std::{fs, io};

use rucc_lex::Diagnostic;
use rucc_pp::{PrintOptions, normalized};

use self::database::Entry;
use self::naming::{output_names, relative_name};
use crate::charset::read_settings;
use crate::command::{Tool, Word};
use crate::dependencies::RuleRequest;
use crate::message::{cannot, error};
use crate::output::refuse_to_replace;
use crate::{Command, Input, Outcome, Session, Status};

/// The entries of a compilation database, with the flags that apply to all of them.
///
/// Entries can be run in any order and on any thread, with the same result.
#[derive(Debug)]
pub struct Project {
    entries: Vec<Entry>,
    /// The database's folder, from which an entry's relative `directory` is followed.
    folder: PathBuf,
    /// Under `--out-dir`, the absolute path of each entry's text.
    outputs: Vec<PathBuf>,
    shared: Command,
}

impl Project {
    /// Reads the database at `path`, for the work that `command` asks for.
    ///
    /// # Errors
    /// If it cannot be read, or is not a database. A bad entry fails only when it is run.
    pub fn open(path: &Path, command: &Command) -> Result<Self, Diagnostic> {
        let absolute = |path: &Path| {
            std::path::absolute(command.directory.join(path))
                .map_err(|cause| cannot("find", path, &cause))
        };
        let mut file = absolute(path)?;
        let mut path = path.to_owned();
        if file.is_dir() {
            [&mut file, &mut path]
                .into_iter()
                .for_each(|folder| folder.push("compile_commands.json"));
        }
        let text = read_settings(&command.directory, &path, rucc_pp::Limits::default().file_size)?;
        let entries = database::parse(&text, &path)?;
        let folder = file.parent().unwrap_or(&file).to_owned();
        let mut outputs = Vec::new();
        if let Some(out_dir) = command.out_dir.as_deref().map(absolute).transpose()? {
            let name =
                |entry: &Entry| relative_name(&folder.join(entry.directory()), &entry.file());
            let sources: Vec<_> = entries.iter().map(name).collect();
            outputs.extend(output_names(&sources).iter().map(|name| out_dir.join(name)));
        }
        let project = Self { entries, folder, outputs, shared: command.clone() };
        if let Some(rules) = project.rules_file() {
            refuse_to_replace(&rules, &path, [file])?;
        }
        Ok(project)
    }

    /// The number of entries.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether there are no entries.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// The file that `-MF` or `-o` names for the rules of all entries.
    pub fn rules_file(&self) -> Option<PathBuf> {
        let path = self.shared.rule.file.as_ref().or(self.shared.output.as_ref())?;
        (path.as_os_str() != "-").then(|| self.shared.directory.join(path))
    }

    /// Runs the entry at `index`. Its text goes to its file, and its rule is appended to `rules`.
    ///
    /// # Panics
    /// If there is no such entry.
    pub fn run(&self, index: usize, session: &Session, rules: &mut Vec<u8>) -> Outcome {
        let prepared = self.command(index).and_then(|command| {
            if let Some(folder) = self.outputs.get(index).and_then(|path| path.parent()) {
                fs::create_dir_all(folder).map_err(|cause| cannot("make", folder, &cause))?;
            }
            Ok(command)
        });
        let mut outcome = match prepared {
            Ok(command) => session.run(&command, &command.inputs[0], &mut io::empty(), rules),
            Err(diagnostic) => {
                let mut report = session.report(&self.shared);
                report.add(&diagnostic, None);
                Outcome { status: Status::Failure, report, unit: None }
            }
        };
        if outcome.status == Status::Failure {
            let (file, directory) = (self.entries[index].file(), self.entries[index].directory());
            let message = format!(
                "entry {} failed: '{}' in '{}'",
                index + 1,
                file.display(),
                directory.display()
            );
            outcome.report.add(&error(message), None);
        }
        outcome
    }

    /// The command for the entry at `index`. It has one input.
    ///
    /// # Errors
    /// If the entry has no command, or one that rucc cannot read.
    ///
    /// # Panics
    /// If there is no such entry.
    pub fn command(&self, index: usize) -> Result<Command, Diagnostic> {
        let entry = &self.entries[index];
        let (compiler, words) = entry.words()?;
        let mut command = Command::for_program(&compiler, self.folder.join(entry.directory()));
        command.apply(&command.read_response_files(words)?)?;
        // Passing over a compiler would lose the target that its name gives.
        if let Some(hidden) = command.inputs.iter().find(|input| Tool::names_target(&input.path)) {
            return Err(error(format!(
                "'{}' is run through '{}', which is no launcher that rucc knows",
                hidden.path.display(),
                compiler.display()
            )));
        }
        let mut input = source_of(&command, entry.file());
        let object: Option<Word> =
            command.output.take().map(|path| path.into_os_string().into_encoded_bytes());

        // What to produce, and where, is for rucc's own command line to say.
        (command.preprocesses, command.lists_macros, command.dump) = (false, false, None);
        (command.rule, command.print, command.kind) =
            (RuleRequest::default(), PrintOptions::default(), None);
        command.apply(&self.shared.words)?;
        input.kind = command.kind.or(input.kind);
        command.inputs = vec![input];
        command.output = self.outputs.get(index).cloned();
        command.rule.object = object.or_else(|| entry.output());
        command.rule.file = None;
        Ok(command)
    }
}

/// The input that is `file`, as the arguments spell it, because `__FILE__` shows that spelling.
fn source_of(command: &Command, file: PathBuf) -> Input {
    let locate = |path: &Path| normalized(&command.directory.join(path));
    let wanted = locate(&file);
    match (command.inputs.iter().find(|input| locate(&input.path) == wanted), &command.inputs[..]) {
        (Some(input), _) | (None, [input]) => input.clone(),
        (None, _) => Input { path: file, kind: command.kind },
    }
}
