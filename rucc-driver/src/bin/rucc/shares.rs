//! Deals out the entries of a project.
//!
//! Neighbours in a database mostly have the same headers, and each thread records those for itself. So a thread takes
//! entries in a row, and one that runs out takes the far half of the longest row. The sources of one folder have the most in
//! common, so a row ends between two folders if it can.

use std::ops::Range;

/// Results are printed in order, so those of a row wait in memory for the rows before it.
const LONGEST: usize = 64;

pub(crate) struct Shares {
    /// What each thread has still to do.
    rows: Vec<Range<usize>>,
    undealt: Range<usize>,
    length: usize,
    /// The entries that are in another folder than the one before.
    seams: Vec<usize>,
}

impl Shares {
    /// For entries that are in these `folders`.
    pub(crate) fn new(folders: &[impl PartialEq], threads: usize) -> Self {
        let (entries, rows) = (folders.len(), vec![0..0; threads]);
        let seams =
            (1..entries).filter(|&it| folders[it - 1] != folders[it]).chain([entries]).collect();
        Self { rows, undealt: 0..entries, length: entries.div_ceil(threads).min(LONGEST), seams }
    }

    /// The next entry for the thread with this number.
    pub(crate) fn claim(&mut self, thread: usize) -> Option<usize> {
        if self.rows[thread].is_empty() && !self.undealt.is_empty() {
            let end = self.cut(self.undealt.start, self.length).min(self.undealt.end);
            self.rows[thread] = std::mem::replace(&mut self.undealt.start, end)..end;
        } else if self.rows[thread].is_empty() {
            let longest = (0..self.rows.len()).max_by_key(|&it| self.rows[it].len())?;
            let middle = self.cut(self.rows[longest].start, self.rows[longest].len() / 2);
            self.rows[thread] = middle..std::mem::replace(&mut self.rows[longest].end, middle);
        }
        self.rows[thread].next()
    }

    /// The end of a row from `start` that has this `length`, to within a quarter.
    fn cut(&self, start: usize, length: usize) -> usize {
        let (end, leeway) = (start + length, length / 4);
        let later = &self.seams[self.seams.partition_point(|&it| it < end - leeway)..];
        let near = later.iter().copied().take_while(|&it| it <= end + leeway);
        near.min_by_key(|it| it.abs_diff(end)).unwrap_or(end)
    }
}

#[test]
fn each_entry_is_claimed_once() {
    for seed in 0..200 {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let (entries, threads) = (rng.usize(..400), rng.usize(1..9));
        let folders = Vec::from_iter((0..entries).map(|_| rng.usize(..20) == 0));
        let mut shares = Shares::new(&folders, threads);
        let mut claimed = Vec::from_iter(std::iter::from_fn(|| shares.claim(rng.usize(..threads))));
        claimed.sort_unstable();
        assert_eq!(claimed, Vec::from_iter(0..entries), "seed {seed}");
    }
}

#[test]
fn a_row_ends_with_a_folder_that_ends_nearby() {
    for (in_first, second_start) in [(7, 7), (10, 10), (11, 8), (5, 8)] {
        let mut shares = Shares::new(&Vec::from_iter((0..16).map(|it| it < in_first)), 2);
        assert_eq!([0, 1].map(|thread| shares.claim(thread)), [Some(0), Some(second_start)]);
    }
}
