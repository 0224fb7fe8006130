//! Finds the comments of a file, without reading its tokens.

use std::ops::Range;

/// The bytes of each comment in `text`, in order, with its markers. Those in skipped groups count too.
pub fn comments(text: &[u8]) -> impl Iterator<Item = Range<usize>> {
    let (mut at, closer) = (0, memchr::memmem::Finder::new(b"*/"));
    std::iter::from_fn(move || {
        loop {
            let start = at + memchr::memchr3(b'/', b'"', b'\'', &text[at..])?;
            let rest = &text[start..];
            at = start
                + match rest {
                    [b'/', b'*', inside @ ..] => {
                        closer.find(inside).map_or(rest.len(), |end| end + 4)
                    }
                    [b'/', b'/', ..] => line_length(rest, None).min(rest.len()),
                    [quote @ (b'"' | b'\''), inside @ ..]
                        if !is_separator(&text[..start], *quote) =>
                    {
                        (line_length(inside, Some(*quote)) + 2).min(rest.len())
                    }
                    _ => 1,
                };
            if rest[0] == b'/' && at > start + 1 {
                return Some(start..at);
            }
        }
    })
}

/// Whether a `quote` after this text is inside a number, as in `1'000`.
fn is_separator(before: &[u8], quote: u8) -> bool {
    let word = before
        .iter()
        .rev()
        .take(64)
        .take_while(|it| it.is_ascii_alphanumeric() || b"_'".contains(it));
    quote == b'\'' && word.last().is_some_and(u8::is_ascii_digit)
}

/// How far `text` goes before its line ends or a `quote` comes. A backslash hides either.
fn line_length(text: &[u8], quote: Option<u8>) -> usize {
    let mut at = 0;
    while let Some(&byte) = text.get(at) {
        at += match &text[at..] {
            [b'\\', b'\r', b'\n', ..] => 3,
            [b'\\', _, ..] => 2,
            _ if matches!(byte, b'\r' | b'\n') || Some(byte) == quote => break,
            _ => 1,
        };
    }
    at
}
