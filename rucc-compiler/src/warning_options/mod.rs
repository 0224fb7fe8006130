//! Which `-W` options a compiler takes.

use rucc_lex::Dialect;

use crate::features::has_warning;
use crate::sorted_table::SortedTable;

static GCC: SortedTable = SortedTable::new(include_str!("gcc.txt"));
/// The releases that were measured. An older one counts as the first.
const OLDEST: u32 = 12;
const NEWEST: u32 = 15;

/// What clang takes besides the names that `__has_warning` knows.
const CLANG_SWITCHES: [&str; 6] = [
    "",
    "error",
    "everything",
    "fatal-errors",
    "system-headers",
    "error-implicit-function-declaration",
];
const CLANG_WITH_VALUES: [&str; 5] = [
    "frame-larger-than=",
    "larger-than",
    "large-by-value-copy=",
    "undef-prefix=",
    "system-headers-in-module=",
];

/// The warnings that `gcc -fsyntax-only` was seen to give for C, and that rucc does not have.
#[rustfmt::skip]
const ABSENT: [&str; 22] = [
    "c11-c23-compat", "c11-c2x-compat", "c23-c2y-compat", "c90-c99-compat", "c99-c11-compat", "deprecated-non-prototype",
    "flex-array-member-not-at-end", "free-labels", "if-not-aligned", "init-self", "invalid-utf8", "larger-than", "leading-whitespace",
    "missing-variable-declarations", "normalized", "scalar-storage-order", "traditional", "traditional-conversion",
    "trailing-whitespace", "unsuffixed-float-constants", "useless-cast", "zero-as-null-pointer-constant",
];

/// Whether `-W` + `text` asks for a warning of gcc's front end that rucc does not have.
pub fn is_absent_warning(text: &str, dialect: &Dialect) -> bool {
    let text = text.strip_prefix("error=").unwrap_or(text);
    let (name, value) = text.split_once('=').unwrap_or((text, ""));
    dialect.clang().is_none() && value != "none" && ABSENT.contains(&name)
}

/// What a compiler makes of a `-W` option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WarningOption {
    /// It knows it, or lets it pass in silence.
    Taken,
    /// It warns that the option is for another language.
    Foreign,
    /// It warns that there is no such option.
    Doubted,
    /// It is an error.
    Refused,
}

/// The fate of the flag `-W` + `text`.
pub fn warning_option(text: &str, dialect: &Dialect) -> WarningOption {
    let positive = text.strip_prefix("no-");
    let name = positive.unwrap_or(text);
    if dialect.clang().is_some() {
        let name =
            ["error=", "fatal-errors="].iter().find_map(|it| name.strip_prefix(it)).unwrap_or(name);
        let is_known = has_warning(format!("-W{name}").as_bytes())
            || CLANG_SWITCHES.contains(&name)
            || CLANG_WITH_VALUES.iter().any(|it| name.starts_with(it));
        return if is_known { WarningOption::Taken } else { WarningOption::Doubted };
    }
    match (name.strip_prefix("error="), positive) {
        (Some(name), Some(_)) => match gcc_warning(name, dialect, Values::Any) {
            WarningOption::Foreign => WarningOption::Taken,
            fate => fate,
        },
        (Some(name), None) => gcc_warning(name, dialect, Values::Listed),
        (None, None) => gcc_option(name, dialect, Values::Listed).unwrap_or(unknown(dialect)),
        // gcc lets a name pass that a later release may have, but not a known one that has no such form.
        (None, Some(_)) => gcc_option(text, dialect, Values::Listed)
            .or_else(|| gcc_option(name, dialect, Values::Any).map(|_| WarningOption::Refused))
            .unwrap_or(WarningOption::Taken),
    }
}

/// The fate of `"-WNAME"` in `#pragma GCC diagnostic`. clang's are left to [`has_warning`](crate::has_warning).
pub fn pragma_warning_option(name: &str, dialect: &Dialect) -> WarningOption {
    match gcc_warning(name, dialect, Values::Any) {
        _ if dialect.clang().is_some() => WarningOption::Taken,
        WarningOption::Doubted => WarningOption::Taken,
        fate => fate,
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Values {
    Listed,
    Any,
}

/// A release that is newer than the table may know the name.
fn unknown(dialect: &Dialect) -> WarningOption {
    if dialect.gcc.major > NEWEST { WarningOption::Doubted } else { WarningOption::Refused }
}

/// As [`gcc_option`], where only the name of a warning will do.
fn gcc_warning(name: &str, dialect: &Dialect, values: Values) -> WarningOption {
    match name.starts_with("no-") || ["error", "fatal-errors"].contains(&name) {
        true => WarningOption::Refused,
        false => gcc_option(name, dialect, values).unwrap_or(unknown(dialect)),
    }
}

fn gcc_option(text: &str, dialect: &Dialect, values: Values) -> Option<WarningOption> {
    let column = (dialect.gcc.major.clamp(OLDEST, NEWEST) - OLDEST) as usize;
    let row = |name: &str| {
        let mut row = GCC.row(format!("-W{name}").as_bytes())?;
        let fate = match row.next()?.as_bytes()[column] {
            b'-' => return None,
            b'o' if !dialect.is_cxx() => WarningOption::Foreign,
            _ => WarningOption::Taken,
        };
        Some((fate, row.next()))
    };
    if let Some((fate, _)) = row(text).filter(|_| !text.ends_with('=')) {
        return Some(fate);
    }
    let (name, value) = text.split_at(text.find('=').or_else(|| text.rfind('-'))? + 1);
    let (fate, listed) = row(name)?;
    let is_valid = |value: &str| match listed {
        None => !value.is_empty(),
        Some(listed) => listed.split('|').any(|it| it == value),
    };
    Some(if values == Values::Any || value.split(',').all(is_valid) {
        fate
    } else {
        WarningOption::Refused
    })
}
