//! What the units of a run share.

use std::sync::{Mutex, PoisonError};

use rucc_export::Color;
use rucc_lex::Diagnostic;
use rucc_pp::{Cache, Preprocessor};
use rucc_target::Target;

use crate::command::{Command, Configuration, Input, Question};
use crate::describe::{VERSION, describe};
use crate::environment::Environment;
use crate::files::{Charset, Destination, Outputs, Reads, Sources};
use crate::report::Report;
use crate::toolchain::Toolchains;

/// What the units of one run share, across threads too: toolchains, headers and look-ups.
///
/// It assumes that files do not change, so make a new one when they may have.
#[derive(Debug)]
pub struct Session {
    environment: Environment,
    toolchains: Toolchains,
    /// One for each `-finput-charset`.
    caches: Mutex<Vec<(Option<Charset>, Cache)>>,
    reads: Reads,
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
        let (caches, reads) = Default::default();
        Self { environment, toolchains: Toolchains::new(&reads), caches, reads }
    }

    /// The options that `command` gives to `input`.
    ///
    /// # Errors
    /// An unknown target or language, a flag that the target lacks, or a bad variable or file of
    /// predefined macros.
    pub fn configure(&self, command: &Command, input: &Input) -> Result<Configuration, Diagnostic> {
        command.configure(input, &self.environment.with(command.variables()), &self.toolchains)
    }

    /// The cache for the units of `command`.
    pub fn cache(&self, command: &Command) -> Cache {
        let mut caches = self.caches.lock().unwrap_or_else(PoisonError::into_inner);
        match caches.iter().find(|(charset, _)| *charset == command.charset()) {
            Some((_, cache)) => cache.clone(),
            None => {
                caches.push_mut((command.charset(), Cache::new(self.sources(command)))).1.clone()
            }
        }
    }

    pub(crate) fn environment(&self) -> &Environment {
        &self.environment
    }

    pub(crate) fn sources(&self, command: &Command) -> Sources {
        Sources::new(command.charset(), &self.reads)
    }

    pub(crate) fn outputs(&self, command: &Command) -> Outputs {
        Outputs::new([command.reads(), &self.reads])
    }

    /// Whether what `command` produces may have colour.
    pub(crate) fn output_color(&self, command: &Command) -> Color {
        let is_terminal = || {
            matches!(command.destination(), Destination::Stdout)
                && (self.environment.wants_output_color)()
        };
        if command.style().color().unwrap_or_else(is_terminal) {
            Color::Always
        } else {
            Color::Never
        }
    }

    /// An empty report, in the style that `command` asks for.
    pub fn report(&self, command: &Command) -> Report {
        Report::new(command.style(), command.directory(), &self.environment)
    }

    /// The text for standard output, if `command` only asks a question such as `--help`.
    ///
    /// # Errors
    /// As for [`Self::configure`], if the answer depends on the target.
    #[doc(hidden)]
    pub fn answer(&self, command: &Command) -> Result<Option<String>, Diagnostic> {
        let options = || self.configure(command, &Input::new("-")).map(|unit| unit.options);
        let Some(question) = command.question() else { return Ok(None) };
        Ok(Some(match question {
            Question::Help => Command::help(),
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
    #[doc(hidden)]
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
