//! Vectors, which are folded an element at a time.

use rucc_ast::{Designation, Initializer, InitializerListId, Type, TypeKind, Value};
use rucc_base::{Float, Format, Integer, IntegerFormat};
use rucc_target::ByteOrder;

use super::convert::{Folded, Folder};

/// A longer vector gets no value, since each node would hold all of it.
const MOST_LANES: u32 = 1024;

impl Folded {
    pub(crate) fn vector(lanes: impl IntoIterator<Item = Self>) -> Self {
        let mut values = Vec::new();
        for lane in lanes {
            match lane {
                Self::Value(value) | Self::Overflowed(value) => values.push(value),
                lacking => return lacking,
            }
        }
        Self::Value(Value::Vector(values.into()))
    }
}

impl Folder<'_> {
    /// The type and the number of the elements of `ty`. clang's vectors of `bool` are packed, and get no value.
    fn lanes(self, ty: Type) -> Option<(Type, usize)> {
        let TypeKind::Vector(lane, count @ ..=MOST_LANES) = self.tree.types().kind(ty) else {
            return None;
        };
        (self.tree.types().canonical(lane).unqualified() != Type::BOOL)
            .then_some((lane, count as usize))
    }

    /// A vector of the type `ty`, with each element converted from what `lane` gives for its index.
    pub(crate) fn filled(self, ty: Type, lane: impl Fn(usize) -> Option<Value>) -> Folded {
        let Some((element, count)) = self.lanes(ty) else { return Folded::Uncomputed };
        Folded::vector((0..count).map(|index| {
            lane(index).map_or(Folded::Uncomputed, |it| self.convert(it, element, true))
        }))
    }

    /// What `list` initializes a struct, a union or a vector to.
    pub(crate) fn listed(self, list: InitializerListId) -> Folded {
        let (ty, elements) = (self.tree[list].ty(), &self.tree[self.tree[list].elements()]);
        if self.tree.types().record(ty).is_some() {
            return Folded::Value(Value::Aggregate(list));
        }
        self.filled(ty, |index| {
            let later = elements.partition_point(|it| matches!(it.designation(), Designation::Indices(_, last) if last < index as u64));
            match elements.get(later).map(|it| (it.designation(), it.initializer())) {
                Some((Designation::Indices(first, _), _)) if first > index as u64 => self.integer(Type::INT, 0),
                Some((Designation::Indices(..), Initializer::Expr(value))) => self.tree.value(value),
                Some(_) => None,
                None => self.integer(Type::INT, 0),
            }
        })
    }

    /// The bytes of a number or a vector of the type `from`, as a `to`.
    pub(crate) fn reinterpret(self, value: &Value, from: Type, to: Type) -> Folded {
        let (types, mut memory) = (self.tree.types(), Vec::new());
        if rucc_ast::encode(types, value, from, &mut memory).is_none() {
            return Folded::Uncomputed;
        }
        let read = |ty: Type, index: usize| {
            let size = usize::try_from(types.layout(ty)?.size()).ok().filter(|&it| it <= 16)?;
            let (bytes, join) =
                (memory.get(index * size..)?.get(..size)?, |bits: u128, &byte: &u8| {
                    bits << 8 | u128::from(byte)
                });
            let bits = if types.target().byte_order == ByteOrder::Big {
                bytes.iter().fold(0, join)
            } else {
                bytes.iter().rev().fold(0, join)
            };
            let is_whole = |format: &IntegerFormat| format.bits() as usize == 8 * size;
            match types.float_format(ty) {
                Some(Format::DOUBLE_DOUBLE | Format::X87) => None,
                Some(format) => Some(Value::Float(Float::from_bits(format, bits))),
                None => Some(Value::Integer(
                    Integer::from_u128(types.integer_format(ty).filter(is_whole)?, bits).value,
                )),
            }
        };
        match self.lanes(to) {
            Some((lane, _)) => self.filled(to, |index| read(lane, index)),
            None => read(to, 0).map_or(Folded::Uncomputed, Folded::Value),
        }
    }
}
