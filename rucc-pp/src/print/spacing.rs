//! When gcc puts a space between two tokens that expansion has brought together.
//!
//! The test errs on the side of a space, and looks only at the first token's kind and the second's
//! start. It is gcc's own, down to the few pairs that it lets run together.

use rucc_lex::{Punctuator, Symbols, TokenKind};

use crate::piece::Piece;

/// Whether `left` and `right` could be read as other tokens if nothing came between them.
#[inline]
pub(crate) fn could_join(
    left: Piece,
    right: Piece,
    symbols: &Symbols,
    has_user_suffixes: bool,
) -> bool {
    use Punctuator::*;
    let next = symbols.head(right.symbol).0[0];
    let is_operator = right.kind() == TokenKind::Punctuator;
    // A literal with a prefix or a suffix is another kind of token to gcc.
    let is_bare = |piece: Piece| {
        matches!(symbols.spelling(piece.symbol), [b'"' | b'\'' | b'R', .., b'"' | b'\''])
    };
    match (left.kind(), right.kind()) {
        (TokenKind::Punctuator, TokenKind::Number) => left.is(b'.'),
        (TokenKind::Punctuator, TokenKind::Punctuator) => match left.punctuator() {
            Some(Equal | Bang | Star | Caret | LessLess | GreaterGreater) => next == b'=',
            Some(Greater) => matches!(next, b'=' | b'>'),
            Some(Less) => matches!(next, b'=' | b'<' | b'%' | b':'),
            Some(Plus) => matches!(next, b'=' | b'+'),
            Some(Minus) => matches!(next, b'=' | b'-' | b'>'),
            Some(Slash) => matches!(next, b'=' | b'/' | b'*'),
            Some(Percent) => matches!(next, b'=' | b':' | b'>'),
            Some(Amp) => matches!(next, b'=' | b'&'),
            Some(Pipe) => matches!(next, b'=' | b'|'),
            Some(Colon) => matches!(next, b':' | b'>'),
            Some(Arrow) => next == b'*',
            Some(Dot) => matches!(next, b'.' | b'%'),
            Some(Hash) => matches!(next, b'#' | b'%'),
            Some(LessEqual) => next == b'>',
            _ => false,
        },
        (TokenKind::Identifier, TokenKind::Identifier) => true,
        (TokenKind::Identifier, TokenKind::Number) => symbols
            .spelling(right.symbol)
            .iter()
            .all(|&byte| byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'$'),
        (TokenKind::Identifier, TokenKind::Character | TokenKind::String)
        | (TokenKind::Number, TokenKind::Character) => is_bare(right),
        (TokenKind::Number, TokenKind::Number | TokenKind::Identifier) => true,
        (TokenKind::Number, _) => is_operator && matches!(next, b'.' | b'+' | b'-'),
        (TokenKind::Other, TokenKind::Identifier) => left.is(b'\\'),
        (TokenKind::String, _) => {
            has_user_suffixes
                && symbols.spelling(left.symbol).ends_with(b"\"")
                && (right.is_name() || next.is_ascii_alphabetic() || next == b'_')
        }
        _ => false,
    }
}

/// Whether `piece` is a bracket, `,` or `;`, which join nothing on either side.
#[inline]
pub(super) fn is_single(piece: Piece) -> bool {
    const SINGLES: u128 = 1 << b'('
        | 1 << b')'
        | 1 << b'['
        | 1 << b']'
        | 1 << b'{'
        | 1 << b'}'
        | 1 << b','
        | 1 << b';';
    SINGLES >> piece.symbol.index().min(127) & 1 != 0
}
