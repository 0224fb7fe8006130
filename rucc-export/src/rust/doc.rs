//! C's comments as Rust's documentation, which rustdoc shows as text and never runs.

use crate::visible::visible;

pub(super) fn write(comment: Option<String>, indent: &str, out: &mut String) {
    let Some(comment) = comment else { return };
    let text = comment.replace('\t', "    ");
    // Markdown would take an indented or a fenced part for Rust, and brackets for links or HTML.
    let has_code =
        |line: &str| line.contains("    ") || line.contains("```") || line.contains("~~~");
    let longest = text.split(|letter| letter != '`').map(str::len).max().unwrap_or(0);
    let fence = text.lines().any(has_code).then(|| "`".repeat(longest.max(2) + 1));
    let mut line = |line: &str| *out += &format!("{}\n", format!("{indent}/// {line}").trim_end());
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

fn escaped(line: &str) -> String {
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
    text
}
