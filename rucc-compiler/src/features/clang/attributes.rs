//! `__has_attribute` and its kin, as clang answers them.

use rucc_lex::{Dialect, TextBehaviour};
use rucc_target::{Arch, Libc, Os, Target};

use super::platform::on_target;
use crate::features::availability::without_underscores;
use crate::predefined::{CompilerFlags, LanguageFlags};
use crate::sorted_table::SortedTable;

const ATTRIBUTES: SortedTable = SortedTable::new(include_str!("attributes.txt"));

/// The value for what goes between double brackets.
pub(in crate::features) fn has_attribute(
    scope: Option<&[u8]>,
    name: &[u8],
    target: &Target,
    dialect: &Dialect,
) -> u32 {
    let scope = match scope.unwrap_or_default() {
        b"__gnu__" => &b"gnu"[..],
        b"_Clang" => b"clang",
        other => other,
    };
    let name = match scope {
        b"" | b"gnu" | b"clang" => without_underscores(name),
        _ => name,
    };
    answer(&[b"[", scope, b"]"].concat(), name, target, dialect)
}

/// The value of `__has_attribute(name)`.
pub(in crate::features) fn has_gnu_attribute(
    name: &[u8],
    target: &Target,
    dialect: &Dialect,
) -> u32 {
    answer(b"gnu", without_underscores(name), target, dialect)
}

/// The value of clang's `__has_declspec_attribute(name)`.
pub fn has_declspec_attribute(
    name: &[u8],
    target: &Target,
    dialect: &Dialect,
    flags: &CompilerFlags,
) -> u32 {
    let has_keyword = dialect.has(TextBehaviour::MicrosoftText)
        || flags.language().contains(LanguageFlags::DECLSPEC);
    if has_keyword { answer(b"declspec", name, target, dialect) } else { 0 }
}

/// `ifunc` needs the loader's help, so it follows the system more closely than the table can say.
fn has_indirect_functions(target: &Target) -> bool {
    match target.os {
        Os::Linux => target.libc != Libc::Musl,
        Os::Android | Os::FreeBsd => true,
        Os::Windows => target.arch == Arch::Aarch64,
        _ => target.libc == Libc::Apple || target.arch == Arch::Avr,
    }
}

fn answer(spelling: &[u8], name: &[u8], target: &Target, dialect: &Dialect) -> u32 {
    let value = |answer: &str| {
        let mut columns = answer.split(':');
        let (own, values) = (columns.next()?, columns.next()?);
        let is_here = if name == b"ifunc" {
            has_indirect_functions(target)
        } else {
            on_target(columns.next()?, target)
        };
        (own.as_bytes() == spelling && is_here).then_some(())?;
        let (in_c, in_cxx) = values.split_once('/').unwrap_or((values, values));
        if dialect.is_cxx() { in_cxx } else { in_c }.parse().ok()
    };
    ATTRIBUTES.row(name).and_then(|mut answers| answers.find_map(value)).unwrap_or(0)
}
