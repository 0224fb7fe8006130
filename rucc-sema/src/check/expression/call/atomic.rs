//! The `__sync_` and `__atomic_` functions, which work on an object of any of several types.

use rucc_ast::{DeclId, ExprId, Qualifiers, Type};
use rucc_compiler::{AtomicForm, Behaviour};

use super::generic::Outcome;
use super::room::Calls;
use crate::check::expression::passing::Purpose;
use crate::check::types::Class;
use crate::fold::Folded;

impl Calls<'_, '_> {
    pub(super) fn atomic(
        &mut self,
        function: DeclId,
        form: AtomicForm,
        arguments: &mut [ExprId],
    ) -> Outcome {
        let (&mut pointer, rest) = arguments.split_first_mut()?;
        let object = self.cx.types().pointee(self.cx.type_of(pointer));
        let size = object.and_then(|ty| self.cx.size_of(ty)).unwrap_or(0);
        let suits = |&ty: &Type| match self.cx.class(ty) {
            _ if form.takes_any() => size > 0,
            Class::Integer | Class::Pointer => {
                size.is_power_of_two()
                    && size <= 16
                    && !(form.computes() && self.cx.bare(ty) == Type::BOOL)
            }
            Class::Float => self.cx.does(Behaviour::AtomicsTakeFloats),
            _ => false,
        };
        let Some(object) = object.filter(suits) else {
            return self.needs(
                function,
                pointer,
                if form.takes_any() {
                    "a pointer to an object"
                } else {
                    "a pointer to an integer or to a pointer"
                },
            );
        };
        let ty = object.unqualified();
        if object.has(Qualifiers::CONST)
            && form.parameters() != "i"
            && !(form.takes_any() && form.parameters() == "pi")
        {
            let wanted = self.cx.types_mut().pointer_to(Type::VOID.qualified(Qualifiers::VOLATILE));
            let at = self.cx[pointer].location();
            self.passing().pass(pointer, wanted, Purpose::Argument(1, Some(function)), at);
        }
        for (index, (argument, role)) in rest.iter_mut().zip(form.parameters().bytes()).enumerate()
        {
            let (class, at, purpose) = (
                self.cx.class_of(*argument),
                self.cx[*argument].location(),
                Purpose::Argument(index + 2, Some(function)),
            );
            match role {
                // Pointers and integers mix freely here, and a pointer moves by bytes.
                b'v' if class == Class::Integer
                    && self.cx.class(ty) == Class::Pointer
                    && form.computes() => {}
                b'v' if class.is_scalar()
                    && (class.is_arithmetic() == self.cx.class(ty).is_arithmetic()
                        || class != Class::Float) =>
                {
                    *argument = self.operands().convert(*argument, ty, true)
                }
                b'v' => *argument = self.passing().pass(*argument, ty, purpose, at),
                b'p' if form.takes_any() => {
                    if self
                        .cx
                        .types()
                        .pointee(self.cx.type_of(*argument))
                        .and_then(|it| self.cx.size_of(it))
                        != Some(size)
                    {
                        return self.needs(
                            function,
                            *argument,
                            "a pointer to an object of the same size",
                        );
                    }
                }
                b'p' if class == Class::Pointer => {}
                b'p' => {
                    let any = self.cx.types_mut().pointer_to(Type::VOID);
                    *argument = self.passing().pass(*argument, any, purpose, at);
                }
                _ => {
                    let to = if class == Class::Integer {
                        self.cx.type_of(*argument)
                    } else {
                        Type::INT
                    };
                    *argument = self.passing().pass(*argument, to, purpose, at)
                }
            }
        }
        let result = match form.result() {
            b'v' => ty,
            b'b' => Type::BOOL,
            _ => Type::VOID,
        };
        Some((result, Folded::Nothing))
    }
}
