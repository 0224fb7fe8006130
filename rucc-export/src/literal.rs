//! String literals, spelled so that any dialect reads them back as the same elements.

use std::fmt::Write;

use rucc_lex::literal::{Encoding, StringLiteral};

/// `string` with its prefix and quotes, in printable ASCII.
pub(crate) fn spelled(string: &StringLiteral) -> String {
    let prefix = match string.encoding() {
        Encoding::Utf8 => "u8",
        Encoding::Utf16 => "u",
        Encoding::Utf32 => "U",
        Encoding::Wide => "L",
        _ => "",
    };
    quoted(prefix, string.elements().iter().copied())
}

pub(crate) fn quoted(prefix: &str, elements: impl Iterator<Item = u32>) -> String {
    let (mut text, mut previous) = (format!("{prefix}\""), 0);
    for element in elements {
        match u8::try_from(element) {
            Ok(b'\n') => text += "\\n",
            Ok(b'\t') => text += "\\t",
            Ok(byte @ (b'"' | b'\\')) => text.extend(['\\', byte.into()]),
            // Two in a row could start a trigraph.
            Ok(b'?') if previous == element => text += "\\?",
            Ok(byte @ b' '..=b'~') => {
                // A hexadecimal escape takes all the digits that follow it.
                if previous > 0xff && byte.is_ascii_hexdigit() {
                    text += "\" \"";
                }
                text.push(byte.into());
            }
            Ok(byte) => _ = write!(text, "\\{byte:03o}"),
            Err(_) => _ = write!(text, "\\x{element:x}"),
        }
        previous = element;
    }
    text + "\""
}

/// `name` in its place in the name of a type, as in `int (*name)[3]`.
pub(crate) fn declared(ty: &str, name: &str) -> String {
    let is_place =
        |&(at, sign): &(usize, &str)| sign != "(" || !ty[at + 1..].starts_with(['*', '^']);
    let start =
        ty.find("__attribute__").map_or(0, |at| at + ty[at..].find(")))").map_or(0, |it| it + 3));
    let mut signs = ty.match_indices(['(', ')', '[']).filter(|&(at, _)| at >= start);
    let (before, after) = ty.split_at(signs.find(is_place).map_or(ty.len(), |(at, _)| at));
    let gap = if before.ends_with(['*', '^', ' ']) { "" } else { " " };
    format!("{before}{gap}{name}{after}")
}
