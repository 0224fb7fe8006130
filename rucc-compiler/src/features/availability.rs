//! Reads the columns of the measured tables that say where a name exists.

use rucc_lex::Dialect;
use rucc_target::{Arch, Os, Target};

/// Whether a column such as `13`, `12-14` or `-/15` (C, then C++) covers this dialect.
pub(super) fn in_dialect(column: &str, dialect: &Dialect) -> bool {
    let (c, cxx) = column.split_once('/').unwrap_or((column, column));
    let versions = if dialect.is_cxx() { cxx } else { c };
    let (first, last) = versions.split_once('-').unwrap_or((versions, ""));
    // Older compilers were not measured, so they get the answers of the oldest that was.
    let major = dialect.gcc.major.max(12);
    first
        .parse()
        .is_ok_and(|first: u32| (first..=last.parse().unwrap_or(u32::MAX)).contains(&major))
}

/// Whether a column such as `x86,x86_64` or `!arm` covers this target. No column covers all.
pub(super) fn on_target(column: Option<&str>, target: &Target) -> bool {
    let Some(column) = column else { return true };
    let platform = match (target.os, target.arch) {
        (Os::Windows, _) => "windows",
        // One compiler serves both widths.
        (_, Arch::Riscv32) => "riscv64",
        (_, arch) => arch.name(),
    };
    let is_listed = column.trim_start_matches('!').split(',').any(|listed| listed == platform);
    is_listed != column.starts_with('!')
}

/// gcc reads `__name__` as `name` wherever the name of an attribute or a feature is due.
pub(super) fn without_underscores(name: &[u8]) -> &[u8] {
    name.strip_prefix(b"__").and_then(|name| name.strip_suffix(b"__")).unwrap_or(name)
}
