//! Deals out the entries of a project.
//!
//! Neighbours in a database mostly have the same headers, and each thread records those for itself. So a thread takes
//! entries in a row, and one that runs out takes the far half of the longest row.

use std::ops::Range;

/// Results are printed in order, so those of a row wait in memory for the rows before it.
const LONGEST: usize = 64;

pub(crate) struct Shares {
    /// What each thread has still to do.
    rows: Vec<Range<usize>>,
    undealt: Range<usize>,
    length: usize,
}

impl Shares {
    pub(crate) fn new(entries: usize, threads: usize) -> Self {
        let length = entries.div_ceil(threads).min(LONGEST);
        Self { rows: vec![0..0; threads], undealt: 0..entries, length }
    }

    /// The next entry for the thread with this number.
    pub(crate) fn claim(&mut self, thread: usize) -> Option<usize> {
        if self.rows[thread].is_empty() && !self.undealt.is_empty() {
            let end = self.undealt.end.min(self.undealt.start + self.length);
            self.rows[thread] = std::mem::replace(&mut self.undealt.start, end)..end;
        } else if self.rows[thread].is_empty() {
            let longest = self.rows.iter_mut().max_by_key(|it| it.len())?;
            let middle = longest.start + longest.len() / 2;
            self.rows[thread] = middle..std::mem::replace(&mut longest.end, middle);
        }
        self.rows[thread].next()
    }
}

#[test]
fn each_entry_is_claimed_once() {
    for seed in 0..200 {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let (entries, threads) = (rng.usize(..400), rng.usize(1..9));
        let mut shares = Shares::new(entries, threads);
        let mut claimed = Vec::from_iter(std::iter::from_fn(|| shares.claim(rng.usize(..threads))));
        claimed.sort_unstable();
        assert_eq!(claimed, Vec::from_iter(0..entries), "seed {seed}");
    }
}
