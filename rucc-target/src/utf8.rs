//! What stands for `charset.rs` without the feature `encodings`.

use std::borrow::Cow;

/// UTF-8, with a byte order mark or without.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Charset;

impl Charset {
    pub const NAMES: &str = "only utf-8 without the cargo feature 'encodings'";

    pub fn named(name: &str) -> Option<(Option<Self>, bool)> {
        ["utf-8", "utf8"].iter().any(|it| it.eq_ignore_ascii_case(name)).then_some((None, true))
    }

    pub fn of_mark(bytes: &[u8]) -> Option<Self> {
        matches!(bytes, [0xef, 0xbb, 0xbf, ..] | [0xfe, 0xff, ..] | [0xff, 0xfe, ..])
            .then_some(Self)
    }

    pub(crate) fn extends_ascii(self) -> bool {
        true
    }

    pub fn encode(self, character: char, take: impl FnOnce(&[u8])) -> Option<()> {
        take(character.encode_utf8(&mut [0; 4]).as_bytes());
        Some(())
    }

    pub fn decode_lossily(self, bytes: &[u8]) -> Cow<'_, str> {
        String::from_utf8_lossy(bytes)
    }

    pub fn decode(self, bytes: &[u8]) -> Result<Cow<'_, str>, &'static str> {
        let text =
            str::from_utf8(bytes).or(Err("UTF-8, and the cargo feature 'encodings' is off"))?;
        Ok(text.strip_prefix('\u{feff}').unwrap_or(text).into())
    }
}
