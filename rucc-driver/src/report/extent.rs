//! Where the token under a caret ends. A diagnostic has only its start, so it is lexed again.

use rucc_lex::{Dialect, Lexer, Location, SourceMap, Symbols, Syntax, TokenKind};

/// Words after which `<` opens a header's name.
const BEFORE_HEADERS: [&str; 4] = ["include", "include_next", "import", "embed"];

/// The last byte of the token that starts at `caret`, if that is another byte.
pub(super) fn finish(
    sources: &SourceMap,
    caret: Location,
    symbols: &mut Symbols,
) -> Option<Location> {
    let start = sources.spelling_location(caret);
    let (file, offset) = sources.file(start);
    let mut lexer = Lexer::resume(file.clone(), offset, start, Syntax::of(&Dialect::default()));
    let token = match awaits_header(&file.text()[..offset]) {
        true => lexer.next_header_name(symbols),
        false => lexer.next_in_line(symbols),
    };
    let length = sources.file(lexer.location()).1 - offset;
    let is_token =
        token.location == start && !matches!(token.kind, TokenKind::End | TokenKind::Other);
    (is_token && length > 1).then(|| start.advanced(length - 1))
}

fn awaits_header(before: &[u8]) -> bool {
    let before = before.trim_ascii_end();
    let before = before.strip_suffix(b"(").unwrap_or(before).trim_ascii_end();
    BEFORE_HEADERS.iter().any(|word| before.ends_with(word.as_bytes()))
}
