//! What a tool asks of a unit, and a build script does not.

use std::sync::Arc;

use super::Preprocessor;
use crate::include::IncludeEdge;

impl Preprocessor {
    /// Has `rucc_sema::parse` keep every written name with what it means, and the extents of macro calls. Call it before
    /// anything is read.
    pub fn record_references(&mut self) {
        self.unit.batch().reporter.record_mentions();
    }

    /// What has been recorded of macros, if that was asked for.
    #[doc(hidden)]
    pub fn mentions(&self) -> Option<&crate::mentions::Mentions> {
        self.unit.reporter().mentions()
    }

    /// Has the tokens go on after a header that is not found. That is a fatal error all the same.
    pub fn outlive_missing_headers(&mut self) {
        self.unit.batch().reporter.outlive_missing_headers();
    }

    /// The macros that are defined now, as the `#define` lines of `gcc -dM`.
    pub fn definitions_text(&mut self) -> Vec<u8> {
        self.unit.definitions_text()
    }

    /// Each include directive that has found its file so far, also where that was not read again. With the
    /// file that each stands in, they are the unit's include graph.
    pub fn include_edges(&self) -> impl Iterator<Item = IncludeEdge<'_>> {
        self.unit.includes().edges()
    }

    /// The headers that were read once and have neither a guard nor `#pragma once`, sorted.
    pub fn unguarded_headers(&self) -> Vec<Arc<[u8]>> {
        self.unit.includes().unguarded()
    }

    /// The paths at which a header was looked for and not found, sorted. A file that appears at one
    /// of them can change the unit.
    pub fn missed_paths(&self) -> Vec<Vec<u8>> {
        self.unit.includes().missed_paths(self.symbols())
    }
}
