//! What a command line asks for, before anything is known of the target or the disk.
//!
//! `table` lists the flags, `parse` matches words against it, and `help` prints it.

mod help;
mod language;
mod parse;
mod response;
mod table;

use std::ffi::OsStr;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use encoding_rs::Encoding;
use rucc_lex::{Diagnostic, GccVersion, Syntax, WarningPolicy};
use rucc_pp::{Limits, MacroEdit, PrintOptions};

pub(crate) use language::{SourceKind, SourceLanguage, Tool};
pub(crate) use parse::unknown_flag;
pub(crate) use response::Word;

use crate::dependencies::RuleRequest;
use crate::message::error;
use crate::report::Style;
use crate::{Environment, ToolchainRequest, constants};

/// A file to preprocess.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    pub(crate) path: PathBuf,
    /// The `-x` in force.
    pub(crate) kind: Option<SourceKind>,
}

impl Input {
    /// The file at `path`, in the language that its extension names. `-` is standard input.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), kind: None }
    }

    /// The path, as it was given.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What line markers and diagnostics call it.
    pub(crate) fn name(&self) -> &Path {
        if self.is_stdin() { Path::new("<stdin>") } else { &self.path }
    }

    /// The empty unit after which `--eval` works when it is given no file.
    fn nothing() -> Self {
        Self { path: "<no file>".into(), kind: SourceKind::of(Path::new("a.c"), Tool::default()) }
    }

    pub(crate) fn is_nothing(&self) -> bool {
        *self == Self::nothing()
    }

    pub(crate) fn is_stdin(&self) -> bool {
        self.path.as_os_str() == "-"
    }
}

/// What is written for each unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Product {
    /// `-E`.
    Text,
    /// `-dM`.
    Macros,
    /// `-M` and `-MM`.
    Rule,
    /// `--dump-tokens`.
    Tokens,
    /// `--dump-tokens=raw`.
    RawTokens,
    /// `--dump-constants` and `--eval`.
    Constants,
}

/// `--format`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Format {
    #[default]
    Text,
    Json,
    /// For constants only.
    Rust,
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
pub(crate) struct Folders {
    pub(crate) quote: Vec<FolderFlag>,
    pub(crate) angle: Vec<FolderFlag>,
    pub(crate) system: Vec<FolderFlag>,
    pub(crate) after: Vec<FolderFlag>,
    pub(crate) embed: Vec<PathBuf>,
    /// The last `-iprefix`.
    pub(crate) prefix: Option<Word>,
    pub(crate) no_standard: bool,
    pub(crate) no_standard_cxx: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum FolderFlag {
    Headers(Word),
    Frameworks(Word),
    /// `-iwithprefix` before any `-iprefix`: the path follows gcc's own folder.
    InGcc(Word),
}

/// A parsed command line.
#[derive(Clone, Debug, Default)]
pub struct Command {
    /// The folder from which its relative paths are followed.
    pub(crate) directory: PathBuf,
    pub(crate) tool: Tool,
    pub(crate) question: Option<Question>,
    pub(crate) inputs: Vec<Input>,
    pub(crate) output: Option<PathBuf>,

    pub(crate) preprocesses: bool,
    pub(crate) lists_macros: bool,
    pub(crate) dump: Option<Product>,
    pub(crate) format: Format,
    pub(crate) print: PrintOptions,
    pub(crate) rule: RuleRequest,
    pub(crate) constants: constants::Request,
    pub(crate) debug_level: u8,
    pub(crate) marks_directory: Option<bool>,
    pub(crate) lists_headers: bool,
    pub(crate) is_verbose: bool,

    pub(crate) triple: Option<String>,
    /// Each `--target`. Constants are listed for all, and otherwise the last one wins.
    pub(crate) named_triples: Vec<String>,
    pub(crate) toolchain: ToolchainRequest,
    pub(crate) gcc_version: Option<GccVersion>,
    pub(crate) predefines: Option<PathBuf>,
    /// `-O`, `-f` and `-m` flags, whose meaning depends on the target.
    pub(crate) compiler_flags: Vec<String>,
    /// Flags that change gcc's output, and not rucc's.
    pub(crate) unmodelled_flags: Vec<String>,

    /// The last `-x`.
    pub(crate) kind: Option<SourceKind>,
    /// Each `-std=` and `-ansi`. Those for another language than the unit's do not count.
    pub(crate) standards: Vec<String>,
    pub(crate) syntax_edits: Vec<(Syntax, bool)>,
    pub(crate) preprocessed: Option<bool>,
    pub(crate) no_operator_names: bool,
    pub(crate) charset: Option<&'static Encoding>,

    pub(crate) macros: Vec<MacroEdit>,
    pub(crate) macro_files: Vec<PathBuf>,
    pub(crate) forced_includes: Vec<PathBuf>,
    pub(crate) file_prefixes: Vec<(Vec<u8>, Vec<u8>)>,
    pub(crate) folders: Folders,

    pub(crate) warnings: WarningPolicy,
    pub(crate) pedantic_errors: bool,
    pub(crate) style: Style,
    pub(crate) limits: Limits,

    pub(crate) database: Option<PathBuf>,
    pub(crate) out_dir: Option<PathBuf>,
    pub(crate) jobs: Option<NonZeroUsize>,
    /// The arguments, with response files read, to be applied again to each entry of a database.
    pub(crate) words: Vec<Word>,
    /// What `-Wp,` and `-Xpreprocessor` pass on. gcc puts it after all other flags.
    deferred: Vec<Word>,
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
        let mut command = Self::for_program(program.as_ref(), environment.directory.clone());
        let words = arguments.into_iter().map(|word| word.as_ref().as_encoded_bytes().to_vec());
        let words = command.read_response_files(words.collect())?;
        command.apply(&words)?;
        command.words = words;
        if command.inputs.is_empty() && !command.constants.expressions.is_empty() {
            command.inputs.push(Input::nothing());
        }
        if command.tool == Tool::Cpp {
            command.take_cpp_operands()?;
        }
        command.check()?;
        Ok(command)
    }

    pub(crate) fn for_program(program: &Path, directory: PathBuf) -> Self {
        let (tool, triple) = Tool::from_name(program);
        Self { directory, tool, triple, preprocesses: tool == Tool::Cpp, ..Self::default() }
    }

    /// The files to preprocess, in order.
    pub fn inputs(&self) -> &[Input] {
        &self.inputs
    }

    /// The compilation database, if there is one in place of inputs.
    pub fn database(&self) -> Option<&Path> {
        self.database.as_deref()
    }

    /// The number of threads that `-j` asks for.
    pub fn jobs(&self) -> Option<NonZeroUsize> {
        self.jobs
    }

    pub(crate) fn product(&self) -> Option<Product> {
        match self.dump {
            Some(dump) => Some(dump),
            None if self.lists_macros && (self.preprocesses || self.rule.is_product) => {
                Some(Product::Macros)
            }
            None if self.rule.is_product => Some(Product::Rule),
            None => self.preprocesses.then_some(Product::Text),
        }
    }

    /// `cpp [in [out]]`.
    fn take_cpp_operands(&mut self) -> Result<(), Diagnostic> {
        match (self.inputs.len(), &self.output) {
            (0, _) if self.database.is_none() => {
                self.inputs.push(Input { path: "-".into(), kind: self.kind })
            }
            (0 | 1, _) => {}
            (2, None) => self.output = self.inputs.pop().map(|operand| operand.path),
            _ => return Err(error("cpp takes at most one input and one output")),
        }
        Ok(())
    }

    fn check(&self) -> Result<(), Diagnostic> {
        let (product, is_project) = (self.product(), self.database.is_some());
        let has_work = is_project || !self.inputs.is_empty();
        if self.question.is_some() || (self.is_verbose && !has_work) {
            return Ok(());
        }
        let has_json = self.dump.is_some() || product == Some(Product::Rule);
        let writes_text = matches!(product, Some(Product::Text | Product::Macros));
        let (constants, has_targets) = (&self.constants, self.named_triples.len() > 1);
        let has_constants = product == Some(Product::Constants);
        let lists_names = has_constants && constants.expressions.is_empty();
        let faults = [
            (!has_work, "no input files; 'rucc --help' shows the usage"),
            (
                product.is_none(),
                "rucc preprocesses, and does not compile, assemble or link; give -E for text, -M for make rules, --dump-tokens or --dump-constants",
            ),
            (
                self.output.is_some() && self.inputs.len() > 1,
                "-o cannot be used with several inputs",
            ),
            (
                self.rule.headers.is_none() && self.rule.has_details(),
                "-MF, -MP, -MT and -MQ need one of -M, -MM, -MD and -MMD",
            ),
            (self.rule.generates_missing && !self.rule.is_product, "-MG needs -M or -MM"),
            (
                self.format == Format::Json && !has_json,
                "--format=json needs -M, -MM, --dump-tokens, --dump-constants or --eval",
            ),
            (
                self.format == Format::Rust
                    && (!lists_names
                        || constants.lists_skipped
                        || has_targets
                        || self.inputs.len() > 1),
                "--format=rust needs --dump-constants with one file and one target, and without --skipped or --eval",
            ),
            (
                !lists_names && (constants.lists_skipped || !constants.patterns.is_empty()),
                "--only and --skipped need --dump-constants, without --eval",
            ),
            (
                constants.keeps_differing && !(has_constants && has_targets),
                "--differing needs --dump-constants or --eval, and more than one --target",
            ),
            (
                is_project && !self.inputs.is_empty(),
                "--compile-commands takes its inputs from the database, and no others",
            ),
            (is_project && self.dump.is_some(), "--compile-commands works with -E, -M and -MM"),
            (
                is_project && writes_text && self.out_dir.is_none(),
                "--compile-commands with -E needs --out-dir",
            ),
            (
                self.out_dir.is_some() && !(is_project && writes_text),
                "--out-dir needs --compile-commands and -E",
            ),
            (
                self.out_dir.is_some() && (self.output.is_some() || self.rule.file.is_some()),
                "--out-dir names the files itself, so it cannot be used with -o or -MF",
            ),
        ];
        faults
            .into_iter()
            .find(|(holds, _)| *holds)
            .map_or(Ok(()), |(_, message)| Err(error(message)))
    }
}
