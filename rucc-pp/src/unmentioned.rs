//! This stands in for `mentions.rs` without the feature `tools`.

use rucc_lex::{Location, Symbol};

#[derive(Default)]
pub(crate) struct Mentions;

impl Mentions {
    pub(crate) fn add_name(&mut self, _: Symbol, _: Location, _: Option<Location>) {}
    pub(crate) fn add_call(&mut self, _: Location, _: Location) {}
}
