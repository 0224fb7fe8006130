//! A macro call, and its arguments.

use rucc_lex::Location;

use crate::macros::{MacroId, Span};
use crate::padding::Padding;
use crate::piece::{Origin, Piece};

#[derive(Clone, Copy)]
pub(super) struct Argument {
    /// Its tokens in the arena. The padding of the first is not part of it.
    pub(super) raw: Span,
    /// Its expansion among the expanded tokens, and the padding after that, if it differs from `raw`.
    pub(super) expanded: Option<(Span, Padding)>,
    /// The variable arguments were left out, which is not the same as being empty.
    pub(super) is_absent: bool,
    /// The origin of its string, if not the current file's.
    pub(super) string_origin: Option<Origin>,
}

impl Argument {
    #[inline]
    pub(super) fn new(start: usize, end: usize) -> Self {
        Self { raw: Span::new(start, end), expanded: None, is_absent: false, string_origin: None }
    }
}

/// A macro call that has its arguments.
#[derive(Clone, Copy)]
pub(super) struct Call {
    pub(super) name: Piece,
    pub(super) id: MacroId,
    pub(super) site: Location,
    /// See `Context::call_end`.
    pub(super) end: Location,
    pub(super) first_argument: u32,
    /// The lengths of the arena and the expanded tokens without this call's tokens.
    pub(super) arena_floor: u32,
    pub(super) expanded_floor: u32,
    /// See `Frame::written_from`.
    pub(super) written_from: u32,
    /// How many arguments have been expanded, or begun.
    pub(super) progress: u32,
    /// The argument being expanded, and where its expansion starts among the expanded tokens.
    pub(super) current: (u32, u32),
}
