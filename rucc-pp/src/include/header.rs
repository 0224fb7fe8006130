//! What a unit knows about the files that it has found: their guards, and whether to read them again.
//!
//! As in gcc, a header belongs to the name and folder by which it was found, not to a file on disk.
//! That shows in the output: a guarded file that is reached another way is entered once more.

use std::hash::BuildHasher;
use std::ops::{Index, IndexMut};
use std::sync::Arc;

use foldhash::{HashMap, HashSet};
use rucc_lex::{FileKind, Symbol};

use crate::cache::LoadedFile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct HeaderId(u32);

#[derive(Debug)]
pub(crate) struct Header {
    pub(crate) path: Arc<[u8]>,
    pub(crate) file: LoadedFile,
    /// The kind of the folder in which it was found.
    pub(crate) kind: FileKind,
    /// Where in the chain `#include_next` goes on, unless the file was named by its whole path.
    pub(super) next_folder: Option<usize>,
    pub(super) is_builtin: bool,
    /// While this macro is defined, the file expands to nothing.
    pub(crate) guard: Option<Symbol>,
    pub(crate) is_once: bool,
    pub(crate) times_entered: u32,
}

/// What gcc compares first to tell whether two paths are one file.
type Stamp = (usize, Option<i64>);

#[derive(Debug, Default)]
pub(crate) struct Headers {
    all: Vec<Header>,
    /// The stamps of the files that are to be read once. Only a file with one of them is hashed.
    once_stamps: HashSet<Stamp>,
    /// Those files, by the hash of their content.
    once: HashMap<u64, Vec<HeaderId>>,
    /// Those that have not been hashed yet.
    once_pending: Vec<HeaderId>,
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
    pub(crate) fn new(path: &[u8], file: LoadedFile) -> Self {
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

    /// Whether the file is on disk, so that a build can depend on it.
    pub(crate) fn is_real(&self) -> bool {
        !self.is_builtin
    }
}

impl Headers {
    pub(super) fn add(&mut self, header: Header) -> HeaderId {
        self.all.push(header);
        HeaderId(self.all.len() as u32 - 1)
    }

    pub(crate) fn add_main(&mut self, path: &[u8], file: LoadedFile) -> HeaderId {
        self.add(Header::new(path, file))
    }

    /// The headers after the main file.
    pub(crate) fn included(&self) -> impl Iterator<Item = &Header> {
        self.all.iter().skip(1)
    }

    pub(crate) fn mark_once(&mut self, id: HeaderId) {
        if !std::mem::replace(&mut self[id].is_once, true) {
            self.once_stamps.insert(self[id].stamp());
            self.once_pending.push(id);
        }
    }

    /// Whether the same file, under any path, has been marked to be read once.
    pub(crate) fn is_marked_once(&mut self, id: HeaderId) -> bool {
        if self[id].is_once || !self.once_stamps.contains(&self[id].stamp()) {
            return self[id].is_once;
        }
        for marked in std::mem::take(&mut self.once_pending) {
            let hash = self.once_stamps.hasher().hash_one(self[marked].file.source.text());
            self.once.entry(hash).or_default().push(marked);
        }
        let hash = self.once_stamps.hasher().hash_one(self[id].file.source.text());
        self[id].is_once = self
            .once
            .get(&hash)
            .is_some_and(|alike| alike.iter().any(|&other| self[other].is_copy_of(&self[id])));
        self[id].is_once
    }

    /// Whether the same file, under any path, has been entered: `#import` then passes over it.
    pub(crate) fn was_entered(&self, id: HeaderId) -> bool {
        self.all.iter().any(|other| other.times_entered > 0 && other.is_copy_of(&self[id]))
    }
}
