//! Finds how much of a line can be printed as it stands, without making its tokens.
//!
//! Such a run has single spaces, no comment, literal or splice, and no name that may be a macro. It
//! ends at a *break*: before white space, or after a bracket, comma or semicolon. Nothing that
//! follows a break can join the token before it.
//!
//! The text is taken 64 bytes at a time, as one bit a byte for each class of character. Each window
//! starts at a break, so no word is ever split between two.

use crate::filter::NameFilter;

pub(super) const WINDOW: usize = 64;

pub(super) const WORD: &[u8] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
pub(super) const BLANK: &[u8] = b"\t\n\r";
pub(super) const SINGLE: &[u8] = b"()[]{},;";
/// The printable ones among the special bytes.
pub(super) const SPECIAL: &[u8] = b"\"'\\$/?";

const MEMBERS: [&[u8]; 5] = [WORD, b" ", BLANK, SINGLE, SPECIAL];
/// For each ASCII byte, a bit for each of those classes that it is in.
pub(super) static TABLE: [u8; 128] = {
    let (mut table, mut class) = ([0; 128], 0);
    while class < MEMBERS.len() {
        let mut n = 0;
        while n < MEMBERS[class].len() {
            table[MEMBERS[class][n] as usize] |= 1 << class;
            n += 1;
        }
        class += 1;
    }
    table
};

/// The bytes of a window that are in each class.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Classes {
    /// Letters, digits and `_`.
    pub(super) word: u64,
    pub(super) space: u64,
    /// Tabs and line ends.
    pub(super) blank: u64,
    /// Brackets, `,` and `;`.
    pub(super) single: u64,
    /// All control characters, quotes, `\`, `$`, `/`, `?`, and what is not ASCII.
    pub(super) special: u64,
}

/// A run that can be printed as it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RunEnd {
    pub(crate) end: usize,
    /// What stopped it. No run can start between its end and here.
    pub(crate) stop: usize,
}

#[inline(always)]
pub(super) fn run_end_by(
    text: &[u8],
    mut at: usize,
    filter: &NameFilter,
    classify: impl Fn(&[u8; WINDOW]) -> Classes,
) -> RunEnd {
    while let Some(window) = text[at..].first_chunk() {
        let Classes { word, space, blank, single, special } = classify(window);
        let breaks = (((space | blank) & !(space << 1)) | single << 1) & !1;
        let last_break =
            |stop: u32| (breaks & (u64::MAX >> 63_u32.saturating_sub(stop)) | 1).ilog2();
        let mut stop = (special | (space & space >> 1)).trailing_zeros();
        let mut end = last_break(stop);
        let (mut starts, mut ends) = (word & !(word << 1) & !(u64::MAX << end), !word & word << 1);
        while starts != 0 {
            let start = starts.trailing_zeros();
            if filter.may_hold(text, at + start as usize, (ends.trailing_zeros() - start) as usize)
            {
                (stop, end) = (start, last_break(start));
                break;
            }
            (starts, ends) = (starts & (starts - 1), ends & (ends - 1));
        }
        if (stop as usize) < WINDOW || end == 0 {
            return RunEnd { end: at + end as usize, stop: at + stop as usize };
        }
        at += end as usize;
    }
    RunEnd { end: at, stop: at }
}
