//! This stands in for the advice, the inspectors and the references without the feature `tools`.

use rucc_ast::inspection::Inspector;
use rucc_ast::{DeclId, Occurrences, Type};
use rucc_lex::{Location, Symbol};
use rucc_pp::Preprocessor;

use super::parts::{Context, Depth};

pub(crate) struct Outset;

impl Context<'_> {
    pub(in crate::check) fn suggest(
        &mut self,
        _: (Symbol, Location),
        _: impl FnOnce(&Self) -> Vec<DeclId>,
    ) {
    }
    pub(crate) fn guess_lost_brace(&mut self, _: Location, _: usize) {}
    pub(crate) fn mend(&mut self, _: Location, _: &str, _: &str) {}

    pub(in crate::check) fn suggest_header(&mut self, _: Symbol, _: Location) -> bool {
        false
    }

    pub(crate) fn start_watching(&mut self) {}
    pub(in crate::check) fn record_policy(&mut self, _: Location) {}
    pub(crate) fn conclude_unit(&mut self, _: Outset, _: &mut [&mut dyn Inspector]) {}

    pub(crate) fn outset(&self, _: Location) -> Outset {
        Outset
    }

    pub(crate) fn conclude(&mut self, _: Outset, _: &mut [&mut dyn Inspector]) {
        self.watch.forget_spent_body(&mut self.tree);
    }

    pub(super) fn wanted_occurrences(_: &Preprocessor, _: Depth) -> Option<Box<Occurrences>> {
        None
    }

    pub(in crate::check) fn note_use(&mut self, _: DeclId, _: Location) {}
    pub(in crate::check) fn note_use_of_tag(&mut self, _: Type, _: Location) {}
    pub(in crate::check) fn forget_use(&mut self, _: Location) {}
    pub(in crate::check) fn note_label_declaration(&mut self, _: DeclId, _: Location) {}
    pub(in crate::check) fn note_twin(&mut self, _: DeclId, _: DeclId) {}
    pub(in crate::check) fn note_repeated_tag(&mut self, _: Type, _: Type) {}
}
