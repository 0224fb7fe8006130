//! Finds doc comments, as Doxygen and clang know them, in the source around a declaration.
//!
//! The preprocessor drops comments, and keeping them would slow every mode. The source is still
//! there, so a file is searched for them once, when the first of its items is printed.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use bstr::ByteSlice;
use foldhash::HashMap;
use rucc_ast::{DeclId, DeclKind, TranslationUnit};
use rucc_lex::Location;

/// So many bytes may stand between a declaration and its comment, as macros that expand to nothing do.
const REACH: usize = 400;

/// One macro can declare any number of things under one comment. Its copies end past so many bytes.
const MOST_COPIED: usize = 1 << 16;

#[derive(Default)]
pub(super) struct Comments {
    /// Those of the files that have been searched, by the address of each one's text.
    files: Mutex<HashMap<usize, Vec<Comment>>>,
    /// Whether one without a doc comment's marker counts too.
    takes_plain: bool,
}

/// One in a block, or lines of them that start with the same marker.
struct Comment {
    bytes: Range<usize>,
    side: Option<Side>,
    copied: usize,
}

/// Where a doc comment stands, seen from what it is about.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Before,
    After,
}

impl Comments {
    pub(super) fn all() -> Self {
        Self { takes_plain: true, ..Self::default() }
    }

    /// The doc comment before `decl`, or else the one with `<` after it.
    pub(super) fn of(&self, unit: &TranslationUnit, decl: DeclId) -> Option<String> {
        let (sources, span) = (unit.sources(), unit[decl].span());
        let [first, last] = [span.first(), span.last()].map(|it| sources.use_location(it));
        let (file, start) = sources.file(first);
        let (text, length) = (file.text(), last.to_bits().wrapping_sub(first.to_bits()) as usize);
        let is_in_one_file = length <= text.len() - start;
        if is_in_one_file && !self.has_any(text) {
            return None;
        }
        let is_listed = matches!(unit[decl].kind(), DeclKind::Enumerator { .. });
        self.before(text, start, is_listed).or_else(|| {
            let (file, last) =
                if is_in_one_file { (file, start + length) } else { sources.file(last) };
            self.after(file.text(), last, true)
        })
    }

    fn has_any(&self, text: &[u8]) -> bool {
        self.with_file(text, |comments| !comments.is_empty())
    }

    pub(super) fn of_macro(&self, unit: &TranslationUnit, name: Location) -> Option<String> {
        let (file, at) = unit.sources().file(name);
        self.has_any(file.text()).then_some(())?;
        let hash = file.text().get(..at)?.rfind_byte(b'#')?;
        self.before(file.text(), hash, false).or_else(|| self.after(file.text(), at, false))
    }

    fn before(&self, text: &[u8], start: usize, stops_at_comma: bool) -> Option<String> {
        self.take(text, |comments| {
            let index = comments.partition_point(|it| it.bytes.end <= start).checked_sub(1)?;
            let comment = Some(&comments[index]).filter(|it| it.side == Some(Side::Before))?;
            let gap = text.get(comment.bytes.end..start).filter(|gap| gap.len() <= REACH)?;
            let ends: &[u8] = if stops_at_comma { b";{}#," } else { b";{}#" };
            let lead = &text[comment.bytes.start.saturating_sub(REACH)..comment.bytes.start];
            let is_in_directive =
                lead.rsplit(|it| b"\r\n".contains(it)).next()?.trim_ascii_start().starts_with(b"#");
            (gap.find_byteset(ends).is_none() && !is_in_directive).then_some(index)
        })
    }

    /// The comment with `<` on the rest of the line. In a list, it is about the last item before it.
    fn after(&self, text: &[u8], last: usize, is_in_list: bool) -> Option<String> {
        self.take(text, |comments| {
            let next = comments.partition_point(|it| it.bytes.start < last);
            let mut near = comments[next..].iter().take_while(|it| it.bytes.start - last <= REACH);
            let index = next + near.position(|it| it.side == Some(Side::After))?;
            let gap = &text[last..comments[index].bytes.start];
            let between = gap.trim_ascii_end();
            let inner =
                between.strip_suffix(b";").or(between.strip_suffix(b",")).unwrap_or(between);
            let is_for_another = is_in_list && inner.find_byteset(b";,").is_some();
            (gap.find_byteset(b"\r\n").is_none() && !is_for_another).then_some(index)
        })
    }

    /// The text of the comment that `choose` picks among those of `text`.
    fn take(
        &self,
        text: &[u8],
        choose: impl FnOnce(&[Comment]) -> Option<usize>,
    ) -> Option<String> {
        self.with_file(text, |comments| {
            let index = choose(comments)?;
            let comment = &mut comments[index];
            // A tag and its typedef share one, however long it is.
            (comment.copied <= MOST_COPIED.max(2 * comment.bytes.len())).then_some(())?;
            comment.copied += comment.bytes.len();
            without_markers(&text[comment.bytes.clone()])
        })
    }

    fn with_file<T>(&self, text: &[u8], work: impl FnOnce(&mut [Comment]) -> T) -> T {
        work(self.of_file(text, &mut self.files.lock().unwrap_or_else(PoisonError::into_inner)))
    }

    fn of_file<'f>(
        &self,
        text: &[u8],
        files: &'f mut HashMap<usize, Vec<Comment>>,
    ) -> &'f mut [Comment] {
        files.entry(text.as_ptr().addr()).or_insert_with(|| search(text, self.takes_plain))
    }
}

/// All the comments of a file, in order, or none if it has no doc comment.
fn search(text: &[u8], takes_plain: bool) -> Vec<Comment> {
    let mut comments = Vec::<Comment>::new();
    for Range { start, end: at } in rucc_lex::comments(text) {
        let side = match &text[start..at] {
            [b'/', b'*', b'*' | b'!', b'<', ..] | [b'/', b'/', b'/' | b'!', b'<', ..] => {
                Some(Side::After)
            }
            // A row of stars or slashes is a banner.
            [b'/', b'*', b'*' | b'!', b'*' | b'/', ..] | [b'/', b'/', b'/' | b'!', b'/', ..] => {
                None
            }
            [b'/', b'*', b'*' | b'!', .., b'*', b'/'] => Some(Side::Before),
            [b'/', b'/', b'/' | b'!', ..] => starts_line(&text[..start]).then_some(Side::Before),
            [b'/', b'/', ..] | [b'/', b'*', .., b'*', b'/'] if takes_plain => {
                Some(if starts_line(&text[..start]) { Side::Before } else { Side::After })
            }
            _ => None,
        };
        let is_next_line = |last: &Comment| {
            let is_line = |start: usize| text[start + 1] == b'/';
            let gap = text[last.bytes.end..start].trim_end_with(|it| it == ' ' || it == '\t');
            is_line(last.bytes.start) && is_line(start) && matches!(gap, b"\n" | b"\r" | b"\r\n")
        };
        match comments.last_mut() {
            Some(last) if side.is_some() && last.side == side && is_next_line(last) => {
                last.bytes.end = at
            }
            _ => comments.push(Comment { bytes: start..at, side, copied: 0 }),
        }
    }
    if comments.iter().all(|it| it.side.is_none()) {
        comments.clear();
    }
    comments
}

fn starts_line(before: &[u8]) -> bool {
    let before = before.trim_end_with(|it| it == ' ' || it == '\t');
    matches!(before, [] | b"\xef\xbb\xbf" | [.., b'\r' | b'\n'])
}

fn without_markers(comment: &[u8]) -> Option<String> {
    let marker = match comment {
        [_, b'*', b'*' | b'!', b'<', ..] | [_, b'/', b'/' | b'!', b'<', ..] => 4,
        [_, b'*', b'*' | b'!', ..] | [_, b'/', b'/' | b'!', ..] => 3,
        _ => 2,
    };
    let comment = match comment.find_byte(b'\r') {
        Some(_) => Cow::from(comment.replace("\r\n", "\n")),
        None => comment.into(),
    };
    let is_break = |byte: &u8| matches!(byte, b'\r' | b'\n');
    if comment.starts_with(b"//") {
        return tidy(comment.split(is_break).map(|line| match line.trim_ascii_start() {
            line if line.starts_with(b"//") => line.get(marker..).unwrap_or_default(),
            spliced => spliced,
        }));
    }
    let body = comment.get(marker..comment.len() - 2)?.trim_end_with(|it| it == '*');
    let mut lines = body.split(is_break);
    tidy(
        lines
            .next()
            .into_iter()
            .chain(lines.map(|line| line.trim_ascii_start().strip_prefix(b"*").unwrap_or(line))),
    )
}

/// Joins the lines, without the indent that they share, and without blank ones at either end.
fn tidy<'a>(lines: impl Iterator<Item = &'a [u8]>) -> Option<String> {
    let indent = |line: &[u8]| line.len() - line.trim_ascii_start().len();
    let (mut trimmed, mut shared) = (Vec::new(), None);
    for line in lines {
        let line = line.trim_ascii_end();
        // The first line follows the marker, so its indent means nothing.
        if !trimmed.is_empty() && !line.is_empty() {
            shared = Some(indent(line).min(shared.unwrap_or(usize::MAX)));
        }
        trimmed.push(line);
    }
    for line in &mut trimmed {
        *line = &line[shared.unwrap_or(0).min(indent(line))..];
    }
    let text = trimmed.join(&b'\n').to_str_lossy().trim().to_owned();
    Some(text).filter(|text| !text.is_empty())
}
