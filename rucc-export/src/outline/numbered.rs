//! A table of the JSON, for things whose ids count up from zero.

use std::collections::VecDeque;

/// Rows get their indices in the order in which they are first named, and are written in that order.
pub(super) struct Numbered<T> {
    /// The rows that have not been taken.
    waiting: VecDeque<T>,
    count: usize,
    /// For each id of each kind, its row counted from one.
    places: [Vec<u32>; 4],
}

impl<T> Default for Numbered<T> {
    fn default() -> Self {
        Self { waiting: VecDeque::new(), count: 0, places: Default::default() }
    }
}

impl<T> Numbered<T> {
    /// Adds a row that has no id.
    #[inline]
    pub(super) fn push(&mut self, row: T) -> usize {
        self.waiting.push_back(row);
        self.count += 1;
        self.count - 1
    }

    #[inline]
    pub(super) fn index(&mut self, (kind, id): (usize, usize), row: T) -> usize {
        if id >= self.places[kind].len() {
            self.places[kind].resize(id + 4096, 0);
        }
        if self.places[kind][id] == 0 {
            self.places[kind][id] = self.push(row) as u32 + 1;
        }
        self.places[kind][id] as usize - 1
    }

    /// The next row and its index. Each is far in memory from the last, so every so often `touch` is called on a batch of later
    /// ones, which lets the waits for them overlap.
    #[inline]
    pub(super) fn take(&mut self, touch: impl Fn(&Self, &T)) -> Option<(usize, T)> {
        const BATCH: usize = 32;
        let index = self.count - self.waiting.len();
        if index.is_multiple_of(BATCH) {
            self.waiting.iter().skip(BATCH).take(BATCH).for_each(|row| touch(self, row));
        }
        Some((index, self.waiting.pop_front()?))
    }

    /// Reads what [`Self::index`] would for an id near this one.
    #[inline]
    pub(super) fn touch(&self, (kind, id): (usize, usize)) {
        std::hint::black_box(self.places[kind].get(id).copied());
    }
}
