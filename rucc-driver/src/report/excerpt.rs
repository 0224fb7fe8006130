//! The part of a source line that is shown above a caret.

use bstr::ByteSlice;
use unicode_width::UnicodeWidthStr;

use rucc_export::visible;

use super::columns::{TAB_STOP, character_start};

/// A longer line is clipped, so that showing it costs the same whatever its length.
const WINDOW: usize = 120;
const ELLIPSIS: &str = "...";

pub(super) struct Excerpt {
    pub(super) text: String,
    /// The cells before the caret.
    pub(super) indent: usize,
}

impl Excerpt {
    /// The window of `line` around the byte at `offset`.
    pub(super) fn new(line: &[u8], offset: usize) -> Self {
        let offset = offset.min(line.len());
        let start = offset.saturating_sub(WINDOW * 2 / 3).min(line.len().saturating_sub(WINDOW));
        let [start, offset, end] =
            [start, offset, start + WINDOW].map(|at| character_start(line, at));
        let mut text = String::from(if start > 0 { ELLIPSIS } else { "" });
        append(&line[start..offset], &mut text);
        let indent = text.width();
        append(&line[offset..end], &mut text);
        text += if end < line.len() { ELLIPSIS } else { "" };
        Self { text, indent }
    }
}

fn append(part: &[u8], text: &mut String) {
    for (index, between_tabs) in part.split_str("\t").enumerate() {
        if index > 0 {
            *text += &" ".repeat(TAB_STOP - text.width() % TAB_STOP);
        }
        *text += &visible(between_tabs);
    }
}
