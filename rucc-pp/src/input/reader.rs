//! Reads the top file token by token.

use bstr::ByteSlice;
use rucc_lex::{
    CStandard, Concern, CxxStandard, Diagnostic, Language, Lexer, Location, RemarkKind, Symbol,
    TokenKind, Warning, literal,
};

use super::stack::Inputs;
use crate::journal::Watched;
use crate::macros::MacroTable;
use crate::names;
use crate::options::Options;
use crate::piece::Piece;
use crate::report::{Reporter, Stop};
use crate::settings::Settings;

/// The parts of a unit that reading borrows. What takes only this expands nothing and outputs nothing.
pub(crate) struct Reader<'a> {
    pub(crate) inputs: &'a mut Inputs,
    pub(crate) macros: &'a mut MacroTable,
    pub(crate) reporter: &'a mut Reporter,
    pub(crate) settings: &'a Settings,
    pub(crate) options: &'a Watched<Options>,
}

impl Reader<'_> {
    #[inline]
    pub(crate) fn lexer(&mut self) -> &mut Lexer {
        &mut self.inputs.top.lexer
    }

    /// Reports a concern, after what the lexer has noticed before it.
    #[cold]
    pub(crate) fn report(
        &mut self,
        concern: Concern,
        location: Location,
        message: impl FnOnce() -> String,
    ) -> Option<&mut Diagnostic> {
        self.report_remarks();
        self.reporter.report(concern, location, message)
    }

    #[cold]
    pub(crate) fn error(
        &mut self,
        location: Location,
        message: impl Into<String>,
    ) -> Option<&mut Diagnostic> {
        self.report(Concern::Error, location, || message.into())
    }

    /// Reports a name that is poisoned or out of its place.
    #[inline]
    pub(crate) fn check_name(&mut self, piece: Piece) {
        if self.macros.is_suspect(piece.symbol) && !piece.is_end() {
            self.macros.check_name(piece.token(), self.settings.dialect(), self.reporter);
        }
    }

    /// The next token of the line, whatever has been put back, and without any check.
    #[inline]
    pub(crate) fn next_from_lexer(&mut self) -> Piece {
        let input = &mut self.inputs.top;
        Piece::new(input.lexer.next_in_line(self.macros), input.origin)
    }

    /// Passes over text up to the `#` of a directive, or the end of the file.
    #[inline]
    pub(crate) fn skip_to_directive(&mut self) -> Piece {
        let input = &mut self.inputs.top;
        Piece::new(input.lexer.skip_to_directive(self.macros), input.origin)
    }

    /// The last byte that was read. gcc puts most errors on its line.
    pub(crate) fn here(&self) -> Location {
        let lexer = &self.inputs.top.lexer;
        Location::from_bits(lexer.location().to_bits().saturating_sub(1)).max(lexer.line().start)
    }

    /// Reports what the lexer has noticed.
    #[inline]
    pub(crate) fn report_remarks(&mut self) {
        if self.inputs.top.lexer.has_remarks() {
            self.report_each_remark();
        }
    }

    #[cold]
    fn report_each_remark(&mut self) {
        use RemarkKind::*;

        let is_skipping = self.inputs.top.conditionals.is_skipping();
        let is_gnu89 = self.settings.dialect().language == Language::C(CStandard::C89);
        let is_before_c99 = !self.settings.dialect().is_since(CStandard::C99, CxxStandard::Cxx11);
        for remark in self.inputs.top.lexer.take_remarks() {
            let is_first = |reported: &mut bool| !std::mem::replace(reported, true);
            let is_wanted = match remark.kind {
                TrigraphReplaced(_) => self.reporter.policy().requests(Warning::Trigraphs),
                LineComment => {
                    is_gnu89 && is_first(&mut self.inputs.top.provenance.reported_line_comment)
                }
                LineCommentInC89 => is_first(&mut self.inputs.top.provenance.reported_line_comment),
                Dollar => {
                    is_before_c99
                        && !is_skipping
                        && is_first(&mut self.inputs.shared.reported_dollar)
                }
                MacroAsSuffix | MacroAsFutureSuffix | AdjacentSeparators | NulInLiteral => {
                    !is_skipping
                }
                _ => true,
            };
            if is_wanted {
                self.reporter
                    .report(remark.kind.concern(), remark.location, || remark.kind.to_string());
            }
        }
    }

    /// The next token of the text, on whatever line.
    #[inline(always)]
    pub(crate) fn next_from_file(&mut self) -> Piece {
        let input = &mut self.inputs.top;
        input
            .lookahead
            .take()
            .unwrap_or_else(|| Piece::new(input.lexer.next(self.macros), input.origin))
    }

    /// Makes a block comment of the token that was put back, if it is a `//` comment.
    #[inline(never)]
    pub(crate) fn close_peeked_comment(&mut self) {
        if let Some(next) = &mut self.inputs.top.lookahead
            && next.kind() == TokenKind::Comment
        {
            next.symbol = self.macros.as_block_comment(next.symbol);
        }
    }

    /// The next token of the directive, unexpanded.
    #[inline]
    pub(crate) fn next_in_directive(&mut self) -> Piece {
        let input = &mut self.inputs.top;
        if let Some(piece) = input.lookahead.take() {
            return piece;
        }
        let token = if self.inputs.wants_header_name {
            self.inputs.wants_header_name = false;
            input.lexer.next_header_name(self.macros)
        } else {
            input.lexer.next_in_line(self.macros)
        };
        let piece = Piece::new(token, input.origin);
        self.check_name(piece);
        piece
    }

    /// Reads the name after a `#`, if it is one of the most common.
    #[inline(always)]
    pub(crate) fn likely_directive(&mut self) -> Option<Piece> {
        const LIKELY: [(&str, Symbol); 8] = [
            ("define", names::DEFINE),
            ("endif", names::ENDIF),
            ("include", names::INCLUDE),
            ("ifdef", names::IFDEF),
            ("ifndef", names::IFNDEF),
            ("if", names::IF),
            ("else", names::ELSE),
            ("undef", names::UNDEF),
        ];
        let input = &mut self.inputs.top;
        // Even a directive's name can be poisoned.
        let is_plain = input.lookahead.is_none() && !self.macros.has_poison();
        Some(Piece::new(is_plain.then(|| input.lexer.next_likely(&LIKELY))??, input.origin))
    }

    /// The rest of the directive, unexpanded.
    pub(crate) fn rest_of_line(&mut self) -> Vec<Piece> {
        std::iter::repeat_with(|| self.next_in_directive())
            .take_while(|piece| !piece.is_end())
            .collect()
    }

    /// Passes over what is left of the directive.
    #[inline]
    pub(crate) fn end_directive(&mut self) -> Result<(), Stop> {
        let input = &mut self.inputs.top;
        input.lookahead = None;
        input.lexer.skip_line(self.macros);
        self.report_remarks();
        self.reporter.check_errors(self.inputs.top.lexer.location())
    }

    /// The bytes of a plain string literal, with its escapes decoded.
    pub(crate) fn string_value(&self, string: Piece) -> Option<Vec<u8>> {
        let spelling = self.macros.spelling(string.symbol);
        let is_plain =
            string.kind() == TokenKind::String && matches!(spelling, [b'"' | b'R', .., b'"']);
        literal::untranslated_string(
            &[is_plain.then_some(spelling)?],
            self.settings.dialect(),
            self.settings.target(),
        )
        .ok()?
        .value
        .narrow_bytes()
    }

    pub(crate) fn destringize(&self, string: Piece) -> Vec<u8> {
        let spelling = self.macros.spelling(string.symbol);
        let mut rest = spelling
            [spelling.find_byte(b'"').map_or(0, |quote| quote + 1)..spelling.len() - 1]
            .iter()
            .copied()
            .peekable();
        let mut text = Vec::new();
        while let Some(byte) = rest.next() {
            text.push(rest.next_if(|next| byte == b'\\' && b"\\\"".contains(next)).unwrap_or(byte));
        }
        text
    }
}
