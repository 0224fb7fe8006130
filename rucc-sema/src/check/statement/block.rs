//! The items of blocks, and statement expressions.

use rucc_ast::{Decl, DeclId, DeclKind, ExprId, ExprKind, Span, Stmt, StmtId, StmtKind, Type};

use super::body::Bodies;
use crate::check::context::Context;
use crate::check::expression::{Holding, Nodes, Values};
use crate::report::Audience;

/// Collects the items of the blocks that are open.
pub(crate) struct Blocks<'r, 'a> {
    cx: &'r mut Context<'a>,
    bodies: &'r mut Bodies,
}

impl<'r, 'a> Blocks<'r, 'a> {
    #[inline]
    pub(in crate::check) fn new(cx: &'r mut Context<'a>, bodies: &'r mut Bodies) -> Self {
        Self { cx, bodies }
    }

    #[inline]
    fn values(&self) -> Values<'_, 'a> {
        Values::new(self.cx)
    }

    #[inline]
    fn nodes(&mut self) -> Nodes<'_, 'a> {
        Nodes::new(self.cx)
    }

    #[inline]
    pub(crate) fn add_statement(&mut self, kind: StmtKind, span: Span) {
        let statement = self.cx.tree_mut().add_stmt(Stmt::new(kind, span));
        self.bodies.items.push(statement);
    }

    #[inline]
    pub(crate) fn add_item(&mut self, statement: StmtId) {
        self.bodies.items.push(statement);
    }

    /// A block of the statements after the first `count`.
    #[inline]
    pub(crate) fn take_block(&mut self, count: usize, span: Span) -> StmtId {
        let items = self.cx.tree_mut().add_stmts(self.bodies.items.drain(count..));
        self.cx.tree_mut().add_stmt(Stmt::new(StmtKind::Block(items), span))
    }

    /// The statement after the first `count`, or a block if there is not just one.
    #[inline]
    pub(crate) fn take_statement(&mut self, count: usize, span: Span) -> StmtId {
        match self.bodies.items[count..] {
            [only] => {
                self.bodies.items.truncate(count);
                only
            }
            _ => self.take_block(count, span),
        }
    }

    pub(crate) fn drop_items(&mut self, count: usize) {
        self.bodies.items.truncate(count);
    }

    /// Whether what was read after the first `count` statements is a lone `;` with attributes.
    pub(crate) fn is_empty_statement(&self, count: usize) -> bool {
        matches!(self.bodies.items[count..], [only] if matches!(self.cx[only].kind(), StmtKind::Empty(_)))
    }

    /// `({ block })`.
    pub(crate) fn statement_expression(&mut self, block: StmtId, span: Span) -> ExprId {
        let (ty, holding) = match self.values().last_value(block) {
            Some((last, is_alone)) => (
                self.cx.type_of(last),
                if is_alone { Holding::ValueOf(last) } else { Holding::Nothing },
            ),
            None => (Type::VOID, Holding::Nothing),
        };
        self.nodes().node_holding(ExprKind::Statements(block), ty, span, span.first(), holding)
    }

    pub(crate) fn emit_unnamed(&mut self, kind: DeclKind, span: Span) {
        let mut decl = Decl::new(kind, None, Type::VOID, span.first());
        decl.set_span(span);
        let decl = self.cx.tree_mut().add_decl(decl);
        self.emit(decl);
    }

    /// Adds a declaration to the innermost block, or to the unit.
    #[inline]
    pub(in crate::check) fn emit(&mut self, decl: DeclId) {
        if self.cx.is_in_function() {
            let statement = Stmt::new(StmtKind::Declaration(decl), self.cx[decl].span());
            let statement = self.cx.tree_mut().add_stmt(statement);
            self.bodies.items.push(statement);
        } else if self.cx.reporter().audience() != Audience::Evaluation {
            self.cx.tree_mut().add_top(decl);
        }
    }
}
