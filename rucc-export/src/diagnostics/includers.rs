//! The chain of `#include`s above a place.

use rucc_lex::{Location, SourceMap};

/// Line markers can make a chain of any length.
const LONGEST: usize = 200;

/// The directives that led to `location`, innermost first.
pub fn includers(sources: &SourceMap, location: Location) -> impl Iterator<Item = Location> {
    let outer = |inner: &Location| sources.label(*inner).included_from;
    std::iter::successors(outer(&location), outer).take(LONGEST)
}
