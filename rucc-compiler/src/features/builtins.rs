//! `__has_builtin`.

use rucc_lex::{CStandard, CxxStandard, Dialect};
use rucc_target::Target;

use super::availability::{in_dialect, on_target};
use super::builtins_needs::{Needs, PragmaTargets};
use super::{clang, intrinsics};
use crate::predefined::CompilerFlags;
use crate::sorted_table::SortedTable;

const BUILTINS: SortedTable = SortedTable::new(include_str!("builtins.txt"));

/// The value of `__has_builtin(name)`: 0 or 1, or a date for the two that libstdc++ compares with one.
/// On a processor whose intrinsics were not measured this is only the likeliest value.
pub fn has_builtin(name: &[u8], target: &Target, dialect: &Dialect, flags: &CompilerFlags) -> u32 {
    let exists = match dialect.clang() {
        Some(_) => clang::has_builtin(name, target, dialect, flags),
        None => {
            let needs = Needs::of(stem_of(name), target, dialect);
            needs.is_none_or(|needs| needs.are_met(target, dialect))
                && can_be_declared(name, needs.is_some(), target, dialect, flags)
        }
    };
    match name {
        _ if !exists => 0,
        b"__builtin_operator_new" | b"__builtin_operator_delete" => 201802,
        b"__builtin_c23_va_start" => dialect.is_c_since(CStandard::C23).into(),
        b"__integer_pack" => dialect.is_cxx_since(CxxStandard::Cxx11).into(),
        _ => 1,
    }
}

impl PragmaTargets {
    /// The value of `__has_builtin(name)` after these pragmas, or else `Err` with the likeliest value.
    pub fn has_builtin(
        &self,
        name: &[u8],
        target: &Target,
        dialect: &Dialect,
        flags: &CompilerFlags,
    ) -> Result<u32, u32> {
        let value = has_builtin(name, target, dialect, flags);
        if dialect.clang().is_some() {
            return if clang::is_builtin_unsure(name, target, dialect) {
                Err(value)
            } else {
                Ok(value)
            };
        }
        if intrinsics::is_unmeasured(name, target, dialect) {
            return Err(value);
        }
        match Needs::of(stem_of(name), target, dialect) {
            Some(needs) if value == 0 && can_be_declared(name, true, target, dialect, flags) => {
                needs.are_met_by(self, target, dialect).map(u32::from).ok_or(0)
            }
            _ => Ok(value),
        }
    }
}

fn stem_of(name: &[u8]) -> &[u8] {
    name.strip_prefix(b"__builtin_").unwrap_or(name)
}

/// Whether gcc has the function on a processor that meets its needs. The list of platforms in
/// builtins.txt is for their default processors, so it says nothing of one that `has_needs`.
fn can_be_declared(
    name: &[u8],
    has_needs: bool,
    target: &Target,
    dialect: &Dialect,
    flags: &CompilerFlags,
) -> bool {
    intrinsics::signature(name, target, dialect).is_some()
        || is_listed(name, has_needs, target, dialect, flags) == Some(true)
}

fn is_listed(
    name: &[u8],
    has_needs: bool,
    target: &Target,
    dialect: &Dialect,
    flags: &CompilerFlags,
) -> Option<bool> {
    let stem = name.strip_prefix(b"__builtin_");
    let mut row = BUILTINS.row(stem.unwrap_or(name))?;
    let (prefixed, bare, first_dialect) = (row.next()?, row.next()?, row.next()?);
    if !has_needs && !on_target(row.next(), target) {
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
