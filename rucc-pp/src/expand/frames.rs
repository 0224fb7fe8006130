//! The stack of token sequences that are being read.
//!
//! All of them lie in one arena, which grows and shrinks with the stack, so expansion allocates
//! nothing once the arena is big enough.

use rucc_lex::{Location, Symbol, TokenKind};

use crate::padding::Padding;
use crate::piece::Piece;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum FrameKind {
    /// The result of a macro. Reading goes on below it.
    Expansion,
    /// An argument that is being expanded. Reading stops at its end.
    Argument,
    /// No tokens of its own: reading goes on in the lexer, to the end of the directive.
    Directive,
    /// No tokens of its own: reading goes on in the file.
    Text,
}

#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub(super) at: u32,
    pub(super) end: u32,
    /// The length of the arena once this frame is gone.
    pub(super) floor: u32,
    /// The tokens from here on came straight from a file, through no macro.
    pub(super) written_from: u32,
    /// The macro that is disabled while the frame lives, or [`Symbol::EMPTY`].
    pub(super) name: Symbol,
    pub(super) called_at: Location,
    /// The padding after the last token.
    pub(super) trailing: Padding,
    pub(super) kind: FrameKind,
    /// Some of the tokens may be the results of `##`.
    pub(super) has_paste: bool,
}

impl Frame {
    /// A frame over `arena[start..end]` that owns those tokens and disables nothing.
    #[inline]
    pub(super) fn new(kind: FrameKind, start: usize, end: usize) -> Self {
        Self {
            at: start as u32,
            end: end as u32,
            floor: start as u32,
            written_from: u32::MAX,
            name: Symbol::EMPTY,
            called_at: Location::from_bits(0),
            trailing: Padding::NONE,
            kind,
            has_paste: false,
        }
    }
}

pub(super) struct Frames {
    pub(super) arena: Vec<Piece>,
    pub(super) top: Frame,
    below: Vec<Frame>,
}

impl Frames {
    pub(super) fn new() -> Self {
        Self {
            arena: Vec::with_capacity(256),
            top: Frame::new(FrameKind::Text, 0, 0),
            below: Vec::with_capacity(32),
        }
    }

    #[inline]
    pub(super) fn push(&mut self, frame: Frame) {
        self.below.push(std::mem::replace(&mut self.top, frame));
    }

    /// Pushes a frame of one token.
    pub(super) fn push_one(&mut self, piece: Piece, trailing: Padding) {
        self.arena.push(piece);
        self.push(Frame {
            trailing,
            ..Frame::new(FrameKind::Expansion, self.arena.len() - 1, self.arena.len())
        });
    }

    /// Takes the comments out of the arena from `start` on. `-CC` leaves them in the bodies of macros,
    /// and a directive does not see them.
    #[cold]
    pub(super) fn drop_comments(&mut self, start: usize) {
        let tokens = self.arena.split_off(start);
        self.arena.extend(tokens.into_iter().filter(|piece| piece.kind() != TokenKind::Comment));
    }

    /// Drops what is left of the macros being expanded. Returns whether the lexer comes after them.
    #[cold]
    pub(super) fn drop_rest(&mut self) -> bool {
        for frame in [&mut self.top].into_iter().chain(self.below.iter_mut().rev()) {
            match frame.kind {
                FrameKind::Expansion => frame.at = frame.end,
                FrameKind::Argument => return false,
                FrameKind::Directive | FrameKind::Text => break,
            }
        }
        true
    }

    /// Pushes a frame that reads the rest of the lexer's line.
    pub(super) fn push_directive(&mut self) {
        self.push(Frame::new(FrameKind::Directive, self.arena.len(), self.arena.len()));
    }

    #[inline]
    pub(super) fn pop(&mut self) {
        self.arena.truncate(self.top.floor as usize);
        if let Some(below) = self.below.pop() {
            self.top = below;
        }
    }

    /// The next token of the top frame, left in place.
    #[inline]
    pub(super) fn peek(&self) -> Option<Piece> {
        (self.top.at < self.top.end).then(|| self.arena[self.top.at as usize])
    }

    pub(super) fn depth(&self) -> usize {
        self.below.len()
    }

    pub(super) fn downwards(&self) -> impl Iterator<Item = &Frame> {
        [&self.top].into_iter().chain(self.below.iter().rev())
    }

    /// The macros being expanded, innermost first, each with the place of its call.
    pub(super) fn active_macros(&self) -> impl Iterator<Item = (Symbol, Location)> {
        self.downwards()
            .filter(|frame| frame.name != Symbol::EMPTY)
            .map(|frame| (frame.name, frame.called_at))
    }
}
