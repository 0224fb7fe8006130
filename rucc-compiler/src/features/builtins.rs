//! `__has_builtin`.

use rucc_lex::{CStandard, CxxStandard, Dialect};
use rucc_target::Target;

use super::availability::{in_dialect, on_target};
use super::clang;
use crate::predefined::CompilerFlags;
use crate::sorted_table::SortedTable;

const BUILTINS: SortedTable = SortedTable::new(include_str!("builtins.txt"));

/// The value of `__has_builtin(name)`: 0 or 1, or a date for the two that libstdc++ compares with one.
pub fn has_builtin(name: &[u8], target: &Target, dialect: &Dialect, flags: &CompilerFlags) -> u32 {
    let exists = match dialect.clang() {
        Some(_) => clang::has_builtin(name, target, dialect, flags),
        None => is_builtin(name, target, dialect, flags) == Some(true),
    };
    match name {
        _ if !exists => 0,
        b"__builtin_operator_new" | b"__builtin_operator_delete" => 201802,
        b"__builtin_c23_va_start" => dialect.is_c_since(CStandard::C23).into(),
        b"__integer_pack" => dialect.is_cxx_since(CxxStandard::Cxx11).into(),
        _ => 1,
    }
}

fn is_builtin(
    name: &[u8],
    target: &Target,
    dialect: &Dialect,
    flags: &CompilerFlags,
) -> Option<bool> {
    let stem = name.strip_prefix(b"__builtin_");
    let mut row = BUILTINS.row(stem.unwrap_or(name))?;
    let (prefixed, bare, first_dialect) = (row.next()?, row.next()?, row.next()?);
    if !on_target(row.next(), target) {
        return Some(false);
    }
    if stem.is_some() {
        return Some(in_dialect(prefixed, dialect));
    }
    // An ISO dialect leaves the name of a later or a GNU library function to the program.
    let is_reserved = match first_dialect {
        "-" => return Some(in_dialect(bare, dialect)),
        "c89" => true,
        "c99" => dialect.is_since(CStandard::C99, CxxStandard::Cxx11),
        "c11" => dialect.is_since(CStandard::C11, CxxStandard::Cxx98),
        "c23" => dialect.is_c_since(CStandard::C23),
        _ => false,
    };
    Some((is_reserved || dialect.gnu) && flags.allows_builtin(name) && in_dialect(bare, dialect))
}
