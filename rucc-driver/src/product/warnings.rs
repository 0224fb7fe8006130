//! `--help=warnings`: each warning, and what turns it on.

use rucc_lex::{Warning, WarningPolicy};
use rucc_lint::Lints;

/// The first of these that turns a warning on is shown.
const SWITCHES: [&str; 6] = ["", "-Wall", "-Wextra", "-Wall -Wextra", "-pedantic", "-Wformat=2"];

pub(crate) fn list() -> String {
    let policies = SWITCHES.map(|flags| {
        let mut policy = WarningPolicy::default();
        flags.split(' ').for_each(|flag| _ = policy.apply(flag));
        (if flags.is_empty() { "default" } else { flags }, policy)
    });
    let row = |warning: Warning| {
        let switch = policies.iter().find(|it| it.1.enables(warning)).map_or("by name", |it| it.0);
        let remark = if Lints::need_compiler(warning) { " (--check)" } else { "" };
        format!("  -W{:<36} {switch}{remark}\n", warning.name().trim_end_matches('='))
    };
    let is_group = |it: &Warning| matches!(it, Warning::All | Warning::Extra);
    let mut rows: Vec<_> = Warning::all().filter(|it| !is_group(it)).map(row).collect();
    rows.sort_unstable();
    format!(
        "The warnings that rucc has, and what turns each on. Those with (--check) are found in part or only by that mode.\n{}",
        rows.concat()
    )
}
