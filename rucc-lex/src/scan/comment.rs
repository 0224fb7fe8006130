//! The search through a block comment, for any width of vector.

use super::stops::CommentStop;

/// Runs the search over `masks`, which gives a bit for each stop and each line feed in `width` bytes.
#[inline(always)]
pub(super) fn comment_stop_by(
    width: usize,
    at: usize,
    masks: impl Fn(usize) -> (u64, u64),
) -> CommentStop {
    let mut stop = CommentStop { at, lines: 0, line_start: 0 };
    loop {
        let (stops, feeds) = masks(stop.at);
        let feeds = feeds & stops.wrapping_sub(1) & !stops;
        stop.lines += feeds.count_ones();
        let after_last = stop.at + 64 - feeds.leading_zeros() as usize;
        stop.line_start = std::hint::select_unpredictable(feeds != 0, after_last, stop.line_start);
        if stops != 0 {
            stop.at += stops.trailing_zeros() as usize;
            return stop;
        }
        stop.at += width;
    }
}
