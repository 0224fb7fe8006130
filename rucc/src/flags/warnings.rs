//! The `-W` flags, as the compiler takes them.

use rucc_compiler::{WarningOption, is_absent_warning, warning_option};
use rucc_lex::{Concern, Diagnostic, Dialect, FileKind, Warning, WarningPolicy};
use rucc_pp::CompilerFlags;

use super::argument::Argument;
use super::precedence::put_before;
use crate::error::{Error, error, warning};

#[derive(Clone, Debug, Default)]
pub(super) struct WarningFlags {
    /// `-W`, `-w` and `-pedantic` flags, whose meaning depends on the compiler.
    flags: Vec<String>,
    pedantic_errors: bool,
}

impl WarningFlags {
    pub(super) fn add(&mut self, argument: Argument<'_>) {
        let flag = argument.whole().replacen("--pedantic", "-pedantic", 1);
        self.pedantic_errors |= flag == "-pedantic-errors";
        self.flags.push(flag);
    }

    /// Puts the flags of `first` before its own.
    pub(super) fn follow(&mut self, first: Self) {
        put_before(&mut self.flags, first.flags);
    }

    pub(super) fn apply(&self, policy: &mut WarningPolicy) {
        self.flags.iter().for_each(|flag| _ = policy.apply(flag));
    }

    /// Some of them change what the compiler predefines.
    pub(super) fn tell(&self, compiler: &mut CompilerFlags) {
        let mut policy = WarningPolicy::default();
        self.apply(&mut policy);
        compiler.pedantic_errors = self.pedantic_errors;
        compiler.no_deprecation_warnings = !policy.enables(Warning::Deprecated);
    }

    /// One line for all the warnings that are asked for by name, and that rucc cannot give.
    pub(super) fn absent(&self, dialect: &Dialect) -> Option<Diagnostic> {
        let is_absent = |flag: &&String| {
            flag.strip_prefix("-W").is_some_and(|it| is_absent_warning(it, dialect))
        };
        let names: Vec<_> = self.flags.iter().filter(is_absent).map(String::as_str).collect();
        (!names.is_empty() && !self.flags.iter().any(|it| it == "-w"))
            .then(|| warning(format!("rucc does not check for {}", names.join(", "))))
    }

    /// Says of each flag what the compiler would.
    pub(super) fn check(
        &self,
        (dialect, policy): (&Dialect, &WarningPolicy),
        said: &mut Vec<Diagnostic>,
    ) -> Result<(), Error> {
        let flags = &self.flags;
        // gcc judges each flag as it comes to it, and keeps only the last of these two.
        let last_switch = flags.iter().rposition(|it| it == "-Werror" || it == "-Wno-error");
        let errors_from = last_switch.filter(|&at| flags[at] == "-Werror").unwrap_or(flags.len());
        for (index, flag) in flags.iter().enumerate() {
            let Some(text) = flag.strip_prefix("-W") else { continue };
            let unknown = || {
                let (name, version) =
                    dialect.clang().map_or(("gcc", dialect.gcc), |it| ("clang", it.version));
                format!("rucc knows no '{flag}' in {name} {}", version.major)
            };
            let diagnostic = match warning_option(text, dialect) {
                WarningOption::Taken => None,
                WarningOption::Refused => Some(error(unknown())),
                WarningOption::Doubted if dialect.clang().is_some() => {
                    let concern = Concern::Warning(Some(Warning::UnknownWarningOption));
                    policy.judge(concern, None, FileKind::User, unknown)
                }
                _ if flags.iter().any(|flag| flag == "-w") => None,
                WarningOption::Foreign
                    if flags.iter().any(|it| it == "-Wno-complain-wrong-lang") =>
                {
                    None
                }
                WarningOption::Doubted => Some(warning(unknown())),
                WarningOption::Foreign => {
                    let say = if index > errors_from { error } else { warning };
                    Some(say(format!("'{flag}' is for another language")))
                }
            };
            match diagnostic {
                Some(fault) if fault.severity > rucc_lex::Severity::Warning => {
                    return Err(Error::Flag(fault));
                }
                _ => said.extend(diagnostic),
            }
        }
        Ok(())
    }
}
