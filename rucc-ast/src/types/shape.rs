//! Sizes and alignments.
//!
//! gcc has three alignments for a type. `__alignof__` is what it gives a variable. A member can get
//! less: `double` has 8 on 32-bit x86, and 4 in a struct. `_Alignof` is the member's, capped at the
//! biggest that the ABI promises. An `aligned` attribute makes all three the same.

/// The size and alignment of a type, in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub(super) size: u64,
    pub(super) align: u64,
    pub(super) preferred_align: u64,
}

impl Layout {
    /// The value of `sizeof`.
    pub fn size(self) -> u64 {
        self.size
    }

    /// The value of `_Alignof`.
    pub fn align(self) -> u64 {
        self.align
    }

    /// The value of `__alignof__`, which a variable gets. It is greater for `double` on 32-bit x86.
    pub fn preferred_align(self) -> u64 {
        self.preferred_align
    }
}

/// Why a type cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LayoutFault {
    /// No object may be larger than the difference of two pointers can say.
    TooLarge,
    /// An array's elements are aligned to more than their size.
    OverAligned,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Shape {
    pub(super) size: u64,
    pub(super) align: u32,
    pub(super) member_align: u32,
    /// Whether an attribute had a say in the alignment.
    pub(super) is_requested: bool,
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
    pub(super) fn new(size: u64, align: u32) -> Self {
        Self { size, align, member_align: align, is_requested: false, holding: Holding::Register }
    }

    /// The same with the alignment of an attribute.
    pub(super) fn aligned(self, align: u32) -> Self {
        Self { align, member_align: align, is_requested: true, ..self }
    }
}

impl From<rucc_target::Layout> for Shape {
    fn from(layout: rucc_target::Layout) -> Self {
        let shape = Self::new(layout.size.into(), layout.preferred_align);
        let holding =
            if layout.align < layout.preferred_align { Holding::Words } else { shape.holding };
        Self { member_align: layout.align, holding, ..shape }
    }
}
