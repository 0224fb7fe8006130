//! What a file is, however its path is spelled.

use std::path::Path;

use rucc_pp::Disk;

/// A number that all names of one regular file share.
pub(super) type Identity = u128;

/// Whether writing to `output` would replace the regular file `input`.
pub fn would_replace(output: &Path, input: &Path) -> bool {
    Disk::file_identity(output).is_some_and(|output| Disk::file_identity(input) == Some(output))
}
