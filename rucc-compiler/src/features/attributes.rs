//! `__has_attribute`, `__has_c_attribute` and `__has_cpp_attribute`.

use rucc_lex::{CStandard::C23, CxxStandard::Cxx98, Dialect};
use rucc_target::Target;

use super::availability::without_underscores;
use super::availability::{in_dialect, on_target};
use super::{avr, clang};
use crate::sorted_table::SortedTable;

const GNU_ATTRIBUTES: SortedTable = SortedTable::new(include_str!("attributes.txt"));

/// Which operator asks about an attribute.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AttributeSyntax {
    /// `__has_attribute`.
    Gnu,
    /// `__has_c_attribute`.
    C,
    /// `__has_cpp_attribute`.
    Cxx,
}

/// The value of `__has_attribute` or its kin: the date of a standard attribute, 1 for one of the
/// compiler's own, or 0.
pub fn has_attribute(
    syntax: AttributeSyntax,
    scope: Option<&[u8]>,
    name: &[u8],
    target: &Target,
    dialect: &Dialect,
) -> u32 {
    match (dialect.clang(), syntax) {
        (Some(_), AttributeSyntax::Gnu) => return clang::has_gnu_attribute(name, target, dialect),
        (Some(_), _) => return clang::has_attribute(scope, name, target, dialect),
        (None, _) => {}
    }
    let name = without_underscores(name);
    let is_gnu = || is_gnu_attribute(name, target, dialect);
    let is_known = match scope.map(without_underscores) {
        // gcc 13 does not see the scope where `::` is not a token.
        Some(_) if dialect.gcc.major == 13 && !dialect.gnu && !dialect.is_since(C23, Cxx98) => {
            false
        }
        Some(b"gnu") => is_gnu(),
        Some(b"clang") => matches!(name, b"musttail" | b"flag_enum") && is_gnu(),
        Some(_) => false,
        None => {
            let date = if dialect.is_cxx() {
                cxx_date(name, dialect.gcc.major)
            } else {
                c_date(name, dialect.gcc.major)
            };
            if let Some(date) = date {
                return date;
            }
            // Of the three, only C's operator leaves out what needs `gnu::` between brackets.
            syntax != AttributeSyntax::C && is_gnu()
        }
    };
    is_known.into()
}

pub(super) fn is_gnu_attribute(name: &[u8], target: &Target, dialect: &Dialect) -> bool {
    avr::has_attribute(name, target)
        || GNU_ATTRIBUTES.row(name).is_some_and(|mut row| {
            row.next().is_some_and(|since| in_dialect(since, dialect))
                && on_target(row.next(), target)
        })
}

fn c_date(name: &[u8], gcc: u32) -> Option<u32> {
    // Until C23 was published, each had the date of its own paper.
    let (in_gcc_12, in_gcc_13) = match name {
        b"deprecated" => (Some(201904), 201904),
        b"fallthrough" => (Some(201904), 201910),
        b"maybe_unused" => (Some(201904), 202106),
        b"nodiscard" => (Some(202003), 202003),
        b"noreturn" | b"_Noreturn" => (None, 202202),
        b"reproducible" | b"unsequenced" => return (gcc >= 15).then_some(202311),
        _ => return None,
    };
    match gcc {
        ..=12 => in_gcc_12,
        13 => Some(in_gcc_13),
        _ => Some(202311),
    }
}

fn cxx_date(name: &[u8], gcc: u32) -> Option<u32> {
    match name {
        b"noreturn" => Some(200809),
        b"deprecated" => Some(201309),
        b"fallthrough" | b"maybe_unused" => Some(201603),
        b"likely" | b"unlikely" | b"no_unique_address" => Some(201803),
        b"nodiscard" => Some(201907),
        b"assume" if gcc >= 13 => Some(202207),
        _ => None,
    }
}
