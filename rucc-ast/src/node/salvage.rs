//! Gives each invalid expression the operands that were read for it.
//!
//! The checker keeps no operands of what has an error, but they stay in the arena. Nodes are made from the leaves up, so
//! they are those before it that nothing has taken, and that start no earlier than it does.

use rucc_lex::SourceMap;

use super::expression::ExprKind;
use super::tree::{Counts, Tree};
use super::walk::Node;
use crate::id::ExprId;

impl Tree {
    #[doc(hidden)]
    pub fn salvage_operands(&mut self, sources: &SourceMap) {
        let all = Counts::default();
        let mut is_taken = vec![false; self.exprs_since(all).count()];
        let mut parents: Vec<Node> = self
            .decls_since(all)
            .map(Node::Decl)
            .chain(self.stmts_since(all).map(Node::Stmt))
            .collect();
        parents.extend(self.exprs_since(all).map(Node::Expr));
        while let Some(parent) = parents.pop() {
            self.for_each_child(parent, |child| match child {
                Node::Expr(it) => is_taken[it.index()] = true,
                Node::List(_) => parents.push(child),
                _ => {}
            });
        }
        let mut loose: Vec<ExprId> = Vec::new();
        for id in self.exprs_since(all) {
            if self[id].kind() == ExprKind::Invalid {
                let start = |it: ExprId| sources.use_location(self[it].span().first());
                let count = loose.iter().rev().take_while(|&&it| start(it) >= start(id)).count();
                let mut operands = loose.split_off(loose.len() - count);
                operands.sort_by_key(|&it| start(it));
                self.keep_operands(id, operands);
            }
            loose.extend((!is_taken[id.index()]).then_some(id));
        }
    }
}
