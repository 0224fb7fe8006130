//! The built-in functions whose type is derived from that of their first argument.

use rucc_ast::{DeclId, ExprId, Type};
use rucc_compiler::DerivedResult;

use super::generic::Outcome;
use super::room::Calls;
use crate::check::types::Class;
use crate::fold::Folded;

impl Calls<'_, '_> {
    /// A call whose type comes from its `first` argument.
    pub(super) fn derived_call(
        &mut self,
        function: DeclId,
        form: DerivedResult,
        first: ExprId,
    ) -> Outcome {
        let ty = self.cx.type_of(first);
        let (result, wanted) = match form {
            DerivedResult::Same => (Some(ty), ""),
            DerivedResult::Elementwise => {
                let class = self.cx.class(self.cx.types().element(ty).unwrap_or(ty));
                (class.is_real().then_some(ty), "a number or a vector")
            }
            DerivedResult::Element => (self.cx.rules().vector_parts(ty).map(|it| it.0), "a vector"),
            DerivedResult::Pointee => {
                (self.cx.types().pointee(ty).map(Type::unqualified), "a pointer")
            }
            DerivedResult::Truth => {
                let suits = matches!(self.cx.class(ty), Class::Integer | Class::Pointer);
                (suits.then_some(Type::BOOL), "an integer or a pointer")
            }
            DerivedResult::Nothing => (Some(Type::VOID), ""),
        };
        match result {
            Some(result) => Some((result, Folded::Nothing)),
            None => self.needs(function, first, wanted),
        }
    }
}
