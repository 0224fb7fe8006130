//! The built-in functions that pick elements from vectors.

use rucc_ast::{DeclId, ExprId, Variety};
use rucc_compiler::Behaviour;

use super::generic::Outcome;
use super::room::Calls;
use crate::check::types::Class;
use crate::fold::Folded;

impl Calls<'_, '_> {
    /// `__builtin_shuffle`: one vector or two, and a mask.
    pub(super) fn shuffle(&mut self, function: DeclId, arguments: &[ExprId]) -> Outcome {
        let (&mask, vectors) = arguments.split_last()?;
        let ty = self.cx.type_of(vectors[0]);
        let Some((_, lanes)) = self.cx.rules().vector_parts(ty) else {
            return self.needs(function, vectors[0], "a vector");
        };
        if let Some(&other) =
            vectors.iter().find(|&&it| self.cx.bare(self.cx.type_of(it)) != self.cx.bare(ty))
        {
            return self.needs(function, other, "a second vector of the same type");
        }
        match self.cx.rules().vector_parts(self.cx.type_of(mask)) {
            Some((index, count))
                if self.cx.class(index) == Class::Integer
                    && count == lanes
                    && self.cx.size_of(self.cx.type_of(mask)) == self.cx.size_of(ty) =>
            {
                Some((ty, Folded::Nothing))
            }
            _ => self.needs(function, mask, "a vector of integers of the same shape"),
        }
    }

    /// `__builtin_shufflevector`: two vectors, and an index for each element of the result.
    pub(super) fn shuffle_vector(&mut self, function: DeclId, arguments: &[ExprId]) -> Outcome {
        let (vectors, indices) = arguments.split_at(2);
        let Some((element, first)) = self.cx.rules().vector_parts(self.cx.type_of(vectors[0]))
        else {
            return self.needs(function, vectors[0], "a vector");
        };
        let Some((_, second)) = self
            .cx
            .rules()
            .vector_parts(self.cx.type_of(vectors[1]))
            .filter(|parts| parts.0 == element)
        else {
            return self.needs(function, vectors[1], "a second vector of the same elements");
        };
        for &index in indices {
            let at = self.cx[index].location();
            let value = self.operands().integer_constant(index, "this index", at)?.to_i128();
            if !value
                .is_some_and(|value| (-1..i128::from(first) + i128::from(second)).contains(&value))
                || !indices.len().is_power_of_two() && !self.cx.does(Behaviour::VectorsOfAnyLength)
            {
                say!(self.cx, BadShuffle, index, function);
                return None;
            }
        }
        let (variety, types) =
            (self.cx.types().variety(self.cx.type_of(vectors[0])), self.cx.types_mut());
        let plain = types.vector_of(element, indices.len() as u32);
        let is_kept = variety == Variety::Extended || indices.len() == first as usize;
        Some((if is_kept { types.in_variety(plain, variety) } else { plain }, Folded::Nothing))
    }
}
