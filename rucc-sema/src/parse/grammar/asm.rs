//! `asm` statements.

use rucc_ast::{Asm, AsmOperand, StringId};

use super::expression::full_expression;
use super::primary::string_literals;
use crate::check::Reader;
use crate::parse::parser::{Abort, Parser, Result};
use crate::token::Kind::*;

/// `asm-string = string-literal+`
pub(super) fn asm_string(p: &mut Parser<'_>) -> Result<Option<StringId>> {
    let (at, text) = (p.at(), string_literals(p, Reader::Compiler)?);
    Ok(p.check.statements().asm_text(text, at))
}

/// ```text
/// asm-statement = "asm" qualifier* "(" asm-string (":" operands (":" operands (":" clobbers
///     (":" labels)?)?)?)? ")" ";"
/// ```
pub(super) fn asm_statement(p: &mut Parser<'_>) -> Result<()> {
    let at = p.advance().location;
    let mut words = Vec::new();
    while matches!(p.token.kind, Volatile | Inline | Goto | Const | Restrict) {
        let word = p.advance();
        let is_repeated = words.contains(&word.kind);
        if is_repeated || matches!(word.kind, Const | Restrict) {
            say!(p.cx_mut(), AsmQualifier, word.location, word.symbol);
        }
        if !is_repeated {
            words.push(word.kind);
        }
    }
    let asm =
        p.parenthesized(|p| {
            let template = asm_string(p)?.ok_or(Abort)?;
            let (mut operands, mut clobbers, mut labels) =
                ([Vec::new(), Vec::new()], Vec::new(), Vec::new());
            let (is_goto, mut section) = (words.contains(&Goto), 0);
            while section < 3 + usize::from(is_goto) && (is_goto || !p.is(RightParen)) {
                section += if p.eat(ColonColon) { 2 } else { p.expect(Colon).map(|_| 1)? };
                let mut goes_on =
                    section == 4 || !matches!(p.token.kind, Colon | ColonColon | RightParen);
                while goes_on {
                    match section {
                        1 | 2 => operands[section - 1].push(asm_operand(p, section == 1)?),
                        3 => clobbers.extend(asm_string(p)?),
                        4 if is_goto => labels.extend(p.name().map(|(name, at)| {
                            p.check.statements().jump_to_written((name, at), at)
                        })?),
                        _ => return Err(p.unexpected("')'")),
                    }
                    goes_on = p.eat(Comma);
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
    p.semicolon()?;
    let span = p.since(at);
    p.check.statements().asm_statement(asm, span);
    Ok(())
}

/// `asm-operand = ("[" name "]")? asm-string "(" expression ")"`
fn asm_operand(p: &mut Parser<'_>, is_output: bool) -> Result<AsmOperand> {
    let name = p.eat(LeftBracket).then(|| p.closed_by(RightBracket, Parser::name)).transpose()?;
    let (at, constraint) = (p.at(), asm_string(p)?.ok_or(Abort)?);
    let operand = p.parenthesized(full_expression)?;
    Ok(p.check.statements().asm_operand(
        name.map(|name| name.0),
        constraint,
        operand,
        is_output,
        at,
    ))
}
