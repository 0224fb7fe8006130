//! The bytes of one file.

use std::sync::OnceLock;

use super::lines::Lines;

const UTF_8_MARK: &[u8] = b"\xef\xbb\xbf";

/// A byte order mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mark {
    Utf8,
    Utf16Le,
    Utf16Be,
    Utf32,
}

/// A file's bytes, never rewritten, so that offsets stay true and threads can share it.
#[derive(Debug)]
pub struct SourceFile {
    /// The text, a line feed, then NULs.
    padded: Vec<u8>,
    /// It is kept apart, so that a unit which replays the file need not touch the text.
    mark: Option<Mark>,
    lines: OnceLock<Lines>,
}

impl SourceFile {
    /// With this much spare capacity, a vector becomes a file without being copied.
    pub const PADDING: usize = 80;

    /// Takes `text`, which need not be UTF-8.
    pub fn new(text: impl Into<Vec<u8>>) -> Self {
        let mut padded = text.into();
        let mark = match padded[..] {
            [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => Some(Mark::Utf32),
            [0xff, 0xfe, ..] => Some(Mark::Utf16Le),
            [0xfe, 0xff, ..] => Some(Mark::Utf16Be),
            _ => padded.starts_with(UTF_8_MARK).then_some(Mark::Utf8),
        };
        let length = padded.len();
        padded.reserve_exact(Self::PADDING);
        padded.resize(length + Self::PADDING, 0);
        padded[length] = b'\n';
        Self { padded, mark, lines: OnceLock::new() }
    }

    /// The bytes, as they were given.
    #[inline]
    pub fn text(&self) -> &[u8] {
        &self.padded[..self.end()]
    }

    /// What to tell the user, if the byte order mark is that of an encoding which the lexer cannot read.
    pub fn encoding_fault(&self) -> Option<String> {
        let encoding = match self.mark? {
            Mark::Utf8 => return None,
            Mark::Utf16Le => "UTF-16LE",
            Mark::Utf16Be => "UTF-16BE",
            Mark::Utf32 => return Some("this file is in UTF-32; save it as UTF-8".into()),
        };
        Some(format!(
            "this file is in {encoding}; save it as UTF-8, or pass -finput-charset={encoding} if all its headers are too"
        ))
    }

    #[inline]
    pub(crate) fn padded(&self) -> &[u8] {
        &self.padded
    }

    /// The offset of the first byte after any byte order mark.
    pub(crate) fn start(&self) -> usize {
        if self.mark == Some(Mark::Utf8) { UTF_8_MARK.len() } else { 0 }
    }

    #[inline]
    pub(crate) fn end(&self) -> usize {
        self.padded.len() - Self::PADDING
    }

    /// The line that holds `offset`, counted from one, and the offset at which it starts.
    #[inline]
    pub(crate) fn line_at(&self, offset: usize) -> (u32, usize) {
        let (line, start) = self.lines().at(offset);
        (line, start.min(offset))
    }

    /// The text of that line, without its ending.
    #[inline]
    pub(crate) fn line_text(&self, offset: usize) -> &[u8] {
        let end = self.lines().next_start(offset).unwrap_or(self.end());
        let text = &self.padded[self.line_at(offset).1..end];
        let text = text.strip_suffix(b"\n").unwrap_or(text);
        text.strip_suffix(b"\r").unwrap_or(text)
    }

    #[inline]
    fn lines(&self) -> &Lines {
        self.lines.get_or_init(|| Lines::of(self.text(), self.start()))
    }
}
