//! Finds a name in a table of built-in functions.
//!
//! Every function that a unit declares is looked up, so each table has hash indexes, which build.rs
//! makes. They and the table are plain bytes, which need no relocation and no work at start-up.

use rucc_lex::Dialect;
use rucc_target::Target;

use super::availability::{in_dialect, on_target};
use super::name_hash::{OFFSET_MASK, slot_and_tag};

/// The names on one kind of a table's lines, which are `KIND CONDITIONS PLATFORMS NAME...`.
pub(super) struct NameIndex {
    table: &'static str,
    words: &'static [u8],
}

/// One line that has a name.
pub(super) struct Entry {
    pub(super) conditions: &'static str,
    pub(super) platforms: &'static str,
    table: &'static str,
    offset: usize,
}

impl NameIndex {
    pub(super) const fn new(table: &'static str, words: &'static [u8]) -> Self {
        Self { table, words }
    }

    /// The signature that `name` has here, in one of gcc's tables.
    pub(super) fn signature(
        &self,
        name: &[u8],
        target: &Target,
        dialect: &Dialect,
    ) -> Option<&'static str> {
        let fits = |it: &Entry| {
            in_dialect(it.conditions, dialect) && on_target(Some(it.platforms), target)
        };
        self.entries(name).find(fits).map(|entry| entry.signature())
    }

    pub(super) fn entries(&self, name: &[u8]) -> impl Iterator<Item = Entry> {
        let (table, words) = (self.table, self.words.as_chunks().0);
        let (start, tag) = slot_and_tag(name);
        (start..)
            .map(move |slot| u32::from_le_bytes(words[slot & (words.len() - 1)]))
            .take_while(|&word| word != 0)
            .filter(move |word| word & !OFFSET_MASK == tag)
            .filter_map(move |word| {
                let offset = (word & OFFSET_MASK) as usize;
                let (before, rest) = table.split_at(offset);
                (rest.split([' ', '\n']).next()?.as_bytes() == name).then_some(())?;
                let mut columns = before.rsplit('\n').next()?.split(' ').skip(1);
                Some(Entry {
                    conditions: columns.next()?,
                    platforms: columns.next()?,
                    table,
                    offset,
                })
            })
    }
}

impl Entry {
    /// The table from the start of the signature that the line is under.
    pub(super) fn signature(&self) -> &'static str {
        let sign = memchr::memrchr(b'=', &self.table.as_bytes()[..self.offset]);
        &self.table[sign.map_or(0, |sign| sign + 1)..]
    }
}
