//! Paths as bytes, handled as gcc handles them.

use std::path::Path;

/// The bytes of a path, as line markers and make rules show them.
pub(crate) fn path_bytes(path: &Path) -> &[u8] {
    path.as_os_str().as_encoded_bytes()
}

fn is_separator(byte: u8) -> bool {
    std::path::is_separator(byte.into())
}

/// `name` in `folder`, joined as gcc joins them: nothing is normalised.
pub(crate) fn join(folder: &[u8], name: &[u8]) -> Vec<u8> {
    let slash: &[u8] =
        if folder.last().is_none_or(|&last| is_separator(last)) { b"" } else { b"/" };
    [folder, slash, name].concat()
}

/// Splits a path after its last separator.
pub(crate) fn split(path: &[u8]) -> (&[u8], &[u8]) {
    path.split_at(path.iter().rposition(|&byte| is_separator(byte)).map_or(0, |at| at + 1))
}
