//! Unsaved files, which lie over the disk.
//!
//! A buffer is filed under its place: the whole path with links followed, as far as the disk has it. So
//! each spelling that would reach the file once it is saved reaches the buffer.

use std::ffi::OsString;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use rucc_pp::{Disk, FileContent, FileSystem, normalized};

/// Without any, this is the disk.
#[derive(Clone, Debug, Default)]
pub(crate) struct Buffers {
    /// Sorted.
    by_place: Vec<(PathBuf, Arc<[u8]>)>,
    /// The last part of each place, in lower case since some file systems ignore case. Sorted too.
    names: Vec<OsString>,
}

/// What a path leads to.
enum Lead<'a> {
    Buffer(&'a [u8]),
    /// Whatever the disk has at this path.
    Disk(&'a Path),
    /// Likewise, for a path that goes into a folder which only buffers make, and out again.
    Detour(PathBuf),
}

impl Buffers {
    pub(crate) fn insert(&mut self, path: &Path, bytes: Vec<u8>) {
        let place = place(path, &|_| true).unwrap_or_else(|| path.into());
        match self.search(&place) {
            Ok(index) => self.by_place[index].1 = bytes.into(),
            Err(index) => {
                let name = name_of(&place);
                let (Ok(among_names) | Err(among_names)) = self.names.binary_search(&name);
                self.names.insert(among_names, name);
                self.by_place.insert(index, (place, bytes.into()));
            }
        }
    }

    pub(crate) fn remove(&mut self, path: &Path) {
        let place = place(path, &|_| true).unwrap_or_else(|| path.into());
        if let (Ok(index), Ok(among_names)) =
            (self.search(&place), self.names.binary_search(&name_of(&place)))
        {
            self.by_place.remove(index);
            self.names.remove(among_names);
        }
    }

    /// The index that `place` has, or else would have.
    fn search(&self, place: &Path) -> Result<usize, usize> {
        self.by_place.binary_search_by(|(other, _)| other.as_path().cmp(place))
    }

    /// Finding a place asks the disk about each part of the path, and most paths need none.
    fn may_concern(&self, path: &Path) -> bool {
        let goes_up = || path.components().any(|part| part == Component::ParentDir);
        !self.names.is_empty()
            && (self.names.binary_search(&name_of(path)).is_ok() || goes_up() || path.is_symlink())
    }

    fn place_of(&self, path: &Path) -> Option<PathBuf> {
        place(path, &|folder| folder.is_dir() || self.has_folder(folder))
    }

    fn has_folder(&self, folder: &Path) -> bool {
        let following = self.search(folder).map_or_else(|index| index, |own| own + 1);
        self.by_place.get(following).is_some_and(|(first, _)| first.starts_with(folder))
    }

    fn follow<'a>(&'a self, path: &'a Path) -> Lead<'a> {
        let Some(place) = self.may_concern(path).then(|| self.place_of(path)).flatten() else {
            return Lead::Disk(path);
        };
        match self.search(&place) {
            Ok(index) => Lead::Buffer(&self.by_place[index].1),
            Err(_) if path.exists() => Lead::Disk(path),
            Err(_) => Lead::Detour(place),
        }
    }
}

impl FileSystem for Buffers {
    fn read(&self, path: &Path, limit: usize) -> io::Result<FileContent> {
        match self.follow(path) {
            Lead::Buffer(bytes) if bytes.len() > limit => Err(ErrorKind::FileTooLarge.into()),
            Lead::Buffer(bytes) => {
                // `#pragma once` tells files apart by the date and the identity of the saved one.
                let saved = path.is_file().then(|| Disk.read(path, limit).ok()).flatten();
                let mut content = saved.unwrap_or_default();
                content.bytes = bytes.into();
                Ok(content)
            }
            Lead::Disk(path) => Disk.read(path, limit),
            Lead::Detour(place) => Disk.read(&place, limit),
        }
    }

    fn read_start(&self, path: &Path, count: usize) -> io::Result<Vec<u8>> {
        match self.follow(path) {
            Lead::Buffer(bytes) => Ok(bytes[..count.min(bytes.len())].into()),
            Lead::Disk(path) => Disk.read_start(path, count),
            Lead::Detour(place) => Disk.read_start(&place, count),
        }
    }

    fn folder_identity(&self, path: &Path) -> Option<u128> {
        Disk.folder_identity(path).or_else(|| {
            let place = (!self.by_place.is_empty()).then(|| self.place_of(path))??;
            let number = || BuildHasherDefault::<DefaultHasher>::new().hash_one(&place).into();
            Disk.folder_identity(&place).or_else(|| self.has_folder(&place).then(number))
        })
    }
}

fn name_of(path: &Path) -> OsString {
    path.file_name().unwrap_or_default().to_ascii_lowercase()
}

/// Where `path` leads. `None` if it leaves something by `..` that is no folder.
fn place(path: &Path, is_folder: &dyn Fn(&Path) -> bool) -> Option<PathBuf> {
    // Where there is no working directory, as in WebAssembly, paths stay relative.
    let whole = std::path::absolute(path).unwrap_or_else(|_| path.into());
    let mut reached = PathBuf::new();
    for part in whole.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if is_folder(&reached) => _ = reached.pop(),
            Component::ParentDir => return None,
            _ => reached.push(part),
        }
        // A drive alone stands for its working directory.
        if matches!(part, Component::Normal(_)) {
            reached = dunce::canonicalize(&reached).unwrap_or_else(|_| past_link(reached));
        }
    }
    Some(reached)
}

/// Where a link to a file that is not saved yet points.
fn past_link(path: PathBuf) -> PathBuf {
    let pointed = path.read_link().map(|to| normalized(&path.with_file_name("").join(to)));
    pointed.unwrap_or(path)
}
