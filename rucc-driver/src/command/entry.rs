//! The command of one entry of a compilation database.

use std::path::{Path, PathBuf};

use rucc_lex::Diagnostic;
use rucc_pp::{PathBytes, PrintOptions, normalized};

use super::compilation::{Compilation, Invocation};
use super::flags::{Command, Header};
use super::input::Input;
use crate::message::error;
use crate::product::Product;
use crate::product::rule::RuleRequest;
use crate::toolchain::{ProgramName, Tool, is_launcher};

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
        let Invocation { directory, program, words, variables, has_expansion } = &step.invocation;
        let mut command = Self {
            directory: directory.clone(),
            variables: variables.clone(),
            is_entry: true,
            // `distcc -c a.c` runs the default compiler.
            program: Some(program.clone()).filter(|program| !is_launcher(program)),
            reads: self.reads.clone(),
            ..Self::default()
        };
        command.be(if self.tool == Tool::Cl { Tool::Cl } else { step.invocation.tool() });
        command.apply(&command.read_response_files(words.clone())?)?;
        command.unmodelled_flags.extend(has_expansion.then(|| "$VARIABLE or $(COMMAND)".into()));
        // Passing over a compiler would lose the target that its name gives.
        if let Some(hidden) = command.inputs.iter().find(|input| names_target(&input.path)) {
            return Err(error(format!(
                "'{}' is run through '{}', which is no launcher that rucc knows",
                hidden.path.display(),
                program.display()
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
        command.style = self.style;
        input.kind = command.kind.or(input.kind);
        (command.inputs, command.output) = (vec![input], output);
        let rule_file = self.rule.named_file().filter(|_| !self.inputs.is_empty());
        command.rule.write_to(rule_file.map(|it| self.whole_path(it)));
        command.wrappers = self.wrappers.as_deref().map(|it| self.whole_path(it));
        Ok(command)
    }

    /// This command of an entry, for a header that its source includes.
    pub(crate) fn for_header(mut self, header: &Header) -> Self {
        if self.product() == Some(Product::RawTokens) {
            self.inputs[0].kind = self.kind_of(&self.inputs[0]);
            self.inputs[0].path = header.path.as_path().into_owned();
        }
        // What seems unused may be used after the header.
        self.warning_flags.extend(header.ends_unit.then(|| "-Wno-unused-variable".into()));
        Self { header: Some(header.clone()), ..self }
    }

    /// A path of this command's, as an entry in another folder must spell it. `-` stays.
    pub(crate) fn whole_path(&self, path: &Path) -> PathBuf {
        let whole = std::path::absolute(self.directory.join(path)).ok();
        whole.filter(|_| path.as_os_str() != "-").unwrap_or_else(|| path.into())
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
