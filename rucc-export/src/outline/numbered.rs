//! A table of the JSON.

/// Rows in the order in which they were first named, for things whose ids count up from zero.
pub(super) struct Numbered<T> {
    rows: Vec<T>,
    /// For each id of each kind, its row counted from one.
    places: [Vec<u32>; 4],
}

impl<T> Numbered<T> {
    pub(super) fn new() -> Self {
        Self { rows: Vec::new(), places: Default::default() }
    }

    pub(super) fn rows(&self) -> &[T] {
        &self.rows
    }

    /// Adds a row that has no id.
    pub(super) fn push(&mut self, row: T) -> usize {
        self.rows.push(row);
        self.rows.len() - 1
    }

    #[inline]
    pub(super) fn index(&mut self, (kind, id): (usize, usize), row: T) -> usize {
        let places = &mut self.places[kind];
        if id >= places.len() {
            places.resize(id + 4096, 0);
        }
        if places[id] == 0 {
            self.rows.push(row);
            places[id] = self.rows.len() as u32;
        }
        places[id] as usize - 1
    }
}
