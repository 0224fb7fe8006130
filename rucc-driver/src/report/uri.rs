//! Paths as the URIs of SARIF.

use std::path::{Path, is_separator};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_encode};
use rucc_pp::PathBytes;

use super::paths::resolved;

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');

/// A `file:` URI if the path of `file` from `directory` is absolute, and else a relative reference.
pub(super) fn uri(directory: &Path, file: &[u8]) -> String {
    let path = resolved(&directory.join(file.as_path()));
    let names = path.as_os_str().as_encoded_bytes().split(|&byte| is_separator(byte.into()));
    let names: Vec<_> = names.map(|name| percent_encode(name, ESCAPED).to_string()).collect();
    match names.join("/") {
        // A share is the URI's host, and a drive keeps its colon.
        text if cfg!(windows) && text.starts_with("//") => format!("file:{text}"),
        text if cfg!(windows) && path.is_absolute() => {
            format!("file:///{}", text.replacen("%3A", ":", 1))
        }
        text if path.has_root() => format!("file:///{}", text.trim_start_matches('/')),
        text => text,
    }
}
