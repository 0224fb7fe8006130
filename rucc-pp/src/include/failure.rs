//! Why a header was not found.

use bstr::ByteSlice;

use super::search::{Includes, Start};
use crate::spelling::quote;
use crate::store::Absence;

impl Includes {
    /// Whether a search from `start` has no folder to try.
    pub(crate) fn leads_nowhere(&self, start: Start) -> bool {
        matches!(start, Start::Chain(first) if first >= self.folders().0.len() + self.folders().1.len())
    }

    /// The notes for the error that a search from `start` found no `name`.
    pub(crate) fn explain_miss(&self, start: Start, name: &[u8]) -> Vec<String> {
        let route = self.route(start);
        let searched: Vec<_> = route
            .iter()
            .map(|folder| if folder.name().is_empty() { b"." } else { folder.name() })
            .collect();
        let mut notes = vec![format!("searched {}", searched.join(&b", "[..]).to_str_lossy())];
        notes.retain(|_| !searched.is_empty());
        for (path, absence) in self.misses(start, name) {
            if absence == Absence::Folder {
                notes.push(format!("{} is a folder, not a file", quote(&path)));
            }
            let precompiled = [".gch", ".pch"].map(|suffix| [&path, suffix.as_bytes()].concat());
            notes.extend(precompiled.iter().filter(|path| self.exists(path)).map(|path| {
                format!(
                    "{} is precompiled, and rucc needs the header that it was made from",
                    quote(path)
                )
            }));
        }
        notes
    }
}
