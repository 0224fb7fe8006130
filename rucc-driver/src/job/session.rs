//! What the jobs of a run share.

use std::ffi::OsStr;
use std::path::Path;

use rucc::flags::Input;
use rucc_ast::TranslationUnit;
use rucc_export::Color;
use rucc_lex::Diagnostic;
use rucc_pp::{Cache, Preprocessor};
use rucc_target::Target;

use super::describe::{VERSION, describe};
use crate::command::{Command, Configuration, Question};
use crate::environment::Environment;
use crate::files::{Destination, Outputs};
use crate::report::Report;

/// A [`rucc::Session`] that carries out whole commands, with their outputs and reports.
///
/// It assumes that files do not change, so make a new one when they may have.
#[derive(Debug)]
pub struct Session {
    pub(super) units: rucc::Session,
    environment: Environment,
}

/// One with no variables, clock or terminal, in the process's folder.
impl Default for Session {
    fn default() -> Self {
        Self::new(Environment::default())
    }
}

impl Session {
    /// A session that knows nothing of the disk yet.
    pub fn new(environment: Environment) -> Self {
        Self { units: rucc::Session::new(environment.host()), environment }
    }

    /// As [`rucc::Session::with_buffer`].
    #[must_use]
    pub fn with_buffer(self, path: impl AsRef<Path>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { units: self.units.with_buffer(path, bytes), ..self }
    }

    /// As [`rucc::Session::open`].
    ///
    /// # Errors
    /// A bad flag, or a file that cannot be read. Faults in the text are among the unit's diagnostics.
    pub fn open(
        &self,
        flags: impl IntoIterator<Item = impl AsRef<OsStr>>,
        file: impl AsRef<Path>,
    ) -> Result<Preprocessor, Diagnostic> {
        Ok(self.units.open(flags, file)?)
    }

    /// As [`rucc::Session::parse`].
    ///
    /// # Errors
    /// As for [`Self::open`].
    pub fn parse(
        &self,
        flags: impl IntoIterator<Item = impl AsRef<OsStr>>,
        file: impl AsRef<Path>,
    ) -> Result<TranslationUnit, Diagnostic> {
        Ok(self.units.parse(flags, file)?)
    }

    /// The options that `command` gives to `input`.
    ///
    /// # Errors
    /// An unknown target or language, a flag that the target lacks, or a bad variable or file of
    /// predefined macros.
    pub fn configure(&self, command: &Command, input: &Input) -> Result<Configuration, Diagnostic> {
        command.configure(input, &self.units, self.spare_core(command))
    }

    /// `-j1` has none.
    pub(super) fn spare_core(&self, command: &Command) -> rucc_pp::SpareCore {
        if command.jobs().is_none_or(|it| it.get() > 1) {
            self.environment.spare_core
        } else {
            || None
        }
    }

    /// The cache for the units of `command`.
    pub fn cache(&self, command: &Command) -> Cache {
        self.units.cache(command.flags())
    }

    pub(super) fn outputs(&self, command: &Command) -> Outputs {
        Outputs::new([command.flags().reads(), self.units.reads()])
    }

    /// Whether what `command` produces may have colour.
    pub(super) fn output_color(&self, command: &Command) -> Color {
        let is_terminal = || {
            matches!(command.destination(), Destination::Stdout)
                && (self.environment.wants_output_color)()
        };
        if command.messages().style().color().unwrap_or_else(is_terminal) {
            Color::Always
        } else {
            Color::Never
        }
    }

    /// An empty report, in the style that `command` asks for.
    pub fn report(&self, command: &Command) -> Report {
        Report::new(command.messages().style(), command.directory(), &self.environment)
    }

    /// The text for standard output, if `command` only asks a question such as `--help`.
    ///
    /// # Errors
    /// As for [`Self::configure`], if the answer depends on the target.
    pub fn answer(&self, command: &Command) -> Result<Option<String>, Diagnostic> {
        let options = || self.configure(command, &Input::new("-")).map(|unit| unit.options);
        let Some(question) = command.question() else { return Ok(None) };
        Ok(Some(match question {
            Question::Modes => Command::modes() + "\n'rucc --help' lists every flag.\n",
            Question::Help => Command::help(),
            Question::Completions(shell) => Command::completions(shell),
            Question::Warnings => crate::product::warnings::list(),
            Question::Version => format!("{VERSION}\n"),
            Question::Targets => {
                Target::all().iter().flat_map(|target| [target.triple(), "\n"]).collect()
            }
            Question::Triple => format!("{}\n", options()?.target.triple()),
            Question::GccVersion => {
                let dialect = options()?.dialect;
                format!("{}\n", dialect.clang().map_or(dialect.gcc, |clang| clang.version))
            }
        }))
    }

    /// What `-v` says when there is no input.
    ///
    /// # Errors
    /// As for [`Self::configure`].
    pub fn describe(&self, command: &Command, report: &mut Report) -> Result<(), Diagnostic> {
        let configuration = self.configure(command, &command.stdin())?;
        let unit = Preprocessor::from_text("-", "", configuration.options, &self.cache(command));
        describe(
            &configuration.toolchain,
            &unit.expect("an empty text is never too large"),
            report,
        );
        Ok(())
    }
}
