//! The `#` operator.

use std::ops::Range;

use bstr::ByteSlice;
use rucc_lex::{Concern, Lexer, SourceMap, Syntax, TokenKind};

use super::substitute::Substitution;
use crate::macros::MacroTable;
use crate::piece::{Origin, Piece};
use crate::report::Stop;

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
            if piece.is_irregular() && self.macros.journal.is_on() {
                self.macros.note_stringized(piece, self.spelling.len(), &mut holes);
            }
            match piece.kind() {
                TokenKind::String | TokenKind::Character => {
                    write_quoted(self.macros.spelling(piece.symbol), self.spelling)
                }
                _ => {
                    piece.location = self.reporter.trail.spelling(piece.location);
                    write_as_spelled(piece, self.macros, &self.reporter.sources, self.spelling);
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
        Ok(self.macros.with_holes(string, holes))
    }
}

/// Appends `text` as it must stand between the quotes of a string literal.
pub(crate) fn write_quoted(text: &[u8], out: &mut Vec<u8>) {
    for &byte in text {
        match byte {
            b'\n' => out.extend(b"\\n"),
            b'"' | b'\\' => out.extend([b'\\', byte]),
            _ => out.push(byte),
        }
    }
}

/// Appends a token as it was written. That differs from its symbol only where an identifier has
/// universal character names.
#[inline]
pub(crate) fn write_as_spelled(
    piece: Piece,
    macros: &mut MacroTable,
    sources: &SourceMap,
    out: &mut Vec<u8>,
) {
    if piece.is_irregular() && piece.is_name() && !macros.spelling(piece.symbol).is_ascii() {
        let (file, offset) = sources.file(piece.location);
        let mut lexer = Lexer::resume(
            file.clone(),
            offset,
            piece.location,
            Syntax::EXTENDED_IDENTIFIERS | Syntax::DOLLARS | Syntax::DELIMITED_NAMES,
        );
        // A pasted name is written nowhere.
        if lexer.next_in_line(macros).symbol == piece.symbol {
            let length = lexer.location().to_bits() - piece.location.to_bits();
            let lines = file.text()[offset..][..length as usize].lines();
            return out.extend(
                lines.flat_map(|line| line.trim_ascii_end().strip_suffix(b"\\").unwrap_or(line)),
            );
        }
    }
    out.extend_from_slice(macros.spelling(piece.symbol));
}
