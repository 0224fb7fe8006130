//! String literals, spelled so that any dialect reads them back as the same elements.

use std::fmt::Write;

use rucc_lex::literal::{Encoding, StringLiteral};
use rucc_target::ByteOrder;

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

/// The argument of `scalar_storage_order` that asks for `order`.
pub(crate) fn order_name(order: ByteOrder) -> &'static str {
    if order == ByteOrder::Big { "big-endian" } else { "little-endian" }
}
