//! `-Wjump-misses-init`: a jump into the scope of a variable, past its initializer.

use foldhash::HashMap;
use rucc_ast::{DeclId, DeclKind, Node, Step, StmtId, StmtKind};
use rucc_lex::Warning::JumpMissesInit;

use crate::rule::Function;
use crate::view::View;

pub(super) fn check(cx: &View<'_>, Function { body, .. }: Function<'_>) {
    // Time counts the steps of the walk. A variable is in scope from its declaration to the end of its block.
    let (mut in_scope, mut lifetimes) =
        (Vec::<DeclId>::new(), HashMap::<DeclId, (usize, usize)>::default());
    let (mut blocks, mut switches) = (Vec::new(), Vec::new());
    let (mut labels, mut gotos) = (HashMap::default(), Vec::new());
    for (now, step) in cx.walk(body).enumerate() {
        let (Step::Enter(Node::Stmt(node)) | Step::Leave(Node::Stmt(node))) = step else {
            continue;
        };
        match (cx[node].kind(), matches!(step, Step::Enter(_))) {
            (StmtKind::For { start: Some(start), .. }, true) => {
                blocks.push((in_scope.len(), Some(start)))
            }
            // The declarations of a `for` last as long as the loop.
            (StmtKind::Block(_), _) if blocks.last().is_some_and(|it| it.1 == Some(node)) => {}
            (StmtKind::Block(_), true) => blocks.push((in_scope.len(), None)),
            (StmtKind::Block(_) | StmtKind::For { start: Some(_), .. }, false) => {
                for decl in in_scope.drain(blocks.pop().map_or(0, |it| it.0)..) {
                    lifetimes.entry(decl).and_modify(|it| it.1 = now);
                }
            }
            (StmtKind::Declaration(decl), false)
                if matches!(cx[decl].kind(), DeclKind::Variable(Some(_)))
                    && !cx[decl].has_static_duration() =>
            {
                in_scope.push(decl);
                lifetimes.insert(decl, (now, usize::MAX));
            }
            (StmtKind::Switch(..), true) => switches.push(in_scope.len()),
            (StmtKind::Switch(..), false) => _ = switches.pop(),
            (StmtKind::Case(..) | StmtKind::Default, true) => {
                let skipped = switches.last().and_then(|&outside| in_scope.get(outside..)?.last());
                skipped.into_iter().for_each(|&decl| report(cx, node, decl));
            }
            (StmtKind::Label(label), true) => {
                labels.extend(in_scope.last().map(|&decl| (label, decl)))
            }
            (StmtKind::Goto(label), true) => gotos.push((node, label, now)),
            _ => {}
        }
    }
    for (jump, label, time) in gotos {
        if let Some(decl) =
            labels.get(&label).filter(|it| !(lifetimes[*it].0..lifetimes[*it].1).contains(&time))
        {
            report(cx, jump, *decl);
        }
    }
}

fn report(cx: &View<'_>, jump: StmtId, decl: DeclId) {
    cx.warn(
        JumpMissesInit,
        jump,
        format!("this jump skips the initializer of '{}'", cx.name(decl)),
    )
    .note(cx[decl].location(), "it is declared here");
}
