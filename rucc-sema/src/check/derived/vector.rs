//! The vectors that attributes make.

use rucc_ast::{Type, TypeKind};
use rucc_compiler::Behaviour;
use rucc_lex::Location;

use super::room::DerivedTypes;

impl DerivedTypes<'_, '_> {
    /// A vector of so many of `element`, as clang's attributes count them.
    pub(in crate::check) fn vector_with_lanes(
        &mut self,
        element: Type,
        lanes: u128,
        at: Location,
    ) -> Type {
        if !self.cx.class(element).is_real() || self.cx.size_of(element).is_none() {
            say!(self.cx, VectorElement, at, element);
        } else if !(1..1 << 27).contains(&lanes) {
            say!(self.cx, VectorLength, at);
        } else {
            return self.cx.types_mut().vector_of(element, lanes as u32);
        }
        Type::INVALID
    }

    /// `ty`, with the number at the end of its pointers, arrays and functions made a vector of `size` bytes.
    pub(in crate::check) fn vectorized(&mut self, ty: Type, size: u64, at: Location) -> Type {
        let inner = |&ty: &Type| match self.cx.types().kind(ty) {
            TypeKind::Pointer(inner) | TypeKind::Array(inner, _) => Some(inner),
            TypeKind::Function(signature) => Some(signature.result()),
            _ => None,
        };
        let mut layers: Vec<_> = std::iter::successors(Some(ty), inner)
            .take(self.cx.unit().options().limits.nesting + 2)
            .collect();
        let element = layers.pop().unwrap_or(ty);
        let is_bit_int = matches!(
            self.cx.types().kind(element),
            TypeKind::Integer(rucc_lex::literal::IntegerType::BitInt { .. })
        );
        let each = self
            .cx
            .size_of(element)
            .filter(|_| self.cx.class(element).is_real() && self.cx.bare(element) != Type::BOOL)
            .filter(|_| !is_bit_int || self.cx.does(Behaviour::VectorsOfBitInt));
        let Some(each) = each else {
            say!(self.cx, VectorElement, at, element);
            return Type::INVALID;
        };
        let lanes = u32::try_from(size / each).ok().filter(|lanes| {
            let is_any_length = *lanes > 0 && self.cx.does(Behaviour::VectorsOfAnyLength);
            size.is_multiple_of(each)
                && (lanes.is_power_of_two() || is_any_length)
                && *lanes < 1 << 31
        });
        let Some(lanes) = lanes else {
            say!(self.cx, VectorSize, at, size, element);
            return Type::INVALID;
        };
        let types = self.cx.types_mut();
        layers.into_iter().rev().fold(types.vector_of(element, lanes), |inner, outer| {
            let made = match types.kind(outer) {
                TypeKind::Array(_, length) => {
                    types.array_of(inner, length).unwrap_or(Type::INVALID)
                }
                TypeKind::Function(signature) => types.function(signature.with_result(inner)),
                _ => types.pointer_to(inner),
            };
            made.qualified(outer.qualifiers())
        })
    }
}
