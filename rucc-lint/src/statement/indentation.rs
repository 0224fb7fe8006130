//! `-Wmisleading-indentation`: a statement that is laid out as part of the body before it.

use rucc_ast::{StmtId, StmtKind};
use rucc_lex::Location;
use rucc_lex::Warning::MisleadingIndentation;

use super::guard::Guard;
use crate::view::View;

const TAB_STOP: usize = 8;
/// gcc keeps no columns past this one.
const LONGEST_LINE: usize = 4096;

/// Where a token stands on the screen.
#[derive(Clone, Copy)]
struct Spot {
    /// The offset of its line in the file.
    line: usize,
    column: usize,
    /// The column of the line's first word.
    indent: usize,
}

fn width(text: &[u8]) -> usize {
    text.iter().fold(
        0,
        |column, &byte| if byte == b'\t' { (column / TAB_STOP + 1) * TAB_STOP } else { column + 1 },
    )
}

fn indent(line: &[u8]) -> usize {
    width(&line[..line.iter().take_while(|it| matches!(it, b' ' | b'\t' | b'\x0c')).count()])
}

fn spot(text: &[u8], offset: usize) -> Option<Spot> {
    let start = offset.saturating_sub(LONGEST_LINE);
    let line = memchr::memrchr2(b'\n', b'\r', &text[start..offset])
        .map(|it| start + it + 1)
        .or((start == 0).then_some(0))?;
    Some(Spot { line, column: width(&text[line..offset]), indent: indent(&text[line..offset]) })
}

pub(super) fn check(cx: &View<'_>, guard: Guard, next: StmtId) {
    let sources = cx.sources();
    let [body_at, next_at] =
        [guard.body, next].map(|it| sources.use_location(cx[it].span().first()));
    let (file, body_offset) = sources.file(body_at);
    let offset_of = |at: Location| {
        (at.to_bits() as usize + body_offset)
            .checked_sub(body_at.to_bits() as usize)
            .filter(|&it| it < file.text().len())
    };
    let spot_of = |at| spot(file.text(), offset_of(at)?);
    let is_empty = matches!(cx[guard.body].kind(), StmtKind::Empty(_));
    let Some((body, after)) = spot_of(body_at)
        .zip(spot_of(next_at))
        .filter(|_| guard.keyword != "switch" && body_at < next_at)
    else {
        return;
    };
    if !is_empty && body.line != after.line && body.column != after.column {
        return;
    }
    let Some(at) =
        guard.location(cx).filter(|&it| cx.expansion_point(it) != cx.expansion_point(body_at))
    else {
        return;
    };
    let Some(head) = spot_of(sources.use_location(at)) else { return };
    let is_misleading = if body.line == after.line {
        head.line < body.line || head.column == head.indent
    } else if is_empty {
        let is_block = matches!(cx[next].kind(), StmtKind::Block(_));
        head.line == body.line
            && (after.column > head.indent || is_block && after.column == head.indent)
    } else {
        // A line between them that stands further left, such as a directive, sets them apart.
        let mut between = file.text()[body.line..after.line].split(|&it| it == b'\n').skip(1);
        body.column == after.column
            && body.column > head.indent
            && body.column != head.column
            && !between.any(|line| {
                !line.trim_ascii().is_empty()
                    && indent(line) < after.column.min(head.column.max(head.indent) + 1)
            })
    };
    if is_misleading
        && !is_relabelled(cx, body_at)
        && cx.expansion_point(body_at) != cx.expansion_point(next_at)
    {
        cx.warn(
            MisleadingIndentation,
            guard.statement,
            format!("this '{}' does not govern all that is laid out as its body", guard.keyword),
        )
        .at(at)
        .note(next_at, "this statement is outside it");
    }
}

/// After `#line`, the text is some program's output.
fn is_relabelled(cx: &View<'_>, token: Location) -> bool {
    let offset = cx.sources().file(token).1;
    let start = Location::from_bits(token.to_bits() - offset as u32);
    !std::ptr::eq(cx.sources().label(start), cx.sources().label(token))
}
