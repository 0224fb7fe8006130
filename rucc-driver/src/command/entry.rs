//! The command of one entry of a compilation database.

use std::path::{Path, PathBuf};

use rucc::flags::Input;
use rucc_lex::Diagnostic;
use rucc_pp::{PathBytes, PrintOptions};

use super::compilation::{Compilation, Invocation};
use super::line::Command;
use super::work::{Header, ProductFlags, Work};
use crate::product::Product;
use crate::product::rule::RuleRequest;

impl Command {
    /// The command that does to `step` what this one asks for. Its text goes to `output`.
    pub(crate) fn for_entry(
        &self,
        step: &Compilation,
        output: Option<PathBuf>,
    ) -> Result<Self, Diagnostic> {
        let Invocation { directory, program, words, variables, has_expansion } = &step.invocation;
        let (mut flags, mut work) =
            (self.flags.for_entry((program, directory), variables), Work::default());
        work.project.is_entry = true;
        flags.read(&flags.read_response_files(words.clone())?, &mut work)?;
        if *has_expansion {
            flags.add_unfollowed("$VARIABLE or $(COMMAND)");
        }
        let (mut input, microsofts_object) = flags.end_entry(program, &step.file)?;
        let object =
            work.files.output.take().map(|path| path.into_os_string().into_encoded_bytes());

        // What to produce, and where, is for rucc's own command line to say.
        (work.product, work.text.print) = (ProductFlags::default(), PrintOptions::default());
        work.rule =
            RuleRequest::for_object(object.or(microsofts_object).or_else(|| step.object.clone()));
        flags.read(&self.words, &mut work)?;
        // Its own inputs only pick among the entries.
        flags.take_inputs();
        if flags.kind().is_some() {
            input = Input::of_kind(input.path(), flags.kind());
        }
        (work.messages.style, work.files.output) = (self.work.messages.style, output);
        let rule_file = self.work.rule.named_file().filter(|_| !self.inputs.is_empty());
        work.rule.write_to(rule_file.map(|it| self.whole_path(it)));
        work.files.wrappers = self.work.files.wrappers.as_deref().map(|it| self.whole_path(it));
        Ok(Self { flags, work, inputs: vec![input], words: Vec::new() })
    }

    /// This command of an entry, for a header that its source includes.
    pub(crate) fn for_header(mut self, header: &Header) -> Result<Self, Diagnostic> {
        if self.product() == Some(Product::RawTokens) {
            self.inputs[0] =
                Input::of_kind(header.path.as_path(), self.flags.kind_of(&self.inputs[0]));
        }
        if header.ends_unit {
            // What seems unused may be used after the header.
            self.flags.read(&[b"-Wno-unused-variable".into()], &mut self.work)?;
        }
        self.work.project.header = Some(header.clone());
        Ok(self)
    }

    /// A path of this command's, as an entry in another folder must spell it. `-` stays.
    pub(crate) fn whole_path(&self, path: &Path) -> PathBuf {
        let whole = std::path::absolute(self.directory().join(path)).ok();
        whole.filter(|_| path.as_os_str() != "-").unwrap_or_else(|| path.into())
    }
}
