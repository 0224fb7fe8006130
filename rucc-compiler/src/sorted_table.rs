//! Binary search in the lines of an embedded text file.

use std::cmp::Ordering;
use std::str::SplitAsciiWhitespace;

/// Lines of words, sorted by their first word, after some lines of comment that start with `#`.
pub(crate) struct SortedTable(&'static str);

impl SortedTable {
    pub(crate) const fn new(text: &'static str) -> Self {
        Self(text)
    }

    /// The words that follow `key` on its line.
    pub(crate) fn row(&self, key: &[u8]) -> Option<SplitAsciiWhitespace<'static>> {
        let (text, mut rest) = (self.0.as_bytes(), 0..self.0.len());
        while !rest.is_empty() {
            let middle = rest.start.midpoint(rest.end);
            let start = memchr::memrchr(b'\n', &text[..middle]).map_or(0, |end| end + 1);
            let end = memchr::memchr(b'\n', &text[middle..]).map_or(text.len(), |it| middle + it);
            let first = text[start..end].iter().take_while(|&&byte| byte != b' ');
            match if text[start] == b'#' { Ordering::Less } else { first.cmp(key) } {
                Ordering::Equal => {
                    return Some(self.0[start + key.len()..end].split_ascii_whitespace());
                }
                Ordering::Less => rest.start = end + 1,
                Ordering::Greater => rest.end = start,
            }
        }
        None
    }

    /// The words of each line, its key among them.
    pub(crate) fn rows(&self) -> impl Iterator<Item = SplitAsciiWhitespace<'static>> + use<> {
        self.0.lines().filter(|line| !line.starts_with('#')).map(str::split_ascii_whitespace)
    }
}
