//! The `-W` flags, as the compiler takes them.

use rucc_compiler::{WarningOption, warning_option};
use rucc_lex::{Concern, Diagnostic, Dialect, FileKind, Warning, WarningPolicy};

use crate::message::{error, warning};

pub(super) fn policy(flags: &[String], mut policy: WarningPolicy) -> WarningPolicy {
    flags.iter().for_each(|flag| _ = policy.apply(flag));
    policy
}

/// Says of each flag what the compiler would.
pub(super) fn check(
    flags: &[String],
    (dialect, policy): (&Dialect, &WarningPolicy),
    said: &mut Vec<Diagnostic>,
) -> Result<(), Diagnostic> {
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
            WarningOption::Foreign if flags.iter().any(|it| it == "-Wno-complain-wrong-lang") => {
                None
            }
            WarningOption::Doubted => Some(warning(unknown())),
            WarningOption::Foreign => {
                let say = if index > errors_from { error } else { warning };
                Some(say(format!("'{flag}' is for another language")))
            }
        };
        match diagnostic {
            Some(fault) if fault.severity > rucc_lex::Severity::Warning => return Err(fault),
            _ => said.extend(diagnostic),
        }
    }
    Ok(())
}
