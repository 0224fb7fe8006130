//! What types are made of.

use rucc_lex::literal::IntegerType;
use rucc_target::FloatType;

use super::id::Type;
use crate::id::{DeclId, EnumId, ExprId, List, RecordId};
use rucc_compiler::{CallingConvention, ExtendedType};

/// The structure of a type, with any typedef at its top seen through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TypeKind {
    /// Stands for a type that had an error.
    Invalid,
    /// `void`.
    Void,
    /// An integer type, `_Bool` and `char` among them.
    Integer(IntegerType),
    /// The type that gcc gives to the value of a bit-field that is narrower than its declared type.
    BitField {
        /// The width.
        width: u16,
        /// Whether it is signed.
        is_signed: bool,
    },
    /// A binary floating type.
    Float(FloatType),
    /// A type that has a layout here, and no values.
    Extended(ExtendedType),
    /// `_Complex`, with the type of its parts.
    Complex(Type),
    /// An enum.
    Enum(EnumId),
    /// A pointer to this type.
    Pointer(Type),
    /// `nullptr_t`.
    NullPointer,
    /// An array. [`Types::element`](crate::Types::element) gives this element with its qualifiers.
    Array(Type, ArrayLength),
    /// A vector of so many elements.
    Vector(Type, u32),
    /// A function.
    Function(Signature),
    /// A struct or a union.
    Record(RecordId),
}

/// What sets one of clang's pointers or vectors apart from the plain one of the same structure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variety {
    /// Nothing does.
    Plain,
    /// A pointer to a block, which is written with `^`.
    Block,
    /// Microsoft's `__ptr32` on a target of 64 bits.
    Pointer32,
    /// Microsoft's `__ptr64` on a target of 32 bits.
    Pointer64,
    /// `ext_vector_type`, whose elements have names.
    Extended,
    /// `neon_vector_type`.
    Neon,
    /// `neon_polyvector_type`.
    Polynomial,
    /// AltiVec's `vector bool`.
    Mask,
    /// AltiVec's `vector pixel`.
    Pixel,
}

impl Variety {
    /// The attribute that makes a vector of this variety from a number of elements.
    pub(crate) fn attribute(self) -> Option<&'static str> {
        match self {
            Self::Extended => Some("ext_vector_type"),
            Self::Neon => Some("neon_vector_type"),
            Self::Polynomial => Some("neon_polyvector_type"),
            _ => None,
        }
    }

    /// What stands for a pointer of this variety in a declarator.
    pub(crate) fn declarator(self) -> &'static str {
        match self {
            Self::Block => "^",
            Self::Pointer32 => "* __ptr32 ",
            Self::Pointer64 => "* __ptr64 ",
            _ => "*",
        }
    }
}

/// How long an array is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ArrayLength {
    /// So many elements.
    Fixed(u64),
    /// `[]`.
    Unknown,
    /// What this expression was worth where the type was written, or `[*]`.
    Variable(Option<ExprId>),
}

/// What a function takes and gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Signature {
    pub(super) result: Type,
    pub(super) parameters: List<Type>,
    pub(super) declarations: List<DeclId>,
    pub(super) form: Form,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Form {
    pub(super) has_prototype: bool,
    pub(super) is_variadic: bool,
    pub(super) convention: CallingConvention,
}

impl Signature {
    /// The type of its result.
    #[inline]
    pub fn result(&self) -> Type {
        self.result
    }

    /// The types of its parameters, adjusted and without qualifiers other than `_Atomic`.
    #[inline]
    pub fn parameters(&self) -> List<Type> {
        self.parameters
    }

    /// The parameters as they are written, with their names. A canonical type has none.
    #[inline]
    pub fn parameter_declarations(&self) -> List<DeclId> {
        self.declarations
    }

    /// Whether its parameters are known. They are not for `()` before C23.
    #[inline]
    pub fn has_prototype(&self) -> bool {
        self.form.has_prototype
    }

    /// Whether it ends in `...`.
    #[inline]
    pub fn is_variadic(&self) -> bool {
        self.form.is_variadic
    }

    /// How it is called.
    pub fn convention(&self) -> CallingConvention {
        self.form.convention
    }
}

#[doc(hidden)]
impl Signature {
    /// A function that has no prototype.
    pub fn new(result: Type) -> Self {
        let form = Form {
            has_prototype: false,
            is_variadic: false,
            convention: CallingConvention::Default,
        };
        Self { result, parameters: List::default(), declarations: List::default(), form }
    }

    pub fn with_prototype(
        self,
        parameters: List<Type>,
        declarations: List<DeclId>,
        is_variadic: bool,
    ) -> Self {
        Self {
            parameters,
            declarations,
            form: Form { has_prototype: true, is_variadic, ..self.form },
            ..self
        }
    }

    pub fn with_result(self, result: Type) -> Self {
        Self { result, ..self }
    }

    pub fn with_convention(self, convention: CallingConvention) -> Self {
        Self { form: Form { convention, ..self.form }, ..self }
    }
}
