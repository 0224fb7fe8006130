//! Lines, as the output numbers them.

use rucc_lex::Location;

/// A line as markers and diagnostics number it, after `#line`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct SourceLine {
    pub(crate) number: u32,
    /// Its first byte, from which columns are counted.
    pub(crate) start: Location,
}

impl SourceLine {
    /// The column of `location`, counted from one.
    #[inline]
    pub(crate) fn column(self, location: Location) -> u32 {
        location.to_bits().saturating_sub(self.start.to_bits()) + 1
    }
}
