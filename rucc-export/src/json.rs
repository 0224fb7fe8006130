//! JSON for text that need not be UTF-8.
//!
//! A byte that is no part of a character becomes a lone surrogate, `\udc80` to `\udcff`, as in
//! Python's `surrogateescape`. No real text has those, so a reader can get the bytes back.

use crate::visible::is_hidden;

/// Appends `text` in quotes.
#[inline]
pub fn write_string(text: &[u8], out: &mut Vec<u8>) {
    out.push(b'"');
    // Eight bytes are tested at once, and some of the last eight twice.
    let are_plain = |bytes: &[u8]| bytes.iter().fold(true, |all, byte| all & is_plain(byte));
    let is_ready = match text.last_chunk::<8>() {
        Some(last) => are_plain(last) && text.as_chunks::<8>().0.iter().all(|it| are_plain(it)),
        None => are_plain(text),
    };
    match is_ready {
        true => out.extend_from_slice(text),
        false => write_escaped(text, out),
    }
    out.push(b'"');
}

#[inline]
fn is_plain(byte: &u8) -> bool {
    (b' '..=b'~').contains(byte) & (*byte != b'"') & (*byte != b'\\')
}

fn write_escaped(mut text: &[u8], out: &mut Vec<u8>) {
    while !text.is_empty() {
        let (plain, rest) = text.split_at(text.iter().take_while(|it| is_plain(it)).count());
        let others;
        (others, text) = rest.split_at(rest.iter().take_while(|it| !is_plain(it)).count());
        out.extend_from_slice(plain);
        write_unusual(others, out);
    }
}

fn write_unusual(text: &[u8], out: &mut Vec<u8>) {
    for chunk in text.utf8_chunks() {
        for character in chunk.valid().chars() {
            match character {
                '"' | '\\' => out.extend([b'\\', character as u8]),
                '\n' => out.extend(b"\\n"),
                '\t' => out.extend(b"\\t"),
                _ if is_hidden(character) => {
                    out.extend(format!("\\u{:04x}", u32::from(character)).bytes())
                }
                _ => out.extend(character.encode_utf8(&mut [0; 4]).bytes()),
            }
        }
        chunk.invalid().iter().for_each(|byte| out.extend(format!("\\udc{byte:02x}").bytes()));
    }
}

/// Turns the lone surrogates of a parsed string back into the bytes that they stand for.
pub fn restore_bytes(mut parsed: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(parsed.len());
    loop {
        let byte;
        (byte, parsed) = match parsed {
            [0xed, high @ (0xb2 | 0xb3), low, rest @ ..] => (high << 6 | low & 0x3f, rest),
            [byte, rest @ ..] => (*byte, rest),
            [] => return bytes,
        };
        bytes.push(byte);
    }
}

#[inline]
pub(crate) fn write_number(value: impl itoa::Integer, out: &mut Vec<u8>) {
    out.extend_from_slice(itoa::Buffer::new().format(value).as_bytes());
}

pub(crate) fn write_array<T>(
    items: impl IntoIterator<Item = T>,
    out: &mut Vec<u8>,
    mut each: impl FnMut(T, &mut Vec<u8>),
) {
    out.push(b'[');
    for (index, item) in items.into_iter().enumerate() {
        if index > 0 {
            out.push(b',');
        }
        each(item, out);
    }
    out.push(b']');
}

/// Starts the line of a table's row.
pub(crate) fn start_row(index: usize, out: &mut Vec<u8>) {
    out.extend_from_slice(if index == 0 { b"\n" } else { b",\n" });
}

/// Two digits for each byte.
pub fn hexadecimal(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(2 * bytes.len());
    text.extend(bytes.iter().flat_map(digits).map(char::from));
    text
}

fn digits(byte: &u8) -> [u8; 2] {
    [byte >> 4, byte & 15].map(|it| b"0123456789abcdef"[usize::from(it)])
}

/// An object that is being appended to a buffer.
#[derive(Debug)]
pub struct Object<'a> {
    out: &'a mut Vec<u8>,
    is_empty: bool,
}

impl<'a> Object<'a> {
    /// Appends the object whose members `fill` gives.
    #[inline]
    pub fn write(out: &'a mut Vec<u8>, fill: impl FnOnce(&mut Self)) {
        out.push(b'{');
        let mut object = Self { out, is_empty: true };
        fill(&mut object);
        object.out.push(b'}');
    }

    /// Starts a member, and returns the buffer for its value.
    #[inline]
    pub fn key(&mut self, key: &str) -> &mut Vec<u8> {
        if !std::mem::take(&mut self.is_empty) {
            self.out.push(b',');
        }
        write_string(key.as_bytes(), self.out);
        self.out.push(b':');
        self.out
    }

    /// As [`Self::key`], for one of rucc's own words, which need no escapes.
    #[inline]
    pub(crate) fn word_key(&mut self, key: &'static str) -> &mut Vec<u8> {
        match std::mem::take(&mut self.is_empty) {
            true => self.out.push(b'"'),
            false => self.out.extend_from_slice(b",\""),
        }
        self.out.extend_from_slice(key.as_bytes());
        self.out.extend_from_slice(b"\":");
        self.out
    }

    /// All the text so far, after which some members are [still to come](Self::go_on).
    pub(crate) fn pause(&mut self) -> &[u8] {
        self.is_empty = false;
        self.out
    }

    /// Has `fill` append members to the object that `out` ends inside.
    pub(crate) fn go_on(out: &'a mut Vec<u8>, fill: impl FnOnce(&mut Self)) {
        fill(&mut Self { is_empty: out.ends_with(b"{"), out });
    }

    /// A member that is a string.
    #[inline]
    pub fn string(&mut self, key: &str, value: impl AsRef<[u8]>) {
        write_string(value.as_ref(), self.key(key));
    }

    /// A member that is a string of [`hexadecimal`] digits.
    pub(crate) fn bytes(&mut self, key: &'static str, bytes: &[u8]) {
        self.word_key(key).push(b'"');
        self.out.extend(bytes.iter().flat_map(digits));
        self.out.push(b'"');
    }

    /// A member that is a number.
    #[inline]
    pub fn number(&mut self, key: &str, value: impl Into<u64>) {
        write_number(value.into(), self.key(key));
    }

    /// A key that is there only if it is true.
    pub fn flag(&mut self, key: &str, is_set: bool) {
        if is_set {
            self.key(key).extend(b"true");
        }
    }

    /// A member that is an array, to which `write` appends each of `items`.
    pub fn array<T>(
        &mut self,
        key: &str,
        items: impl IntoIterator<Item = T>,
        write: impl FnMut(T, &mut Vec<u8>),
    ) {
        write_array(items, self.key(key), write);
    }

    /// A member that is an array of strings.
    pub fn strings(&mut self, key: &str, items: impl IntoIterator<Item = impl AsRef<[u8]>>) {
        self.array(key, items, |item, out| write_string(item.as_ref(), out));
    }
}
