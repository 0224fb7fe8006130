//! Initializers in braces.

use super::parser::{Parser, Result};
use crate::check::Cursor;
use crate::token::Kind::*;

impl Parser<'_> {
    /// `{ ... }`.
    pub(super) fn braces(&mut self, cursor: &mut Cursor) -> Result<()> {
        let at = self.advance().location;
        self.check.open_brace(cursor, self.token.kind == RightBrace, at);
        self.closed_by(RightBrace, |parser| {
            while !parser.is(RightBrace) {
                parser.designators(cursor)?;
                if parser.is(LeftBrace) {
                    parser.nested(|parser| parser.braces(cursor))?;
                } else {
                    let value = parser.assignment()?;
                    parser.check.fill(cursor, value);
                }
                if !parser.eat(Comma) {
                    break;
                }
            }
            Ok(())
        })?;
        self.check.close_brace(cursor, self.previous.location);
        Ok(())
    }

    #[inline]
    fn designators(&mut self, cursor: &mut Cursor) -> Result<()> {
        let at = self.at();
        if self.is(Name) && self.ahead(1).kind == Colon {
            let name = self.name()?;
            self.advance();
            self.check.designate_member(cursor, name, true);
            say!(self.check, OldDesignator, at);
            return Ok(());
        }
        let (mut count, mut is_index) = (0, false);
        while matches!(self.token.kind, Dot | LeftBracket) {
            is_index = self.advance().kind == LeftBracket;
            if is_index {
                let (first, last) = self.closed_by(RightBracket, |parser| {
                    Ok((
                        parser.constant()?,
                        parser.eat(Ellipsis).then(|| parser.constant()).transpose()?,
                    ))
                })?;
                _ = last.is_some() && say!(self.check, IndexRange, at);
                self.check.designate_elements(cursor, first, last, count == 0);
            } else {
                let name = self.name()?;
                self.check.designate_member(cursor, name, count == 0);
            }
            count += 1;
        }
        match count {
            0 => false,
            1 if is_index && !self.is(Equal) => say!(self.check, OldDesignator, at),
            _ => self.expect(Equal).map(|_| say!(self.check, NewInC99, at, "a designator"))?,
        };
        Ok(())
    }
}
