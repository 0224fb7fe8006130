//! A type's id, and its qualifiers.

use rucc_target::{FloatType, IntType};

rucc_base::flag_set! {
    with bitflags;
    /// The qualifiers of a type, and its address space.
    #[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
    pub struct Qualifiers: u8 {
        /// `const`.
        const CONST = 1;
        /// `volatile`.
        const VOLATILE = 1 << 1;
        /// `restrict`.
        const RESTRICT = 1 << 2;
        /// `_Atomic`.
        const ATOMIC = 1 << 3;
        /// x86's `__seg_fs`.
        const SEG_FS = 1 << 4;
        /// x86's `__seg_gs`.
        const SEG_GS = 1 << 5;
        /// AVR's `__flash`.
        const FLASH = 1 << 6;
        /// Microsoft's `__unaligned`.
        const UNALIGNED = 1 << 7;
    }
}

impl Qualifiers {
    /// Those that name an address space.
    pub const ADDRESS_SPACES: Self = Self::SEG_FS.union(Self::SEG_GS).union(Self::FLASH);

    /// AVR's `__memx`, which takes the bit of x86's `__seg_fs` beside that of `__flash`.
    pub const MEMX: Self = Self::FLASH.union(Self::SEG_FS);

    /// The keyword of each.
    pub fn keywords(self) -> impl Iterator<Item = &'static str> {
        const KEYWORDS: [&str; 8] = [
            "const",
            "volatile",
            "restrict",
            "_Atomic",
            "__seg_fs",
            "__seg_gs",
            "__flash",
            "__unaligned",
        ];
        let memx = self.contains(Self::MEMX).then_some("__memx");
        let rest = if memx.is_some() { self - Self::MEMX } else { self };
        (0..(u8::BITS - rest.bits().leading_zeros()) as usize)
            .filter(move |bit| rest.bits() >> bit & 1 == 1)
            .map(|bit| KEYWORDS[bit])
            .chain(memx)
    }
}

/// A type with its qualifiers. Those of an array are its elements'.
///
/// Two names of one type have different ids: compare what [`Types::canonical`](crate::Types::canonical) gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Type(u32);

/// Where the ten standard integer types start in the table, and the floating types after them.
pub(super) const FIRST_STANDARD: usize = 5;
pub(super) const FIRST_FLOAT: usize = FIRST_STANDARD + 10;

impl Type {
    /// Stands for a type that had an error.
    pub const INVALID: Self = Self::at(0);
    /// `void`.
    pub const VOID: Self = Self::at(1);
    /// `_Bool`.
    pub const BOOL: Self = Self::at(2);
    /// Plain `char`.
    pub const CHAR: Self = Self::at(3);
    /// `nullptr_t`.
    pub const NULL_POINTER: Self = Self::at(4);
    /// `int`.
    pub const INT: Self = Self::at(FIRST_STANDARD + 4);

    #[inline]
    pub(super) const fn at(index: usize) -> Self {
        Self((index as u32) << 8)
    }

    #[inline]
    #[doc(hidden)]
    pub const fn index(self) -> usize {
        (self.0 >> 8) as usize
    }

    /// Its qualifiers, with those that come through a typedef.
    #[inline]
    pub const fn qualifiers(self) -> Qualifiers {
        Qualifiers::from_bits_retain(self.0 as u8)
    }

    /// The same type with `more` qualifiers.
    #[inline]
    #[must_use]
    pub const fn qualified(self, more: Qualifiers) -> Self {
        Self(self.0 | more.bits() as u32)
    }

    /// The same type with no qualifiers.
    #[inline]
    #[must_use]
    pub const fn unqualified(self) -> Self {
        Self(self.0 & !0xff)
    }

    /// Whether it has any of these qualifiers.
    #[inline]
    pub const fn has(self, qualifiers: Qualifiers) -> bool {
        self.qualifiers().intersects(qualifiers)
    }
}

impl From<IntType> for Type {
    #[inline]
    fn from(integer: IntType) -> Self {
        Self::at(FIRST_STANDARD + 2 * integer.rank as usize + usize::from(!integer.is_signed))
    }
}

impl From<FloatType> for Type {
    #[inline]
    fn from(float: FloatType) -> Self {
        Self::at(FIRST_FLOAT + float as usize)
    }
}
