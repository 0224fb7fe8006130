//! This stands in for the files of warnings without the feature `tools`.

use rucc_ast::{ExprId, Type};

use super::room::Passing;

impl Passing<'_, '_> {
    pub(super) fn check_packed_pointer(&mut self, _: ExprId, _: Type) {}
    pub(super) fn check_packed_address(&mut self, _: ExprId, _: Type) {}

    pub(super) fn needs_cast_in_cxx(&self, _: ExprId, _: Type) -> bool {
        false
    }
}
