//! This stands in for the files of warnings without the feature `tools`.

use rucc_ast::{DeclId, RecordId, RecordRules, Type};
use rucc_lex::{Location, Symbol};

use super::declarator::{Declarator, Declarators};
use super::declare::Declarations;
use super::tag::Tags;
use crate::check::context::Context;
use crate::check::scope::Scopes;

pub(super) fn check_shadowing(_: &mut Context<'_>, _: &Scopes, _: Symbol, _: DeclId) {}

impl Declarators<'_, '_> {
    pub(super) fn keep_bound(&mut self, _: DeclId, _: Type, _: &Declarator<'_>) {}
}

impl Declarations<'_, '_> {
    pub(super) fn compare_bounds(&mut self, _: DeclId, _: DeclId) {}
    pub(super) fn compare_enums(&mut self, _: DeclId, _: DeclId) {}
}

impl Tags<'_, '_> {
    pub(super) fn check_layout(&mut self, _: RecordId, _: RecordRules, _: [Location; 3]) {}
    pub(super) fn check_packed_member(&mut self, _: DeclId) {}
}
