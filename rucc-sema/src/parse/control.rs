//! `if`, `switch` and the loops.

use rucc_ast::{ExprId, List, StmtId, StmtKind};
use rucc_compiler::Behaviour;
use rucc_lex::Location;

use super::parser::{Parser, Result};
use crate::token::Kind::*;

impl Parser<'_> {
    pub(super) fn has_c2y_statements(&self) -> bool {
        self.check.does(Behaviour::C2yStatements)
    }

    /// Whether the condition that starts so many tokens `ahead` has a declaration.
    fn declares_in_condition(&mut self, ahead: usize) -> bool {
        self.has_c2y_statements()
            && (self.starts_specifiers(self.ahead(ahead)) || self.ahead(ahead).kind == LeftBracket)
    }

    /// What `if` or `switch` tests. A declaration in it goes before the statement, in a block with it.
    fn selector(&mut self) -> Result<ExprId> {
        if !self.declares_in_condition(0) {
            return self.expression();
        }
        let at = self.at();
        say!(self.check, NewInC2y, at, "a declaration in a condition");
        match self.declaration_in_condition()? {
            Some(variable) => Ok(self.check.reference(variable, at)),
            None => self.expression(),
        }
    }

    fn condition(&mut self) -> Result<ExprId> {
        self.expression().map(|expression| self.check.condition(expression))
    }

    /// An `if` with all its `else if`s, in a loop, since there can be any number.
    pub(super) fn choice_chain(&mut self) -> Result<()> {
        let mut earlier = Vec::new();
        let (mut link, mut otherwise) = loop {
            let (at, declares) = (self.advance().location, self.declares_in_condition(1));
            let first = declares.then(|| self.check.item_count());
            self.enter_implicit_scope();
            let condition = self
                .parenthesized(|parser| parser.selector().map(|it| parser.check.condition(it)))?;
            let link = (at, first, condition, self.substatement()?);
            if !self.eat(Else) {
                break (link, None);
            } else if !self.is(If) {
                break (link, Some(self.substatement()?));
            }
            earlier.push(link);
        };
        loop {
            let (at, first, condition, then) = link;
            let items = first.unwrap_or(self.check.item_count());
            self.leave_implicit_scope();
            self.check.add_statement(StmtKind::If { condition, then, otherwise }, self.since(at));
            if first.is_some() {
                let block = self.check.take_block(items, self.since(at));
                self.check.add_item(block);
            }
            let Some(outer) = earlier.pop() else { return Ok(()) };
            (link, otherwise) = (outer, Some(self.check.take_statement(items, self.since(at))));
        }
    }

    fn loop_body(&mut self, is_named: bool) -> Result<StmtId> {
        self.check.count_loop(1);
        let mut body = self.substatement()?;
        if is_named {
            let (items, span) = (self.check.item_count(), self.check.tree()[body].span());
            self.check.add_item(body);
            self.check.land_named_leaps(false, span.last());
            body = self.check.take_statement(items, span);
        }
        self.check.count_loop(-1);
        Ok(body)
    }

    pub(super) fn loop_or_switch(&mut self) -> Result<()> {
        let (at, items) = (self.at(), self.check.item_count());
        let is_named =
            self.previous.kind == Colon && !self.labels.is_empty() && self.has_c2y_statements();
        if is_named {
            self.check.open_named_loop(std::mem::take(&mut self.labels), self.is(Switch));
        }
        let declares = self.is(Switch) && self.declares_in_condition(2);
        self.enter_implicit_scope();
        let kind = self.compound_statement(is_named)?;
        self.leave_implicit_scope();
        self.check.add_statement(kind, self.since(at));
        if declares {
            let block = self.check.take_block(items, self.since(at));
            self.check.add_item(block);
        }
        if is_named {
            self.check.land_named_leaps(true, self.previous.location);
        }
        Ok(())
    }

    fn compound_statement(&mut self, is_named: bool) -> Result<StmtKind> {
        let keyword = self.advance();
        Ok(match keyword.kind {
            While => {
                StmtKind::While(self.parenthesized(Self::condition)?, self.loop_body(is_named)?)
            }
            Do => {
                let (body, _, condition) = (
                    self.loop_body(is_named)?,
                    self.expect(While)?,
                    self.parenthesized(Self::condition)?,
                );
                self.semicolon()?;
                StmtKind::DoWhile(body, condition)
            }
            Switch => {
                let operand = self.parenthesized(Self::selector)?;
                let (operand, body) =
                    (self.check.start_switch(operand, keyword.location), self.substatement()?);
                self.check.finish_switch();
                StmtKind::Switch(operand, body)
            }
            _ => {
                self.expect(LeftParen)?;
                let clauses = self.clauses(keyword.location).inspect_err(|_| self.skip_clauses());
                let ((start, condition, step), body) = (clauses?, self.loop_body(is_named)?);
                StmtKind::For { start, condition, step, body }
            }
        })
    }

    /// What follows the `(` of the `for` at `at`.
    fn clauses(
        &mut self,
        at: Location,
    ) -> Result<(Option<StmtId>, Option<ExprId>, Option<ExprId>)> {
        let (first, items) = (self.at(), self.check.item_count());
        let start = if self.eat(Semicolon) {
            None
        } else if self.starts_declaration()
            || self.starts_bracketed_attribute()
            || self.is(Extension) && self.extends_declaration()
        {
            let declare: fn(&mut Self) -> Result<()> =
                |parser| parser.declaration(List::default(), true);
            if self.is(Extension) {
                self.extended(declare)?
            } else {
                declare(self)?
            }
            self.check.check_loop_declarations(at);
            Some(self.check.take_statement(items, self.since(first)))
        } else {
            let (expression, _) = (self.discarded()?, self.expect(Semicolon)?);
            let items = self.check.item_count();
            self.check.add_statement(StmtKind::Expression(expression), self.since(first));
            Some(self.check.take_statement(items, self.since(first)))
        };
        let condition = if self.is(Semicolon) { None } else { Some(self.condition()?) };
        self.expect(Semicolon)?;
        let step = if self.is(RightParen) { None } else { Some(self.discarded()?) };
        self.expect(RightParen)?;
        Ok((start, condition, step))
    }

    fn skip_clauses(&mut self) {
        for _ in 0..3 {
            self.skip_past(RightParen);
            if self.previous.kind == RightParen || !self.eat(Semicolon) {
                return;
            }
        }
    }
}
