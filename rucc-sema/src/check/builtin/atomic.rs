//! The `__sync_` and `__atomic_` functions, which work on an object of any of several types.

use rucc_ast::{DeclId, ExprId, Qualifiers, Type};
use rucc_compiler::Behaviour;

use super::generic::Outcome;
use super::special::Atomic;
use crate::check::checker::Checker;
use crate::check::expression::Purpose;
use crate::check::types::Class;
use crate::fold::Folded;

impl Checker<'_> {
    pub(super) fn atomic(
        &mut self,
        function: DeclId,
        form: Atomic,
        arguments: &mut [ExprId],
    ) -> Outcome {
        let (&mut pointer, rest) = arguments.split_first_mut()?;
        let object = self.types().pointee(self.type_of(pointer));
        let size = object.and_then(|ty| self.size_of(ty)).unwrap_or(0);
        let suits = |&ty: &Type| match self.class(ty) {
            _ if form.takes_any => size > 0,
            Class::Integer | Class::Pointer => {
                size.is_power_of_two()
                    && size <= 16
                    && !(form.computes && self.bare(ty) == Type::BOOL)
            }
            Class::Float => self.does(Behaviour::AtomicsTakeFloats),
            _ => false,
        };
        let Some(object) = object.filter(suits) else {
            return self.needs(
                function,
                pointer,
                if form.takes_any {
                    "a pointer to an object"
                } else {
                    "a pointer to an integer or to a pointer"
                },
            );
        };
        let (ty, name) = (object.unqualified(), self.tree[function].name());
        if object.has(Qualifiers::CONST)
            && form.parameters != "i"
            && !(form.takes_any && form.parameters == "pi")
        {
            let wanted =
                self.tree.types_mut().pointer_to(Type::VOID.qualified(Qualifiers::VOLATILE));
            self.pass(pointer, wanted, Purpose::Argument(1, name), self.tree[pointer].location());
        }
        for (index, (argument, role)) in rest.iter_mut().zip(form.parameters.bytes()).enumerate() {
            let (class, at, purpose) = (
                self.class_of(*argument),
                self.tree[*argument].location(),
                Purpose::Argument(index + 2, name),
            );
            match role {
                // Pointers and integers mix freely here, and a pointer moves by bytes.
                b'v' if class == Class::Integer
                    && self.class(ty) == Class::Pointer
                    && form.computes => {}
                b'v' if class.is_scalar()
                    && (class.is_arithmetic() == self.class(ty).is_arithmetic()
                        || class != Class::Float) =>
                {
                    *argument = self.convert(*argument, ty, true)
                }
                b'v' => *argument = self.pass(*argument, ty, purpose, at),
                b'p' if form.takes_any => {
                    if self.types().pointee(self.type_of(*argument)).and_then(|it| self.size_of(it))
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
                    let any = self.tree.types_mut().pointer_to(Type::VOID);
                    *argument = self.pass(*argument, any, purpose, at);
                }
                _ => {
                    *argument = self.pass(
                        *argument,
                        if class == Class::Integer { self.type_of(*argument) } else { Type::INT },
                        purpose,
                        at,
                    )
                }
            }
        }
        let result = match form.result {
            b'v' => ty,
            b'b' => Type::BOOL,
            _ => Type::VOID,
        };
        Some((result, Folded::Nothing))
    }
}
