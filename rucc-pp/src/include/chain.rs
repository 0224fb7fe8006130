//! Merges the folders of a search path into one chain, as gcc does.

use foldhash::HashSet;

use crate::options::{Folder, SearchPath};
use crate::path::path_bytes;

/// The folders that are searched, in order.
pub(super) struct Chain {
    pub(super) folders: Vec<Folder>,
    /// Where the search for `<name>` starts.
    pub(super) angle_start: usize,
    /// The folders that do not exist.
    pub(super) missing: Vec<Folder>,
}

impl Chain {
    /// A folder keeps its first place among the system folders, or else its first place in its own
    /// list: `-I/usr/include` does not make it a user's folder.
    pub(super) fn new(path: &SearchPath, identify: impl Fn(&[u8]) -> Option<u128>) -> Self {
        let mut missing = Vec::new();
        let mut unique = |folders: &[Folder], system: &[(u128, Folder)]| {
            let mut seen = HashSet::default();
            for &(identity, _) in system {
                seen.insert(identity);
            }
            let mut kept = Vec::new();
            for folder in folders {
                let identity = match folder {
                    Folder::Headers(path, _) => identify(path_bytes(path)),
                    Folder::Frameworks(path, _) => {
                        identify(path_bytes(path)).map(|identity| !identity)
                    }
                    Folder::Builtin => Some(0),
                };
                match identity {
                    Some(identity) if seen.insert(identity) => {
                        kept.push((identity, folder.clone()))
                    }
                    Some(_) => {}
                    None => missing.push(folder.clone()),
                }
            }
            kept
        };
        let system = unique(&path.system, &[]);
        let angle = unique(&path.angle, &system);
        let mut quote = unique(&path.quote, &system);
        quote.pop_if(|last| angle.first().is_some_and(|first| first.0 == last.0));
        let angle_start = quote.len();
        let mut folders = Vec::new();
        for list in [&quote, &angle, &system] {
            for (_, folder) in list {
                folders.push(folder.clone());
            }
        }
        Self { folders, angle_start, missing }
    }
}
