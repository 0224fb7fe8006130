//! Fix-its as text: beside the source for people, and in lines of their own for editors.

use std::borrow::Cow;

use rucc_lex::{FixIt, SourceMap};
use unicode_width::UnicodeWidthStr;

use super::excerpt::Excerpt;
use crate::visible::visible;

/// The whole lines that `edits` insert.
pub(super) fn new_lines(edits: &[&FixIt]) -> Vec<String> {
    let mut lines = Vec::new();
    for edit in edits {
        if edit.text().ends_with('\n') {
            for line in edit.text().lines() {
                lines.push(visible(line.as_bytes()).into_owned());
            }
        }
    }
    lines
}

/// The rows that show each of the other `edits` in its column. What only goes is shown as dashes.
pub(super) fn under_line(edits: &[&FixIt], excerpt: &Excerpt, sources: &SourceMap) -> Vec<String> {
    let mut rows: Vec<String> = Vec::new();
    for edit in edits.iter().filter(|it| !it.text().ends_with('\n')) {
        let (start, end) =
            (sources.place(edit.replaced().start), sources.place(edit.replaced().end));
        let cells = |column: u32| excerpt.cells_before(start.line_text, column as usize - 1);
        let Some(indent) = cells(start.column) else { continue };
        let text = match edit.text() {
            "" => "-".repeat(cells(end.column).unwrap_or(indent).saturating_sub(indent)).into(),
            text => visible(text.as_bytes()),
        };
        match rows.last_mut().filter(|row| row.width() < indent) {
            Some(row) => *row += &(" ".repeat(indent - row.width()) + &text),
            None => rows.push(" ".repeat(indent) + &text),
        }
    }
    rows
}

/// `fix-it:"FILE":{LINE:BYTE-LINE:BYTE}:"TEXT"`. The range ends before its second place.
pub(super) fn parseable(
    edit: &FixIt,
    sources: &SourceMap,
    paths: &dyn Fn(&[u8]) -> Cow<'_, [u8]>,
) -> String {
    let (start, end) = (sources.place(edit.replaced().start), sources.place(edit.replaced().end));
    let (file, text) = (escaped(&paths(start.file)), escaped(edit.text().as_bytes()));
    format!(
        "fix-it:\"{file}\":{{{}:{}-{}:{}}}:\"{text}\"\n",
        start.line, start.column, end.line, end.column
    )
}

fn escaped(bytes: &[u8]) -> String {
    let escape = |&byte: &u8| match byte {
        b'\\' | b'"' | b'\t' | b'\n' => byte.escape_ascii().to_string(),
        b' '..=b'~' => char::from(byte).into(),
        _ => format!("\\{byte:03o}"),
    };
    bytes.iter().map(escape).collect()
}
