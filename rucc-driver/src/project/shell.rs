//! Splits a shell's command line into its simple commands. Nothing is expanded.

use bstr::ByteSlice;
use rucc::flags::Word;

/// A program and its arguments, without redirections.
#[derive(Debug, Default)]
pub(super) struct Simple {
    pub(super) words: Vec<Word>,
    /// A shell would expand a variable or a command in it.
    pub(super) has_expansion: bool,
}

/// Returns `None` if a quote is not closed.
pub(super) fn split(line: &[u8]) -> Option<Vec<Simple>> {
    let (mut commands, mut text, mut has_expansion) = (Vec::new(), Vec::new(), false);
    let (mut rest, mut quote) = (line, None);
    loop {
        let (kept, length) = match (rest, quote) {
            ([], _) | ([b'&' | b'|' | b';' | b'\n', ..], None) => {
                let words = shlex::bytes::split(&std::mem::take(&mut text))?;
                commands.push(Simple { words, has_expansion: std::mem::take(&mut has_expansion) });
                if rest.is_empty() {
                    return Some(commands);
                }
                (0, 1)
            }
            ([byte, ..], Some(open)) if *byte == open => {
                quote = None;
                (1, 1)
            }
            (_, Some(b'\'')) => (1, 1),
            // CMake leaves a dollar doubled, as make and ninja want it.
            ([b'\\', b'$', b'$', ..], _) => (2, 3),
            ([b'$', b'$', ..], _) => (1, 2),
            ([b'\\', _, ..], _) => (2, 2),
            ([open @ (b'"' | b'\''), ..], None) => {
                quote = Some(*open);
                (1, 1)
            }
            ([b'`', ..] | [b'$', b'(' | b'{' | b'_' | b'A'..=b'Z' | b'a'..=b'z', ..], _) => {
                has_expansion = true;
                (1, 1)
            }
            ([b'>' | b'<', ..] | [b'0'..=b'9', b'>', ..], None)
                if text.ends_with(b" ") || !rest[0].is_ascii_digit() =>
            {
                (0, redirection(rest))
            }
            // A subshell is taken for the same shell.
            ([b'(', ..], None) if text.trim_ascii().is_empty() => (0, 1),
            ([b')', after @ ..], None) if !has_expansion && after.trim_ascii().is_empty() => (0, 1),
            _ => (1, 1),
        };
        text.extend_from_slice(&rest[..kept]);
        rest = &rest[length..];
    }
}

/// The length of the redirection that `text` starts with, as in `2>&1` or `> "a log"`.
fn redirection(text: &[u8]) -> usize {
    let target = text[1..].find_not_byteset(b"<>& ").map_or(text.len(), |at| at + 1);
    let end = match &text[target..] {
        [quote @ (b'"' | b'\''), rest @ ..] => rest.find_byte(*quote).map(|at| at + 2),
        rest => rest.find_byteset(b" &|;\n"),
    };
    end.map_or(text.len(), |end| target + end)
}

/// The commands in words that are split already.
pub(super) fn group(words: &[Word]) -> Vec<Simple> {
    let commands = words.split(|word| matches!(&word[..], b"&&" | b"||" | b";"));
    commands.map(|words| Simple { words: words.to_vec(), has_expansion: false }).collect()
}
