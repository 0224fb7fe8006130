//! The part of a source line that is shown, and the marks under it.

use std::ops::Range;

use bstr::ByteSlice;
use unicode_width::UnicodeWidthStr;

use crate::visible::visible;

pub(super) const TAB_STOP: usize = 8;
/// A longer line is clipped, so that showing it costs the same whatever its length.
const WINDOW: usize = 120;
const ELLIPSIS: &str = "...";

pub(super) struct Excerpt {
    pub(super) text: String,
    /// A `^` for the caret and a `~` for each other cell that is underlined, with spaces up to them.
    pub(super) marks: String,
    /// The bytes of the line that are shown.
    window: Range<usize>,
}

impl Excerpt {
    /// The window of `line` around the byte at `caret`. The ranges of bytes may reach past the line.
    pub(super) fn new(line: &[u8], caret: usize, underlined: &[Range<usize>]) -> Self {
        let caret = caret.min(line.len());
        let start = caret.saturating_sub(WINDOW * 2 / 3).min(line.len().saturating_sub(WINDOW));
        let align = |at| character_start(line, at);
        let (start, caret, end) = (align(start), align(caret), align(start + WINDOW));
        let up_to = |offset: usize| shown(line, start..offset);
        let indent = up_to(caret).width();
        let mut marks = vec![' '; indent + 1];
        for range in underlined {
            let clamp = |at: usize| align(at.clamp(start, end)).min(end);
            let (from, to) = (clamp(range.start), clamp(range.end));
            // A range that comes from another line, or goes on to one, leaves the margins alone.
            let to = from + line[from..to].trim_ascii_end().len();
            let from = to - line[from..to].trim_ascii_start().len();
            let cells = up_to(from).width()..up_to(to).width();
            if !cells.is_empty() {
                marks.resize(marks.len().max(cells.end), ' ');
                marks[cells].fill('~');
            }
        }
        marks[indent] = '^';
        let text = up_to(end) + if end < line.len() { ELLIPSIS } else { "" };
        Self { text, marks: marks.into_iter().collect(), window: start..end }
    }

    /// How many cells come before the byte at `offset` of `line`, if it is shown.
    pub(super) fn cells_before(&self, line: &[u8], offset: usize) -> Option<usize> {
        let Range { start, end } = self.window;
        (start..=end).contains(&offset).then(|| shown(line, start..offset).width())
    }
}

fn shown(line: &[u8], bytes: Range<usize>) -> String {
    let mut text = String::from(if bytes.start > 0 { ELLIPSIS } else { "" });
    append(&line[bytes], &mut text);
    text
}

fn append(part: &[u8], text: &mut String) {
    for (index, between_tabs) in part.split_str("\t").enumerate() {
        if index > 0 {
            *text += &" ".repeat(TAB_STOP - text.width() % TAB_STOP);
        }
        *text += &visible(between_tabs);
    }
}

/// The first place from `at` on that is not inside a UTF-8 character.
pub(super) fn character_start(line: &[u8], at: usize) -> usize {
    let at = at.min(line.len());
    at + line[at..].iter().take(3).take_while(|&&byte| byte & 0xc0 == 0x80).count()
}
