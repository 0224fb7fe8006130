//! Make rules, as `gcc -M` prints them.

use std::sync::Arc;

use crate::path::without_dot;

/// A line is broken before it passes this column.
const WIDTH: usize = 72;

/// A rule without commands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct MakeRule {
    /// The targets, as make is to read them. [`MakeRule::quote`] makes one of a path.
    pub targets: Vec<Vec<u8>>,
    /// The paths of the source and then of its headers.
    pub prerequisites: Vec<Arc<[u8]>>,
    /// `-MP`: each header also gets an empty rule, so that make goes on when it has been deleted.
    pub phony_headers: bool,
}

impl MakeRule {
    /// `path` with the characters that mean something to make escaped.
    pub fn quote(path: &[u8]) -> Vec<u8> {
        let mut quoted = Vec::with_capacity(path.len());
        let mut backslashes = 0;
        for &byte in path {
            match byte {
                b' ' | b'\t' => quoted.extend(std::iter::repeat_n(b'\\', backslashes + 1)),
                b'#' => quoted.push(b'\\'),
                b'$' => quoted.push(b'$'),
                _ => {}
            }
            backslashes = if byte == b'\\' { backslashes + 1 } else { 0 };
            quoted.push(byte);
        }
        quoted
    }

    /// The rule's text.
    pub fn to_bytes(&self) -> Vec<u8> {
        let prerequisites: Vec<_> =
            self.prerequisites.iter().map(|path| Self::quote(without_dot(path))).collect();
        let mut text = Vec::new();
        let column =
            write_words(self.targets.iter().map(|target| without_dot(target)), 0, &mut text);
        text.push(b':');
        write_words(prerequisites.iter().map(Vec::as_slice), column + 1, &mut text);
        text.push(b'\n');
        for header in prerequisites.iter().skip(1).filter(|_| self.phony_headers) {
            text.extend(header);
            text.extend(b":\n");
        }
        text
    }
}

/// Returns the column after the last word.
fn write_words<'a>(
    words: impl Iterator<Item = &'a [u8]>,
    mut column: usize,
    text: &mut Vec<u8>,
) -> usize {
    for word in words {
        if column > 0 {
            if column + word.len() > WIDTH {
                text.extend(b" \\\n");
                column = 0;
            }
            text.push(b' ');
            column += 1;
        }
        text.extend(word);
        column += word.len();
    }
    column
}
