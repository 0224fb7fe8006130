//! The command of one entry of a compilation database.

use std::path::{Path, PathBuf};

use bstr::ByteSlice;
use rucc_lex::Diagnostic;
use rucc_pp::{PrintOptions, normalized};

use super::argument::Word;
use super::flags::Command;
use super::input::Input;
use super::language::{SourceKind, SourceLanguage};
use crate::message::error;
use crate::product::rule::RuleRequest;
use crate::toolchain::{ProgramName, Tool, is_launcher};

/// One step of a build.
#[derive(Debug)]
pub(crate) struct Compilation {
    directory: PathBuf,
    file: PathBuf,
    program: PathBuf,
    words: Vec<Word>,
    object: Option<Word>,
}

impl Compilation {
    /// `program` runs in `directory` with `words`, and makes `object` of `file`.
    pub(crate) fn new(
        directory: PathBuf,
        file: PathBuf,
        (program, words): (PathBuf, Vec<Word>),
        object: Option<Word>,
    ) -> Self {
        Self { directory, file, program, words, object }
    }

    /// Whether the extension of `file` names a language of the C family.
    pub(crate) fn is_source(file: &Path) -> bool {
        SourceKind::of(file, Tool::Compiler).is_some()
    }

    /// Whether it compiles a language that `shared` can work on.
    pub(crate) fn suits(&self, shared: &Command) -> bool {
        let is_c = |kind| shared.kind.unwrap_or(kind).language == SourceLanguage::C;
        self.kind().is_some_and(|kind| is_c(kind) || !shared.only_checks())
    }

    /// Builds also list link steps, other languages, and programs that copy or read a header.
    fn kind(&self) -> Option<SourceKind> {
        let name = self.program.file_name().unwrap_or_default().as_encoded_bytes();
        let is_compiler = ["cc", "++", "cpp", "clang"].iter().any(|part| name.contains_str(part))
            || self.tool() == Tool::Cl
            || self.words.iter().any(|word| word == b"-c" || word == b"/c");
        let names_language = |(index, word): (usize, &Word)| {
            if let (b"/TP" | b"-TP", Tool::Cl) = (&word[..], self.tool()) {
                return Some(Some(SourceKind::CXX));
            }
            let joined = word.strip_prefix(b"-x")?;
            let name = if joined.is_empty() { self.words.get(index + 1)? } else { joined };
            let known = SourceKind::ALL.iter().find(|(known, ..)| known.as_bytes() == name);
            (name != b"none").then_some(known.map(|&(_, _, kind)| kind))
        };
        let by_flag = self.words.iter().enumerate().find_map(names_language);
        let by_name = || SourceKind::of(&self.file, self.tool());
        by_flag.unwrap_or_else(by_name).filter(|_| is_compiler)
    }

    fn tool(&self) -> Tool {
        ProgramName::parse(&self.program).unwrap_or_default().tool
    }
}

/// Whether `path` is a compiler with a triple in its name, and no source or object file.
fn names_target(path: &Path) -> bool {
    let triple = ProgramName::parse(path).and_then(|name| name.triple);
    triple.is_some_and(|triple| rucc_target::Target::from_triple(&triple).is_ok())
        && path.extension().is_none_or(|extension| extension == "exe")
}

impl Command {
    /// The command that does to `step` what this one asks for. Its text goes to `output`.
    pub(crate) fn for_entry(
        &self,
        step: &Compilation,
        output: Option<PathBuf>,
    ) -> Result<Self, Diagnostic> {
        let mut command = Self {
            directory: step.directory.clone(),
            // `distcc -c a.c` runs the default compiler.
            program: Some(step.program.clone()).filter(|program| !is_launcher(program)),
            reads: self.reads.clone(),
            ..Self::default()
        };
        command.be(if self.tool == Tool::Cl { Tool::Cl } else { step.tool() });
        command.apply(&command.read_response_files(step.words.clone())?)?;
        // Passing over a compiler would lose the target that its name gives.
        if let Some(hidden) = command.inputs.iter().find(|input| names_target(&input.path)) {
            return Err(error(format!(
                "'{}' is run through '{}', which is no launcher that rucc knows",
                hidden.path.display(),
                step.program.display()
            )));
        }
        let mut input = command.source_of(&step.file);
        let object = command.output.take().map(|path| path.into_os_string().into_encoded_bytes());
        let object = object.or(command.object.take());
        // rucc's own flags are not Microsoft's.
        if command.tool == Tool::Cl {
            command.tool = Tool::Compiler;
        }

        // What to produce, and where, is for rucc's own command line to say.
        (command.preprocesses, command.checks, command.lists_macros, command.dump) =
            (false, false, false, None);
        (command.rule, command.print, command.kind) = (
            RuleRequest::for_object(object.or_else(|| step.object.clone())),
            PrintOptions::default(),
            None,
        );
        command.apply(&self.words)?;
        input.kind = command.kind.or(input.kind);
        (command.inputs, command.output) = (vec![input], output);
        command.rule.write_to(None);
        Ok(command)
    }

    /// The input that is `file`, as the arguments spell it, because `__FILE__` shows that spelling.
    fn source_of(&self, file: &Path) -> Input {
        let locate = |path: &Path| normalized(&self.directory.join(path));
        let wanted = locate(file);
        match (self.inputs.iter().find(|input| locate(&input.path) == wanted), &self.inputs[..]) {
            (Some(input), _) | (None, [input]) => input.clone(),
            (None, _) => Input { path: file.into(), kind: self.kind },
        }
    }
}
