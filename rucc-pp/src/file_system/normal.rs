//! Paths without `.` and `..`.

use std::path::{Component, Path, PathBuf};

/// `path` without `.` and without any `..` that follows a name. The disk is not asked.
#[doc(hidden)]
pub fn normalized(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if plain.file_name().is_some() => _ = plain.pop(),
            _ => plain.push(part),
        }
    }
    plain
}
