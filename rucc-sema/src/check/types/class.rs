//! The broad kinds of type that the constraints of C speak of.

use rucc_ast::{ArrayLength, DeclId, DeclKind, Signature, Type, TypeKind, Value, Variety};
use rucc_target::FloatType;

use super::records::RecordFacts;
use super::rules::TypeRules;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::check) enum Class {
    Integer,
    Float,
    Complex,
    Pointer,
    NullPointer,
    Vector,
    Record,
    Array,
    Function,
    Void,
    Invalid,
}

impl Class {
    #[inline]
    pub(in crate::check) fn is_real(self) -> bool {
        self <= Self::Float
    }

    #[inline]
    pub(in crate::check) fn is_arithmetic(self) -> bool {
        self <= Self::Complex
    }

    #[inline]
    pub(in crate::check) fn is_scalar(self) -> bool {
        self <= Self::NullPointer
    }
}

impl TypeRules<'_> {
    #[inline]
    pub(in crate::check) fn class(&self, ty: Type) -> Class {
        match self.types().kind(ty) {
            TypeKind::Integer(_) | TypeKind::BitField { .. } | TypeKind::Enum(_) => Class::Integer,
            TypeKind::Float(_) | TypeKind::Extended(_) => Class::Float,
            TypeKind::Complex(_) => Class::Complex,
            TypeKind::Pointer(_) => Class::Pointer,
            TypeKind::NullPointer => Class::NullPointer,
            TypeKind::Vector(..) => Class::Vector,
            TypeKind::Record(_) => Class::Record,
            TypeKind::Array(..) => Class::Array,
            TypeKind::Function(_) => Class::Function,
            TypeKind::Void => Class::Void,
            _ => Class::Invalid,
        }
    }

    /// The id that `ty` shares with all its names, without qualifiers.
    #[inline]
    pub(in crate::check) fn bare(&self, ty: Type) -> Type {
        self.types().canonical(ty).unqualified()
    }

    #[inline]
    pub(in crate::check) fn size_of(&self, ty: Type) -> Option<u64> {
        self.types().layout(ty).map(|layout| layout.size())
    }

    #[inline]
    pub(in crate::check) fn is_unsized_array(&self, ty: Type) -> bool {
        matches!(self.types().kind(ty), TypeKind::Array(_, ArrayLength::Unknown))
    }

    /// Whether the integer type `ty` is neither an enum nor `_Bool`.
    #[inline]
    pub(in crate::check) fn is_plain_integer(&self, ty: Type) -> bool {
        !matches!(self.types().kind(ty), TypeKind::Enum(_)) && self.bare(ty) != Type::BOOL
    }

    /// The width of an integer mode.
    pub(in crate::check) fn mode_width(&self, mode: &str) -> Option<u32> {
        self.conduct.integer_mode(mode, self.target())
    }

    pub(in crate::check) fn has_const_member(&self, ty: Type) -> bool {
        self.types().record(ty).is_some_and(|id| {
            self.records.facts(self.types(), id).contains(RecordFacts::HAS_CONST_MEMBER)
        })
    }

    pub(in crate::check) fn vector_parts(&self, ty: Type) -> Option<(Type, u32)> {
        if let TypeKind::Vector(element, lanes) = self.types().kind(ty) {
            Some((element, lanes))
        } else {
            None
        }
    }

    pub(in crate::check) fn is_extended_vector(&self, ty: Type) -> bool {
        self.types().variety(ty) == Variety::Extended
    }

    pub(in crate::check) fn enumerator_value(&self, enumerator: DeclId) -> Option<Value> {
        let DeclKind::Enumerator { value, .. } = self.tree[enumerator].kind() else { return None };
        self.tree.held_value(value)
    }

    pub(in crate::check) fn has_prototype(&self, ty: Type) -> bool {
        self.types().signature(ty).is_some_and(Signature::has_prototype)
    }

    /// Whether a member of `ty`, or of its elements, is `volatile`, `restrict` or `_Atomic`.
    pub(in crate::check) fn has_unsteady_member(&self, ty: Type) -> bool {
        let inner =
            std::iter::successors(Some(ty), |&it| self.types().element(it)).take(256).last();
        let record = inner.and_then(|it| self.types().record(it));
        record.is_some_and(|id| {
            self.records.facts(self.types(), id).contains(RecordFacts::HAS_UNSTEADY_MEMBER)
        })
    }

    pub(in crate::check) fn ends_in_flexible_array(&self, ty: Type) -> bool {
        self.types().record(ty).is_some_and(|id| {
            self.records.facts(self.types(), id).contains(RecordFacts::ENDS_IN_FLEXIBLE_ARRAY)
        })
    }

    pub(in crate::check) fn is_function_or_pointer(&self, ty: Type) -> bool {
        self.class(self.types().pointee(ty).unwrap_or(ty)) == Class::Function
    }

    /// The type that the name of `float` stands for, if this compiler has it.
    pub(in crate::check) fn float_named(&self, float: FloatType) -> Option<Type> {
        self.conduct.float_named(float, self.target()).map(Type::from)
    }
}
