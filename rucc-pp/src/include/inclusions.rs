//! Which headers have been entered, and whether to enter one again.

use std::sync::Arc;

use rucc_lex::{FileKind, Location, SourceFile, Symbol};

use super::header::{Header, HeaderId};
use super::inclusion::Inclusion;
use super::search::Includes;
use crate::path::{split, without_dot};
use crate::store::LoadedFile;

/// An include directive that has found its file.
#[derive(Clone, Copy, Debug)]
pub struct IncludeEdge<'a> {
    path: &'a [u8],
    location: Location,
    is_read: bool,
}

impl<'a> IncludeEdge<'a> {
    /// The file's path, which need not be UTF-8.
    pub fn path(&self) -> &'a [u8] {
        self.path
    }

    /// Where the directive names it.
    pub fn location(&self) -> Location {
        self.location
    }

    /// Whether the file was read, and not turned away by its guard or by `#pragma once`.
    pub fn is_read(&self) -> bool {
        self.is_read
    }
}

impl Includes {
    pub(crate) fn add_main(&mut self, path: &[u8], file: LoadedFile) -> HeaderId {
        let id = self.headers.add(Header::new(path, file));
        self.headers.count_entry(id);
        self.sight(id, FileKind::User);
        id
    }

    /// Whether the header's path is new, or new as a user's, if dependencies go by their paths.
    fn sight(&mut self, id: HeaderId, includer: FileKind) -> Option<bool> {
        let (sighted, header) = (self.sighted.as_mut()?, &self.headers[id]);
        let (path, kind) = (without_dot(&header.path), header.kind.max(includer));
        let is_new = sighted.get(path).is_none_or(|&known| kind == FileKind::User && known != kind);
        if is_new {
            sighted.insert(path.into(), kind);
        }
        Some(is_new)
    }

    /// Notes a header that a file of this `kind` has found and does not enter. clang depends on it.
    pub(crate) fn note_sighting(&mut self, id: HeaderId, kind: FileKind) {
        if self.sight(id, kind) == Some(true) && !self.headers[id].is_builtin {
            let header = &self.headers[id];
            let (path, kind) = (header.path.clone(), header.kind.max(kind));
            self.inclusions.push(Inclusion {
                path,
                depth: 0,
                kind,
                is_dependency: true,
                is_implicit: true,
            });
        }
    }

    pub(crate) fn path(&self, id: HeaderId) -> &Arc<[u8]> {
        &self.headers[id].path
    }

    pub(crate) fn folder(&self, id: HeaderId) -> &[u8] {
        split(self.path(id)).0
    }

    pub(crate) fn file(&self, id: HeaderId) -> &LoadedFile {
        &self.headers[id].file
    }

    /// While this macro is defined, the header expands to nothing.
    pub(crate) fn guard(&self, id: HeaderId) -> Option<Symbol> {
        self.headers[id].guard
    }

    pub(crate) fn note_guard(&mut self, id: HeaderId, guard: Symbol) {
        self.headers[id].guard.get_or_insert(guard);
    }

    pub(crate) fn mark_once(&mut self, id: HeaderId) {
        self.headers.mark_once(id);
    }

    pub(crate) fn is_marked_once(&mut self, id: HeaderId) -> bool {
        self.headers.is_marked_once(id)
    }

    /// Notes an `#import`. Returns whether the header is to be entered.
    pub(crate) fn import(&mut self, id: HeaderId) -> bool {
        let is_new = !self.headers[id].is_once && !self.headers.was_entered(id);
        self.mark_once(id);
        is_new
    }

    /// Notes an entry from a file of this `kind`. Returns the kind that the header then has.
    pub(crate) fn note_entry(
        &mut self,
        id: HeaderId,
        depth: usize,
        kind: FileKind,
        is_implicit: bool,
    ) -> FileKind {
        let is_first = self.headers.count_entry(id);
        let is_first = self.sight(id, kind).unwrap_or(is_first);
        let header = &self.headers[id];
        let (kind, is_dependency) = (header.kind.max(kind), is_first && !header.is_builtin);
        self.inclusions.push(Inclusion {
            path: header.path.clone(),
            depth,
            kind,
            is_dependency,
            is_implicit,
        });
        kind
    }

    /// Notes a file that is named and not entered. `is_read` tells whether the unit depends on it.
    pub(crate) fn note_mention(&mut self, path: &[u8], kind: FileKind, is_read: bool) {
        let (paths, count) = &mut self.listed;
        for earlier in &self.inclusions[*count..] {
            paths.insert(earlier.path.clone());
        }
        *count = self.inclusions.len();
        let is_dependency = is_read && !paths.contains(path);
        self.inclusions.push(Inclusion {
            path: path.into(),
            depth: 0,
            kind,
            is_dependency,
            is_implicit: true,
        });
    }

    /// Notes that the directive at `location` has found a header.
    pub(crate) fn note_edge(&mut self, id: HeaderId, location: Location, is_read: bool) {
        self.edges.push((id, location, is_read));
    }

    pub(crate) fn edges(&self) -> impl Iterator<Item = IncludeEdge<'_>> {
        self.edges.iter().map(|&(id, location, is_read)| IncludeEdge {
            path: self.path(id),
            location,
            is_read,
        })
    }

    pub(crate) fn inclusions(&self) -> &[Inclusion] {
        &self.inclusions
    }

    /// Whether a header came from the file store.
    pub(crate) fn is_stored(&self, id: HeaderId) -> bool {
        !id.is_main() && !self.headers[id].is_builtin
    }

    /// The texts of those headers.
    pub(crate) fn stored_texts(&self) -> impl Iterator<Item = &Arc<SourceFile>> {
        self.headers.ids().filter(|&id| self.is_stored(id)).map(|id| &self.headers[id].file.source)
    }

    /// The headers that were read once and have neither a guard nor `#pragma once`, sorted.
    pub(crate) fn unguarded(&self) -> Vec<Arc<[u8]>> {
        let unguarded = self.headers.included().filter(|header| {
            header.times_entered == 1 && header.guard.is_none() && !header.is_once
        });
        let mut paths: Vec<_> = unguarded.map(|header| header.path.clone()).collect();
        paths.sort();
        paths
    }
}
