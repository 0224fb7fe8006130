//! The paths of a unit that ran in another folder, as the user can follow them.

use std::borrow::Cow;
use std::path::{Component, Path, PathBuf};

use rucc_pp::{PathBytes, normalized};

/// The default leaves each path as it is.
#[derive(Clone, Debug, Default)]
pub(super) struct Paths {
    /// The unit's folder and the user's, if they are not the same.
    folders: Option<(PathBuf, PathBuf)>,
}

impl Paths {
    pub(super) fn new(unit: &Path, user: &Path) -> Self {
        Self { folders: (unit != user).then(|| (unit.into(), user.into())) }
    }

    /// A relative path starts from the user's folder if the file is in it, and is made whole if not.
    pub(super) fn shown<'a>(&self, file: &'a [u8]) -> Cow<'a, [u8]> {
        let is_relative = !file.starts_with(b"<") && file.as_path().is_relative();
        let Some((unit, user)) = self.folders.as_ref().filter(|_| is_relative) else {
            return file.into();
        };
        let whole = resolved(&unit.join(file.as_path()));
        let user = dunce::canonicalize(user.join(".")).ok();
        let inner = user.and_then(|user| whole.strip_prefix(user).ok());
        let bytes = inner.unwrap_or(&whole).as_os_str().as_encoded_bytes();
        bytes.iter().map(|&it| if std::path::is_separator(it.into()) { b'/' } else { it }).collect()
    }
}

/// `path` without `..`, which only the disk can follow, since a build's folder is often a link.
pub(super) fn resolved(path: &Path) -> PathBuf {
    let goes_up = path.is_absolute() && path.components().any(|it| it == Component::ParentDir);
    let real = || Some(dunce::canonicalize(path.parent()?).ok()?.join(path.file_name()?));
    goes_up.then(real).flatten().unwrap_or_else(|| normalized(path))
}
