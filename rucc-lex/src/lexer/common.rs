//! The tokens that need no care: plain names, plain numbers, and punctuators that nothing can extend.

use super::class::{Class, class};
use super::state::{Lexer, Names};
use crate::scan;
use crate::symbol::{Symbol, Symbols, long_symbol};
use crate::token::{Token, TokenFlags, TokenKind};

/// What stands at a place in the text.
pub(super) enum Common {
    /// With the offset after it.
    Token(TokenKind, Symbol, usize),
    Blank,
    LineFeed,
    Other,
}

#[inline(always)]
pub(super) fn common(text: &[u8], at: usize, symbols: &mut Symbols) -> Common {
    let first = text[at];
    let single = Common::Token(TokenKind::Punctuator, Symbol::from_index(first.into()), at + 1);
    match class(first) {
        word @ (Class::Letter | Class::Digit) => {
            let end = scan::name_end(text, at);
            let (after, is_name) = (text[end], word == Class::Letter);
            if class(after) == Class::Irregular || !is_name && matches!(after, b'.' | b'+' | b'-') {
                return Common::Other;
            }
            let kind = if is_name { TokenKind::Identifier } else { TokenKind::Number };
            Common::Token(kind, symbols.intern_in(text, at..end), end)
        }
        Class::Single => single,
        Class::Operator => match class(text[at + 1]) {
            Class::Operator => pair(&text[at..at + 3])
                .map_or(Common::Other, |pair| Common::Token(TokenKind::Punctuator, pair, at + 2)),
            Class::Irregular => Common::Other,
            Class::Digit if first == b'.' => Common::Other,
            _ => single,
        },
        Class::Blank => Common::Blank,
        Class::LineFeed => Common::LineFeed,
        Class::Irregular => Common::Other,
    }
}

/// The usual punctuators of two characters, which every dialect has, unless a third could join them.
#[inline(always)]
fn pair(text: &[u8]) -> Option<Symbol> {
    macro_rules! one_of {
        ($($spelling:literal)*) => {
            $(if text.starts_with($spelling.as_bytes()) {
                Some(const { long_symbol($spelling) })
            } else)* { None }
        };
    }
    let is_whole = !matches!(class(text[2]), Class::Operator | Class::Irregular);
    one_of!("->" "==" "&&" "||" "!=" "<<" "++" ">=" "##").filter(|_| is_whole)
}

impl Lexer {
    /// Offers common tokens to `take`, without their flags, up to any line that starts with `#`. Unless it
    /// `crosses_lines`, it stays on this one. Returns the token that was refused, if one was.
    #[inline(always)]
    #[doc(hidden)]
    pub fn skim<N: Names>(
        &mut self,
        names: &mut N,
        crosses_lines: bool,
        mut take: impl FnMut(&mut N, Token) -> bool,
    ) -> Option<Token> {
        if !self.flags.is_empty() {
            return None;
        }
        let (text, base) = (self.file.padded(), self.base);
        let (mut at, mut taken) = (self.at, self.at);
        let refused = loop {
            at += usize::from(text[at] == b' ');
            match common(text, at, names.symbols()) {
                Common::Token(kind, symbol, end) => {
                    let token = Token::new(kind, TokenFlags::empty(), symbol, base.advanced(at));
                    if !take(names, token) {
                        break Some((token, end));
                    }
                    (at, taken) = (end, end);
                }
                Common::Blank => at = scan::blanks_end(text, at),
                Common::LineFeed if crosses_lines && at < self.file.end() => {
                    (self.line, self.line_start) = (self.line + 1, self.after_line_end(at));
                    at = scan::blanks_end(text, self.line_start);
                    if text[at] == b'#' {
                        break None;
                    }
                }
                Common::LineFeed | Common::Other => break None,
            }
        };
        let mut flags = TokenFlags::empty();
        flags.set(TokenFlags::STARTS_LINE, self.line_start > taken);
        flags.set(TokenFlags::SPACE_BEFORE, at > taken.max(self.line_start));
        let Some((token, end)) = refused else {
            (self.at, self.flags) = (at, flags);
            return None;
        };
        self.at = end;
        Some(Token { flags, ..token })
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::{Location, SourceFile, Syntax};

    #[test]
    fn a_common_punctuator_is_the_longest_in_every_dialect() {
        let (mut symbols, mut pairs) = (Symbols::default(), 0);
        let marks = || (b' '..=b'~').filter(|byte| !byte.is_ascii_alphanumeric());
        for first in marks().filter(|&it| class(it) == Class::Operator) {
            for text in marks().flat_map(|it| marks().map(move |third| [first, it, third])) {
                let file = Arc::new(SourceFile::new(text));
                let Common::Token(_, symbol, end) = common(file.padded(), 0, &mut symbols) else {
                    continue;
                };
                pairs += end - 1;
                for syntax in [Syntax::empty(), Syntax::all()] {
                    let lexer = Lexer::new(file.clone(), Location::from_bits(0), syntax);
                    assert_eq!(lexer.punctuator(first, 1), Some((symbol, end)), "{text:?}");
                }
            }
        }
        assert!(pairs > 0);
    }
}
