//! Questions about a type.

use rucc_base::{Format, IntegerFormat};
use rucc_lex::Symbol;
use rucc_target::Target;

use super::id::{Qualifiers, Type};
use super::kind::{ArrayLength, Signature, TypeKind, Variety};
use super::shape::{Layout, Shape};
use super::table::{Alignment, LayoutRules, Marks, Sugar, Types};
use crate::id::{DeclId, ExprId, RecordId};

impl Types {
    /// The size of an object of `size` bytes whose flexible array, at `offset`, is given `bytes`.
    pub fn size_with_tail(&self, size: u64, offset: u64, bytes: u64) -> u64 {
        match self.target().family() {
            rucc_target::Family::Gcc => size.saturating_add(bytes),
            rucc_target::Family::Clang => size.max(offset.saturating_add(bytes)),
        }
    }

    /// The target whose types these are.
    #[inline]
    pub fn target(&self) -> &Target {
        &self.target
    }

    /// The structure of `ty`.
    #[inline]
    pub fn kind(&self, ty: Type) -> TypeKind {
        self.entry(ty).kind
    }

    /// What sets a pointer or a vector apart from the plain one of its [structure](Self::kind).
    #[inline]
    pub fn variety(&self, ty: Type) -> Variety {
        self.entry(ty).variety
    }

    /// The one id that all names of `ty` share. It keeps the qualifiers, and no alignment of a typedef.
    #[inline]
    pub fn canonical(&self, ty: Type) -> Type {
        self.entry(ty).canonical.qualified(ty.qualifiers())
    }

    /// The typedef that names `ty`, and the qualifiers that are added to it. There is none for the
    /// value of a typedef of `const int`, which has lost its qualifier.
    pub fn typedef(&self, mut ty: Type) -> Option<(DeclId, Qualifiers)> {
        let own = ty.qualifiers();
        // Each step loses a qualifier or a name, and nobody reads a chain as long as this.
        for _ in 0..64 {
            match self.entry(ty).sugar {
                Sugar::Typedef(decl, named) if own.contains(named.qualifiers()) => {
                    return Some((decl, own - named.qualifiers()));
                }
                Sugar::Typedef(_, named) | Sugar::TypeOf(_, named) => ty = named,
                Sugar::None => break,
            }
        }
        None
    }

    /// The operand of the `typeof` that `ty` was written with, if the type is variably modified.
    pub fn type_of(&self, ty: Type) -> Option<ExprId> {
        if let Sugar::TypeOf(operand, _) = self.entry(ty).sugar { Some(operand) } else { None }
    }

    /// What attributes say of this spelling of `ty`.
    #[doc(hidden)]
    pub fn marks(&self, ty: Type) -> Marks {
        self.entry(ty).marks
    }

    /// An attribute on `ty`, or on what it is derived from, that is not known to leave calls as they are.
    #[inline]
    pub fn doubt(&self, ty: Type) -> Option<Symbol> {
        Some(self.entry(ty).doubt).filter(|&name| name != Symbol::EMPTY)
    }

    /// The definition of the struct, union or enum `ty`, or else its first mention.
    pub fn tag_declaration(&self, ty: Type) -> Option<DeclId> {
        match self.kind(ty) {
            TypeKind::Record(id) => self[id].declaration,
            TypeKind::Enum(id) => self[id].declaration,
            _ => None,
        }
    }

    /// The first typedef of the struct, union or enum `ty`.
    pub fn alias(&self, ty: Type) -> Option<Symbol> {
        match self.kind(ty) {
            TypeKind::Record(id) => self[id].alias,
            TypeKind::Enum(id) => self[id].alias,
            _ => None,
        }
    }

    /// What `ty` points to.
    #[inline]
    pub fn pointee(&self, ty: Type) -> Option<Type> {
        if let TypeKind::Pointer(pointee) = self.entry(ty).kind { Some(pointee) } else { None }
    }

    /// The element of an array or a vector, with its qualifiers.
    #[inline]
    pub fn element(&self, ty: Type) -> Option<Type> {
        match self.entry(ty).kind {
            TypeKind::Array(element, _) | TypeKind::Vector(element, _) => {
                Some(element.qualified(ty.qualifiers()))
            }
            _ => None,
        }
    }

    /// The attribute that makes the vector `ty` of its element, with its argument.
    pub fn vector_attribute(&self, ty: Type) -> Option<(&'static str, u64)> {
        let TypeKind::Vector(element, lanes) = self.kind(ty) else { return None };
        let size = self.shape(element)?.size * u64::from(lanes);
        Some(self.variety(ty).attribute().map_or(("vector_size", size), |it| (it, lanes.into())))
    }

    /// What is left of `ty` without its arrays.
    pub(super) fn innermost_element(&self, mut ty: Type) -> Type {
        while let TypeKind::Array(element, _) = self.kind(ty) {
            ty = element;
        }
        ty
    }

    /// The signature of a function.
    #[inline]
    pub fn signature(&self, ty: Type) -> Option<&Signature> {
        if let TypeKind::Function(signature) = &self.entry(ty).kind {
            Some(signature)
        } else {
            None
        }
    }

    /// The struct or union that `ty` is.
    #[inline]
    pub fn record(&self, ty: Type) -> Option<RecordId> {
        if let TypeKind::Record(record) = self.entry(ty).kind { Some(record) } else { None }
    }

    /// The width and signedness of an integer type or a complete enum.
    #[inline]
    pub fn integer_format(&self, ty: Type) -> Option<IntegerFormat> {
        let entry = self.entry(ty);
        match entry.kind {
            TypeKind::Enum(id) => self.entry(self[id].underlying?).format,
            _ => entry.format,
        }
    }

    /// The format of a binary floating type.
    pub fn float_format(&self, ty: Type) -> Option<Format> {
        let TypeKind::Float(float) = self.entry(ty).kind else { return None };
        self.target.float_layout(float).map(|layout| layout.format)
    }

    /// The type of the parts of a complex type, or else `ty` itself.
    #[inline]
    pub fn real_part(&self, ty: Type) -> Type {
        if let TypeKind::Complex(part) = self.entry(ty).kind { part } else { ty }
    }

    /// Whether there is a variable array anywhere in `ty`, but for the parameters of a function.
    #[inline]
    pub fn is_variably_modified(&self, ty: Type) -> bool {
        let entry = self.entry(ty);
        entry.is_variably_modified
            // No record at file scope is, so its definition is not consulted.
            || matches!(entry.kind, TypeKind::Record(id) if self.records[id.index()].is_variable)
    }

    /// Whether the size of `ty` is known only when the program runs.
    #[inline]
    pub fn has_variable_size(&self, mut ty: Type) -> bool {
        while self.is_variably_modified(ty) {
            match self.kind(ty) {
                TypeKind::Array(_, ArrayLength::Variable(_)) | TypeKind::Record(_) => return true,
                TypeKind::Array(element, _) => ty = element,
                _ => break,
            }
        }
        false
    }

    /// Whether an object can have this type: it is not `void`, a function, or of an unknown size.
    #[inline]
    pub fn is_complete(&self, ty: Type) -> bool {
        match self.entry(ty).kind {
            TypeKind::Void | TypeKind::Function(_) | TypeKind::Invalid => false,
            TypeKind::Array(_, length) => length != ArrayLength::Unknown,
            TypeKind::Record(id) => self[id].is_complete(),
            TypeKind::Enum(id) => self[id].underlying.is_some(),
            _ => true,
        }
    }

    /// The size and alignment of a complete type whose size is a constant.
    #[inline]
    pub fn layout(&self, ty: Type) -> Option<Layout> {
        self.loose_layout(ty).filter(|_| self.is_complete(ty) && !self.has_variable_size(ty))
    }

    /// As [`Self::layout`], but also for `void` and functions, which have the size one, and for arrays of an
    /// unknown or variable length, whose size means nothing.
    #[inline]
    pub fn loose_layout(&self, ty: Type) -> Option<Layout> {
        let shape = self.shape(ty)?;
        if ty.has(Qualifiers::UNALIGNED) {
            return Some(Layout { size: shape.size, align: 1, preferred_align: 1 });
        }
        let align = match shape.is_requested {
            true => shape.align,
            false if self.machine.rules != LayoutRules::Gcc => shape.member_align,
            false => shape.member_align.min(self.machine.biggest_alignment),
        };
        Some(Layout { size: shape.size, align: align.into(), preferred_align: shape.align.into() })
    }

    /// The alignment that an `aligned` attribute gives to `ty` itself, in bytes.
    pub fn requested_align(&self, ty: Type) -> Option<u64> {
        match self.entry(ty).alignment {
            Alignment::Natural => None,
            Alignment::Exactly(power) | Alignment::Atomic(power) | Alignment::AtLeast(power) => {
                Some(1 << power)
            }
        }
    }

    /// The shape that `ty` has without `_Atomic`, and without the alignment of its typedef.
    #[inline]
    pub(super) fn natural_shape(&self, ty: Type) -> Option<Shape> {
        let entry = self.entry(ty);
        match entry.kind {
            TypeKind::Record(id) => self[id].shape,
            TypeKind::Enum(id) => {
                let shape = self.entry(self[id].underlying?).shape?;
                Some(self[id].align.map_or(shape, |align| shape.aligned(align)))
            }
            _ => entry.shape,
        }
    }

    #[inline]
    pub(super) fn shape(&self, ty: Type) -> Option<Shape> {
        let (entry, shape) = (self.entry(ty), self.natural_shape(ty)?);
        // `_Atomic` raises the alignment of one object, and not that of an array.
        let is_atomic = ty.has(Qualifiers::ATOMIC);
        if !is_atomic && entry.alignment == Alignment::Natural {
            return Some(shape);
        }
        if is_atomic && self.machine.rules != LayoutRules::Gcc {
            return Some(self.padded_atomic(ty, shape));
        }
        let requested = |align| shape.aligned(align);
        let mut shape = match entry.alignment {
            Alignment::Natural => shape,
            Alignment::Atomic(power) => return Some(requested(1 << power)),
            Alignment::Exactly(power) => requested(1 << power),
            Alignment::AtLeast(power) => requested(shape.align.max(1 << power)),
        };
        if is_atomic && !self.early_atomics.contains(&ty) {
            if shape.size.is_power_of_two()
                && shape.size <= 16
                && !matches!(entry.kind, TypeKind::Array(..))
            {
                shape.align = shape.align.max(self.target.biggest_alignment.min(shape.size as u32));
            }
            shape.member_align = shape.align;
        }
        Some(shape)
    }

    /// clang's shape for the `_Atomic` type `ty`, of which `natural` is the plain one.
    fn padded_atomic(&self, ty: Type, natural: Shape) -> Shape {
        let entry = self.entry(ty);
        let plain = self.requested_align(ty).map_or(natural, |align| natural.aligned(align as u32));
        let padded = match plain.size {
            // Its elements have been padded.
            _ if matches!(entry.kind, TypeKind::Array(..)) => return plain,
            0 => Shape::new(1, plain.member_align),
            size if size > self.machine.widest_atomic.into() => {
                Shape::new(size, plain.member_align)
            }
            size => Shape::new(size.next_power_of_two(), size.next_power_of_two() as u32),
        };
        if let Alignment::Atomic(power) = entry.alignment {
            padded.aligned(1 << power)
        } else {
            padded
        }
    }
}
