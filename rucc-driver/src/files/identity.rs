//! What a file is, however its path is spelled.

use std::ffi::{OsStr, OsString};

/// A number that all names of one regular file share.
pub(super) type Identity = u128;

/// What stands for the name of a file that does not exist yet. Windows and macOS ignore its case.
pub(crate) fn folded(name: &OsStr) -> OsString {
    match cfg!(any(windows, target_os = "macos")) {
        true => name.to_string_lossy().to_lowercase().into(),
        false => name.into(),
    }
}
