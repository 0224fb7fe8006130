//! Arrays, qualified types and pointers to blocks.

use rucc_ast::{ArrayLength, LayoutFault, Qualifiers, Type, Variety};
use rucc_compiler::Behaviour;
use rucc_lex::Location;

use super::room::DerivedTypes;
use crate::check::types::Class;

impl DerivedTypes<'_, '_> {
    /// The type that `^` derives from `function`.
    pub(in crate::check) fn block_pointer(&mut self, function: Type, at: Location) -> Type {
        if !self.cx.does(Behaviour::AllowsBlocks) {
            say!(self.cx, NoBlocks, at);
            return Type::INVALID;
        } else if self.cx.class(function) != Class::Function {
            say!(self.cx, BadOperand, at, "^", function);
            return Type::INVALID;
        }
        let pointer = self.cx.types_mut().pointer_to(function);
        self.cx.types_mut().in_variety(pointer, Variety::Block)
    }

    /// An array of `element`. C23 6.7.7.3.
    pub(in crate::check) fn array(
        &mut self,
        element: Type,
        length: ArrayLength,
        at: Location,
    ) -> Type {
        if self.cx.class(element) == Class::Function {
            say!(self.cx, ArrayOfFunctions, at);
            return Type::INVALID;
        } else if !self.cx.require_complete(element, "the element of this array", at) {
            return Type::INVALID;
        } else if self.cx.is_pedantic() && self.cx.rules().ends_in_flexible_array(element) {
            say!(self.cx, NestedFlexible, at, element);
        }
        self.cx.types_mut().array_of(element, length).unwrap_or_else(|fault| {
            match fault {
                LayoutFault::TooLarge => say!(self.cx, TooLarge, at, "this array"),
                LayoutFault::OverAligned => say!(self.cx, OverAligned, at, element),
            };
            Type::INVALID
        })
    }

    /// `ty` with more qualifiers, of those that it can have. C23 6.7.4.
    pub(in crate::check) fn qualify(
        &mut self,
        ty: Type,
        mut qualifiers: Qualifiers,
        at: Location,
    ) -> Type {
        let class = self.cx.class(ty);
        if qualifiers.contains(Qualifiers::RESTRICT) {
            let element = std::iter::successors(Some(ty), |&it| self.cx.types().element(it))
                .take(256)
                .last()
                .unwrap_or(ty);
            if self
                .cx
                .types()
                .pointee(element)
                .is_none_or(|pointee| self.cx.class(pointee) == Class::Function)
            {
                say!(self.cx, BadRestrict, at, ty);
                qualifiers -= Qualifiers::RESTRICT;
            }
        }
        match class {
            Class::Invalid => return Type::INVALID,
            Class::Array | Class::Function if qualifiers.contains(Qualifiers::ATOMIC) => {
                _ = say!(self.cx, BadAtomic, at, ty)
            }
            Class::Function => _ = say!(self.cx, QualifiedFunction, at),
            Class::Record if qualifiers.contains(Qualifiers::ATOMIC) => {
                self.cx.types_mut().note_atomic(ty.qualified(qualifiers));
                return ty.qualified(qualifiers);
            }
            _ => return ty.qualified(qualifiers),
        }
        ty
    }
}
