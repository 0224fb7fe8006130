//! The place that the next value of an initializer is for.

use rucc_ast::{DeclFlags, DeclId, Initializer, List, Type};
use rucc_lex::Location;

/// What an object's parts are.
#[derive(Clone, Copy)]
pub(super) enum Parts {
    Fields {
        fields: List<DeclId>,
        is_union: bool,
    },
    /// An array may have any number.
    Elements(Type, Option<u64>),
    Scalar,
    /// The object had an error, and takes anything.
    Invalid,
}

/// An initializer for the parts from `first` to `last`, by their indices.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) first: u64,
    pub(super) last: u64,
    pub(super) initializer: Initializer,
}

#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub(super) ty: Type,
    pub(super) parts: Parts,
    /// The index of the next part, and the end of the range that a designator gave it.
    pub(super) next: u64,
    pub(super) last: Option<u64>,
    /// One past the greatest index that has been filled.
    pub(super) end: u64,
    /// Where its entries start in the log.
    pub(super) start: usize,
    pub(super) at: Location,
    pub(super) is_braced: bool,
    pub(super) is_in_order: bool,
    /// Whether it has had a designator, or a frame around it had when it was opened.
    pub(super) has_designator: bool,
    /// The string that fills it, or the value of a scalar.
    pub(super) whole: Option<Initializer>,
}

/// Whether an initializer has left out any braces.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Braces {
    Complete,
    Elided,
    Reported,
}

pub(crate) struct Cursor {
    pub(super) ty: Type,
    pub(super) frames: Vec<Frame>,
    pub(super) log: Vec<Entry>,
    /// Whether each value must be a constant, and whether each has been.
    pub(super) needs_constants: bool,
    pub(super) is_constant: bool,
    /// Whether each must also keep its value when it is converted, as `constexpr` asks.
    pub(super) is_exact: bool,
    /// The variable that it is for, unless it is a compound literal's.
    pub(super) variable: Option<DeclId>,
    /// Whether a designator has chosen the next part, and whether one has failed to.
    pub(super) is_designated: bool,
    pub(super) is_astray: bool,
    pub(super) has_ranges: bool,
    pub(super) braces: Braces,
    /// Whether what was read last looks like `{ 0 }` or `{}`, which may leave out anything.
    pub(super) is_zero: bool,
    /// How many more parts may be sorted out, once any have been.
    pub(super) budget: Option<usize>,
    pub(super) result: Option<(Initializer, Type)>,
}

impl Cursor {
    pub(crate) fn new(ty: Type, needs_constants: bool, variable: Option<DeclId>) -> Self {
        let (frames, log, is_designated, is_astray, result) = Default::default();
        Self {
            ty,
            frames,
            log,
            needs_constants,
            variable,
            is_constant: true,
            is_exact: false,
            has_ranges: false,
            braces: Braces::Complete,
            is_zero: true,
            budget: None,
            is_designated,
            is_astray,
            result,
        }
    }

    pub(crate) fn exact_if(self, is_exact: bool) -> Self {
        Self { is_exact, ..self }
    }

    /// The initializer, with the type of its object, which it may have completed.
    pub(crate) fn result(&self) -> Option<(Initializer, Type)> {
        self.result
    }
}

impl Frame {
    #[inline]
    pub(super) fn is_full(&self) -> bool {
        match self.parts {
            _ if self.whole.is_some() => true,
            Parts::Fields { fields, .. } => self.next >= fields.len() as u64,
            Parts::Elements(_, length) => length.is_some_and(|length| self.next >= length),
            Parts::Scalar | Parts::Invalid => false,
        }
    }
}
/// The storage class of a compound literal.
#[derive(Clone, Copy, Default)]
pub(crate) struct Storage {
    /// That of `static`, with those of the specifiers.
    pub(super) flags: DeclFlags,
    pub(super) is_register: bool,
}

impl Storage {
    pub(in crate::check) fn new(flags: DeclFlags, is_register: bool) -> Self {
        Self { flags, is_register }
    }

    /// Whether it says `static`, `thread_local` and `constexpr`.
    pub(super) fn words(self) -> [bool; 3] {
        [DeclFlags::STATIC_DURATION, DeclFlags::THREAD_LOCAL, DeclFlags::CONSTEXPR]
            .map(|it| self.flags.contains(it))
    }
}
