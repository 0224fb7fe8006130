//! A command line that has been read, and what follows from its parts together.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use rucc::flags::{Flags, Input, Word};
use rucc_lint::Lints;
use rucc_pp::PathBytes;

use super::work::{DumpFlags, MessageFlags, Question, Work};
use crate::files::Destination;
use crate::product::rule::RuleRequest;
use crate::product::{Format, Product, declarations};

/// A parsed command line.
#[derive(Clone, Debug, Default)]
pub struct Command {
    /// What its units mean.
    pub(super) flags: Flags,
    /// What to do with them.
    pub(super) work: Work,
    pub(super) inputs: Vec<Input>,
    /// The arguments, with response files read, to be applied again to each entry of a database.
    pub(super) words: Vec<Word>,
}

impl Command {
    /// The files to preprocess, in order.
    pub fn inputs(&self) -> &[Input] {
        &self.inputs
    }

    /// The compilation database, if there is one. Any inputs then pick among its entries.
    pub fn database(&self) -> Option<&Path> {
        self.work.project.database.as_deref()
    }

    /// The number of threads that `-j` asks for.
    pub fn jobs(&self) -> Option<NonZeroUsize> {
        self.work.project.jobs
    }

    /// The flags that decide what its units mean.
    pub fn flags(&self) -> &Flags {
        &self.flags
    }

    pub(crate) fn dumps(&self) -> &DumpFlags {
        &self.work.dumps
    }

    pub(crate) fn messages(&self) -> &MessageFlags {
        &self.work.messages
    }

    pub(crate) fn product(&self) -> Option<Product> {
        self.work.product.chosen(&self.work.rule)
    }

    pub(crate) fn explains(&self) -> bool {
        self.work.product.dump == Some(Product::Explanation)
    }

    pub(crate) fn only_checks(&self) -> bool {
        self.product() == Some(Product::Verdict)
    }

    pub(crate) fn lints(&self) -> Lints {
        if self.work.product.follows_flow { Lints::of_compiler() } else { Lints::of_front_end() }
    }

    /// Whether its product needs a parser, which reads only C.
    pub(crate) fn needs_c(&self) -> bool {
        use Product::{Constants, Data, Declarations, Layout, References, Tree, Verdict};
        matches!(
            self.product(),
            Some(Verdict | Tree | Declarations | Layout | Constants | Data | References)
        )
    }

    /// The folder from which its relative paths are followed.
    pub(crate) fn directory(&self) -> &Path {
        self.flags.directory()
    }

    /// Where the product goes.
    pub(crate) fn destination(&self) -> Destination {
        match (&self.work.files.out_dir, &self.work.files.output) {
            _ if self.only_checks() => Destination::Stdout,
            (Some(_), Some(path)) => Destination::InTree(path.clone()),
            (_, name) => Destination::new(self.directory(), name.as_deref()),
        }
    }

    /// Where the rule for `input` goes, unless that is where the product does.
    pub(crate) fn rule_destination(&self, input: &Input) -> Option<Destination> {
        // gcc names side files after the `a.out` that it would link, unless the one source is `a` too.
        let is_alone =
            self.inputs.len() == 1 && input.path().file_stem().is_some_and(|it| it == "a");
        let prefix =
            if self.only_checks() && !self.work.files.skips_link && !is_alone { "a-" } else { "" };
        let name = self.work.rule.file(self.work.files.output.as_deref(), prefix, input.path())?;
        if self.product() == Some(Product::Rule) && self.work.files.output.as_ref() == Some(&name) {
            return None;
        }
        Some(match self.work.files.out_dir {
            Some(_) => Destination::InTree(name),
            None => Destination::new(self.directory(), Some(&name)),
        })
    }

    /// The file that gcc would compile to, which is the target of its rule.
    pub(crate) fn object(&self) -> Option<&Path> {
        self.work.files.output.as_deref().filter(|_| self.only_checks())
    }

    /// The file that `-MF` or `-o` names for the rules of a whole project.
    pub(crate) fn rules_name(&self) -> Option<&Path> {
        self.work
            .rule
            .named_file()
            .or(self.work.files.output.as_deref())
            .filter(|_| !self.explains() && self.inputs.is_empty())
    }

    pub(crate) fn output(&self) -> Option<&Path> {
        self.work.files.output.as_deref()
    }

    pub(crate) fn out_dir(&self) -> Option<&Path> {
        self.work.files.out_dir.as_deref()
    }

    /// Standard input, in the language of the last `-x`.
    pub(crate) fn stdin(&self) -> Input {
        Input::of_kind("-", self.flags.kind())
    }

    /// Constants and layouts are listed for each `--target`, and otherwise the last one wins.
    pub(crate) fn has_several_targets(&self) -> bool {
        self.flags.targets().len() > 1
    }

    /// The same command for each `--target` but the last.
    pub(crate) fn for_earlier_targets(&self) -> impl Iterator<Item = Self> {
        let earlier = self.flags.targets().split_last().map_or(&[][..], |(_, earlier)| earlier);
        earlier.iter().map(|triple| Self { flags: self.flags.for_target(triple), ..self.clone() })
    }

    pub(crate) fn question(&self) -> Option<Question> {
        self.work.product.question
    }

    pub(crate) fn format(&self) -> Format {
        self.work.product.format
    }

    pub(crate) fn rule(&self) -> &RuleRequest {
        &self.work.rule
    }

    pub(crate) fn declarations(&self) -> declarations::Request<'_> {
        declarations::Request::new(
            &self.work.dumps.picks,
            self.work.dumps.has_c_strings,
            self.work.files.wrappers.is_some(),
        )
    }

    /// Where the wrappers go, and the path by which that file finds `input`.
    pub(crate) fn wrappers(&self, input: &Input) -> Option<(Destination, PathBuf)> {
        let name = self.work.files.wrappers.as_deref()?;
        let path = self
            .work
            .project
            .header
            .as_ref()
            .map_or(input.path().into(), |it| it.path.as_path().into());
        let header = match name.components().count() {
            1 => None,
            _ => std::path::absolute(self.directory().join(&path)).ok(),
        };
        Some((Destination::new(self.directory(), Some(name)), header.unwrap_or(path)))
    }
}
