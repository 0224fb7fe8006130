//! C's comments as Rust's documentation, which rustdoc shows as text and never runs.

use std::borrow::Cow;

use crate::visible::visible;

pub(super) fn write(comment: Option<String>, indent: &str, out: &mut String) {
    let Some(comment) = comment else { return };
    let text = comment.replace('\t', "    ");
    // Markdown would take an indented or a fenced part for Rust, and brackets for links or HTML.
    let has_code = ["    ", "```", "~~~"].iter().any(|it| text.contains(it));
    let longest = || text.as_bytes().split(|&byte| byte != b'`').map(<[u8]>::len).max();
    let fence = has_code.then(|| "`".repeat(longest().unwrap_or(0).max(2) + 1));
    let mut line = |line: &str| match line.trim_end() {
        "" => out.extend([indent, "///\n"]),
        line => out.extend([indent, "/// ", line, "\n"]),
    };
    fence.as_ref().inspect(|fence| line(&format!("{fence}text")));
    for written in text.split('\n') {
        let shown = visible(written.as_bytes());
        match fence {
            Some(_) => line(&shown),
            None => line(&escaped(&shown)),
        }
    }
    fence.as_ref().inspect(|fence| line(fence));
}

fn escaped(line: &str) -> Cow<'_, str> {
    let is_special = |byte| matches!(byte, b'\\' | b'[' | b']' | b'<' | b'>' | b'`');
    if !line.bytes().any(is_special) {
        return line.trim_start().into();
    }
    let (mut text, mut is_code) = (String::with_capacity(line.len()), false);
    let has_pairs = line.matches('`').count().is_multiple_of(2);
    for letter in line.trim_start().chars() {
        is_code ^= letter == '`' && has_pairs;
        if !is_code
            && (matches!(letter, '\\' | '[' | ']' | '<' | '>') || letter == '`' && !has_pairs)
        {
            text.push('\\');
        }
        text.push(letter);
    }
    text.into()
}
