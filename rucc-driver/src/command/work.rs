//! What a command line asks to be done with its units, in a group for each reader.

use std::ffi::OsStr;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Arc;

use rucc::flags::{Flags, Purpose};
use rucc_pp::{Definitions, PrintOptions};

use crate::product::rule::RuleRequest;
use crate::product::{Format, Picks, Product, constants, explain};
use crate::report::Style;

#[derive(Clone, Debug, Default)]
pub(super) struct Work {
    pub(super) product: ProductFlags,
    pub(super) text: TextFlags,
    pub(super) rule: RuleRequest,
    pub(super) dumps: DumpFlags,
    pub(super) files: FileFlags,
    pub(super) messages: MessageFlags,
    pub(super) project: ProjectFlags,
}

/// For the job, which chooses a product by them.
#[derive(Clone, Debug, Default)]
pub(super) struct ProductFlags {
    pub(super) question: Option<Question>,
    pub(super) preprocesses: bool,
    pub(super) checks: bool,
    /// `--check`.
    pub(super) follows_flow: bool,
    pub(super) lists_macros: bool,
    pub(super) dump: Option<Product>,
    pub(super) format: Format,
}

/// For the printer of `-E`.
#[derive(Clone, Debug, Default)]
pub(super) struct TextFlags {
    pub(super) print: PrintOptions,
    pub(super) marks_directory: Option<bool>,
}

/// For the `--dump` products and `--explain`.
#[derive(Clone, Debug, Default)]
pub(crate) struct DumpFlags {
    pub(super) constants: constants::Request,
    pub(super) explain: explain::Request,
    pub(super) picks: Picks,
    /// `--cstr`.
    pub(super) has_c_strings: bool,
}

/// For the outputs, whose names they give.
#[derive(Clone, Debug, Default)]
pub(super) struct FileFlags {
    pub(super) output: Option<PathBuf>,
    pub(super) out_dir: Option<PathBuf>,
    pub(super) wrappers: Option<PathBuf>,
    /// `-c` or `-S`.
    pub(super) skips_link: bool,
}

/// For the report on standard error.
#[derive(Clone, Debug, Default)]
pub(crate) struct MessageFlags {
    pub(super) style: Style,
    pub(super) is_verbose: bool,
    pub(super) lists_headers: bool,
}

/// For a compilation database.
#[derive(Clone, Debug, Default)]
pub(super) struct ProjectFlags {
    pub(super) database: Option<PathBuf>,
    pub(super) jobs: Option<NonZeroUsize>,
    /// Whether the command is that of an entry.
    pub(super) is_entry: bool,
    /// The header that the entry is run for.
    pub(super) header: Option<Header>,
}

/// A header that is read through a source which includes it.
#[derive(Clone, Debug)]
pub(crate) struct Header {
    /// As that source's unit spells it.
    pub(super) path: Arc<[u8]>,
    /// Whether the unit can end where the header does.
    pub(super) ends_unit: bool,
}

/// A request for a fact about rucc, in place of any work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    Modes,
    Help,
    Completions(Shell),
    Warnings,
    Version,
    Targets,
    Triple,
    GccVersion,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shell {
    Bash,
    Zsh,
    Fish,
}

impl ProductFlags {
    pub(super) fn chosen(&self, rule: &RuleRequest) -> Option<Product> {
        match self.dump {
            Some(dump) => Some(dump),
            None if self.lists_macros && (self.preprocesses || rule.is_product()) => {
                Some(Product::Macros)
            }
            None if rule.is_product() => Some(Product::Rule),
            None if self.preprocesses => Some(Product::Text),
            None => self.checks.then_some(Product::Verdict),
        }
    }

    /// A doubt about a product that states values is an error.
    pub(super) fn purpose(&self) -> Purpose {
        match self.dump {
            None if self.checks && !self.preprocesses => Purpose::Verdict,
            None | Some(Product::RawTokens | Product::Explanation) => Purpose::Text,
            Some(Product::Declarations) if self.format == Format::Rust => Purpose::Bindings,
            Some(_) => Purpose::Values,
        }
    }
}

impl TextFlags {
    /// `pwd` is the shell's name for the working directory.
    pub(super) fn print_options(&self, flags: &Flags, pwd: Option<&OsStr>) -> PrintOptions {
        let mut print = self.print.clone();
        if flags.debug_level() == 3 && print.definitions == Definitions::None {
            print.definitions = Definitions::All;
        }
        if print.line_markers && self.marks_directory.unwrap_or(flags.debug_level() > 0) {
            // gcc prefers the shell's name for the folder, which may go through links.
            let real = dunce::canonicalize(flags.directory().join(".")).ok();
            let named = pwd.map(PathBuf::from);
            print.working_directory = named
                .filter(|path| path.is_absolute() && dunce::canonicalize(path).ok() == real)
                .or(real);
        }
        print
    }
}

impl DumpFlags {
    pub(crate) fn constants(&self) -> &constants::Request {
        &self.constants
    }

    pub(crate) fn explain(&self) -> &explain::Request {
        &self.explain
    }

    pub(crate) fn picks(&self) -> &Picks {
        &self.picks
    }
}

impl MessageFlags {
    pub(crate) fn style(&self) -> Style {
        self.style
    }

    pub(crate) fn is_verbose(&self) -> bool {
        self.is_verbose
    }

    pub(crate) fn lists_headers(&self) -> bool {
        self.lists_headers
    }
}

impl Header {
    pub(crate) fn new(path: &Arc<[u8]>, ends_unit: bool) -> Self {
        Self { path: path.clone(), ends_unit }
    }
}
