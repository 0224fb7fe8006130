//! Spellings, as string literals, messages and the output need them.

use bstr::ByteSlice;

/// Appends `text` as it must stand between the quotes of a string literal.
pub(crate) fn write_quoted(text: &[u8], out: &mut Vec<u8>) {
    if memchr::memchr3(b'\n', b'"', b'\\', text).is_none() {
        return out.extend_from_slice(text);
    }
    for &byte in text {
        match byte {
            b'\n' => out.extend(b"\\n"),
            b'"' | b'\\' => out.extend([b'\\', byte]),
            _ => out.push(byte),
        }
    }
}

/// Appends an identifier, with its extended characters as universal character names.
pub(crate) fn write_name(name: &[u8], out: &mut Vec<u8>) {
    for character in name.chars() {
        if character.is_ascii() {
            out.push(character as u8);
        } else {
            out.extend(format!("\\U{:08x}", u32::from(character)).bytes());
        }
    }
}

/// Source text as a message shows it: in quotes, and cut short if it is long.
pub(crate) fn quote(text: &[u8]) -> String {
    const LONGEST: usize = 200;
    let ellipsis = if text.len() > LONGEST { "..." } else { "" };
    format!("'{}{ellipsis}'", text[..text.len().min(LONGEST)].to_str_lossy())
}
