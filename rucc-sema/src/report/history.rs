//! Which warnings were on where, for what is found only after the text has been read.

use rucc_ast::{Counts, Node, Tree};
use rucc_compiler::Conduct;
use rucc_lex::{Location, SourceMap, WarningPolicy, WarningSet};

/// A policy, and where it came into force.
pub(crate) struct Era {
    since: Counts,
    pragma: Location,
    policy: WarningPolicy,
    wanted: WarningSet,
}

impl Era {
    pub(crate) fn policy(&self) -> &WarningPolicy {
        &self.policy
    }

    /// Whether a stretch that began at `outset` had no code yet when it came into force.
    pub(crate) fn precedes_code(&self, outset: Counts) -> bool {
        !self.since.has_code_beyond(outset)
    }

    pub(crate) fn wanted(&self) -> WarningSet {
        self.wanted
    }
}

/// The policies of a unit, in order. It is never empty.
pub(crate) struct History(Vec<Era>);

impl History {
    pub(crate) fn new(policy: &WarningPolicy, conduct: &Conduct) -> Self {
        let mut history = Self(Vec::new());
        history.add((Counts::default(), Location::from_bits(0)), policy, conduct);
        history
    }

    /// The `pragma` is given by where it is used.
    pub(crate) fn add(
        &mut self,
        (since, pragma): (Counts, Location),
        policy: &WarningPolicy,
        conduct: &Conduct,
    ) {
        self.0.push(Era {
            since,
            pragma,
            policy: policy.clone(),
            wanted: conduct.warnings(policy),
        });
    }

    /// The index of the era that is in force.
    #[inline]
    pub(crate) fn now(&self) -> usize {
        self.0.len() - 1
    }

    #[inline]
    pub(crate) fn since(&self, index: usize) -> &[Era] {
        &self.0[index..]
    }

    /// The era at `token` of `node`, which is in a stretch that began in the era `first`.
    pub(crate) fn of(
        &self,
        (node, token): (Node, Location),
        first: usize,
        tree: &Tree,
        sources: &SourceMap,
    ) -> &Era {
        let at = |token| sources.use_location(token);
        // A declaration may be older than the stretch. A statement is made when it ends, so its place tells more.
        let eras = self.since(if matches!(node, Node::Decl(_)) { 0 } else { first });
        let is_before = |era: &Era| match node {
            Node::Decl(decl) => {
                !era.since.has_decl(decl)
                    || (at(tree[decl].location())..at(token)).contains(&era.pragma)
            }
            Node::Expr(expression) => !era.since.has_expr(expression),
            Node::Stmt(statement) => era.pragma <= at(tree[statement].span().first()),
            Node::List(list) => era.pragma <= at(tree[list].span().first()),
            _ => true,
        };
        &eras[eras[1..].partition_point(is_before)]
    }
}
