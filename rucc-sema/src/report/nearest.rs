//! Finds the name that a misspelt one was meant to be.

use rucc_lex::{Symbol, Symbols};

/// No slip is worth comparing longer names for, since that costs the product of the lengths.
const LONGEST: usize = 64;

pub(crate) struct Nearest;

impl Nearest {
    pub(crate) fn among(
        wanted: Symbol,
        names: impl Iterator<Item = Symbol>,
        symbols: &Symbols,
    ) -> Option<Symbol> {
        let text =
            |name| str::from_utf8(symbols.spelling(name)).ok().filter(|text| text.len() <= LONGEST);
        let wanted = text(wanted)?;
        let most = wanted.len().div_ceil(4).min(wanted.len().saturating_sub(2));
        let distance = |name| {
            let text = text(name).filter(|text| text.len().abs_diff(wanted.len()) <= most)?;
            let distance = if text.eq_ignore_ascii_case(wanted) {
                0
            } else {
                strsim::osa_distance(text, wanted)
            };
            (distance <= most && text != wanted).then_some((distance, text, name))
        };
        names
            .filter_map(distance)
            .min_by_key(|&(distance, text, _)| (distance, text))
            .map(|best| best.2)
    }
}
