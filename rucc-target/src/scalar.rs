//! The vocabulary for C's scalar types: their names, which hold everywhere, and their layouts,
//! which a target supplies.

use rucc_base::Format;

/// A type's size and alignment, in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Layout {
    /// The value of `sizeof`.
    pub size: u32,
    /// The value of `_Alignof`, which is the alignment inside a struct.
    pub align: u32,
    /// The value of `__alignof__`, which is greater for the 8-byte types of 32-bit x86.
    pub preferred_align: u32,
}

impl Layout {
    pub(crate) const fn new(size: u32, align: u32) -> Self {
        Self { size, align, preferred_align: align }
    }

    /// A type that is aligned to its own size.
    pub(crate) const fn natural(size: u32) -> Self {
        Self::new(size, size)
    }

    /// The size in bits.
    pub const fn bits(self) -> u32 {
        self.size * 8
    }
}

/// An integer type without its signedness, ordered by conversion rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum IntRank {
    /// `signed char` and `unsigned char`.
    Char,
    /// `short`.
    Short,
    /// `int`.
    Int,
    /// `long`.
    Long,
    /// `long long`.
    LongLong,
}

impl IntRank {
    /// Every rank, lowest first.
    pub const ALL: [Self; 5] = [Self::Char, Self::Short, Self::Int, Self::Long, Self::LongLong];

    /// The signed type of this rank.
    pub const fn signed(self) -> IntType {
        IntType { rank: self, is_signed: true }
    }

    /// The unsigned type of this rank.
    pub const fn unsigned(self) -> IntType {
        IntType { rank: self, is_signed: false }
    }
}

/// One of C's ten standard signed and unsigned integer types.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct IntType {
    /// Which pair of types it belongs to.
    pub rank: IntRank,
    /// Whether it is the signed one of the pair.
    pub is_signed: bool,
}

impl IntType {
    /// The type's usual name, such as `unsigned long`.
    pub const fn name(self) -> &'static str {
        let (signed, unsigned) = match self.rank {
            IntRank::Char => ("signed char", "unsigned char"),
            IntRank::Short => ("short", "unsigned short"),
            IntRank::Int => ("int", "unsigned int"),
            IntRank::Long => ("long", "unsigned long"),
            IntRank::LongLong => ("long long", "unsigned long long"),
        };
        if self.is_signed { signed } else { unsigned }
    }
}

/// A binary floating type. [`Target::float_layout`](crate::Target::float_layout) tells whether a
/// target has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FloatType {
    /// `float`.
    Float,
    /// `double`.
    Double,
    /// `long double`.
    LongDouble,
    /// `_Float16`.
    Float16,
    /// `_Float32`.
    Float32,
    /// `_Float64`.
    Float64,
    /// `_Float128`.
    Float128,
    /// `_Float32x`.
    Float32x,
    /// `_Float64x`.
    Float64x,
    /// `__bf16`.
    BFloat16,
    /// `__float80`.
    GnuFloat80,
    /// `__float128`.
    GnuFloat128,
    /// `__ibm128`.
    Ibm128,
}

impl FloatType {
    /// Every floating type that some target has.
    pub const ALL: &[Self] = &[
        Self::Float,
        Self::Double,
        Self::LongDouble,
        Self::Float16,
        Self::Float32,
        Self::Float64,
        Self::Float128,
        Self::Float32x,
        Self::Float64x,
        Self::BFloat16,
        Self::GnuFloat80,
        Self::GnuFloat128,
        Self::Ibm128,
    ];

    /// The type's name in C.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Float => "float",
            Self::Double => "double",
            Self::LongDouble => "long double",
            Self::Float16 => "_Float16",
            Self::Float32 => "_Float32",
            Self::Float64 => "_Float64",
            Self::Float128 => "_Float128",
            Self::Float32x => "_Float32x",
            Self::Float64x => "_Float64x",
            Self::BFloat16 => "__bf16",
            Self::GnuFloat80 => "__float80",
            Self::GnuFloat128 => "__float128",
            Self::Ibm128 => "__ibm128",
        }
    }
}

/// How a target represents a floating type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FloatLayout {
    /// The encoding of its values.
    pub format: Format,
    /// Its size, which includes any padding after the encoding, and its alignment.
    pub layout: Layout,
}

/// A target's rules for `_BitInt(N)`.
///
/// Up to 64 bits the type is laid out like the smallest standard type that holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct BitInt {
    /// The value of `BITINT_MAXWIDTH`.
    pub max_width: u32,
    /// A wider type is laid out as an array of these.
    pub limb: Layout,
    /// The first major version of gcc that has the type here; zero on a target measured with clang.
    pub since_gcc: u32,
}
