//! `-Wempty-body` and `-Wdangling-else`: a body that is not what it seems.

use rucc_ast::{StmtId, StmtKind};
use rucc_lex::Warning::{DanglingElse, EmptyBody};

use super::guard::{last_guard, unbraced};
use crate::view::View;

pub(super) fn check(cx: &View<'_>, node: StmtId) {
    let (keyword, body) = match cx[node].kind() {
        StmtKind::If { otherwise: Some(body), .. } => ("else", body),
        StmtKind::If { then, .. } => ("if", then),
        StmtKind::DoWhile(body, _) => ("do", body),
        _ => return,
    };
    let Some(mut inner) = unbraced(cx, body) else { return };
    if matches!(cx[inner].kind(), StmtKind::Empty(attributes) if attributes.is_empty()) {
        cx.warn(
            EmptyBody,
            inner,
            format!("this ';' is all the body of the '{keyword}'; write '{{}}' if that is meant"),
        );
    }
    if keyword != "if" {
        return;
    }
    while !matches!(cx[inner].kind(), StmtKind::If { .. }) {
        let Some(guard) = last_guard(cx, inner) else { return };
        inner = guard.body;
    }
    if matches!(cx[inner].kind(), StmtKind::If { otherwise: Some(_), .. }) {
        cx.warn(DanglingElse, node, "the 'else' belongs to the inner 'if'; braces would say so");
    }
}
