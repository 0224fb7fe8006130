//! Reads the column of clang's tables that says on which targets a name exists.

use rucc_target::{Libc, Target};

/// Whether a column such as `arm,x86/msvc` or `!apple` covers this target.
pub(super) fn on_target(column: &str, target: &Target) -> bool {
    let system = match target.libc {
        Libc::Msvc => "msvc",
        Libc::MinGw => "mingw",
        Libc::Apple => "apple",
        _ => "elf",
    };
    // A word without a width, such as `mips`, stands for each width unless the tables have both.
    let arch = target.arch.name();
    let family = if arch == "powerpc64" { arch } else { arch.trim_end_matches(char::is_numeric) };
    let fits = |word: &str| word == arch || word == family || word == system;
    let is_listed = column.trim_start_matches('!').split(',').any(|it| it.split('/').all(fits));
    is_listed != column.starts_with('!')
}
