//! What rucc says of itself: `--version` and the other questions, and `-v`.

use rucc_lex::Diagnostic;
use rucc_pp::{Folder, Preprocessor};
use rucc_target::Target;

use crate::command::Question;
use crate::{Command, Input, Report, Session, Toolchain};

const VERSION: &str = concat!("rucc ", env!("CARGO_PKG_VERSION"));

impl Session {
    /// The text for standard output, if `command` only asks a question such as `--help`.
    ///
    /// # Errors
    /// As for [`Self::configure`], if the answer depends on the target.
    #[doc(hidden)]
    pub fn answer(&self, command: &Command) -> Result<Option<String>, Diagnostic> {
        let options = || self.configure(command, &Input::new("-")).map(|unit| unit.options);
        let Some(question) = command.question else { return Ok(None) };
        Ok(Some(match question {
            Question::Help => Command::help(),
            Question::Version => format!("{VERSION}\n"),
            Question::Targets => {
                Target::all().iter().flat_map(|target| [target.triple(), "\n"]).collect()
            }
            Question::Triple => format!("{}\n", options()?.target.triple()),
            Question::GccVersion => format!("{}\n", options()?.dialect.gcc),
        }))
    }

    /// What `-v` says when there is no input.
    ///
    /// # Errors
    /// As for [`Self::configure`].
    #[doc(hidden)]
    pub fn describe(&self, command: &Command, report: &mut Report) -> Result<(), Diagnostic> {
        let input = Input { kind: command.kind, ..Input::new("-") };
        let configuration = self.configure(command, &input)?;
        let unit = Preprocessor::from_text("-", "", configuration.options, &self.cache(command));
        configuration.toolchain.describe(&unit.expect("an empty text is never too large"), report);
        Ok(())
    }
}

impl Toolchain {
    /// The search list has gcc's wording, because CMake and editors read it.
    pub(crate) fn describe(&self, unit: &Preprocessor, report: &mut Report) {
        let options = unit.options();
        report.line(VERSION);
        report.line(format!("Target: {}", options.target.triple()));
        report.line(match self.install_dir() {
            Some(folder) => format!("gcc installation: {}", folder.display()),
            None => "gcc installation: none found".to_owned(),
        });
        report.line(format!("Claimed gcc version: {}", options.dialect.gcc));
        report.line(match options.predefines {
            Some(_) => "Predefined macros: from --predefines",
            None => "Predefined macros: with Debian's defaults for PIE, CPU and fortification",
        });
        options.search.advice.iter().for_each(|advice| report.line(advice));
        let (quote, angle) = unit.search_folders();
        for (title, folders) in [("\"...\"", quote), ("<...>", angle)] {
            report.line(format!("#include {title} search starts here:"));
            for folder in folders {
                report.line(match folder {
                    Folder::Headers(path, _) => format!(" {}", path.display()),
                    Folder::Frameworks(path, _) => {
                        format!(" {} (framework directory)", path.display())
                    }
                    _ => " <built-in>".to_owned(),
                });
            }
        }
        report.line("End of search list.");
    }
}
