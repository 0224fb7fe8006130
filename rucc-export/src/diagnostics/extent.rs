//! The bytes that a message is about. A diagnostic has only the starts of tokens, so they are lexed again.

use std::ops::RangeInclusive;

use rucc_lex::{Dialect, Lexer, Location, SourceMap, Symbols, TokenKind};

/// Words after which `<` opens a header's name.
const BEFORE_HEADERS: [&str; 4] = ["include", "include_next", "import", "embed"];

/// A stretch of one file, from its first byte to its last, and the byte in it that is pointed at.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Extent {
    /// The first byte.
    pub start: Location,
    /// The byte that is pointed at.
    pub caret: Location,
    /// The last byte.
    pub finish: Location,
}

/// Finds the bytes that diagnostics are about.
#[derive(Debug, Default)]
pub struct Extents {
    symbols: Option<Symbols>,
}

impl Extents {
    /// The extent around `caret`, and then those of the other `ranges`.
    pub fn of(
        &mut self,
        sources: &SourceMap,
        caret: Location,
        ranges: &[RangeInclusive<Location>],
    ) -> Vec<Extent> {
        let symbols = self.symbols.get_or_insert_default();
        let mut extent = |first, last| {
            let start = sources.spelling_location(first);
            let finish = last_byte(sources, sources.spelling_location(last), symbols);
            Extent { start, caret: start, finish }
        };
        let mut extents = vec![extent(caret, caret)];
        for range in ranges {
            let (first, last) = (*range.start(), *range.end());
            if !are_in_one_text(sources, caret, first) || !are_in_one_text(sources, caret, last) {
                continue;
            }
            let (other, main) = (extent(first, last), &mut extents[0]);
            if (other.start..=other.finish).contains(&main.caret) {
                main.start = main.start.min(other.start);
                main.finish = main.finish.max(other.finish);
            } else if other.start <= other.finish {
                extents.push(other);
            }
        }
        extents
    }
}

/// What lies between a macro's body and its argument, or between two files, is not a stretch of source.
fn are_in_one_text(sources: &SourceMap, one: Location, other: Location) -> bool {
    let text = |token| {
        let spelling = sources.spelling_location(token);
        let entered_at = spelling.to_bits() as usize - sources.file(spelling).1;
        let call = sources.expansions(token).next().map(|expansion| expansion.call);
        (entered_at, call, &sources.label(spelling).name)
    };
    text(one) == text(other)
}

/// The last byte of the token at `start`, or `start` itself if it is between tokens.
fn last_byte(sources: &SourceMap, start: Location, symbols: &mut Symbols) -> Location {
    let (file, offset) = sources.file(start);
    let mut lexer = Lexer::at(sources, start, &Dialect::default());
    let token = match awaits_header(&file.text()[..offset]) {
        true => lexer.next_header_name(symbols),
        false => lexer.next_in_line(symbols),
    };
    let length = sources.file(lexer.location()).1 - offset;
    let is_token =
        token.location == start && !matches!(token.kind, TokenKind::End | TokenKind::Other);
    if is_token { start.advanced(length.saturating_sub(1)) } else { start }
}

fn awaits_header(before: &[u8]) -> bool {
    let before = before.trim_ascii_end();
    let before = before.strip_suffix(b"(").unwrap_or(before).trim_ascii_end();
    BEFORE_HEADERS.iter().any(|word| before.ends_with(word.as_bytes()))
}
