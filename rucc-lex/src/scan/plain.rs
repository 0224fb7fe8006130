//! The searches, a byte at a time.

use super::run::{Classes, RunEnd, run_end_by};
use super::stops::{COMMENT_STOPS, CommentStop, LINE_STOPS};
use crate::filter::NameFilter;

/// Stands where x86-64 has a choice of instructions.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Vectors;

impl Vectors {
    pub(crate) fn available() -> [Self; 1] {
        [Self]
    }

    pub(crate) fn widest() -> Self {
        Self
    }

    pub(crate) fn comment_stop(self, text: &[u8], at: usize) -> CommentStop {
        comment_stop(text, at)
    }

    pub(crate) fn run_end(self, text: &[u8], at: usize, filter: &NameFilter) -> RunEnd {
        run_end(text, at, filter)
    }
}

/// The end of the ASCII letters, digits and underscores that start at `at`.
pub(crate) fn name_end(text: &[u8], mut at: usize) -> usize {
    while text[at].is_ascii_alphanumeric() || text[at] == b'_' {
        at += 1;
    }
    at
}

/// The end of the spaces and tabs that start at `at`.
pub(crate) fn blanks_end(text: &[u8], at: usize) -> usize {
    at + text[at..].iter().take_while(|byte| matches!(byte, b' ' | b'\t')).count()
}

/// The next byte that matters in a block comment.
pub(crate) fn comment_stop(text: &[u8], at: usize) -> CommentStop {
    let mut stop = CommentStop { at, lines: 0, line_start: 0 };
    while !COMMENT_STOPS.contains(&text[stop.at]) {
        stop.at += 1;
        if text[stop.at - 1] == b'\n' {
            stop.lines += 1;
            stop.line_start = stop.at;
        }
    }
    stop
}

/// The next byte that can end a line or hide its end. In a macro's `BODY`, also `#`, the `%` of its digraph, and the `VA` of
/// `__VA_ARGS__` and `__VA_OPT__`.
pub(crate) fn line_stop<const BODY: bool>(text: &[u8], mut at: usize) -> usize {
    while text[at].is_ascii()
        && !LINE_STOPS.contains(&text[at])
        && !(BODY && matches!(text[at..], [b'#' | b'%', ..] | [b'V', b'A', ..]))
    {
        at += 1;
    }
    at
}

/// The end of the text from `at` on that can be printed as it stands.
pub(crate) fn run_end(text: &[u8], at: usize, filter: &NameFilter) -> RunEnd {
    run_end_by(text, at, filter, |window| {
        let mask = |test: fn(&u8) -> bool| {
            window.iter().rev().fold(0, |mask, byte| mask << 1 | u64::from(test(byte)))
        };
        Classes {
            word: mask(|byte| byte.is_ascii_alphanumeric() || *byte == b'_'),
            space: mask(|byte| *byte == b' '),
            blank: mask(|byte| b"\t\n\r".contains(byte)),
            single: mask(|byte| b"()[]{},;".contains(byte)),
            special: mask(|byte| !(b' '..=0x7f).contains(byte) || b"\"'\\$/?".contains(byte)),
        }
    })
}
