//! `-Wswitch` and its kin: the cases that a `switch` lacks, or that its enum does.

use foldhash::HashMap;
use rucc_ast::{DeclFlags, DeclId, DeclKind, EnumId, ExprId, Node, StmtId, StmtKind};
use rucc_lex::Warning::{Switch, SwitchDefault, SwitchEnum};

use crate::view::View;

/// The first and the last value of a `case`.
struct Case(i128, i128, StmtId);

/// The sorted enumerators of each enum, as values of an operand with some width and sign.
#[derive(Default)]
struct Values(HashMap<(EnumId, u32, bool), Vec<(i128, DeclId)>>);

pub(super) fn check(cx: &View<'_>, node: StmtId) {
    let StmtKind::Switch(operand, body) = cx[node].kind() else { return };
    let enumeration = cx.enumeration(operand);
    if enumeration.is_none() && !cx.wants(SwitchDefault) {
        return;
    }
    let (mut cases, has_default) = labels(cx, body);
    if !has_default {
        cx.warn(SwitchDefault, node, "this 'switch' has no 'default'");
    }
    if let Some(enumeration) = enumeration {
        cases.sort_unstable_by_key(|it| it.0);
        compare(cx, (node, operand), enumeration, &cases, has_default);
    }
}

fn labels(cx: &View<'_>, body: StmtId) -> (Vec<Case>, bool) {
    let (mut cases, mut has_default, mut pending) = (Vec::new(), false, vec![body]);
    while let Some(statement) = pending.pop() {
        match cx[statement].kind() {
            StmtKind::Case(first, last) => {
                let bounds = cx.integer(first).zip(cx.integer(last.unwrap_or(first)));
                cases.extend(bounds.map(|(first, last)| Case(first, last, statement)));
            }
            StmtKind::Default => has_default = true,
            StmtKind::Switch(..) | StmtKind::Expression(_) | StmtKind::Break => {}
            _ => cx.for_each_child(statement.into(), |child| {
                if let Node::Stmt(inner) = child {
                    pending.push(inner);
                }
            }),
        }
    }
    (cases, has_default)
}

fn compare(
    cx: &View<'_>,
    (node, operand): (StmtId, ExprId),
    id: EnumId,
    cases: &[Case],
    has_default: bool,
) {
    let (enumeration, known) = (&cx.types()[id], cx.kept::<Values>());
    let (known, Some(width)) = (&mut known.borrow_mut().0, cx.width(operand)) else { return };
    let values = known.entry((id, width.bits, width.is_signed)).or_insert_with(|| {
        let entry = |&decl: &DeclId| {
            let DeclKind::Enumerator { value, .. } = cx[decl].kind() else { return None };
            cx.integer(value).map(|it| (if width.is_signed { it } else { it & width.most() }, decl))
        };
        let mut values: Vec<_> = cx[enumeration.enumerators()].iter().filter_map(entry).collect();
        values.sort_unstable();
        values
    });
    let warning = if has_default || !cx.wants(Switch) { SwitchEnum } else { Switch };
    for &(value, enumerator) in values.iter().take_while(|_| cx.wants(warning)) {
        let is_handled = cases[..cases.partition_point(|it| it.0 <= value)]
            .last()
            .is_some_and(|it| value <= it.1);
        let is_excused = || {
            let is_reserved =
                matches!(cx.name(enumerator).as_bytes(), [b'_', b'_' | b'A'..=b'Z', ..]);
            cx[enumerator].flags().contains(DeclFlags::MAY_BE_UNUSED)
                && cx.conduct().excuses_unused_enumerators()
                || is_reserved && cx.is_of_system(cx[enumerator].location())
                || cx.integer(operand).is_some_and(|it| it != value)
        };
        if !is_handled && !is_excused() {
            cx.warn(
                warning,
                node,
                format!("this 'switch' has no case for '{}'", cx.name(enumerator)),
            );
        }
    }
    let warning = if cx.wants(Switch) { Switch } else { SwitchEnum };
    for &Case(first, last, label) in cases {
        if let Some(stray) =
            [first, last].into_iter().find(|it| values.binary_search_by_key(it, |it| it.0).is_err())
        {
            cx.warn(
                warning,
                label,
                format!("{} has no enumerator with the value {stray}", cx.quoted(enumeration.ty())),
            );
        }
    }
}
