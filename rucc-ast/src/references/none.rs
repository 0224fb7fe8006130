//! This stands in for the folder without the feature `tools`.

use rucc_lex::{Dialect, SourceMap, Symbols};

use crate::node::Tree;

/// Nothing is noted.
#[derive(Debug, Default)]
pub struct Occurrences;

#[derive(Debug)]
pub(crate) struct Index;

impl Index {
    pub(crate) fn new(_: Occurrences, _: &Tree, _: (&SourceMap, &Symbols), _: &Dialect) -> Self {
        Self
    }
}
