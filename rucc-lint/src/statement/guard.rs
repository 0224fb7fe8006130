//! The bodies that have no braces, and what governs them.

use rucc_ast::{DeclKind, StmtId, StmtKind};
use rucc_lex::Location;

use crate::view::View;

/// An `if`, an `else`, a loop or a `switch`, with a body that has no braces.
#[derive(Clone, Copy)]
pub(super) struct Guard {
    pub(super) statement: StmtId,
    pub(super) keyword: &'static str,
    pub(super) body: StmtId,
}

impl Guard {
    /// The keyword's place. That of an `else` is known only if it is written just after the first branch.
    pub(super) fn location(self, cx: &View<'_>) -> Option<Location> {
        match cx[self.statement].kind() {
            StmtKind::If { then, otherwise: Some(_), .. } => {
                let last = cx[then].span().last();
                let next =
                    cx.written_from(last).nth(1).filter(|_| !cx.is_in_definition(last))?.start;
                let (file, offset) = cx.sources().file(next);
                file.text()[offset..].starts_with(b"else").then_some(next)
            }
            _ => Some(cx[self.statement].span().first()),
        }
    }
}

/// `body` without the block that only holds its labels, unless it has braces.
pub(super) fn unbraced(cx: &View<'_>, body: StmtId) -> Option<StmtId> {
    let StmtKind::Block(items) = cx[body].kind() else { return Some(body) };
    let (&first, &last) = cx[items].first().zip(cx[items].last())?;
    let has_labels = cx[first].span().first() == cx[body].span().first();
    Some(last).filter(|_| has_labels && !matches!(cx[last].kind(), StmtKind::Block(_)))
}

/// The guard with whose body `statement` ends.
pub(super) fn last_guard(cx: &View<'_>, statement: StmtId) -> Option<Guard> {
    let (keyword, body) = match cx[statement].kind() {
        StmtKind::If { otherwise: Some(body), .. } => ("else", body),
        StmtKind::If { then, .. } => ("if", then),
        StmtKind::While(_, body) => ("while", body),
        StmtKind::For { body, .. } => ("for", body),
        StmtKind::Switch(_, body) => ("switch", body),
        _ => return None,
    };
    Some(Guard { statement, keyword, body: unbraced(cx, body)? })
}

/// Whether `item` is more than a `;`, a pragma, or a tag, which may be written anywhere in the item after it.
fn is_written(cx: &View<'_>, item: StmtId) -> bool {
    match cx[item].kind() {
        StmtKind::Declaration(decl) => {
            !matches!(cx[decl].kind(), DeclKind::Pragma | DeclKind::Record(_) | DeclKind::Enum(_))
        }
        kind => !matches!(kind, StmtKind::Empty(_)),
    }
}

/// Calls `check` with each guard that ends an item of `block`, and with the item after that one.
#[inline]
pub(super) fn each_with_next(cx: &View<'_>, block: StmtId, check: impl Fn(Guard, StmtId)) {
    let StmtKind::Block(items) = cx[block].kind() else { return };
    for pair in cx[items].windows(2).filter(|pair| is_written(cx, pair[1])) {
        let guards =
            std::iter::successors(last_guard(cx, pair[0]), |outer| last_guard(cx, outer.body));
        let is_else_if =
            |it: &Guard| it.keyword == "else" && matches!(cx[it.body].kind(), StmtKind::If { .. });
        guards.filter(|it| !is_else_if(it)).for_each(|guard| check(guard, pair[1]));
    }
}
