//! What [`Values`] may touch, and the rooms that it can enter.

use crate::check::context::Context;

/// Answers questions about expressions that have been made. It changes nothing.
#[derive(Clone, Copy)]
pub(crate) struct Values<'r, 'a> {
    pub(super) cx: &'r Context<'a>,
}

impl<'r, 'a> Values<'r, 'a> {
    #[inline]
    pub(in crate::check) fn new(cx: &'r Context<'a>) -> Self {
        Self { cx }
    }
}
