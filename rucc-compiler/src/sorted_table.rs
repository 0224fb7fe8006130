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
        let mut rest = self.0;
        while !rest.is_empty() {
            let start =
                memchr::memrchr(b'\n', &rest.as_bytes()[..rest.len() / 2]).map_or(0, |end| end + 1);
            let (line, after) = rest[start..].split_once('\n').unwrap_or((&rest[start..], ""));
            let mut words = line.split_ascii_whitespace();
            rest = match words.next()? {
                "#" => after,
                first => match first.as_bytes().cmp(key) {
                    Ordering::Equal => return Some(words),
                    Ordering::Less => after,
                    Ordering::Greater => &rest[..start],
                },
            };
        }
        None
    }

    /// The words of each line, its key among them.
    pub(crate) fn rows(&self) -> impl Iterator<Item = SplitAsciiWhitespace<'static>> + use<> {
        self.0.lines().filter(|line| !line.starts_with('#')).map(str::split_ascii_whitespace)
    }
}
