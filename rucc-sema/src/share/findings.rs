//! What checking has shown of the items of one unit.

use super::outline::{Deeds, Outline, Summary};

#[derive(Clone, Copy)]
pub(super) struct Finding {
    pub(super) item: usize,
    pub(super) summary: Summary,
    pub(super) is_silent: bool,
}

#[derive(Clone)]
pub(super) struct Findings {
    /// By item: the index of its finding. That of an item without one is past the last.
    indices: Vec<u32>,
    list: Vec<Finding>,
    deeds: Deeds,
}

impl Findings {
    pub(super) fn new(items: usize) -> Self {
        Self { indices: vec![u32::MAX; items], list: Vec::new(), deeds: Deeds::default() }
    }

    /// At most one for each item.
    pub(super) fn all(&self) -> &[Finding] {
        &self.list
    }

    #[inline]
    pub(super) fn get(&self, item: usize) -> Option<&Finding> {
        self.list.get(self.indices[item] as usize)
    }

    #[inline]
    pub(super) fn outline(&self, item: usize) -> Option<Outline<'_>> {
        self.get(item).map(|it| self.deeds.outline(it.summary))
    }

    /// It replaces any earlier one for `item`.
    pub(super) fn add(&mut self, item: usize, outline: Outline<'_>, is_silent: bool) {
        let finding = Finding { item, summary: self.deeds.add(outline), is_silent };
        match self.list.get_mut(self.indices[item] as usize) {
            Some(earlier) => *earlier = finding,
            None => {
                self.indices[item] = self.list.len() as u32;
                self.list.push(finding);
            }
        }
    }
}
