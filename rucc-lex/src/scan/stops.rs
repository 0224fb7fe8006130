//! Where the searches stop.

/// Where a search through a block comment stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CommentStop {
    pub(crate) at: usize,
    /// The line feeds passed.
    pub(crate) lines: u32,
    /// The offset after the last of them, or zero.
    pub(crate) line_start: usize,
}

/// Besides these bytes, a search along a line stops at any byte that is not ASCII.
pub(super) const LINE_STOPS: [u8; 8] = *b"\n\r\0\\/\"'?";
/// 0xE2 starts the characters that change the direction of text.
pub(super) const COMMENT_STOPS: [u8; 4] = *b"/\r\0\xe2";
