//! Identifiers and preprocessing numbers that the main loop could not finish.

use super::remark::RemarkKind;
use super::state::{Lexer, Names, Reach};
use crate::syntax::Syntax;
use crate::token::{Token, TokenKind};

/// What C11 allows in identifiers, in the basic plane.
const ALLOWED: &[(u32, u32)] = &[
    (0xa8, 0xa8),
    (0xaa, 0xaa),
    (0xad, 0xad),
    (0xaf, 0xaf),
    (0xb2, 0xb5),
    (0xb7, 0xba),
    (0xbc, 0xbe),
    (0xc0, 0xd6),
    (0xd8, 0xf6),
    (0xf8, 0x167f),
    (0x1681, 0x180d),
    (0x180f, 0x1fff),
    (0x200b, 0x200d),
    (0x202a, 0x202e),
    (0x203f, 0x2040),
    (0x2054, 0x2054),
    (0x2060, 0x218f),
    (0x2460, 0x24ff),
    (0x2776, 0x2793),
    (0x2c00, 0x2dff),
    (0x2e80, 0x2fff),
    (0x3004, 0x3007),
    (0x3021, 0x302f),
    (0x3031, 0xd7ff),
    (0xf900, 0xfdcf),
    (0xfdf0, 0xfe44),
    (0xfe47, 0xfffd),
];
/// The combining marks, with which C11 lets no identifier start.
const NOT_FIRST: &[(u32, u32)] =
    &[(0x300, 0x36f), (0x1dc0, 0x1dff), (0x20d0, 0x20ff), (0xfe20, 0xfe2f)];

fn is_in(ranges: &[(u32, u32)], code: u32) -> bool {
    ranges.iter().any(|&(low, high)| (low..=high).contains(&code))
}

/// Unless it is pedantic, gcc allows whatever any edition of either language does.
fn is_allowed(code: u32) -> bool {
    is_in(ALLOWED, code)
        || ((0x1_0000..0xf_0000).contains(&code) && code & 0xffff <= 0xfffd)
        || char::from_u32(code).is_some_and(|c| !c.is_ascii() && unicode_ident::is_xid_continue(c))
}

impl Lexer {
    /// The character at `at`, with the offset after it, if it can be part of an identifier. A
    /// universal character name always can; [`Self::check_extended`] judges it.
    #[inline]
    fn name_character(&self, at: usize) -> Option<(u32, usize)> {
        let (byte, next) = self.peek(at);
        match byte {
            b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_' => Some((byte.into(), next)),
            b'$' if self.has(Syntax::DOLLARS) => Some((byte.into(), next)),
            b'\\' if self.has(Syntax::EXTENDED_IDENTIFIERS) => self.universal_name(next),
            0x80.. if self.has(Syntax::EXTENDED_IDENTIFIERS) => {
                self.utf8(next - 1).filter(|&(code, _)| self.has(Syntax::CXX) || is_allowed(code))
            }
            _ => None,
        }
    }

    fn utf8(&self, at: usize) -> Option<(u32, usize)> {
        let character =
            self.file.padded()[at..at + 4].utf8_chunks().next()?.valid().chars().next()?;
        Some((character.into(), at + character.len_utf8()))
    }

    /// Reads `uXXXX`, `UXXXXXXXX` or `u{X...}`.
    fn universal_name(&self, at: usize) -> Option<(u32, usize)> {
        let (letter, mut at) = self.peek(at);
        let delimited =
            letter == b'u' && self.has(Syntax::DELIMITED_NAMES) && self.peek(at).0 == b'{';
        let wanted = match letter {
            _ if delimited => usize::MAX,
            b'u' => 4,
            b'U' => 8,
            _ => return None,
        };
        if delimited {
            at = self.peek(at).1;
        }
        let mut code = 0_u32;
        for count in 0..wanted {
            let (byte, next) = self.peek(at);
            at = next;
            if delimited && byte == b'}' && count > 0 {
                break;
            }
            code = code.saturating_mul(16).saturating_add(char::from(byte).to_digit(16)?);
        }
        Some((code, at))
    }

    /// Whether the character at `at`, which is no digit, starts an identifier.
    #[inline]
    pub(super) fn starts_name(&self, at: usize) -> bool {
        self.name_character(at).is_some()
    }

    /// Remarks on a character that is not a letter, digit or underscore of ASCII.
    fn check_extended(&mut self, at: usize, code: u32, is_first: bool) {
        let may_start = || match char::from_u32(code) {
            Some(c) if self.has(Syntax::XID_START) => {
                unicode_ident::is_xid_start(c) || !unicode_ident::is_xid_continue(c)
            }
            _ => !is_in(NOT_FIRST, code),
        };
        if code == u32::from(b'$') && self.has(Syntax::DOLLARS) {
            if self.has(Syntax::PEDANTIC) {
                self.remark(at, RemarkKind::Dollar);
            }
        } else if !is_allowed(code) {
            self.remark(at, RemarkKind::NotInIdentifier(code));
        } else if is_first && !may_start() {
            self.remark(at, RemarkKind::NotFirstInIdentifier(code));
        }
    }

    /// The identifier at `self.at`, or the literal that it is the prefix of.
    pub(super) fn name_or_literal(&mut self, reach: Reach, names: &mut dyn Names) -> Token {
        let mut spelling = Vec::new();
        let mut at = self.at;
        while let Some((code, next)) = self.name_character(at) {
            if !matches!(self.peek(at).0, b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_') {
                self.check_extended(at, code, spelling.is_empty());
                self.mark_irregular();
            }
            let character = char::from_u32(code)
                .filter(|&c| c == '$' || c == '_' || c.is_alphanumeric() || !c.is_ascii());
            spelling.extend(
                character.unwrap_or(char::REPLACEMENT_CHARACTER).encode_utf8(&mut [0; 4]).bytes(),
            );
            at = next;
        }
        let unicode = self.has(Syntax::UNICODE_LITERALS);
        let (prefix, raw) =
            spelling.strip_suffix(b"R").map_or((&spelling[..], false), |prefix| (prefix, true));
        match (prefix, self.peek(at).0) {
            (b"" | b"L" | b"u" | b"U" | b"u8", b'"') if raw && self.has(Syntax::RAW_STRINGS) => {
                self.raw_string(at, reach, names)
            }
            (b"L", b'"' | b'\'') if !raw => self.quoted(at, names),
            (b"u" | b"U", b'"' | b'\'') | (b"u8", b'"') if !raw && unicode => {
                self.quoted(at, names)
            }
            (b"u8", b'\'') if !raw && self.has(Syntax::UTF8_CHARACTERS) => self.quoted(at, names),
            _ => self.finish(TokenKind::Identifier, names.symbols().intern(&spelling), at),
        }
    }

    /// The end of the preprocessing number that goes on at `at`.
    pub(super) fn number_end(&mut self, mut at: usize) -> usize {
        let mut last = 0;
        let is_hex = self.peek(self.at).0 == b'0' && matches!(self.peek(at).0, b'x' | b'X');
        let takes_any_sign = self.has(Syntax::SIGN_AFTER_ANY_HEXADECIMAL_P);
        loop {
            let (byte, next) = self.peek(at);
            let is_exponent = match last {
                b'e' | b'E' => !(is_hex && self.has(Syntax::MICROSOFT)),
                b'p' | b'P' => self.has(Syntax::BINARY_EXPONENTS) || is_hex && takes_any_sign,
                _ => false,
            };
            last = byte;
            at = match byte {
                b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_' | b'.' => next,
                b'+' | b'-' if is_exponent => next,
                b'$' if takes_any_sign => return at,
                b'\'' if self.has(Syntax::DIGIT_SEPARATORS) => {
                    let mut after = next;
                    while let (b'\'', further) = self.peek(after) {
                        after = further;
                    }
                    let (digit, end) = self.peek(after);
                    if !digit.is_ascii_alphanumeric() && digit != b'_' {
                        return at;
                    }
                    if after != next {
                        self.remark(self.at, RemarkKind::AdjacentSeparators);
                    }
                    // `last` stays the quote: the sign of `0x1'e+2` is not part of the number.
                    end
                }
                _ => {
                    let Some((code, end)) = self.name_character(at) else { return at };
                    self.check_extended(at, code, false);
                    end
                }
            };
        }
    }

    /// The end of a character that starts no token.
    pub(super) fn stray_end(&self, at: usize) -> usize {
        self.utf8(at).filter(|&(code, _)| code >= 0x80).map_or(self.peek(at).1, |(_, end)| end)
    }
}
