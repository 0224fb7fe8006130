//! Microsoft's statements, and its expression that does nothing.

use rucc_ast::{ExprId, List, StmtKind};
use rucc_compiler::Behaviour;

use super::parser::{Parser, Result};
use crate::check::Depth;
use crate::token::Kind::*;

impl Parser<'_> {
    /// `__try`, with its `__except` or `__finally`.
    pub(super) fn guarded_statement(&mut self) -> Result<StmtKind> {
        self.advance();
        let body = self.scoped_block()?;
        let filter = match self.token.kind {
            Except => {
                self.advance();
                let filter = self.parenthesized(Self::expression)?;
                Some(self.check.condition(filter))
            }
            Finally => {
                self.advance();
                None
            }
            _ => return Err(self.unexpected("'__except' or '__finally'")),
        };
        Ok(StmtKind::Try { body, filter, handler: self.scoped_block()? })
    }

    pub(super) fn starts_bare_assembly(&self) -> bool {
        self.check.does(Behaviour::BareAssembly)
            && !matches!(self.ahead(1).kind, LeftParen | Volatile | Inline | Goto)
    }

    /// `__asm` with bare instructions, in braces or up to the end of the line. They are not read.
    pub(super) fn bare_assembly(&mut self) -> Result<StmtKind> {
        let at = self.advance().location;
        if self.check.depth() == Depth::Tree {
            say!(self.check, BareAssembly, at);
        }
        if self.is(LeftBrace) {
            self.skip_group()?;
        } else {
            while !matches!(self.token.kind, RightBrace | End) && !self.starts_new_line() {
                self.advance();
            }
        }
        Ok(StmtKind::Empty(List::default()))
    }

    /// `__noop`, whose arguments are not evaluated.
    pub(super) fn no_operation(&mut self) -> Result<ExprId> {
        let at = self.advance().location;
        if self.is(LeftParen) {
            self.skip_group()?;
        }
        Ok(self.check.no_operation(self.since(at)))
    }
}
