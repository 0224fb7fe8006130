//! `asm` statements.

use rucc_ast::{Asm, AsmOperand, StringId};

use super::parser::{Abort, Parser, Result};
use crate::token::Kind::*;

impl Parser<'_> {
    pub(super) fn asm_text(&mut self) -> Result<Option<StringId>> {
        let (at, text) = (self.at(), self.text()?);
        Ok(self.check.asm_text(text, at))
    }

    pub(super) fn asm_statement(&mut self) -> Result<()> {
        let at = self.advance().location;
        let mut words = Vec::new();
        while matches!(self.token.kind, Volatile | Inline | Goto | Const | Restrict) {
            let word = self.advance();
            if words.contains(&word.kind) || matches!(word.kind, Const | Restrict) {
                say!(self.check, AsmQualifier, word.location, word.symbol);
            }
            words.extend((!words.contains(&word.kind)).then_some(word.kind));
        }
        let asm = self.parenthesized(|parser| {
            let template = parser.asm_text()?.ok_or(Abort)?;
            let (mut operands, mut clobbers, mut labels) =
                ([Vec::new(), Vec::new()], Vec::new(), Vec::new());
            let (is_goto, mut section) = (words.contains(&Goto), 0);
            while section < 3 + usize::from(is_goto) && (is_goto || !parser.is(RightParen)) {
                section +=
                    if parser.eat(ColonColon) { 2 } else { parser.expect(Colon).map(|_| 1)? };
                let mut goes_on =
                    section == 4 || !matches!(parser.token.kind, Colon | ColonColon | RightParen);
                while goes_on {
                    match section {
                        1 | 2 => operands[section - 1].push(parser.asm_operand(section == 1)?),
                        3 => clobbers.extend(parser.asm_text()?),
                        4 if is_goto => labels.extend(
                            parser.name().map(|(name, at)| parser.check.jump_to(name, at))?,
                        ),
                        _ => return Err(parser.unexpected("')'")),
                    }
                    goes_on = parser.eat(Comma);
                }
            }
            Ok(Asm::new(
                template,
                [words.contains(&Volatile), words.contains(&Inline), section > 0],
                operands,
                clobbers,
                labels,
            ))
        })?;
        self.semicolon()?;
        self.check.asm_statement(asm, self.since(at));
        Ok(())
    }

    fn asm_operand(&mut self, is_output: bool) -> Result<AsmOperand> {
        let name =
            self.eat(LeftBracket).then(|| self.closed_by(RightBracket, Self::name)).transpose()?;
        let (at, constraint) = (self.at(), self.asm_text()?.ok_or(Abort)?);
        let operand = self.parenthesized(Self::expression)?;
        Ok(self.check.asm_operand(name.map(|name| name.0), constraint, operand, is_output, at))
    }
}
