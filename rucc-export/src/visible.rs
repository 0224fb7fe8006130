//! Makes any bytes safe to show on a terminal.

use std::borrow::Cow;

/// `text` with control characters, changes of direction and bytes that are not UTF-8 spelled out.
pub fn visible(text: &[u8]) -> Cow<'_, str> {
    if let Ok(plain) = str::from_utf8(text)
        && (text.iter().all(|byte| (b' '..=b'~').contains(byte)) || !plain.contains(is_hidden))
    {
        return plain.into();
    }
    let mut shown = String::with_capacity(text.len());
    for chunk in text.utf8_chunks() {
        for character in chunk.valid().chars() {
            match is_hidden(character) {
                true => shown += &format!("<U+{:04X}>", u32::from(character)),
                false => shown.push(character),
            }
        }
        chunk.invalid().iter().for_each(|byte| shown += &format!("<{byte:02x}>"));
    }
    shown.into()
}

pub(crate) fn is_hidden(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
