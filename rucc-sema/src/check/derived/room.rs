//! What [`DerivedTypes`] may touch, and the rooms that it can enter.

use crate::check::context::Context;

/// Derives types from others, and reports those that C forbids.
pub(in crate::check) struct DerivedTypes<'r, 'a> {
    pub(super) cx: &'r mut Context<'a>,
}

impl<'r, 'a> DerivedTypes<'r, 'a> {
    #[inline]
    pub(in crate::check) fn new(cx: &'r mut Context<'a>) -> Self {
        Self { cx }
    }
}
