//! Statements. Each goes on the checker's list of items, after any labels and tags that come with it.

use rucc_ast::{ExprId, List, StmtId, StmtKind};
use rucc_compiler::Behaviour;
use rucc_lex::CStandard;

use super::parser::{Parser, Result};
use crate::check::ScopeKind;
use crate::token::Kind::*;

/// What the last item of a block was.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Last {
    Declaration,
    Label,
    Statement,
}

impl Parser<'_> {
    /// `{ ... }`, in a scope that the caller has entered.
    pub(super) fn block(&mut self) -> Result<StmtId> {
        let (at, items) = (self.expect(LeftBrace)?, self.check.item_count());
        while self.is(LocalLabel) {
            self.recovering(false, Self::local_labels);
            if self.is(RightBrace) {
                self.unexpected("a declaration or a statement");
            }
        }
        let mut last = Last::Declaration;
        while !self.is(RightBrace) {
            if self.is(End) {
                return Err(self.unexpected("a statement or '}'"));
            }
            self.recovering(false, |parser| parser.block_item(last).map(|kind| last = kind));
        }
        if last == Last::Label {
            say!(self.check, NewInC23, self.previous.location, "a label at the end of a block");
        }
        self.advance();
        Ok(self.check.take_block(items, self.since(at)))
    }

    /// `{ ... }`, in a scope of its own.
    #[inline]
    pub(super) fn scoped_block(&mut self) -> Result<StmtId> {
        self.check.enter_scope(ScopeKind::Block);
        let block = self.block()?;
        self.check.leave_scope();
        Ok(block)
    }

    fn local_labels(&mut self) -> Result<()> {
        let keyword = self.advance();
        say!(self.check, NotIso, keyword.location, keyword.symbol);
        loop {
            let (name, at) = self.name()?;
            self.check.declare_label(name, at);
            if !self.eat(Comma) {
                return self.semicolon();
            }
        }
    }

    #[inline]
    fn starts_label(&self) -> bool {
        matches!(self.token.kind, Case | DefaultLabel)
            || self.is(Name) && self.ahead(1).kind == Colon
    }

    #[inline]
    pub(super) fn starts_declaration(&mut self) -> bool {
        self.starts_specifiers(self.token) || self.is(StaticAssert) || self.is_unknown_type()
    }

    /// Whether a declaration follows the `__extension__`s that are next.
    pub(super) fn extends_declaration(&mut self) -> bool {
        while self.is(Extension) && self.ahead(1).kind == Extension {
            self.advance();
        }
        let next = self.ahead(1);
        self.is(Extension)
            && (self.starts_specifiers(next)
                || next.kind == StaticAssert
                || next.kind == LeftBracket && self.ahead(2).kind == LeftBracket)
    }

    /// Whether the `__attribute__` that is next may be a statement's. To clang, any may.
    fn attributes_statement(&mut self) -> bool {
        self.check.does(Behaviour::AnyStatementTakesAttributes)
            || self.check.is_musttail(self.ahead(3).symbol)
    }

    #[inline]
    fn block_item(&mut self, last: Last) -> Result<Last> {
        let (at, mut leading) = (self.at(), self.bracketed_attributes()?);
        if self.is(Attribute) && self.attributes_statement() {
            let more = self.trailing_attributes()?;
            leading = self.check.concatenated(leading, more);
        }
        if self.starts_label() {
            return self.label(leading).map(|()| Last::Label);
        }
        let items = self.check.item_count();
        if self.starts_declaration() || !leading.is_empty() && self.is(Semicolon) {
            self.declaration(leading, true)?;
        } else if self.is(Extension) && self.extends_declaration() {
            self.extended(|parser| parser.declaration(List::default(), true))?;
        } else {
            self.check.check_statement_attributes(leading, false);
            return self.nested(|parser| parser.unlabelled(leading)).map(|()| Last::Statement);
        }
        match last {
            _ if self.check.is_empty_statement(items) => return Ok(Last::Statement),
            Last::Declaration => false,
            Last::Label => say!(self.check, NewInC23, at, "a label before a declaration"),
            Last::Statement => say!(self.check, MixedDeclaration, at),
        };
        Ok(Last::Declaration)
    }

    fn label(&mut self, leading: List<rucc_ast::Attribute>) -> Result<()> {
        if self.previous.kind != Colon {
            self.labels.clear();
        }
        let first = self.advance();
        match first.kind {
            Case => {
                let low = self.constant()?;
                let high = self.eat(Ellipsis).then(|| self.constant()).transpose()?;
                if !self.eat(Colon) {
                    return Err(self.unexpected("':'"));
                }
                self.check.case_label(low, high, self.since(first.location));
            }
            DefaultLabel => {
                self.expect(Colon).map(|_| self.check.default_label(self.since(first.location)))?
            }
            _ => {
                self.advance();
                let (span, trailing) = (self.since(first.location), self.gnu_attributes()?);
                let attributes = self.check.concatenated(leading, trailing);
                self.check.read_up_to(self.previous.location);
                self.check.define_label(first.symbol, attributes, span);
                self.labels.push(first.symbol);
            }
        }
        Ok(())
    }

    /// Enters a scope that C99 added.
    #[inline]
    pub(super) fn enter_implicit_scope(&mut self) {
        if self.check.is_since(CStandard::C99) {
            self.check.enter_scope(ScopeKind::Block);
        }
    }

    #[inline]
    pub(super) fn leave_implicit_scope(&mut self) {
        if self.check.is_since(CStandard::C99) {
            self.check.leave_scope();
        }
    }

    /// A statement that is part of another.
    pub(super) fn substatement(&mut self) -> Result<StmtId> {
        let (at, items) = (self.at(), self.check.item_count());
        self.enter_implicit_scope();
        let leading = loop {
            let leading = self.bracketed_attributes()?;
            if !self.starts_label() {
                self.check.check_statement_attributes(leading, self.is(Semicolon));
                break leading;
            }
            self.label(leading)?;
        };
        self.nested(|parser| parser.unlabelled(leading))?;
        self.leave_implicit_scope();
        Ok(self.check.take_statement(items, self.since(at)))
    }

    fn unlabelled(&mut self, leading: List<rucc_ast::Attribute>) -> Result<()> {
        let at = self.at();
        let kind = match self.token.kind {
            LeftBrace => {
                let block = self.scoped_block()?;
                self.check.add_item(block);
                return Ok(());
            }
            If => return self.choice_chain(),
            While | Do | For | Switch => {
                return self.loop_or_switch();
            }
            Try | Asm if self.is(Try) || self.starts_bare_assembly() => {
                let kind =
                    if self.is(Try) { self.guarded_statement()? } else { self.bare_assembly()? };
                self.check.add_statement(kind, self.since(at));
                return Ok(());
            }
            Leave => {
                self.advance();
                StmtKind::Leave
            }
            Asm => return self.asm_statement(),
            Goto => self.goto()?,
            Break | Continue => {
                let is_break = self.advance().kind == Break;
                self.check.check_leap(is_break, at);
                match self.is(Name) && self.has_c2y_statements() {
                    true => {
                        let (name, at) = self.name()?;
                        self.check.named_leap(is_break, name, at).unwrap_or(StmtKind::Break)
                    }
                    false if is_break => StmtKind::Break,
                    false => StmtKind::Continue,
                }
            }
            Return => {
                self.advance();
                let value = if self.is(Semicolon) { None } else { Some(self.expression()?) };
                self.check.mark_tail_call(leading, value, at);
                StmtKind::Return(self.check.returned(value, at))
            }
            Semicolon | Attribute => {
                let is_prefix = self.is(Attribute) && self.attributes_statement();
                let attributes = self.gnu_attributes()?;
                if is_prefix && !self.is(Semicolon) {
                    return self.nested(|parser| parser.unlabelled(attributes));
                }
                self.check.check_statement_attributes(attributes, true);
                StmtKind::Empty(attributes)
            }
            _ => StmtKind::Expression(self.discarded()?),
        };
        self.semicolon()?;
        self.check.add_statement(kind, self.since(at));
        Ok(())
    }

    pub(super) fn discarded(&mut self) -> Result<ExprId> {
        let expression = self.expression()?;
        self.check.check_discarded(expression);
        Ok(self.check.unused_value(expression))
    }

    fn goto(&mut self) -> Result<StmtKind> {
        let at = self.advance().location;
        if self.eat(Star) {
            let target = self.expression()?;
            return Ok(StmtKind::ComputedGoto(self.check.jump_target(target, at)));
        }
        let (name, _) = self.name()?;
        Ok(self.check.jump_to(name, at).map_or(StmtKind::Empty(List::default()), StmtKind::Goto))
    }
}
