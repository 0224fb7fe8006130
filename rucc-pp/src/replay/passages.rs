//! The passages of one memory. None is ever removed, so each has a number for good.

use std::sync::Arc;

use foldhash::HashMap;
use rucc_lex::SourceFile;

use super::product::Product;
use crate::input::Boundary;
use crate::unit::{Archive, Effect};

/// Of the outcomes for one place, the last so many are tried. A header of Linux's tracepoints is read seven times in a unit.
const VARIANTS: usize = 8;

/// A file and an offset in it. The cache holds each header for good, so its address tells it apart.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Key(usize, usize);

impl Key {
    pub(super) fn new(file: &Arc<SourceFile>, offset: usize) -> Self {
        Self(Arc::as_ptr(file).addr(), offset)
    }
}

pub(super) struct Passage {
    key: Key,
    /// The one before it with the same key.
    older: Option<u32>,
    pub(super) effect: Effect,
    pub(super) product: Product,
    pub(super) then: Boundary,
}

#[derive(Default)]
pub(super) struct Passages {
    /// In the order of recording, which is mostly that of the next unit too.
    all: Vec<Passage>,
    latest: HashMap<Key, u32>,
    /// The one after the last that was found. To try it first saves a wait for memory.
    next: usize,
    pub(super) archive: Archive,
    bytes: usize,
}

impl Passages {
    pub(super) fn get(&self, number: usize) -> &Passage {
        &self.all[number]
    }

    /// Roughly how many bytes they take.
    pub(super) fn size(&self) -> usize {
        self.bytes + self.archive.size()
    }

    /// Returns its number.
    pub(super) fn keep(
        &mut self,
        key: Key,
        effect: Effect,
        product: Product,
        then: Boundary,
    ) -> usize {
        self.bytes += size_of::<Passage>() + effect.size() + product.size();
        let older = self.latest.insert(key, self.all.len() as u32);
        self.all.push(Passage { key, older, effect, product, then });
        self.all.len() - 1
    }

    /// The number of a passage at `key` that `fits`.
    #[inline]
    pub(super) fn find(
        &mut self,
        key: Key,
        mut fits: impl FnMut(&Passage, &mut Archive) -> bool,
    ) -> Option<usize> {
        let Self { all, latest, next, archive, .. } = self;
        if !all.get(*next).is_some_and(|it| it.key == key && fits(it, archive)) {
            let variants =
                std::iter::successors(latest.get(&key), |&&it| all[it as usize].older.as_ref());
            let mut variants = variants.take(VARIANTS).map(|&it| it as usize);
            *next = variants.find(|&it| it != *next && fits(&all[it], archive))?;
        }
        *next += 1;
        Some(*next - 1)
    }
}
