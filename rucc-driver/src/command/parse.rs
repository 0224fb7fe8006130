//! Matches words against the table of flags. The longest name that fits wins, so `-MF` is not `-M`
//! and `-Wp,` is not `-W`.

use std::ffi::OsStr;
use std::path::Path;

use bstr::ByteSlice;
use rucc_lex::Diagnostic;
use rucc_pp::PathBytes;

use super::argument::{Argument, Word};
use super::flags::Command;
use super::input::Input;
use super::long;
use super::table::{Action, Flag, Form, SECTIONS};
use crate::environment::Environment;
use crate::message::error;
use crate::toolchain::{ProgramName, Tool};

fn names() -> impl Iterator<Item = (&'static str, &'static Flag)> {
    let flags = SECTIONS.iter().flat_map(|section| section.flags);
    flags.flat_map(|flag| flag.names.iter().map(move |&name| (name, flag)))
}

/// The flag that `word` starts with, and its value unless that is the next word.
pub(super) fn look_up(word: &[u8]) -> Option<(&'static str, &'static Flag, Option<&[u8]>)> {
    // One byte rules out most names, so an index would cost a short run more than it saves.
    let candidates = names().filter(|(name, _)| name.as_bytes().get(1) == word.get(1));
    let fitting = candidates.filter_map(|(name, flag)| {
        let value = match (flag.form, word.strip_prefix(name.as_bytes())?) {
            (Form::Bare, rest @ []) | (Form::Joined(_), rest) => Some(rest),
            (Form::Short(_) | Form::Long(_), []) => None,
            (Form::Short(_), rest) if !name.starts_with("--") => Some(rest),
            (Form::Short(_) | Form::Long(_), [b'=', rest @ ..]) => Some(rest),
            _ => return None,
        };
        Some((name, flag, value))
    });
    fitting.max_by_key(|(name, ..)| name.len())
}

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
        let ProgramName { tool, triple, .. } =
            ProgramName::parse(program.as_ref()).unwrap_or_default();
        let mut command =
            Self { directory: environment.directory.clone(), triple, ..Self::default() };
        command.be(tool);
        let words = arguments.into_iter().map(|word| word.as_ref().as_encoded_bytes().to_vec());
        let words = command.read_response_files(words.collect())?;
        command.apply(&words)?;
        command.words = words;
        if command.inputs.is_empty()
            && !command.constants.lists_names()
            && command.database.is_none()
        {
            command.inputs.push(Input::nothing());
        }
        if command.tool == Tool::Cpp {
            command.take_cpp_operands()?;
        }
        command.check()?;
        command.expect_inputs();
        Ok(command)
    }

    /// `cpp [in [out]]`.
    fn take_cpp_operands(&mut self) -> Result<(), Diagnostic> {
        match (self.inputs.len(), &self.output) {
            (0, _) if self.database.is_none() => self.inputs.push(self.stdin()),
            (0 | 1, _) => {}
            (2, None) => self.output = self.inputs.pop().map(|operand| operand.path),
            _ => return Err(error("cpp takes at most one input and one output")),
        }
        Ok(())
    }

    /// An output must spare these files even before they are read.
    fn expect_inputs(&self) {
        if self.output.is_some() || self.wrappers.is_some() || self.rule.is_asked() {
            for input in &self.inputs {
                let path = if input.is_stdin() { Path::new("/dev/stdin") } else { &input.path };
                self.reads.expect(&self.directory.join(path));
            }
        }
    }

    pub(super) fn apply(&mut self, words: &[Word]) -> Result<(), Diagnostic> {
        self.apply_each(words)?;
        let mut passed = Vec::new();
        let deferred = std::mem::take(&mut self.deferred);
        for word in self.read_response_files(deferred)? {
            // To gcc's preprocessor proper, these two flags take the name of the file.
            let takes_file = word == b"-MD" || word == b"-MMD";
            passed.push(word);
            passed.extend(takes_file.then(|| b"-MF".to_vec()));
        }
        self.apply_each(&passed)?;
        match self.deferred.is_empty() {
            true => Ok(()),
            false => Err(error("-Wp and -Xpreprocessor cannot pass each other on")),
        }
    }

    fn apply_each(&mut self, words: &[Word]) -> Result<(), Diagnostic> {
        let mut words = words.iter().map(Vec::as_slice);
        while let Some(word) = words.next() {
            if self.tool == Tool::Cl
                && let Some(meant) = self.microsoft_flag(word, &mut words)?
            {
                self.tool = Tool::Compiler;
                self.apply_each(&meant)?;
                self.tool = Tool::Cl;
                continue;
            }
            if !matches!(word, [b'-', _, ..]) {
                self.inputs.push(Input { path: word.as_path().into_owned(), kind: self.kind });
                continue;
            }
            let short;
            let (name, flag, value) = match look_up(word) {
                Some(found) => found,
                None => {
                    short = long::shortened(word, &mut words)?;
                    short
                        .as_deref()
                        .and_then(look_up)
                        .ok_or_else(|| unknown_flag(&word.to_str_lossy(), Vec::new()))?
                }
            };
            let value = value.or_else(|| words.next());
            let value = value.ok_or_else(|| error(format!("'{name}' needs a value after it")))?;
            match flag.action {
                Action::Set(set) => set(self, Argument { name, value }),
                Action::Check(check) => check(self, Argument { name, value })?,
            }
        }
        Ok(())
    }
}

/// The error for a flag that is neither in the table nor among `others`. It suggests the nearest.
pub(super) fn unknown_flag(flag: &str, others: Vec<String>) -> Diagnostic {
    // No flag is this long, and comparing costs the product of the lengths.
    let start: String = flag.chars().take(80).collect();
    let name = start.split_inclusive('=').next().unwrap_or_default();
    let distance = |known: &str| {
        let without_values =
            strsim::osa_distance(known.trim_end_matches('='), name.trim_end_matches('='));
        strsim::osa_distance(known, &start).min(if known.contains('=') && !known.ends_with('=') {
            usize::MAX
        } else {
            without_values
        })
    };
    let known =
        names().map(|(name, _)| name).chain(long::names()).chain(others.iter().map(String::as_str));
    let nearest = known.map(|known| (distance(known), known)).min();
    match nearest.filter(|&(distance, _)| distance <= name.len().div_ceil(4)) {
        Some((_, nearest)) => error(format!("unknown flag '{flag}'; did you mean '{nearest}'?")),
        None => error(format!("unknown flag '{flag}'; 'rucc --help' lists the flags")),
    }
}
