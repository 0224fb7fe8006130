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
        let (route, mut searched, mut notes) = (self.route(start), Vec::new(), Vec::new());
        for folder in &route {
            searched.push(if folder.name().is_empty() { b"." } else { folder.name() });
        }
        if !searched.is_empty() {
            notes.push(format!("searched {}", searched.join(&b", "[..]).to_str_lossy()));
        }
        for (path, absence) in self.misses(start, name) {
            if absence == Absence::Folder {
                notes.push(format!("{} is a folder, not a file", quote(&path)));
            }
            for suffix in [b".gch", b".pch"] {
                let precompiled = [&path[..], suffix].concat();
                if self.exists(&precompiled) {
                    notes.push(format!(
                        "{} is precompiled, and rucc needs the header that it was made from",
                        quote(&precompiled)
                    ));
                }
            }
        }
        notes
    }
}
