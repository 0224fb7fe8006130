//! The `##` operator.

use std::sync::Arc;

use rucc_lex::{Lexer, Location, SourceFile, Symbol, Syntax, TextBehaviour, TokenFlags, TokenKind};

use super::substitute::Substitution;
use crate::padding::Padding;
use crate::piece::Piece;
use crate::report::Stop;
use crate::spelling::quote;

impl Substitution<'_> {
    /// Does the pastes in `arena[start..]`, which `trailing` follows. Returns what follows it then.
    #[inline(never)]
    pub(super) fn paste_all(
        &mut self,
        start: usize,
        trailing: Padding,
        pads: bool,
    ) -> Result<Padding, Stop> {
        let (mut read, mut write) = (start, start);
        let mut pending = Padding::NONE;
        while let Some(&piece) = self.arena.get(read) {
            read += 1;
            let mut piece = piece.after(std::mem::take(&mut pending));
            if piece.pastes() {
                piece = self.paste_chain(piece, &mut read, trailing)?;
                piece = piece.with_padding(
                    piece.padding().then(Padding::source(piece.is_spaced()).when(pads)),
                );
                pending = Padding::GAP.when(pads);
            }
            self.arena[write] = piece;
            write += 1;
            if piece.kind() == TokenKind::End {
                break;
            }
        }
        self.arena.truncate(write);
        Ok(pending.then(trailing))
    }

    /// Pastes the tokens from `read` on onto `left`, for as long as they ask for it and it works.
    fn paste_chain(
        &mut self,
        left: Piece,
        read: &mut usize,
        trailing: Padding,
    ) -> Result<Piece, Stop> {
        let first = *read;
        let (mut kind, mut irregular) = (left.kind(), left.is_irregular());
        let mut has_tag = left.tag().is_some();
        self.spelling.clear();
        self.spelling.extend_from_slice(self.macros.spelling(left.symbol));
        let mut goes_on = true;
        while goes_on
            && let Some(&right) =
                self.arena.get(*read).filter(|right| right.padding() == Padding::NONE)
        {
            let split = self.spelling.len();
            let text = self.macros.spelling(right.symbol);
            self.spelling.extend_from_slice(text);
            // Nearly every paste adds letters and digits to a name or a number.
            let is_word = right.is_name()
                || text.iter().all(|byte| byte.is_ascii_alphanumeric() || *byte == b'_');
            self.check_spelling()?;
            if !(is_word && matches!(kind, TokenKind::Identifier | TokenKind::Number)) {
                if self.spelling == b"//" && self.settings.has(TextBehaviour::MicrosoftText) {
                    // It ends the line. `Stream::substitute` takes this mark away again.
                    return Ok(left.respelled(TokenKind::End, Symbol::EMPTY, false));
                }
                let Some((relexed, flags)) = self.relex() else {
                    self.refuse(left, split);
                    self.spelling.truncate(split);
                    break;
                };
                (kind, irregular) = (relexed, flags.contains(TokenFlags::IRREGULAR));
                if kind == TokenKind::Identifier {
                    irregular = true;
                }
            }
            irregular |= right.is_irregular();
            has_tag |= right.tag().is_some();
            goes_on = right.pastes();
            *read += 1;
        }
        // gcc pastes the padding that `__VA_OPT__` can leave here, and spells it after `/` with a space.
        let next = self.arena.get(*read).map_or(trailing, |next| next.padding());
        let pastes_padding = goes_on && next != Padding::NONE;
        if pastes_padding && self.spelling == b"/" {
            self.refuse(left, 1);
        }
        if *read == first {
            // That paste adds nothing, but makes a new token, which may be expanded again.
            let is_new = pastes_padding && !self.settings.has(TextBehaviour::PasteKeepsPaint);
            return Ok(if is_new { left.unpainted() } else { left }.with_paste(false));
        }
        let result = left.respelled(kind, self.intern_spelling()?, irregular);

        let rights = &self.arena[first..*read];
        Ok(if has_tag {
            self.counter.paste(result, left, rights, self.macros.spellings())
        } else {
            result
        })
    }

    /// What the spelling is, if it is one token. An identifier's spelling is made canonical.
    #[cold]
    fn relex(&mut self) -> Option<(TokenKind, TokenFlags)> {
        *self.bytes_made += self.spelling.len();
        let syntax = self.settings.syntax() - Syntax::TRIGRAPHS - Syntax::KEEP_DIRECTIVE_COMMENTS;
        let start = Location::from_bits(0);
        let mut lexer = Lexer::resume(
            Arc::new(SourceFile::new(&self.spelling[..])),
            0,
            start,
            syntax | Syntax::NO_SPLICES,
        );
        let token = lexer.next_in_line(self.macros);
        let is_whole =
            token.location == start && lexer.location() == start.advanced(self.spelling.len());
        if !is_whole || token.kind == TokenKind::End {
            return None;
        }
        for remark in lexer.take_remarks() {
            self.reporter.report(remark.kind.concern(), self.site, || remark.kind.to_string());
        }
        self.spelling.clear();
        self.spelling.extend_from_slice(self.macros.spelling(token.symbol));
        Some((token.kind, token.flags))
    }

    #[cold]
    fn refuse(&mut self, left: Piece, split: usize) {
        // Assembly pastes things like `.` and `L1` all the time, and takes them side by side.
        if !self.settings.dialect().is_assembler() {
            let (before, after) = (quote(&self.spelling[..split]), quote(&self.spelling[split..]));
            self.reporter.error(
                left.location,
                format!("pasting {before} and {after} does not give one token"),
            );
        }
    }
}
