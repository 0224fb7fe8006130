//! Blocks, their scopes, and statement expressions.

use rucc_ast::{
    DeclFlags, DeclKind, Expr, ExprFlags, ExprId, ExprKind, Linkage, Span, Stmt, StmtId, StmtKind,
    Type,
};
use rucc_lex::{Location, Warning};

use crate::check::checker::Checker;
use crate::check::scope::{Bound, ScopeKind};

impl Checker<'_> {
    /// How many statements the open blocks have so far.
    #[inline]
    pub(crate) fn item_count(&self) -> usize {
        self.items.len()
    }

    #[inline]
    pub(crate) fn add_statement(&mut self, kind: StmtKind, span: Span) {
        let statement = self.tree.add_stmt(Stmt::new(kind, span));
        self.items.push(statement);
    }

    #[inline]
    pub(crate) fn add_item(&mut self, statement: StmtId) {
        self.items.push(statement);
    }

    /// A block of the statements after the first `count`.
    #[inline]
    pub(crate) fn take_block(&mut self, count: usize, span: Span) -> StmtId {
        let items = self.tree.add_stmts(self.items.drain(count..));
        self.tree.add_stmt(Stmt::new(StmtKind::Block(items), span))
    }

    /// The statement after the first `count`, or a block if there is not just one.
    #[inline]
    pub(crate) fn take_statement(&mut self, count: usize, span: Span) -> StmtId {
        match self.items[count..] {
            [only] => {
                self.items.truncate(count);
                only
            }
            _ => self.take_block(count, span),
        }
    }

    pub(crate) fn drop_items(&mut self, count: usize) {
        self.items.truncate(count);
    }

    #[inline]
    pub(crate) fn leave_scope(&mut self) {
        let depth = self.scopes.depth();
        if self.scopes.bound_count() > 0 {
            self.check_leaving();
        }
        self.scopes.leave();
        let Some(body) = self.bodies.last_mut() else { return };
        body.close_barriers(depth);
        if body.hidden_labels.last().is_some_and(|hidden| hidden.0 >= depth) {
            self.close_local_labels(depth);
        }
    }

    fn check_leaving(&mut self) {
        let wants_unused = self.reporter.policy().enables(Warning::UnusedVariable);
        let is_notable = |(_, bound)| {
            let Bound::Ordinary(decl) = bound else { return None };
            let node = &self.tree[decl];
            let is_notable = match node.kind() {
                DeclKind::Variable(_) => {
                    wants_unused
                        && node.ty() != Type::INVALID
                        && !self.tree.is_used(decl)
                        && node.linkage() == Linkage::None
                        && !node.flags().contains(DeclFlags::MAY_BE_UNUSED)
                        && !self.may_be_unused(node.ty())
                }
                DeclKind::Function { .. } => {
                    node.linkage() == Linkage::None && !node.is_definition()
                }
                _ => false,
            };
            is_notable.then_some(decl)
        };
        let notable: Vec<_> = self.scopes.bound_here().rev().filter_map(is_notable).collect();
        for decl in notable {
            match self.tree[decl].kind() {
                DeclKind::Variable(_) if self.reporter.faults() > 0 => false,
                DeclKind::Variable(_) => {
                    say!(self, UnusedVariable, self.tree[decl].location(), decl)
                }
                _ => say!(self, NestedNeverDefined, self.tree[decl].location(), decl),
            };
        }
    }

    fn may_be_unused(&self, ty: Type) -> bool {
        let holders = [self.types().typedef(ty).map(|it| it.0), self.types().tag_declaration(ty)];
        holders
            .into_iter()
            .flatten()
            .any(|it| self.tree[it].flags().contains(DeclFlags::MAY_BE_UNUSED))
    }

    /// Whether what was read after the first `count` statements is a lone `;` with attributes.
    pub(crate) fn is_empty_statement(&self, count: usize) -> bool {
        matches!(self.items[count..], [only] if matches!(self.tree[only].kind(), StmtKind::Empty(_)))
    }

    /// Enters the scope of `({`.
    pub(crate) fn start_statement_expression(&mut self, at: Location) {
        say!(self, StatementExpression, at);
        self.scopes.enter(ScopeKind::Block);
        let depth = self.scopes.depth();
        self.bodies.last_mut().into_iter().for_each(|body| body.open_barrier(depth, None));
    }

    pub(crate) fn finish_statement_expression(&mut self, block: StmtId, span: Span) -> ExprId {
        self.leave_scope();
        let StmtKind::Block(items) = self.tree[block].kind() else { return self.invalid(span) };
        let mut items = self.tree[items].iter().rev().map(|&item| self.tree[item].kind()).filter(|kind| {
            !matches!(*kind, StmtKind::Empty(_)) && !matches!(*kind, StmtKind::Declaration(decl) if self.tree[decl].kind() == DeclKind::Pragma)
        });
        let last = if let Some(StmtKind::Expression(value)) = items.next() {
            Some(self.tree[value])
        } else {
            None
        };
        let made =
            |ty, flags| Expr::new(ExprKind::Statements(block), ty, span, span.first(), flags);
        let made = match last {
            // gcc takes a lone expression for itself.
            Some(only)
                if items.clone().next().is_none()
                    && matches!(only.kind(), ExprKind::Convert(rucc_ast::Conversion::Load, _))
                    && !only.holds_value() =>
            {
                made(only.ty(), ExprFlags::LVALUE | only.flags() & ExprFlags::SIDE_EFFECTS)
            }
            Some(only) if items.next().is_none() => {
                let kept = ExprFlags::SIDE_EFFECTS
                    | ExprFlags::FROM_OBJECT
                    | ExprFlags::OVERFLOWED
                    | ExprFlags::UNCOMPUTED;
                made(only.ty(), only.flags() & kept | ExprFlags::BEYOND_ISO).with_value_of(&only)
            }
            _ => made(last.map_or(Type::VOID, |last| last.ty()), ExprFlags::SIDE_EFFECTS),
        };
        self.tree.add_expr(made)
    }

    /// Enters or leaves the body of a loop.
    #[inline]
    pub(crate) fn count_loop(&mut self, step: isize) {
        self.bodies
            .last_mut()
            .into_iter()
            .for_each(|body| body.loops = body.loops.wrapping_add_signed(step));
    }
}
