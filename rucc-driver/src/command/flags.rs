//! What a command line asks for, before anything is known of the target.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rucc_lex::{GccVersion, Syntax};
use rucc_pp::{Limits, MacroEdit, PathBytes, PrintOptions};

use super::argument::Word;
use super::input::Input;
use super::language::SourceKind;
use crate::files::{Charset, Destination, Reads};
use crate::product::rule::RuleRequest;
use crate::product::{Format, Picks, Product, constants, declarations, explain};
use crate::report::Style;
use crate::toolchain::{Tool, ToolchainRequest};

/// A header that is read through a source which includes it.
#[derive(Clone, Debug)]
pub(crate) struct Header {
    /// As that source's unit spells it.
    pub(crate) path: Arc<[u8]>,
    /// Whether the unit can end where the header does.
    pub(crate) ends_unit: bool,
}

/// A request for a fact about rucc, in place of any work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    Help,
    Version,
    Targets,
    Triple,
    GccVersion,
}

/// The folders that flags name, each list in the order of the command line.
#[derive(Clone, Debug, Default)]
pub(super) struct Folders {
    pub(super) quote: Vec<FolderFlag>,
    pub(super) angle: Vec<FolderFlag>,
    pub(super) system: Vec<FolderFlag>,
    pub(super) cxx_system: Vec<FolderFlag>,
    pub(super) after: Vec<FolderFlag>,
    /// Each `/imsvc`, which is as a part of the variable `INCLUDE`.
    pub(super) microsoft: Vec<String>,
    /// `/X`.
    pub(super) no_include_variable: bool,
    pub(super) embed: Vec<PathBuf>,
    /// The last `-iprefix`.
    pub(super) prefix: Option<Word>,
    pub(super) no_standard: bool,
    pub(super) no_standard_cxx: bool,
}

#[derive(Clone, Debug)]
pub(super) enum FolderFlag {
    Headers(Word),
    Frameworks(Word),
    /// `-iwithprefix` before any `-iprefix`: the path follows gcc's own folder.
    InGcc(Word),
}

/// A parsed command line.
#[derive(Clone, Debug, Default)]
pub struct Command {
    /// The folder from which its relative paths are followed.
    pub(super) directory: PathBuf,
    pub(super) tool: Tool,
    pub(super) reads: Reads,
    pub(super) question: Option<Question>,
    pub(super) inputs: Vec<Input>,
    pub(super) output: Option<PathBuf>,
    /// `/Fo`, which unlike `-o` never names the text.
    pub(super) object: Option<Word>,

    pub(super) preprocesses: bool,
    pub(super) checks: bool,
    /// `-c` or `-S`.
    pub(super) skips_link: bool,
    pub(super) lists_macros: bool,
    pub(super) dump: Option<Product>,
    pub(super) format: Format,
    pub(super) print: PrintOptions,
    pub(super) rule: RuleRequest,
    pub(super) constants: constants::Request,
    pub(super) explain: explain::Request,
    pub(super) picks: Picks,
    /// `--cstr`.
    pub(super) has_c_strings: bool,
    pub(super) wrappers: Option<PathBuf>,
    pub(super) debug_level: u8,
    pub(super) marks_directory: Option<bool>,
    pub(super) lists_headers: bool,
    pub(super) is_verbose: bool,

    /// `--compiler`.
    pub(super) compiler: Option<PathBuf>,
    /// The first word of a database's entry.
    pub(super) program: Option<PathBuf>,
    /// Whether it is that of a database's entry.
    pub(super) is_entry: bool,
    /// The variables that the entry sets.
    pub(super) variables: Vec<(OsString, OsString)>,
    /// The header that the entry is run for.
    pub(super) header: Option<Header>,
    /// Each `--config`.
    pub(super) configurations: Vec<PathBuf>,
    pub(super) no_default_configuration: bool,
    pub(super) triple: Option<String>,
    /// Each `--target`. Constants and layouts are listed for all, and otherwise the last one wins.
    pub(super) named_triples: Vec<String>,
    pub(super) toolchain: ToolchainRequest,
    pub(super) gcc_version: Option<GccVersion>,
    pub(super) predefines: Option<PathBuf>,
    /// `-O`, `-f` and `-m` flags, whose meaning depends on the target.
    pub(super) compiler_flags: Vec<String>,
    /// Flags that change the compiler's output, and not rucc's.
    pub(super) unmodelled_flags: Vec<String>,

    /// The last `-x`.
    pub(super) kind: Option<SourceKind>,
    /// Each `-std=` and `-ansi`. Those for another language than the unit's do not count.
    pub(super) standards: Vec<String>,
    pub(super) syntax_edits: Vec<(Syntax, bool)>,
    pub(super) preprocessed: Option<bool>,
    pub(super) no_operator_names: bool,
    pub(super) charset: Option<Charset>,

    /// What Microsoft's choice of C library defines.
    pub(super) runtime_macros: &'static [&'static str],
    pub(super) macros: Vec<MacroEdit>,
    pub(super) macro_files: Vec<PathBuf>,
    pub(super) forced_includes: Vec<PathBuf>,
    /// The header of `-include-pch`.
    pub(super) precompiled: Option<PathBuf>,
    pub(super) file_prefixes: Vec<(Vec<u8>, Vec<u8>)>,
    pub(super) folders: Folders,

    /// `-W`, `-w` and `-pedantic` flags, whose meaning depends on the compiler.
    pub(super) warning_flags: Vec<String>,
    pub(super) pedantic_errors: bool,
    pub(super) style: Style,
    pub(super) limits: Limits,

    pub(super) database: Option<PathBuf>,
    pub(super) out_dir: Option<PathBuf>,
    pub(super) jobs: Option<NonZeroUsize>,
    /// The arguments, with response files read, to be applied again to each entry of a database.
    pub(super) words: Vec<Word>,
    /// What `-Wp,` and `-Xpreprocessor` pass on. gcc puts it after all other flags.
    pub(super) deferred: Vec<Word>,
}

impl Command {
    /// The files to preprocess, in order.
    pub fn inputs(&self) -> &[Input] {
        &self.inputs
    }

    /// The compilation database, if there is one. Any inputs then pick among its entries.
    pub fn database(&self) -> Option<&Path> {
        self.database.as_deref()
    }

    /// The number of threads that `-j` asks for.
    pub fn jobs(&self) -> Option<NonZeroUsize> {
        self.jobs
    }

    /// Takes on the ways of `tool`.
    pub(super) fn be(&mut self, tool: Tool) {
        self.tool = tool;
        self.preprocesses |= tool == Tool::Cpp;
        if tool == Tool::Cl && self.runtime_macros.is_empty() {
            self.runtime_macros = &["_MT"];
            let defaults = ["-fstack-protector-strong", "-fno-exceptions"];
            self.compiler_flags.splice(..0, defaults.map(String::from));
        }
    }

    pub(crate) fn product(&self) -> Option<Product> {
        match self.dump {
            Some(dump) => Some(dump),
            None if self.lists_macros && (self.preprocesses || self.rule.is_product()) => {
                Some(Product::Macros)
            }
            None if self.rule.is_product() => Some(Product::Rule),
            None if self.preprocesses => Some(Product::Text),
            None => self.checks.then_some(Product::Verdict),
        }
    }

    /// Whether its product states values, so that a doubt about them is an error.
    pub(super) fn gives_values(&self) -> bool {
        self.dump.is_some_and(|dump| !matches!(dump, Product::RawTokens | Product::Explanation))
    }

    pub(super) fn writes_bindings(&self) -> bool {
        self.dump == Some(Product::Declarations) && self.format == Format::Rust
    }

    pub(crate) fn explains(&self) -> bool {
        self.dump == Some(Product::Explanation)
    }

    pub(crate) fn only_checks(&self) -> bool {
        self.product() == Some(Product::Verdict)
    }

    /// Whether its product needs a parser, which reads only C.
    pub(crate) fn needs_c(&self) -> bool {
        use Product::{Constants, Declarations, Layout, Tree, Verdict};
        matches!(self.product(), Some(Verdict | Tree | Declarations | Layout | Constants))
    }

    pub(crate) fn variables(&self) -> &[(OsString, OsString)] {
        &self.variables
    }

    /// The folder from which its relative paths are followed.
    pub(crate) fn directory(&self) -> &Path {
        &self.directory
    }

    /// Where the product goes.
    pub(crate) fn destination(&self) -> Destination {
        match (&self.out_dir, &self.output) {
            _ if self.only_checks() => Destination::Stdout,
            (Some(_), Some(path)) => Destination::InTree(path.clone()),
            (_, name) => Destination::new(&self.directory, name.as_deref()),
        }
    }

    /// Where the rule for `input` goes, unless that is where the product does.
    pub(crate) fn rule_destination(&self, input: &Input) -> Option<Destination> {
        // gcc names side files after the `a.out` that it would link, unless the one source is `a` too.
        let is_alone = self.inputs.len() == 1 && input.path.file_stem().is_some_and(|it| it == "a");
        let prefix = if self.only_checks() && !self.skips_link && !is_alone { "a-" } else { "" };
        let name = self.rule.file(self.output.as_deref(), prefix, &input.path)?;
        if self.product() == Some(Product::Rule) && self.output.as_ref() == Some(&name) {
            return None;
        }
        Some(match self.out_dir {
            Some(_) => Destination::InTree(name),
            None => Destination::new(&self.directory, Some(&name)),
        })
    }

    /// The file that gcc would compile to, which is the target of its rule.
    pub(crate) fn object(&self) -> Option<&Path> {
        self.output.as_deref().filter(|_| self.only_checks())
    }

    /// The file that `-MF` or `-o` names for the rules of a whole project.
    pub(crate) fn rules_name(&self) -> Option<&Path> {
        self.rule
            .named_file()
            .or(self.output.as_deref())
            .filter(|_| !self.explains() && self.inputs.is_empty())
    }

    pub(crate) fn output(&self) -> Option<&Path> {
        self.output.as_deref()
    }

    pub(crate) fn out_dir(&self) -> Option<&Path> {
        self.out_dir.as_deref()
    }

    /// The files that the command line names or that were read for it.
    pub(crate) fn reads(&self) -> &Reads {
        &self.reads
    }

    /// Whether a language is known for `input`.
    pub(crate) fn takes(&self, input: &Input) -> bool {
        self.kind_of(input).is_some()
    }

    pub(super) fn kind_of(&self, input: &Input) -> Option<SourceKind> {
        input.kind.or_else(|| SourceKind::of(&input.path, self.tool))
    }

    /// Standard input, in the language of the last `-x`.
    pub(crate) fn stdin(&self) -> Input {
        Input { path: "-".into(), kind: self.kind }
    }

    pub(crate) fn has_several_targets(&self) -> bool {
        self.named_triples.len() > 1
    }

    /// The same command for each `--target` but the last.
    pub(crate) fn for_earlier_targets(&self) -> impl Iterator<Item = Self> {
        let earlier = self.named_triples.split_last().map_or(&[][..], |(_, earlier)| earlier);
        earlier.iter().map(|triple| Self { triple: Some(triple.clone()), ..self.clone() })
    }

    pub(crate) fn question(&self) -> Option<Question> {
        self.question
    }

    pub(crate) fn format(&self) -> Format {
        self.format
    }

    pub(crate) fn rule(&self) -> &RuleRequest {
        &self.rule
    }

    pub(crate) fn constants(&self) -> &constants::Request {
        &self.constants
    }

    pub(crate) fn explain(&self) -> &explain::Request {
        &self.explain
    }

    pub(crate) fn declarations(&self) -> declarations::Request<'_> {
        declarations::Request::new(&self.picks, self.has_c_strings, self.wrappers.is_some())
    }

    /// Where the wrappers go, and the path by which that file finds `input`.
    pub(crate) fn wrappers(&self, input: &Input) -> Option<(Destination, PathBuf)> {
        let name = self.wrappers.as_deref()?;
        let path = self.header.as_ref().map_or(input.path.clone(), |it| it.path.as_path().into());
        let header = match name.components().count() {
            1 => None,
            _ => std::path::absolute(self.directory.join(&path)).ok(),
        };
        Some((Destination::new(&self.directory, Some(name)), header.unwrap_or(path)))
    }

    pub(crate) fn picks(&self) -> &Picks {
        &self.picks
    }

    pub(crate) fn style(&self) -> Style {
        self.style
    }

    pub(crate) fn charset(&self) -> Option<Charset> {
        self.charset
    }

    pub(crate) fn limits(&self) -> &Limits {
        &self.limits
    }

    pub(crate) fn is_verbose(&self) -> bool {
        self.is_verbose
    }

    pub(crate) fn lists_headers(&self) -> bool {
        self.lists_headers
    }
}
