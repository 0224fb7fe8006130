//! C's comments as Rust's documentation, which rustdoc shows as text and never runs.

use std::borrow::Cow;

use bstr::ByteSlice;

use crate::visible::visible;

pub(super) fn write_markdown(text: &str, indent: &str, out: &mut String) {
    for line in text.lines().map(|it| visible(it.replace('\t', "    ").as_bytes()).into_owned()) {
        out.extend([indent, if line.starts_with('/') { "/// " } else { "///" }, &line, "\n"]);
    }
}

pub(super) fn write(comment: String, indent: &str, out: &mut String) {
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
    const SPECIAL: [char; 8] = ['\\', '[', ']', '<', '>', '&', '|', '`'];
    let line = line.trim_start();
    if !line.contains(SPECIAL) {
        return line.into();
    }
    // A span of code stays one only if its text would be harmless outside it too.
    let parts: Vec<_> = line.split('`').collect();
    let is_plain_code = |part: &&str| !part.is_empty() && !part.contains(['<', '[', '|']);
    let keeps_code = parts.len() % 2 == 1
        && !line.contains("``")
        && parts.iter().skip(1).step_by(2).all(is_plain_code);
    let (mut text, mut is_code) = (String::with_capacity(line.len()), false);
    for letter in line.chars() {
        if letter == '`' && keeps_code {
            is_code = !is_code;
        } else if !is_code && SPECIAL.contains(&letter) {
            text.push('\\');
        }
        text.push(letter);
    }
    text.into()
}
