//! C's comments as Rust's documentation, which rustdoc shows as text and never runs.

use std::borrow::Cow;

use bstr::ByteSlice;

use crate::visible::visible;

pub(super) fn write(comment: Option<String>, indent: &str, out: &mut String) {
    let Some(comment) = comment else { return };
    let text = if comment.contains('\t') { comment.replace('\t', "    ") } else { comment };
    // Markdown would take an indented or a fenced part for Rust, and brackets for links or HTML.
    let has_code = ["    ", "```", "~~~"].iter().any(|it| text.as_bytes().contains_str(it));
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
    let is_special = |letter| matches!(letter, '\\' | '[' | ']' | '<' | '>' | '`');
    if !line.bytes().map(char::from).any(is_special) {
        return line.trim_start().into();
    }
    let (mut text, mut is_code) = (String::with_capacity(line.len()), false);
    let has_pairs = line.matches('`').count().is_multiple_of(2);
    for letter in line.trim_start().chars() {
        if letter == '`' && has_pairs {
            is_code = !is_code;
        } else if !is_code && is_special(letter) {
            text.push('\\');
        }
        text.push(letter);
    }
    text.into()
}
