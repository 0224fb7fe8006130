//! Finds doc comments, as Doxygen and clang know them, in the source around a declaration.
//!
//! The preprocessor drops comments, and keeping them would slow every mode. The source is still
//! there, so they are looked for afterwards, and only for the items that are printed.

use bstr::ByteSlice;
use rucc_ast::{DeclId, DeclKind, TranslationUnit};
use rucc_lex::Location;

use super::declared::Interface;
use super::item::Item;

/// So many bytes may stand between a declaration and its comment, as macros that expand to nothing do.
const REACH: usize = 400;

impl Interface<'_> {
    /// The text of an item's doc comment, without its markers.
    pub(crate) fn comment(&self, item: Item) -> Option<String> {
        let unit = self.unit();
        match item {
            Item::Macro(_) => of_macro(unit, self.location(item)?),
            Item::Object(first) => {
                self.declarations(&first).iter().find_map(|&it| comment_of(unit, it))
            }
            _ => {
                let own = self.declaration(item).and_then(|decl| comment_of(unit, decl));
                own.or_else(|| comment_of(unit, self.christener(item)?))
            }
        }
    }
}

/// The doc comment before `decl`, or else the one with `<` after it.
pub(crate) fn comment_of(unit: &TranslationUnit, decl: DeclId) -> Option<String> {
    let (sources, span) = (unit.sources(), unit[decl].span());
    let (file, start) = sources.file(sources.use_location(span.first()));
    let is_listed = matches!(unit[decl].kind(), DeclKind::Enumerator { .. });
    before(file.text().get(..start)?, is_listed).or_else(|| {
        let (file, last) = sources.file(sources.use_location(span.last()));
        after(file.text().get(last..)?, true)
    })
}

fn of_macro(unit: &TranslationUnit, name: Location) -> Option<String> {
    let (file, at) = unit.sources().file(name);
    let (earlier, rest) = file.text().split_at_checked(at)?;
    let hash = earlier.rfind_byte(b'#')?;
    before(&earlier[..hash], false).or_else(|| after(rest, false))
}

fn before(mut text: &[u8], stops_at_comma: bool) -> Option<String> {
    let limit = text.len().saturating_sub(REACH);
    loop {
        text = text.trim_ascii_end();
        let near = text.len().checked_sub(limit).filter(|&near| near > 0)?;
        let start = text[limit..].rfind_byte(b'\n').map_or(0, |it| it + 1);
        let line = &text[text.len() - near + start..];
        if let Some(inside) = text.strip_suffix(b"*/") {
            return block(&inside[block_start(inside)?..]);
        }
        if line.trim_ascii_start().starts_with(b"//") {
            let lines = text.rsplit(|&byte| byte == b'\n').map_while(|line| {
                let line = line.trim_ascii();
                let body = line.strip_prefix(b"///").or(line.strip_prefix(b"//!"))?;
                Some(body).filter(|body| !body.starts_with(b"<") && !body.starts_with(b"/"))
            });
            return tidy(lines.collect::<Vec<_>>().into_iter().rev());
        }
        let ends_search = |byte: &u8| match byte {
            b',' => stops_at_comma,
            _ => matches!(byte, b';' | b'{' | b'}' | b'#' | b'/'),
        };
        // A directive shows at its start, and a declaration at its end.
        if line.first().is_some_and(ends_search) || line.iter().rev().any(ends_search) {
            return None;
        }
        text = &text[..text.len() - line.len()];
    }
}

/// Where the comment that `text` ends in was opened. Its own text may have `/*`, as in a path.
fn block_start(text: &[u8]) -> Option<usize> {
    let mut last = None;
    for at in memchr::memrchr_iter(b'/', text) {
        if text.get(at + 1) == Some(&b'*') {
            let earlier = text[..at].iter().rev().find(|byte| !b" \t".contains(byte));
            if earlier.is_none_or(|it| b"\n;,{\xbf".contains(it)) {
                return Some(at);
            }
            last = last.or(Some(at));
        }
        if last.is_some() && text[..at].ends_with(b"*") {
            break;
        }
    }
    last
}

fn block(comment: &[u8]) -> Option<String> {
    let body = comment.strip_prefix(b"/**").or(comment.strip_prefix(b"/*!"))?;
    // A row of stars is a banner.
    (!body.starts_with(b"<") && !body.starts_with(b"*")).then(|| lines_of_block(body))?
}

fn lines_of_block(body: &[u8]) -> Option<String> {
    let end = body.iter().rposition(|&byte| byte != b'*').map_or(0, |it| it + 1);
    let lines = body[..end].lines();
    tidy(lines.map(|line| line.trim_ascii_start().strip_prefix(b"*").unwrap_or(line)))
}

/// The comment with `<` on the rest of the line. In a list, it is about the last item before it.
fn after(text: &[u8], is_in_list: bool) -> Option<String> {
    let near = &text[..text.len().min(REACH)];
    let line = &near[..near.find_byte(b'\n').unwrap_or(near.len())];
    let mut starts = memchr::memchr_iter(b'<', line).filter_map(|end| end.checked_sub(3));
    let at = starts.find(|&at| matches!(&line[at..at + 3], b"/**" | b"/*!" | b"///" | b"//!"))?;
    let between = line[..at].trim_ascii_end();
    let inner = between.strip_suffix(b";").or(between.strip_suffix(b",")).unwrap_or(between);
    if is_in_list && inner.iter().any(|byte| b";,".contains(byte)) {
        return None;
    }
    let body = &text[at + 4..];
    match line[at + 1] {
        b'/' => tidy(body.split(|&byte| byte == b'\n').take(1)),
        _ => lines_of_block(&body[..body.windows(2).position(|it| it == b"*/")?]),
    }
}

/// Joins the lines, without the indent that they share, and without blank ones at either end.
fn tidy<'a>(lines: impl Iterator<Item = &'a [u8]>) -> Option<String> {
    let mut lines: Vec<_> = lines.map(<[u8]>::trim_ascii_end).collect();
    let indent = |line: &&[u8]| line.len() - line.trim_ascii_start().len();
    // The first line follows the marker, so its indent means nothing.
    let shared =
        lines.iter().skip(1).filter(|line| !line.is_empty()).map(indent).min().unwrap_or(0);
    lines.iter_mut().for_each(|line| *line = &line[shared.min(indent(line))..]);
    let text = lines.join(&b'\n').to_str_lossy().trim().to_owned();
    Some(text).filter(|text| !text.is_empty())
}
