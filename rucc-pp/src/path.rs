//! Paths as bytes, handled as gcc handles them on the host.

use std::borrow::Cow;
use std::path::{Component, Path};

/// The bytes of a path, as line markers and make rules show them.
pub(crate) fn path_bytes(path: &Path) -> &[u8] {
    path.as_os_str().as_encoded_bytes()
}

/// The way back from the bytes of a path.
#[doc(hidden)]
pub trait PathBytes {
    /// The path that has these bytes. Outside Unix, bytes that no path has become U+FFFD.
    fn as_path(&self) -> Cow<'_, Path>;
}

impl PathBytes for [u8] {
    #[inline]
    fn as_path(&self) -> Cow<'_, Path> {
        #[cfg(windows)]
        if str::from_utf8(self).is_err() {
            let name: std::ffi::OsString =
                std::os::windows::ffi::OsStringExt::from_wide(&wide(self));
            return std::path::PathBuf::from(name).into();
        }
        bstr::ByteSlice::to_path_lossy(self)
    }
}

/// A name on Windows can hold half of a surrogate pair, whose bytes are those of a character so numbered.
#[cfg(windows)]
fn wide(mut bytes: &[u8]) -> Vec<u16> {
    let mut units = Vec::new();
    while !bytes.is_empty() {
        if let [0xed, high @ 0xa0..=0xbf, low @ 0x80..=0xbf, rest @ ..] = bytes {
            units.push(0xd000 | u16::from(high & 0x3f) << 6 | u16::from(low & 0x3f));
            bytes = rest;
        } else {
            let (character, length) = bstr::decode_utf8(bytes);
            units.extend_from_slice(character.unwrap_or('\u{fffd}').encode_utf16(&mut [0; 2]));
            bytes = &bytes[length..];
        }
    }
    units
}

pub(crate) fn is_separator(byte: u8) -> bool {
    std::path::is_separator(byte.into())
}

/// Whether `path` starts from a root or a drive, so that no folder goes in front of it.
pub(crate) fn is_whole(path: &[u8]) -> bool {
    matches!(path.as_path().components().next(), Some(Component::Prefix(_) | Component::RootDir))
}

/// `name` in `folder`, joined as gcc joins them: nothing is normalised.
pub(crate) fn join(folder: &[u8], name: &[u8]) -> Vec<u8> {
    let slash: &[u8] =
        if folder.last().is_none_or(|&last| is_separator(last)) { b"" } else { b"/" };
    [folder, slash, name].concat()
}

/// A folder of the search. On Windows gcc drops the separators at its end, unless it is a root.
pub(crate) fn trimmed(mut folder: &[u8]) -> &[u8] {
    while let [rest @ .., last] = folder
        && cfg!(windows)
        && is_separator(*last)
        && !matches!(rest, [] | [_, b':'])
    {
        folder = rest;
    }
    folder
}

/// Splits a path after its last separator.
pub(crate) fn split(path: &[u8]) -> (&[u8], &[u8]) {
    path.split_at(path.iter().rposition(|&byte| is_separator(byte)).map_or(0, |at| at + 1))
}

pub(crate) fn without_dot(mut path: &[u8]) -> &[u8] {
    while let [b'.', slash, rest @ ..] = path
        && is_separator(*slash)
    {
        path = &rest[rest.iter().take_while(|&&byte| is_separator(byte)).count()..];
    }
    path
}
