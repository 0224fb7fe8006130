//! The statements of programs for Windows, and their expression that does nothing.

use rucc_ast::{ExprId, List, StmtKind};
use rucc_compiler::Behaviour;

use super::expression::full_expression;
use super::statement::scoped_block;
use crate::check::Depth;
use crate::parse::parser::{Parser, Result};
use crate::token::Kind::*;

/// ```text
/// try-statement = "__try" compound-statement ("__except" "(" expression ")"
///     | "__finally") compound-statement
/// ```
///
/// `__try`, with its `__except` or `__finally`.
pub(super) fn try_statement(p: &mut Parser<'_>) -> Result<StmtKind> {
    p.advance();
    let body = scoped_block(p)?;
    let filter = match p.token.kind {
        Except => {
            p.advance();
            let filter = p.parenthesized(full_expression)?;
            Some(p.check.operands().condition(filter))
        }
        Finally => {
            p.advance();
            None
        }
        _ => return Err(p.unexpected("'__except' or '__finally'")),
    };
    Ok(StmtKind::Try { body, filter, handler: scoped_block(p)? })
}

pub(super) fn starts_bare_assembly(p: &Parser<'_>) -> bool {
    p.does(Behaviour::BareAssembly)
        && !matches!(p.ahead(1).kind, LeftParen | Volatile | Inline | Goto)
}

/// `"__asm" ("{" balanced-token* "}" | token* end-of-line)`
///
/// `__asm` with bare instructions, in braces or up to the end of the line. They are not read.
pub(super) fn bare_assembly(p: &mut Parser<'_>) -> Result<StmtKind> {
    let at = p.advance().location;
    if p.cx().depth() == Depth::Tree {
        say!(p.cx_mut(), BareAssembly, at);
    }
    if p.is(LeftBrace) {
        p.skip_group()?;
    } else {
        while !matches!(p.token.kind, RightBrace | End) && !p.starts_new_line() {
            p.advance();
        }
    }
    Ok(StmtKind::Empty(List::default()))
}

/// `"__noop" ("(" balanced-token* ")")?`
///
/// `__noop`, whose arguments are not evaluated.
pub(super) fn no_operation(p: &mut Parser<'_>) -> Result<ExprId> {
    let at = p.advance().location;
    if p.is(LeftParen) {
        p.skip_group()?;
    }
    let span = p.since(at);
    Ok(p.check.numbers().no_operation(span))
}
