//! clang's built-in functions that take operands of many types.

use rucc_ast::{DeclId, ExprId, Type};

use super::generic::Outcome;
use super::special::Derived;
use crate::check::checker::Checker;
use crate::check::types::Class;
use crate::fold::Folded;

impl Checker<'_> {
    /// A call whose type comes from its `first` argument.
    pub(super) fn derived_call(
        &mut self,
        function: DeclId,
        form: Derived,
        first: ExprId,
    ) -> Outcome {
        let ty = self.type_of(first);
        let (result, wanted) = match form {
            Derived::Same => (Some(ty), ""),
            Derived::Elementwise => {
                let class = self.class(self.types().element(ty).unwrap_or(ty));
                (class.is_real().then_some(ty), "a number or a vector")
            }
            Derived::Element => (self.vector_parts(ty).map(|it| it.0), "a vector"),
            Derived::Pointee => (self.types().pointee(ty).map(Type::unqualified), "a pointer"),
            Derived::Truth => {
                let suits = matches!(self.class(ty), Class::Integer | Class::Pointer);
                (suits.then_some(Type::BOOL), "an integer or a pointer")
            }
            Derived::Nothing => (Some(Type::VOID), ""),
        };
        match result {
            Some(result) => Some((result, Folded::Nothing)),
            None => self.needs(function, first, wanted),
        }
    }
}
