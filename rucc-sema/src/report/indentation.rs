//! Guesses from the indentation where a `}` was lost.
//!
//! The text of a declaration whose braces never balance is lexed again. A line that is no deeper than the statement
//! that opened its block is out of place. The guess is the one such line that, with a `}` before it, leaves the fewest
//! others.

use rucc_lex::{Dialect, Lexer, Location, SourceMap, Symbols, TokenFlags, TokenKind};

/// Each try reads the whole text.
const MOST_TRIES: usize = 16;
const TAB_STOP: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    OpenBrace,
    CloseBrace,
    OpenParen,
    CloseParen,
    /// The start of a label, which may stand anywhere.
    Label,
    Other,
}

struct Mark {
    at: Location,
    shape: Shape,
    /// That of its line, if it starts one.
    indent: Option<usize>,
}

/// A `{`, and the token before which its `}` belongs.
#[derive(Clone, Copy)]
pub(crate) struct LostBrace {
    pub(crate) opening: Location,
    pub(crate) before: Location,
}

/// Looks at the text from `start` on, if a brace that is open at `error` is never closed.
pub(crate) fn lost_brace(
    sources: &SourceMap,
    start: Location,
    error: Location,
) -> Option<LostBrace> {
    let marks = marks(sources, start);
    let mut depth = 0_isize;
    for mark in &marks {
        depth += isize::from(mark.shape == Shape::OpenBrace)
            - isize::from(mark.shape == Shape::CloseBrace);
        if depth <= 0 && mark.at >= error {
            return None;
        }
    }
    let guesses = misplaced(&marks, None).into_iter().take(MOST_TRIES);
    guesses
        .filter(|it| depth > 0 && it.before <= error)
        .min_by_key(|it| misplaced(&marks, Some(it.before)).len())
}

/// The tokens outside directives, with only the first group of each conditional.
fn marks(sources: &SourceMap, start: Location) -> Vec<Mark> {
    let mut symbols = Symbols::default();
    let mut lexer = Lexer::at(sources, start, &Dialect::default());
    let (mut marks, mut is_directive, mut skipped) = (Vec::<Mark>::new(), false, 0_usize);
    loop {
        let token = lexer.next(&mut symbols);
        if token.kind == TokenKind::End {
            return marks;
        }
        let starts_line = token.flags.contains(TokenFlags::STARTS_LINE) || token.location == start;
        if starts_line {
            is_directive = symbols.spelling(token.symbol) == b"#";
        }
        if is_directive && starts_line {
            let name = lexer.next_in_line(&mut symbols).symbol;
            skipped = match symbols.spelling(name) {
                [b'i', b'f', ..] if skipped > 0 => skipped + 1,
                [b'e', b'l', ..] => skipped.max(1),
                b"endif" => skipped.saturating_sub(1),
                _ => skipped,
            };
        }
        if is_directive || skipped > 0 {
            continue;
        }
        let shape = match symbols.spelling(token.symbol) {
            b"{" => Shape::OpenBrace,
            b"}" => Shape::CloseBrace,
            b"(" => Shape::OpenParen,
            b")" => Shape::CloseParen,
            b"case" => Shape::Label,
            b":" => {
                if let Some(name) = marks.last_mut().filter(|it| it.shape == Shape::Other) {
                    name.shape = Shape::Label;
                }
                Shape::Other
            }
            _ => Shape::Other,
        };
        let indent = starts_line.then(|| indent(sources.place(token.location).line_text));
        marks.push(Mark { at: token.location, shape, indent });
    }
}

fn indent(line: &[u8]) -> usize {
    line.iter().take_while(|it| b" \t".contains(it)).fold(0, |cells, &byte| match byte {
        b'\t' => (cells + 1).next_multiple_of(TAB_STOP),
        _ => cells + 1,
    })
}

/// The lines that are out of place, if there is a `}` before `mended`.
fn misplaced(marks: &[Mark], mended: Option<Location>) -> Vec<LostBrace> {
    // Each open brace, with the indentation of its statement and the parentheses around it.
    let mut open: Vec<(Location, usize, usize)> = Vec::new();
    let (mut found, mut statement, mut parens) = (Vec::new(), 0, 0_usize);
    for mark in marks {
        if Some(mark.at) == mended {
            parens = open.pop().map_or(0, |it| it.2);
        }
        if let Some(indent) = mark.indent.filter(|_| parens == 0) {
            if let Some(&(opening, outer, _)) = open.last()
                && mark.shape != Shape::Label
                && (indent < outer || indent == outer && mark.shape != Shape::CloseBrace)
            {
                found.push(LostBrace { opening, before: mark.at });
            }
            statement = indent;
        }
        match mark.shape {
            Shape::OpenBrace => open.push((mark.at, statement, std::mem::take(&mut parens))),
            Shape::CloseBrace => (_, statement, parens) = open.pop().unwrap_or((mark.at, 0, 0)),
            Shape::OpenParen => parens += 1,
            Shape::CloseParen => parens = parens.saturating_sub(1),
            Shape::Label | Shape::Other => {}
        }
    }
    found
}
