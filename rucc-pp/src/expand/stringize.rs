//! The `#` operator.

use std::ops::Range;

use rucc_lex::{Concern, TokenKind};

use super::substitute::Substitution;
use crate::macros::Quirk;
use crate::piece::{Origin, Piece};
use crate::report::Stop;
use crate::spelling::write_quoted;

impl Substitution<'_> {
    /// The string literal that spells `arena[tokens]`.
    #[inline(never)]
    pub(super) fn stringize(
        &mut self,
        tokens: Range<usize>,
        origin: Option<Origin>,
    ) -> Result<Piece, Stop> {
        self.spelling.clear();
        self.spelling.push(b'"');
        let (mut backslashes, mut holes) = (0, Vec::new());
        for at in tokens.clone() {
            let mut piece = self.arena[at];
            if at > tokens.start && piece.padding().spaces(piece.is_spaced()) {
                self.spelling.push(b' ');
            }
            if piece.tag().is_some() {
                self.counter.stringize(
                    piece,
                    self.spelling.len(),
                    self.macros.spellings(),
                    &mut holes,
                );
            }
            match piece.kind() {
                TokenKind::String | TokenKind::Character => {
                    write_quoted(self.macros.spelling(piece.symbol), self.spelling)
                }
                _ => {
                    piece.location = self.reporter.trail().spelling(piece.location);
                    self.macros.write_as_spelled(piece, self.reporter.sources(), self.spelling);
                }
            }
            backslashes = if piece.is(b'\\') { backslashes + 1 } else { 0 };
            self.check_spelling()?;
        }
        if backslashes % 2 == 1 {
            self.spelling.pop();
            self.reporter.report(Concern::Warning(None), self.site, || {
                "the last '\\' is left out of this string".into()
            });
        }
        self.spelling.push(b'"');
        let origin = origin.unwrap_or(self.file_origin);
        let string =
            Piece::made(TokenKind::String, self.intern_spelling()?, self.name.location, origin);
        Ok(self.counter.tag(string, holes))
    }

    /// Makes a character constant or a wide string of the string that was just put in.
    #[cold]
    pub(super) fn requote(&mut self, quirk: Quirk) -> Result<(), Stop> {
        let Some(string) = self.arena.pop() else { return Ok(()) };
        let string = self.counter.reveal(string);
        let text = self.macros.spelling(string.symbol);
        let (kind, spelling) = match (quirk, &text[1..text.len() - 1]) {
            (Quirk::Wide, _) => (TokenKind::String, [b"L", text].concat()),
            (_, body @ ([_] | [b'\\', _])) if body != b"'" => {
                (TokenKind::Character, [b"'", body, b"'"].concat())
            }
            _ => {
                self.reporter.error(self.site, "'#@' needs an argument of one character");
                (TokenKind::Character, b"' '".to_vec())
            }
        };
        *self.spelling = spelling;
        let symbol = self.intern_spelling()?;
        self.arena.push(string.respelled(kind, symbol, false).with_paste(string.pastes()));
        Ok(())
    }
}
