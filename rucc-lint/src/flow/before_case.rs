//! `-Wswitch-unreachable`: code between a `switch` and its first label.

use rucc_ast::{StmtId, StmtKind::*};
use rucc_lex::Warning::SwitchUnreachable;

use super::compiled::Fault;
use super::fallthrough::is_blank;
use crate::call::start_of;
use crate::view::View;

pub(super) fn check(cx: &View<'_>, body: StmtId) {
    let mut first = body;
    let at = loop {
        first = match cx[first].kind() {
            Block(items) if let Some(&item) = cx[items].iter().find(|&&it| !is_blank(cx, it)) => {
                item
            }
            DoWhile(inner, condition) if cx.integer(condition) == Some(0) => inner,
            For { start: Some(start), .. } => start,
            _ if is_blank(cx, first) => return,
            Expression(value) => break start_of(cx, value),
            Declaration(decl) => break cx.location(decl),
            If { .. } | Goto(_) | Return(_) | Asm(_) => break cx.location(first),
            // The others start with a label or a jump that the compiler has made.
            _ => return,
        }
    };
    Fault::new(
        SwitchUnreachable,
        at,
        "this comes before the first label of the 'switch', and is never run",
    )
    .report(cx);
}
