//! The broad kinds of type that the constraints of C speak of.

use rucc_ast::{ArrayLength, ExprId, Type, TypeKind};

use crate::check::checker::Checker;
use crate::report::Site;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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

impl Checker<'_> {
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

    #[inline]
    pub(in crate::check) fn class_of(&self, expression: ExprId) -> Class {
        self.class(self.type_of(expression))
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

    /// Whether `ty` is invalid, or stays incomplete because its definition had an error.
    pub(in crate::check) fn is_lost(&mut self, ty: Type) -> bool {
        let is_lost = ty.unqualified() == Type::INVALID || self.tags.is_lost(self.bare(ty));
        if is_lost {
            self.reporter.inherit_fault();
        }
        is_lost
    }

    /// Whether `ty` is complete. If not, says that it cannot be `what`.
    #[inline]
    pub(in crate::check) fn require_complete(
        &mut self,
        ty: Type,
        what: &str,
        site: impl Into<Site>,
    ) -> bool {
        self.types().is_complete(ty) || self.report_incomplete(ty, what, site.into())
    }

    #[cold]
    fn report_incomplete(&mut self, ty: Type, what: &str, site: Site) -> bool {
        if !self.is_lost(ty) {
            say!(self, Incomplete, site, what, ty);
            let declaration = match self.types().kind(ty) {
                TypeKind::Record(id) => self.types()[id].declaration(),
                TypeKind::Enum(id) => self.types()[id].declaration(),
                _ => None,
            };
            if let Some(decl) = declaration {
                note!(self, OnlyDeclared, self.tree[decl].location(), self.bare(ty));
            }
        }
        false
    }
}
