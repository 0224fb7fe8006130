//! Structs, unions and enums.

use rucc_lex::Symbol;
use rucc_target::{BitFieldRules, ByteOrder};

use super::id::Type;
use super::shape::Shape;
use crate::id::{DeclId, List};

/// A struct or a union.
#[derive(Clone, Debug)]
pub struct Record {
    pub(super) ty: Type,
    pub(super) tag: Option<Symbol>,
    pub(super) is_union: bool,
    pub(super) declaration: Option<DeclId>,
    pub(super) fields: List<DeclId>,
    pub(super) shape: Option<Shape>,
    pub(super) is_packed: bool,
    pub(super) packing: Option<u8>,
    pub(super) bit_fields: BitFieldRules,
    pub(super) is_variable: bool,
    pub(super) required_align: u32,
    pub(super) alias: Option<Symbol>,
    pub(super) byte_order: ByteOrder,
}

impl Record {
    /// Its type.
    #[inline]
    pub fn ty(&self) -> Type {
        self.ty
    }

    /// Its tag, if it has one.
    pub fn tag(&self) -> Option<Symbol> {
        self.tag
    }

    /// Whether it is a union.
    #[inline]
    pub fn is_union(&self) -> bool {
        self.is_union
    }

    /// Its definition, which has its attributes, or else its first mention. A built-in one has neither.
    pub fn declaration(&self) -> Option<DeclId> {
        self.declaration
    }

    /// Whether its members are known.
    #[inline]
    pub fn is_complete(&self) -> bool {
        self.shape.is_some()
    }

    /// Its members, in order. An anonymous struct or union is one member.
    #[inline]
    pub fn fields(&self) -> List<DeclId> {
        self.fields
    }

    /// The most that `#pragma pack` lets a member be aligned to.
    pub fn packing(&self) -> Option<u64> {
        self.packing.map(u64::from)
    }

    /// The order of the bytes in its scalar members, and of its bit-fields. It is the target's, unless
    /// `scalar_storage_order` says otherwise.
    pub fn byte_order(&self) -> ByteOrder {
        self.byte_order
    }

    /// The rules that placed its bit-fields.
    pub fn bit_field_rules(&self) -> BitFieldRules {
        self.bit_fields
    }
}

/// An enum.
#[derive(Clone, Debug)]
pub struct Enumeration {
    pub(super) ty: Type,
    pub(super) tag: Option<Symbol>,
    pub(super) declaration: Option<DeclId>,
    pub(super) enumerators: List<DeclId>,
    pub(super) underlying: Option<Type>,
    pub(super) is_fixed: bool,
    /// What an attribute asks for, which only clang heeds.
    pub(super) align: Option<u32>,
    pub(super) alias: Option<Symbol>,
}

impl Enumeration {
    /// Its type.
    pub fn ty(&self) -> Type {
        self.ty
    }

    /// Its tag, if it has one.
    pub fn tag(&self) -> Option<Symbol> {
        self.tag
    }

    /// Its definition, which has its attributes, or else its first mention.
    pub fn declaration(&self) -> Option<DeclId> {
        self.declaration
    }

    /// Its enumerators, in order.
    pub fn enumerators(&self) -> List<DeclId> {
        self.enumerators
    }

    /// The integer type that it is compatible with, once it is complete.
    #[inline]
    pub fn underlying(&self) -> Option<Type> {
        self.underlying
    }

    /// Whether that type is written, as C23 allows.
    pub fn is_fixed(&self) -> bool {
        self.is_fixed
    }
}
