//! What the units of a project have learnt of their items. All threads have the same one.

use std::sync::{PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

use foldhash::{HashMap, HashSet};
use rucc_compiler::CompilerFlags;
use rucc_lex::{Dialect, WarningPolicy};
use rucc_pp::{Limits, Options};
use rucc_target::Target;

use super::findings::Findings;
use super::hash::Hashes;
use super::items::Item;
use super::outline::{Deeds, Outline, Summary};

/// A ledger that has grown past this size starts again, so that it cannot grow with the number of units.
const MOST_BYTES: usize = 64 << 20;
/// So many kinds of unit are told apart at a time.
const MOST_KINSHIPS: usize = 256;

/// What the checker and its inspectors go by. Only units that agree in this share verdicts.
#[derive(PartialEq)]
struct Kinship {
    target: Target,
    dialect: Dialect,
    flags: CompilerFlags,
    warnings: WarningPolicy,
    limits: Limits,
    inspectors: Vec<&'static str>,
}

#[derive(Default)]
pub(super) struct Ledger {
    pub(super) hashes: Hashes,
    pages: RwLock<Pages>,
}

#[derive(Default)]
pub(super) struct Pages {
    /// Each with a number that no other has had.
    kinships: Vec<(Kinship, u64)>,
    /// In the order in which they were first met, which is mostly that of the next unit too.
    entries: Vec<Entry>,
    /// The index of each, by its text.
    indices: HashMap<u64, u32>,
    deeds: Deeds,
    /// The silent keys that their entries have no room for.
    more_keys: HashSet<u64>,
}

/// What is known of the items that have one text.
struct Entry {
    text: u64,
    /// That of the last one which was checked.
    summary: Summary,
    /// Keys under which one drew no diagnostic, and then zeros.
    keys: [u64; 4],
}

/// What is known of the items of one unit, from an index on.
pub(super) struct Entries<'a> {
    pages: &'a Pages,
    first: usize,
    list: Vec<Option<&'a Entry>>,
    /// What has been seen in the unit itself goes before the ledger.
    findings: &'a Findings,
}

impl<'a> Entries<'a> {
    #[inline]
    pub(super) fn outline(&self, index: usize) -> Option<Outline<'a>> {
        let entry = self.list[index - self.first];
        self.findings.outline(index).or_else(|| Some(self.pages.deeds.outline(entry?.summary)))
    }

    #[inline]
    pub(super) fn is_silent(&self, index: usize, key: u64) -> bool {
        self.list[index - self.first].is_some_and(|Entry { keys, .. }| {
            keys.contains(&key) || !keys.contains(&0) && self.pages.more_keys.contains(&key)
        })
    }
}

impl Ledger {
    pub(super) fn read(&self) -> RwLockReadGuard<'_, Pages> {
        self.pages.read().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn write(&self) -> RwLockWriteGuard<'_, Pages> {
        let mut pages = self.pages.write().unwrap_or_else(PoisonError::into_inner);
        if pages.bytes() > MOST_BYTES {
            *pages = Pages { kinships: std::mem::take(&mut pages.kinships), ..Pages::default() };
        }
        pages
    }
}

impl Pages {
    /// A number that is the same only for units which are checked alike.
    pub(super) fn kinship(&mut self, options: &Options, inspectors: Vec<&'static str>) -> u64 {
        let kinship = Kinship {
            target: options.target.clone(),
            dialect: options.dialect,
            flags: options.flags.clone(),
            warnings: options.warnings.clone(),
            limits: options.limits,
            inspectors,
        };
        if let Some(known) = self.kinships.iter().rfind(|it| it.0 == kinship) {
            return known.1;
        }
        let number = self.kinships.last().map_or(0, |it| it.1 + 1);
        self.kinships.drain(..(self.kinships.len() + 1).saturating_sub(MOST_KINSHIPS));
        self.kinships.push((kinship, number));
        number
    }

    /// Those of `items` from the index `first` on.
    #[inline(never)]
    pub(super) fn entries<'a>(
        &'a self,
        items: &[Item],
        first: usize,
        findings: &'a Findings,
    ) -> Entries<'a> {
        let mut next = 0;
        let find = |item: &Item| {
            // To try the entry after the last first saves two waits for memory.
            if self.entries.get(next).is_none_or(|it| it.text != item.text) {
                next = *self.indices.get(&item.text)? as usize;
            }
            next += 1;
            Some(&self.entries[next - 1])
        };
        Entries { pages: self, first, list: items[first..].iter().map(find).collect(), findings }
    }

    /// Keeps the outline of the item with this `text`, and its key if it was silent.
    pub(super) fn learn(&mut self, text: u64, outline: Outline<'_>, silent_key: Option<u64>) {
        let index = *self.indices.entry(text).or_insert_with(|| {
            self.entries.push(Entry { text, summary: self.deeds.add(outline), keys: [0; 4] });
            self.entries.len() as u32 - 1
        });
        let entry = &mut self.entries[index as usize];
        if entry.summary.hash != outline.summary.hash {
            entry.summary = self.deeds.add(outline);
        }
        let Some(key) = silent_key else { return };
        match entry.keys.iter_mut().find(|it| [0, key].contains(it)) {
            Some(room) => *room = key,
            None => _ = self.more_keys.insert(key),
        }
    }

    /// Roughly how many it takes. A table is about half full.
    fn bytes(&self) -> usize {
        let tables =
            self.indices.len() * size_of::<(u64, u32)>() + self.more_keys.len() * size_of::<u64>();
        size_of_val(&*self.entries) + self.deeds.bytes() + 2 * tables
    }
}
