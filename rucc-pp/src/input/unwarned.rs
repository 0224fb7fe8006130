//! This stands in for `guard.rs` without the feature `tools`.

use rucc_lex::Symbol;

use super::reader::Reader;

impl Reader<'_> {
    pub(super) fn check_guard(&mut self, _: Symbol) {}
}
