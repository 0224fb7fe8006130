//! What a unit knows about the files that it has found: their guards, and whether to read them again.
//!
//! As in gcc, a header belongs to the name and folder by which it was found, not to a file on disk.
//! That shows in the output: a guarded file that is reached another way is entered once more.

use std::hash::BuildHasher;
use std::ops::{Index, IndexMut};
use std::sync::Arc;

use foldhash::{HashMap, HashSet};
use rucc_lex::{Dialect, FileKind, Symbol, TextBehaviour};

use crate::store::LoadedFile;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct HeaderId(u32);

impl HeaderId {
    pub(super) fn is_main(self) -> bool {
        self.0 == 0
    }
}

#[derive(Clone)]
pub(super) struct Header {
    pub(super) path: Arc<[u8]>,
    pub(super) file: LoadedFile,
    /// The kind of the folder in which it was found.
    pub(super) kind: FileKind,
    /// Where in the chain `#include_next` goes on, unless the file was named by its whole path.
    pub(super) next_folder: Option<usize>,
    pub(super) is_builtin: bool,
    /// While this macro is defined, the file expands to nothing.
    pub(super) guard: Option<Symbol>,
    pub(super) is_once: bool,
    pub(super) times_entered: u32,
}

/// What gcc compares first to tell whether two paths are one file.
type Stamp = (usize, Option<i64>);

/// A set of headers in which copies of one file count as the same.
#[derive(Default)]
struct Copies {
    /// Whether a copy counts only if it is the very same file on disk, as in clang.
    goes_by_identity: bool,
    /// Only a file with one of these stamps is hashed.
    stamps: HashSet<Stamp>,
    by_content: HashMap<u64, Vec<HeaderId>>,
    unhashed: Vec<HeaderId>,
}

impl Copies {
    fn insert(&mut self, id: HeaderId, all: &[Header]) {
        self.stamps.insert(all[id.0 as usize].stamp());
        self.unhashed.push(id);
    }

    fn contains(&mut self, header: &Header, all: &[Header]) -> bool {
        if !self.stamps.contains(&header.stamp()) {
            return false;
        }
        let hash = |header: &Header| self.stamps.hasher().hash_one(header.file.source.text());
        for &id in &std::mem::take(&mut self.unhashed) {
            self.by_content.entry(hash(&all[id.0 as usize])).or_default().push(id);
        }
        let Some(alike) = self.by_content.get(&hash(header)) else { return false };
        alike.iter().any(|other| {
            let other = &all[other.0 as usize];
            other.is_copy_of(header)
                && (!self.goes_by_identity || other.file.identity == header.file.identity)
        })
    }
}

pub(super) struct Headers {
    all: Vec<Header>,
    once: Copies,
    /// The headers that have been entered. It is kept only from the first `#import` on.
    entered: Option<Copies>,
}

impl Index<HeaderId> for Headers {
    type Output = Header;

    fn index(&self, id: HeaderId) -> &Header {
        &self.all[id.0 as usize]
    }
}

impl IndexMut<HeaderId> for Headers {
    fn index_mut(&mut self, id: HeaderId) -> &mut Header {
        &mut self.all[id.0 as usize]
    }
}

impl Header {
    pub(super) fn new(path: &[u8], file: LoadedFile) -> Self {
        let kind = FileKind::User;
        Self {
            path: path.into(),
            file,
            kind,
            next_folder: None,
            is_builtin: false,
            guard: None,
            is_once: false,
            times_entered: 0,
        }
    }

    fn stamp(&self) -> Stamp {
        (self.file.source.text().len(), self.file.modified)
    }

    fn is_copy_of(&self, other: &Self) -> bool {
        self.stamp() == other.stamp() && self.file.source.text() == other.file.source.text()
    }
}

impl Headers {
    pub(super) fn new(dialect: &Dialect) -> Self {
        let goes_by_identity = dialect.has(TextBehaviour::CopiesAreOtherFiles);
        Self {
            all: Vec::new(),
            once: Copies { goes_by_identity, ..Copies::default() },
            entered: None,
        }
    }

    pub(super) fn add(&mut self, header: Header) -> HeaderId {
        self.all.push(header);
        HeaderId(self.all.len() as u32 - 1)
    }

    pub(super) fn ids(&self) -> impl Iterator<Item = HeaderId> {
        (0..self.all.len() as _).map(HeaderId)
    }

    /// The headers after the main file.
    pub(super) fn included(&self) -> impl Iterator<Item = &Header> {
        self.all.iter().skip(1)
    }

    pub(super) fn mark_once(&mut self, id: HeaderId) {
        if !std::mem::replace(&mut self[id].is_once, true) {
            self.once.insert(id, &self.all);
        }
    }

    /// Whether the same file, under any path, has been marked to be read once.
    pub(super) fn is_marked_once(&mut self, id: HeaderId) -> bool {
        self[id].is_once =
            self[id].is_once || self.once.contains(&self.all[id.0 as usize], &self.all);
        self[id].is_once
    }

    /// Counts an entry. Returns whether it is the first.
    pub(super) fn count_entry(&mut self, id: HeaderId) -> bool {
        self[id].times_entered += 1;
        let is_first = self[id].times_entered == 1;
        if let Some(entered) = self.entered.as_mut().filter(|_| is_first) {
            entered.insert(id, &self.all);
        }
        is_first
    }

    /// Whether the same file, under any path, has been entered: `#import` then passes over it.
    pub(super) fn was_entered(&mut self, id: HeaderId) -> bool {
        let entered = self.entered.get_or_insert_with(|| {
            let mut entered =
                Copies { goes_by_identity: self.once.goes_by_identity, ..Copies::default() };
            for (index, _) in (0..).zip(&self.all).filter(|(_, it)| it.times_entered > 0) {
                entered.insert(HeaderId(index), &self.all);
            }
            entered
        });
        entered.contains(&self.all[id.0 as usize], &self.all)
    }
}
