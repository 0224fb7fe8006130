//! Looks for a header along the chain of folders, and remembers every answer.

use std::borrow::Cow;
use std::io;
use std::ops::Range;
use std::sync::Arc;

use bstr::ByteSlice;
use foldhash::{HashMap, HashSet};
use rucc_lex::{FileKind, Location, Symbol, Symbols, TextBehaviour};

use super::chain::Chain;
use super::finds::Finds;
use super::header::{Header, HeaderId, Headers};
use super::inclusion::Inclusion;
use crate::builtin_headers;
use crate::file_system::FileContent;
use crate::options::{Folder, Options};
use crate::path::PathBytes;
use crate::path::{is_whole, join, path_bytes, split, trimmed};
use crate::store::{Absence, FileStore, LoadedFile};

/// How a header's name is written.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Delimiter {
    Quotes,
    Angles,
}

/// The name of a header, without its delimiters.
#[derive(Clone, Copy)]
pub(crate) struct HeaderName {
    pub(crate) symbol: Symbol,
    pub(crate) delimiter: Delimiter,
    pub(crate) location: Location,
    /// Where its first token is written, which may be in a macro's definition. Only `#embed` asks.
    pub(crate) spelled_at: Location,
}

/// Where a search starts.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Start {
    /// The name is a whole path.
    Nowhere,
    /// In one of [`Includes::local`], and then along the whole chain.
    Local(usize),
    Chain(usize),
}

pub(crate) enum Failure {
    NotFound,
    Unreadable { path: Vec<u8>, error: io::Error },
}

pub(crate) struct Includes {
    pub(super) headers: Headers,
    pub(super) inclusions: Vec<Inclusion>,
    pub(super) edges: Vec<(HeaderId, Location, bool)>,
    /// The paths of the first so many inclusions.
    pub(super) listed: (HashSet<Arc<[u8]>>, usize),
    files: Arc<FileStore>,
    /// What relative paths are relative to, if not the process's folder.
    directory: Option<Vec<u8>>,
    size_limit: usize,
    /// Where paths stay as they are spelled: those that are dependencies already, and whose they are.
    pub(super) sighted: Option<HashMap<Box<[u8]>, FileKind>>,
    chain: Chain,
    /// The folders of the files that have used `#include "name"`, and the kind of the first such file.
    local: Vec<(Box<[u8]>, FileKind)>,
    local_by_name: HashMap<Box<[u8]>, usize>,
    answers: HashMap<(Start, Symbol), Option<HeaderId>>,
    /// For the `gtk` of `gtk/x.h`: whether each folder of the chain has it, once that is known. Most do not.
    subfolders: HashMap<Box<[u8]>, Box<[Option<bool>]>>,
    /// Only a unit that shares passages has them.
    finds: Option<Finds>,
    /// What `#pragma include_alias` has said.
    aliases: HashMap<(Vec<u8>, Delimiter), Vec<u8>>,
}

impl Includes {
    pub(crate) fn new(options: &Options, files: &Arc<FileStore>) -> Self {
        let directory =
            options.directory.as_deref().map(|directory| path_bytes(directory).to_vec());
        let chain = Chain::new(&options.search, |path| {
            files.folder_identity(&resolve(directory.as_deref(), path))
        });
        Self {
            headers: Headers::new(&options.dialect),
            inclusions: Vec::new(),
            edges: Vec::new(),
            listed: Default::default(),
            files: files.clone(),
            directory,
            size_limit: options.limits.file_size,
            sighted: options.dialect.has(TextBehaviour::PathsAsSpelled).then(HashMap::default),
            chain,
            local: Vec::new(),
            local_by_name: HashMap::default(),
            answers: HashMap::default(),
            subfolders: HashMap::default(),
            finds: None,
            aliases: HashMap::default(),
        }
    }

    /// Takes `finds`, and returns those that it had.
    pub(crate) fn swap_finds(&mut self, mut finds: Option<Finds>) -> Option<Finds> {
        finds.iter_mut().for_each(|it| it.start(self.directory.as_deref(), &self.chain.folders));
        std::mem::replace(&mut self.finds, finds)
    }

    pub(crate) fn add_alias(&mut self, name: Vec<u8>, delimiter: Delimiter, meant: Vec<u8>) {
        self.aliases.insert((name, delimiter), meant);
    }

    pub(crate) fn aliased(&self, name: Vec<u8>, delimiter: Delimiter) -> Vec<u8> {
        let key = (name, delimiter);
        self.aliases.get(&key).cloned().unwrap_or(key.0)
    }

    /// The folders for `"name"` alone, and those for both kinds of name.
    pub(crate) fn folders(&self) -> (&[Folder], &[Folder]) {
        self.chain.folders.split_at(self.chain.angle_start)
    }

    pub(crate) fn missing_folders(&self) -> &[Folder] {
        &self.chain.missing
    }

    /// Where the search for `name` starts, for an includer in `folder` whose code is of this `kind`.
    pub(crate) fn start(
        &mut self,
        name: &[u8],
        delimiter: Delimiter,
        folder: &[u8],
        kind: FileKind,
    ) -> Start {
        if is_whole(name) {
            return Start::Nowhere;
        }
        if delimiter == Delimiter::Angles {
            return Start::Chain(self.chain.angle_start);
        }
        Start::Local(self.local_by_name.get(folder).copied().unwrap_or_else(|| {
            self.local_by_name.insert(folder.into(), self.local.len());
            self.local.push((folder.into(), kind));
            self.local.len() - 1
        }))
    }

    /// Where `#include_next` in `includer` starts, if that differs from `start`.
    pub(crate) fn start_after(&self, includer: HeaderId, start: Start) -> Start {
        self.headers[includer]
            .next_folder
            .filter(|_| start != Start::Nowhere)
            .map_or(start, Start::Chain)
    }

    /// Finds the header `name`, whose symbol is `key`.
    pub(crate) fn find(
        &mut self,
        start: Start,
        key: Symbol,
        name: &[u8],
    ) -> Result<HeaderId, Failure> {
        let found = match self.answers.get(&(start, key)) {
            Some(&known) => known,
            None => {
                let found = self.search(start, key, name)?;
                self.answers.insert((start, key), found);
                found
            }
        };
        found.ok_or(Failure::NotFound)
    }

    fn search(
        &mut self,
        start: Start,
        key: Symbol,
        name: &[u8],
    ) -> Result<Option<HeaderId>, Failure> {
        let first = match start {
            Start::Nowhere => return self.open(name.to_vec(), FileKind::User, None),
            Start::Chain(first) => first,
            Start::Local(index) => {
                let (folder, kind) = &self.local[index];
                let found = self.open(join(folder, name), *kind, Some(0))?;
                return if found.is_some() {
                    Ok(found)
                } else {
                    self.search_from_head(0, key, name)
                };
            }
        };
        let angle_start = self.chain.angle_start;
        let mut folders =
            first..if first < angle_start { angle_start } else { self.chain.folders.len() };
        while let Some(index) = self.next_with_subfolder(&mut folders, name) {
            if let Some(found) = self.try_folder(index, key, name)? {
                return Ok(Some(found));
            }
        }
        match first < angle_start && angle_start < self.chain.folders.len() {
            true => self.search_from_head(angle_start, key, name),
            false => Ok(None),
        }
    }

    /// The next of `folders` that is not known to lack the subfolder which `name` starts with.
    fn next_with_subfolder(&mut self, folders: &mut Range<usize>, name: &[u8]) -> Option<usize> {
        let Some((subfolder, _)) = name.split_once_str("/") else { return folders.next() };
        let Self { subfolders, chain, files, directory, .. } = self;
        if !subfolders.contains_key(subfolder) {
            subfolders.insert(subfolder.into(), vec![None; chain.folders.len()].into());
        }
        let known = subfolders.get_mut(subfolder)?;
        folders.find(|&index| {
            *known[index].get_or_insert_with(|| {
                let folder @ Folder::Headers(..) = &chain.folders[index] else { return true };
                let path = join(trimmed(folder.name()), subfolder);
                files.folder_identity(&resolve(directory.as_deref(), &path)).is_some()
            })
        })
    }

    /// Searches that reach the head of either chain share their headers, and so their guards.
    fn search_from_head(
        &mut self,
        index: usize,
        key: Symbol,
        name: &[u8],
    ) -> Result<Option<HeaderId>, Failure> {
        match self.find(Start::Chain(index), key, name) {
            Err(Failure::NotFound) => Ok(None),
            found => found.map(Some),
        }
    }

    fn try_folder(
        &mut self,
        index: usize,
        key: Symbol,
        name: &[u8],
    ) -> Result<Option<HeaderId>, Failure> {
        let known = self.finds.as_ref().and_then(|it| it.get(index, key));
        if let Some(known) = known.filter(|it| it.file.source.text().len() <= self.size_limit) {
            return Ok(Some(
                self.headers.add(Header { next_folder: Some(index + 1), ..known.clone() }),
            ));
        }
        let folder = &self.chain.folders[index];
        let Some(path) = candidate(folder, name) else { return Ok(None) };
        if *folder == Folder::Builtin {
            let Some(text) = builtin_headers::find(name) else { return Ok(None) };
            let header = Header::new(&path, FileContent::new(text).into());
            return Ok(Some(self.headers.add(Header {
                kind: folder.kind(),
                next_folder: Some(index + 1),
                is_builtin: true,
                ..header
            })));
        }
        let found = self.open(path, folder.kind(), Some(index + 1))?;
        if let Some((finds, id)) = self.finds.as_mut().zip(found) {
            finds.add(index, key, &self.headers[id]);
        }
        Ok(found)
    }

    fn open(
        &mut self,
        path: Vec<u8>,
        kind: FileKind,
        next_folder: Option<usize>,
    ) -> Result<Option<HeaderId>, Failure> {
        let Ok(file) = self.read(&path)? else { return Ok(None) };
        // On Windows gcc shortens the paths of all headers.
        let shorter = ((kind != FileKind::User || cfg!(windows)) && self.sighted.is_none())
            .then(|| self.real_path(&path, &file))
            .flatten()
            .filter(|real| real.len() < path.len());
        let header = Header::new(&shorter.unwrap_or(path), file);
        Ok(Some(self.headers.add(Header { kind, next_folder, ..header })))
    }

    fn read(&self, path: &[u8]) -> Result<Result<LoadedFile, Absence>, Failure> {
        self.files
            .file(&self.resolve(path), self.size_limit)
            .map_err(|error| Failure::Unreadable { path: path.to_vec(), error })
    }

    /// Reads a file that no other unit will want.
    pub(crate) fn read_unshared(&self, path: &[u8]) -> io::Result<FileContent> {
        self.files.file_system().read(&self.resolve(path).as_path(), self.size_limit)
    }

    /// Reads the bytes of an `#embed`: all of them, or the first `wanted`.
    pub(crate) fn read_resource(&self, path: &[u8], wanted: Option<usize>) -> io::Result<Vec<u8>> {
        let count = wanted.unwrap_or(usize::MAX).min(self.size_limit.saturating_add(1));
        let bytes = self.files.file_system().read_start(&self.resolve(path).as_path(), count)?;
        if bytes.len() > self.size_limit {
            Err(io::ErrorKind::FileTooLarge.into())
        } else {
            Ok(bytes)
        }
    }

    pub(crate) fn exists(&self, path: &[u8]) -> bool {
        self.files.folder_identity(&self.resolve(path)).is_some()
            || self.read_resource(path, Some(0)).is_ok()
    }

    fn real_path(&self, path: &[u8], file: &LoadedFile) -> Option<Vec<u8>> {
        let path = self.resolve(path);
        let (folder, name) = split(&path);
        if file.is_link || folder.is_empty() {
            Some(self.files.real_path(&path)?.to_vec())
        } else {
            Some(join(&self.files.real_path(folder)?, name))
        }
    }

    fn resolve<'a>(&self, path: &'a [u8]) -> Cow<'a, [u8]> {
        resolve(self.directory.as_deref(), path)
    }

    /// The folders that a search from `start` tries, in order.
    pub(super) fn route(&self, start: Start) -> Vec<Folder> {
        match start {
            Start::Nowhere => Vec::new(),
            Start::Chain(first) => self.chain.folders[first..].to_vec(),
            Start::Local(index) => {
                let (folder, kind) = &self.local[index];
                [&[Folder::Headers(folder.as_path().into(), *kind)], &self.chain.folders[..]]
                    .concat()
            }
        }
    }

    /// The paths at which a search from `start` finds no `name`, up to the one where it does.
    pub(super) fn misses(&self, start: Start, name: &[u8]) -> Vec<(Vec<u8>, Absence)> {
        let (mut paths, mut misses) = (Vec::new(), Vec::new());
        for folder in &self.route(start) {
            if *folder == Folder::Builtin && builtin_headers::find(name).is_some() {
                break;
            } else if *folder != Folder::Builtin
                && let Some(path) = candidate(folder, name)
            {
                paths.push(path);
            }
        }
        if start == Start::Nowhere {
            paths.push(name.to_vec());
        }
        for path in &paths {
            let Ok(Err(absence)) = self.read(path) else { break };
            misses.push((path.clone(), absence));
        }
        misses
    }

    /// Those paths alone.
    pub(crate) fn missed(&self, start: Start, name: &[u8]) -> Vec<Vec<u8>> {
        self.misses(start, name).into_iter().map(|(path, _)| path).collect()
    }

    /// The paths at which a header was looked for and not found, sorted.
    pub(crate) fn missed_paths(&self, symbols: &Symbols) -> Vec<Vec<u8>> {
        let mut paths = Vec::new();
        for &(start, name) in self.answers.keys() {
            let name = symbols.spelling(name);
            paths.extend(self.missed(start, name));
            // A search that goes past the includer's folder is recorded again as one of the chain.
            if let Start::Chain(_) = start {
                paths
                    .extend(self.chain.missing.iter().filter_map(|folder| candidate(folder, name)));
            }
        }
        paths.sort();
        paths.dedup();
        paths
    }
}

/// The path that `name` would have in `folder`.
fn candidate(folder: &Folder, name: &[u8]) -> Option<Vec<u8>> {
    if let Folder::Frameworks(..) = folder {
        let (framework, header) = name.split_once_str("/")?;
        return Some(join(folder.name(), &[framework, b".framework/Headers/", header].concat()));
    }
    Some(join(trimmed(folder.name()), name))
}

fn resolve<'a>(directory: Option<&[u8]>, path: &'a [u8]) -> Cow<'a, [u8]> {
    match directory {
        Some(directory) if !is_whole(path) => join(directory, path).into(),
        _ => path.into(),
    }
}
