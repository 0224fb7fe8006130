//! Reading a unit that shares only files with others. This stands in for `sharing.rs` without the feature `fast`.

use super::Preprocessor;
use crate::cache::Cache;
use crate::feed::{Feed, feed};

pub(super) struct Sharing;

impl Sharing {
    pub(super) fn new(_: &Cache) -> Self {
        Self
    }
}

impl Preprocessor {
    pub(super) fn scan_to_end(&mut self) {
        while self.unit.advance() {}
    }

    pub(crate) fn feed(&mut self, to: &mut impl Feed) -> bool {
        feed(&mut self.unit, to)
    }
}
