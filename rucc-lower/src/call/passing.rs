//! How one argument or result travels.

use rucc_ast::Type;
use rucc_base::Format;

/// The kind of register that a [`Piece`] goes in, while there is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RegisterClass {
    /// A general one, or a pair. Pointers go here, and so do floats where the ABI has no other registers for them.
    Integer,
    /// That of a number in this format. It may hold several smaller ones side by side.
    Float(Format),
    /// That of a vector.
    Vector,
}

/// What the rest of a register or a slot holds, above a [`Piece`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Extension {
    /// Anything.
    None,
    /// Copies of its top bit.
    Sign,
    /// Zeros.
    Zero,
}

/// Some bytes of a value, which travel as one number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub(super) offset: u64,
    pub(super) size: u64,
    pub(super) class: RegisterClass,
    pub(super) extension: Extension,
    pub(super) is_address: bool,
}

impl Piece {
    pub(super) fn integer(offset: u64, size: u64) -> Self {
        Self {
            offset,
            size,
            class: RegisterClass::Integer,
            extension: Extension::None,
            is_address: false,
        }
    }

    pub(super) fn float(offset: u64, size: u64, format: Format) -> Self {
        Self { class: RegisterClass::Float(format), ..Self::integer(offset, size) }
    }

    /// Where they start in the value.
    pub fn offset(self) -> u64 {
        self.offset
    }

    /// How many there are. The last piece may reach past the end of the value: see [`Passing::room`].
    pub fn size(self) -> u64 {
        self.size
    }

    /// Where it goes.
    pub fn class(self) -> RegisterClass {
        self.class
    }

    /// Whether it is a whole value of a pointer type.
    pub fn is_address(self) -> bool {
        self.is_address
    }

    /// How it is widened.
    pub fn extension(self) -> Extension {
        self.extension
    }
}

/// The ways in which a value can travel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mode {
    /// It takes no register and no slot.
    Ignored,
    /// Each piece goes where a number of its class and size would go next.
    Pieces,
    /// The pieces are alike, and the ABI places them as one: in registers that follow each other, or else side by side on the stack.
    Block,
    /// Its bytes are copied to the stack. On Arm and POWER, registers stand for the start of that area.
    Memory,
    /// The caller passes the address of a copy. For a result, it passes that of room for it, where the ABI says.
    Pointer,
}

/// How one argument or result travels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Passing {
    ty: Type,
    size: u64,
    mode: Mode,
    /// A block repeats the first.
    pieces: [Piece; 2],
    count: u64,
    align: u64,
}

impl Passing {
    const fn of(mode: Mode, pieces: [Piece; 2], count: u64, align: u64) -> Self {
        Self { ty: Type::VOID, size: 0, mode, pieces, count, align }
    }

    pub(super) fn ignored() -> Self {
        Self::of(Mode::Ignored, [Piece::integer(0, 0); 2], 0, 0)
    }

    pub(super) fn pointer() -> Self {
        Self { mode: Mode::Pointer, ..Self::ignored() }
    }

    pub(super) fn memory(align: u64) -> Self {
        Self { mode: Mode::Memory, align, ..Self::ignored() }
    }

    pub(super) fn single(piece: Piece) -> Self {
        Self::of(Mode::Pieces, [piece; 2], 1, 0)
    }

    pub(super) fn pair(first: Piece, second: Piece) -> Self {
        Self::of(Mode::Pieces, [first, second], 2, 0)
    }

    /// As many of `piece` as cover `size` bytes.
    pub(super) fn block(piece: Piece, size: u64, align: u64) -> Self {
        Self::of(Mode::Block, [piece; 2], size.div_ceil(piece.size), align)
    }

    /// The same for a value with this size and alignment.
    pub(super) fn for_value(self, ty: Type, size: u64, align: u64) -> Self {
        Self { ty, size, align: if self.align == 0 { align } else { self.align }, ..self }
    }

    /// The type of the value. That of an old-style parameter is promoted.
    pub fn ty(&self) -> Type {
        self.ty
    }

    /// The way that it takes.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// Its pieces, in order. Only [`Mode::Pieces`] and [`Mode::Block`] have any.
    pub fn pieces(&self) -> impl ExactSizeIterator<Item = Piece> + use<> {
        let Self { mode, pieces, count, .. } = *self;
        (0..count as usize).map(move |index| match mode {
            Mode::Block => Piece { offset: index as u64 * pieces[0].size, ..pieces[0] },
            _ => pieces[index],
        })
    }

    /// The alignment that a block or a copy has on the stack. For the other modes it is the type's own.
    pub fn align(&self) -> u64 {
        self.align
    }

    /// How many bytes hold both the value and all its pieces.
    pub fn room(&self) -> u64 {
        self.pieces().map(|it| it.offset + it.size).fold(self.size, u64::max)
    }
}
