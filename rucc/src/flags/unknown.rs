//! Finds the flag that an unknown one was meant to be.

use rucc_compiler::CompilerFlags;
use rucc_lex::Diagnostic;
use rucc_target::Target;

use super::flag::Flag;
use super::long;
use super::origin::Origin;
use super::table::Topic;
use crate::error::error;

/// The error for a flag that is neither in a table nor among those of `target`. It suggests the nearest.
pub(super) fn unknown_flag(flag: &str, target: Option<&Target>, origin: &Origin) -> Diagnostic {
    // No flag is this long, and comparing costs the product of the lengths.
    let start: String = flag.chars().take(80).collect();
    let name = start.split_inclusive('=').next().unwrap_or_default();
    let distance = |known: &str| {
        let without_values =
            strsim::osa_distance(known.trim_end_matches('='), name.trim_end_matches('='));
        strsim::osa_distance(known, &start).min(if known.contains('=') && !known.ends_with('=') {
            usize::MAX
        } else {
            without_values
        })
    };
    let names = Topic::all_flags().flat_map(Flag::names).copied();
    let names: Vec<&str> = names.chain(origin.own_names.iter().flat_map(|names| names())).collect();
    let others = target.map(CompilerFlags::known_flags).unwrap_or_default();
    let known = names.into_iter().chain(long::names()).chain(others.iter().map(String::as_str));
    let nearest = known.map(|known| (distance(known), known)).min();
    match nearest.filter(|&(distance, _)| distance <= name.len().div_ceil(4)) {
        Some((_, nearest)) => error(format!("unknown flag '{flag}'; did you mean '{nearest}'?")),
        None => error(format!("unknown flag '{flag}'; 'rucc --help' lists the flags")),
    }
}
