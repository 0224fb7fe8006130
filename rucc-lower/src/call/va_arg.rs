//! How `va_arg` fetches a value.

use super::passing::{Mode, Passing};

/// Some bytes to copy from where an argument was saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub(super) from: u64,
    pub(super) to: u64,
    pub(super) size: u64,
}

/// A signed member of `va_list` that tells how much of some saved registers has been taken.
///
/// Its value is rounded up to [`align`](Self::align), and gives `start`. The argument fits if `start + step` is at most
/// [`limit`](Self::limit). It is then at `area + start * scale`, and the member becomes `start + step`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counter {
    pub(super) offset: u64,
    pub(super) size: u64,
    pub(super) align: u64,
    pub(super) step: u64,
    pub(super) limit: i64,
    pub(super) area: u64,
    pub(super) scale: u64,
    pub(super) always_steps: bool,
    pub(super) moves: Vec<Move>,
}

/// The member of `va_list` that points to the next argument on the stack.
///
/// It is rounded up to [`align`](Self::align). The argument is there, and the member moves on by [`step`](Self::step).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Overflow {
    pub(super) offset: u64,
    pub(super) align: u64,
    pub(super) step: u64,
    pub(super) moves: Vec<Move>,
}

/// How `va_arg` fetches one type. If there are counters and it fits them all, it is in saved registers. Otherwise it is
/// on the stack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VaArg {
    is_pointer: bool,
    pub(super) counters: Vec<Counter>,
    pub(super) overflow: Overflow,
}

macro_rules! getters {
    ($owner:ty { $($(#[$doc:meta])* $name:ident: $ty:ty,)* }) => {
        impl $owner {$(
            $(#[$doc])*
            pub fn $name(&self) -> $ty {
                self.$name
            }
        )*}
    };
}

getters!(Move {
    /// Where they are, from the argument's place.
    from: u64,
    /// Where they go in the value.
    to: u64,
    /// How many there are.
    size: u64,
});

getters!(Counter {
    /// Where it is in `va_list`.
    offset: u64,
    /// Its bytes.
    size: u64,
    /// A power of two.
    align: u64,
    /// What the argument adds to it.
    step: u64,
    /// Its value when all the registers are taken.
    limit: i64,
    /// Where the pointer to the saved registers is in `va_list`.
    area: u64,
    /// The bytes that one of its units stands for.
    scale: u64,
    /// Whether it steps even if the argument does not fit.
    always_steps: bool,
});

getters!(Overflow {
    /// Where it is in `va_list`.
    offset: u64,
    /// A power of two.
    align: u64,
    /// The bytes that the argument takes.
    step: u64,
});

impl Counter {
    /// The bytes of the value that are in these registers.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }
}

impl Overflow {
    /// The bytes of the value.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }
}

impl VaArg {
    /// One of `size` bytes that takes whole slots of a `word`, through the pointer at `offset`.
    pub(super) fn on_stack(
        passing: &Passing,
        size: u64,
        offset: u64,
        word: u64,
        align: u64,
    ) -> Self {
        let (size, align) = match passing.mode() {
            Mode::Ignored => (0, word),
            Mode::Pointer => (word, word),
            _ => (size, align.max(word)),
        };
        let overflow = Overflow {
            offset,
            align,
            step: size.next_multiple_of(word),
            moves: vec![Move { from: 0, to: 0, size }],
        };
        Self { is_pointer: passing.mode() == Mode::Pointer, counters: Vec::new(), overflow }
    }

    /// Whether what is fetched is the address of the value.
    pub fn is_pointer(&self) -> bool {
        self.is_pointer
    }

    /// One for each class of register that it takes.
    pub fn counters(&self) -> &[Counter] {
        &self.counters
    }

    /// Where it is otherwise.
    pub fn overflow(&self) -> &Overflow {
        &self.overflow
    }
}
