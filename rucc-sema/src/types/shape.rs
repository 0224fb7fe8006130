//! Sizes and alignments.
//!
//! gcc has three alignments for a type. `__alignof__` is what it gives a variable. A member can get
//! less: `double` has 8 on 32-bit x86, and 4 in a struct. `_Alignof` is the member's, capped at the
//! biggest that the ABI promises. An `aligned` attribute makes all three the same.

use rucc_lex::Location;
use rucc_lex::literal::IntegerType;
use rucc_target::{IntRank, Layout};

use super::{Arithmetic, Kind, Qualifiers, Type, Types};
use crate::fault::{Fault, Result};

/// In bytes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shape {
    pub(crate) size: u64,
    pub(crate) align: u64,
    pub(crate) member_align: u64,
    /// Whether an attribute had a say in the alignment.
    pub(crate) is_requested: bool,
    pub(super) holding: Holding,
}

/// How gcc moves a value about. On 32-bit x86 this, and not the type, decides a member's alignment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Holding {
    /// As integers or doubles, which that target aligns to no more than 4.
    Words,
    /// In some other register.
    Register,
    Memory,
}

impl Shape {
    pub(super) fn new(size: u64, align: u64) -> Self {
        Self { size, align, member_align: align, is_requested: false, holding: Holding::Register }
    }
}

impl From<Layout> for Shape {
    fn from(layout: Layout) -> Self {
        let shape = Self::new(layout.size.into(), layout.preferred_align.into());
        let holding =
            if layout.align < layout.preferred_align { Holding::Words } else { shape.holding };
        Self { member_align: layout.align.into(), holding, ..shape }
    }
}

impl Types {
    /// The shape of a complete type. An array of unknown length has size zero, and GNU C gives
    /// `void` and functions size one.
    pub(crate) fn shape(&self, ty: Type) -> Option<Shape> {
        let mut shape = match ty.kind {
            Kind::Void => Shape::new(1, 1),
            Kind::Function(_) => Shape::new(1, self.target.function_alignment.into()),
            Kind::Real(_) | Kind::Enum(_) => self.real_shape(self.real(ty)?)?,
            Kind::Complex(part) => {
                self.real_shape(part).map(|part| Shape { size: 2 * part.size, ..part })?
            }
            Kind::Pointer(_) | Kind::NullPointer => self.target.pointer.into(),
            Kind::Array(id) | Kind::Vector(id) => self.sequences[id as usize].shape,
            Kind::Record(id) => self.records[id as usize].shape?,
            Kind::Opaque(opaque) => opaque.shape(&self.target),
        };
        if ty.qualifiers.contains(Qualifiers::ATOMIC) {
            if shape.size.is_power_of_two() && shape.size <= 16 {
                shape.align = shape.align.max(shape.size.min(self.target.biggest_alignment.into()));
            }
            shape.member_align = shape.align;
        }
        Some(match ty.align_log2 {
            Some(log2) => {
                Shape { align: 1 << log2, member_align: 1 << log2, is_requested: true, ..shape }
            }
            None => shape,
        })
    }

    /// The shape of a type that `sizeof` takes.
    pub(crate) fn sized_shape(&self, ty: Type, at: Location) -> Result<Shape> {
        let shape = self.shape(ty).filter(|_| self.unsized_element(ty).is_none());
        shape.ok_or_else(|| self.incomplete(ty, at))
    }

    /// The shape of a type that an element or a member can have.
    pub(crate) fn object_shape(&self, ty: Type, at: Location) -> Result<Shape> {
        match ty.kind {
            Kind::Void | Kind::Function(_) => Err(Fault::new(at, "no object can have this type")),
            _ => self.sized_shape(ty, at),
        }
    }

    pub(crate) fn incomplete(&self, ty: Type, at: Location) -> Fault {
        let tag = match ty.kind {
            Kind::Record(id) => self.records[id as usize].tag,
            Kind::Enum(id) => self.enumerations[id as usize].tag,
            _ => return Fault::new(at, "the length of the array is not known"),
        };
        match (ty.alias.or(tag), self.is_defined(ty.kind)) {
            (Some(name), false) => Fault::about(at, "the type {} is incomplete", name),
            (Some(name), true) => Fault::about(at, "the layout of {} is not known", name),
            (None, _) => Fault::new(at, "the layout of the type is not known"),
        }
    }

    /// The value of `_Alignof`.
    pub(crate) fn least_align(&self, shape: Shape) -> u64 {
        match shape.is_requested {
            true => shape.align,
            false => shape.member_align.min(self.generation.biggest_alignment.into()),
        }
    }

    /// No object may be larger than the difference of two pointers can say.
    pub(super) fn check_size(&self, size: u128, at: Location) -> Result<u64> {
        match size >> (self.target.pointer.bits() - 1) {
            0 => Ok(size as u64),
            _ => Err(Fault::new(at, "the type is too large for the target")),
        }
    }

    fn real_shape(&self, real: Arithmetic) -> Option<Shape> {
        let target = &self.target;
        Some(Shape::from(match real {
            Arithmetic::Float(float) => target.float_layout(float)?.layout,
            Arithmetic::Integer(IntegerType::Standard(it)) => target.int_layout(it.rank),
            Arithmetic::Integer(IntegerType::Int128 { .. }) => target.int128?,
            Arithmetic::Integer(IntegerType::BitInt { width, .. }) => {
                target.bit_int_layout(width)?
            }
            Arithmetic::Integer(_) => target.int_layout(IntRank::Char),
        }))
    }

    /// The shape of the integer type of exactly `bits` bits.
    pub(super) fn integer_shape(&self, bits: u128) -> Option<Shape> {
        let integer = self.integer_holding(bits.try_into().ok()?, false)?;
        self.shape(integer.into()).filter(|shape| u128::from(shape.size) * 8 == bits)
    }

    /// How an aggregate of `size` bytes is held, if no single part decides that.
    pub(super) fn holding_of(&self, size: u64) -> Holding {
        self.integer_shape(u128::from(size) * 8).map_or(Holding::Memory, |_| Holding::Words)
    }

    pub(super) fn held(&self, shape: Shape, holding: Holding) -> Shape {
        let Layout { align, preferred_align, .. } = self.target.long_long;
        let is_capped = holding == Holding::Words && !shape.is_requested && align < preferred_align;
        let member_align = if is_capped { shape.align.min(align.into()) } else { shape.align };
        Shape { member_align, holding, ..shape }
    }

    pub(super) fn array_shape(
        &self,
        element: Type,
        length: Option<u64>,
        at: Location,
    ) -> Result<Shape> {
        // `_Atomic` raises the alignment of one object, and not that of an array.
        let plain = element.unqualified();
        let each = self.unsized_element(plain).and_then(|_| self.shape(plain));
        let each = each.map_or_else(|| self.object_shape(plain, at), Ok)?;
        if each.size % each.align != 0 {
            return Err(Fault::new(at, "the elements are aligned to more than their size"));
        }
        let size = self.check_size(u128::from(each.size) * u128::from(length.unwrap_or(0)), at)?;
        let is_atomic = element.qualifiers.contains(Qualifiers::ATOMIC);
        let member_align = if is_atomic { each.align } else { each.member_align };
        let is_like_element = length == Some(1) || each.holding == Holding::Memory;
        let holding = if is_like_element { each.holding } else { self.holding_of(size) };
        Ok(Shape { size, member_align, holding, ..each })
    }

    pub(super) fn vector_shape(&self, element: Type, size: u64) -> Shape {
        let natural = 1 << size.trailing_zeros();
        let shape = Shape::new(size, u64::from(self.target.max_vector_alignment).min(natural));
        let holding = match self.integer(element) {
            Some(_) if self.generation.has_mmx => Holding::Register,
            Some(_) => self.holding_of(size),
            None => Holding::Memory,
        };
        self.held(shape, holding)
    }
}
