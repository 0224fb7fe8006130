//! Initializers in braces.

use super::expression::{assignment_expression, constant_expression};
use crate::check::Cursor;
use crate::parse::parser::{Parser, Result};
use crate::token::Kind::*;

/// `braced-initializer = "{" (designation? initializer ("," designation? initializer)* ","?)? "}"`
pub(super) fn braced_initializer(p: &mut Parser<'_>, cursor: &mut Cursor) -> Result<()> {
    let at = p.advance().location;
    p.check.initializers().open_brace(cursor, p.token.kind == RightBrace, at);
    p.closed_by(RightBrace, |p| {
        while !p.is(RightBrace) {
            designation(p, cursor)?;
            if p.is(LeftBrace) {
                p.nested(|p| braced_initializer(p, cursor))?;
            } else {
                let value = assignment_expression(p)?;
                p.check.initializers().fill(cursor, value);
            }
            if !p.eat(Comma) {
                break;
            }
        }
        Ok(())
    })?;
    p.check.initializers().close_brace(cursor, p.previous.location);
    Ok(())
}

/// `designation = ("." name | "[" constant-expression ("..." constant-expression)? "]")+ "=" | name ":"`
#[inline]
fn designation(p: &mut Parser<'_>, cursor: &mut Cursor) -> Result<()> {
    let at = p.at();
    if p.is(Name) && p.ahead(1).kind == Colon {
        let name = p.name()?;
        p.advance();
        p.check.initializers().designate_member(cursor, name, true);
        say!(p.cx_mut(), OldDesignator, at);
        return Ok(());
    }
    let (mut count, mut is_index) = (0, false);
    while matches!(p.token.kind, Dot | LeftBracket) {
        is_index = p.advance().kind == LeftBracket;
        if is_index {
            let (first, last) = p.closed_by(RightBracket, |p| {
                Ok((
                    constant_expression(p)?,
                    p.eat(Ellipsis).then(|| constant_expression(p)).transpose()?,
                ))
            })?;
            _ = last.is_some() && say!(p.cx_mut(), IndexRange, at);
            p.check.initializers().designate_elements(cursor, first, last, count == 0);
        } else {
            let name = p.name()?;
            p.check.initializers().designate_member(cursor, name, count == 0);
        }
        count += 1;
    }
    match count {
        0 => false,
        1 if is_index && !p.is(Equal) => say!(p.cx_mut(), OldDesignator, at),
        _ => p.expect(Equal).map(|_| say!(p.cx_mut(), NewInC99, at, "a designator"))?,
    };
    Ok(())
}
