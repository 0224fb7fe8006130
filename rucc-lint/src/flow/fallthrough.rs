//! `-Wimplicit-fallthrough`. gcc goes by the last statement before a label, and not by the graph.

use rucc_ast::{BinaryOperator, DeclKind, ExprId, ExprKind, Node, Step, StmtId, StmtKind::*};
use rucc_lex::{Location, Warning};

use super::comments;
use super::compiled::Fault;
use crate::call::start_of;
use crate::view::View;

/// Of statements that are nested more deeply, nothing is said.
const DEEPEST: usize = 100;

#[derive(Clone, Copy, PartialEq)]
enum Ending {
    /// It makes no code.
    Blank,
    Stops,
    Falls(Location),
    /// It falls from a test, for which gcc blames a scope around it if there is one.
    Joins(Location),
}

/// Checks the body of a `switch`.
pub(super) fn check(cx: &View<'_>, body: StmtId) {
    let mut pending = vec![body];
    while let Some(statement) = pending.pop() {
        match cx[statement].kind() {
            Block(items) => {
                check_block(cx, &cx[items], statement == body);
                pending.extend(&cx[items]);
            }
            // gcc steps over the first branch.
            If { otherwise, .. } => pending.extend(otherwise),
            While(_, inner) | DoWhile(inner, _) | For { body: inner, .. } => pending.push(inner),
            _ => {}
        }
    }
}

/// gcc looks from one label to the next. Inside the body, a test or a loop makes labels too.
fn check_block(cx: &View<'_>, items: &[StmtId], is_body: bool) {
    let is_label = |&it: &StmtId| matches!(cx[it].kind(), Case(..) | Default | Label(_));
    let is_start = |it: &StmtId| {
        is_label(it)
            || !is_body
                && (!declares(cx, &items[..1])
                    || matches!(cx[*it].kind(), If { .. } | While(..) | For { .. }))
    };
    if !items.iter().any(is_label) {
        return;
    }
    let (mut last, mut labels) = (None, Vec::new());
    for item in items.iter().skip_while(|it| !is_start(it)) {
        if is_label(item) {
            labels.push(*item);
        } else if !is_blank(cx, *item) {
            if let Some(last) = last.filter(|_| !labels.is_empty()) {
                check_fall(cx, last, &labels, *item);
            }
            last = Some(*item);
            labels.clear();
        }
    }
}

fn check_fall(cx: &View<'_>, from: StmtId, labels: &[StmtId], into: StmtId) {
    let Some(case) = labels.iter().position(|&it| !matches!(cx[it].kind(), Label(_))) else {
        return;
    };
    let (Ending::Falls(at) | Ending::Joins(at)) = ending(cx, from, 0) else { return };
    let is_excused = |&label: &StmtId| {
        let (file, offset) = cx.sources().file(cx.sources().spelling_location(cx.location(label)));
        comments::excuse(&file.text()[..offset], cx.policy().level(Warning::ImplicitFallthrough))
    };
    if !starts_with_jump(cx, into) && !labels[..=case].iter().any(is_excused) {
        let fault = Fault::new(
            Warning::ImplicitFallthrough,
            at,
            "this may fall through into the next case",
        );
        fault.with_note(cx.location(labels[case]), "the next case is here").report(cx);
    }
}

/// Whether `statement` makes no code.
pub(super) fn is_blank(cx: &View<'_>, statement: StmtId) -> bool {
    match cx[statement].kind() {
        Empty(attributes) => attributes.is_empty(),
        Expression(value) => !cx[value].has_side_effects(),
        DoWhile(body, condition) => {
            cx.integer(condition) == Some(0)
                && matches!(cx[body].kind(), Block(it) if it.is_empty())
        }
        Declaration(it) => {
            cx[it].has_static_duration() || !matches!(cx[it].kind(), DeclKind::Variable(Some(_)))
        }
        _ => false,
    }
}

/// The same, or whether it is a block of such statements.
pub(super) fn does_nothing(cx: &View<'_>, statement: StmtId) -> bool {
    match cx[statement].kind() {
        Block(items) => cx[items].iter().all(|&it| is_blank(cx, it)),
        _ => is_blank(cx, statement),
    }
}

fn declares(cx: &View<'_>, items: &[StmtId]) -> bool {
    items.iter().any(|&it| matches!(cx[it].kind(), Declaration(_)))
}

fn starts_with_jump(cx: &View<'_>, mut statement: StmtId) -> bool {
    loop {
        statement = match cx[statement].kind() {
            Block(items) if !declares(cx, &cx[items]) => {
                match cx[items].iter().find(|&&it| !is_blank(cx, it)) {
                    Some(&first) => first,
                    None => return true,
                }
            }
            DoWhile(body, _) => body,
            While(condition, _) | For { start: None, condition: Some(condition), .. }
                if cx.integer(condition).is_none() =>
            {
                return true;
            }
            While(_, body) | For { start: None, body, .. } => body,
            Break | Continue | Goto(_) | Return(None) => return true,
            _ => return false,
        }
    }
}

fn ending(cx: &View<'_>, statement: StmtId, depth: usize) -> Ending {
    use Ending::*;
    let (start, inner) = (cx.location(statement), |it| ending(cx, it, depth + 1));
    let truth = |it| cx.integer(it).map(|it| it != 0);
    match cx[statement].kind() {
        _ if depth > DEEPEST => Stops,
        _ if is_blank(cx, statement) => Blank,
        Expression(value) => of_value(cx, value, depth),
        Declaration(decl) => Falls(cx.location(decl)),
        Asm(_) => Falls(start),
        Block(items) => match cx[items].iter().rev().map(|&it| inner(it)).find(|&it| it != Blank) {
            Some(Joins(_)) if declares(cx, &cx[items]) => Falls(start),
            last => last.unwrap_or(Blank),
        },
        If { condition, then, otherwise } => match (truth(condition), otherwise) {
            (Some(true), _) if inner(then) == Stops => Stops,
            (_, None) => Joins(start),
            (known, Some(_)) if known != Some(false) && inner(then) != Stops => Joins(start),
            (_, Some(otherwise)) => {
                Some(inner(otherwise)).filter(|&it| it != Blank).unwrap_or(Joins(start))
            }
        },
        DoWhile(body, condition) if truth(condition) == Some(false) => inner(body),
        While(it, _) | DoWhile(_, it) | For { condition: Some(it), .. } if truth(it).is_none() => {
            let is_scope =
                matches!(cx[statement].kind(), For { start: Some(it), .. } if declares(cx, &[it]));
            if is_scope { Falls(start) } else { Joins(cx.location(it)) }
        }
        Switch(_, body) if is_left(cx, body) || inner(body) != Stops => Falls(start),
        _ => Stops,
    }
}

/// Whether the body of a `switch` has a `break` or lacks a `default`.
fn is_left(cx: &View<'_>, body: StmtId) -> bool {
    let (mut walk, mut has_default) = (cx.walk(body), false);
    while let Some(step) = walk.next() {
        let Step::Enter(Node::Stmt(it)) = step else { continue };
        match cx[it].kind() {
            Break => return true,
            Default => has_default = true,
            Switch(..) | While(..) | DoWhile(..) | For { .. } | Expression(_) => {
                walk.skip_children()
            }
            _ => {}
        }
    }
    !has_default
}

fn of_value(cx: &View<'_>, value: ExprId, depth: usize) -> Ending {
    let (value, inner) = (cx.uncast(value), |it| of_value(cx, it, depth + 1));
    match cx[value].kind() {
        _ if depth > DEEPEST => Ending::Stops,
        _ if !cx[value].has_side_effects() => Ending::Blank,
        _ if cx.never_returns(value) => Ending::Stops,
        ExprKind::Statements(block) => ending(cx, block, depth + 1),
        ExprKind::Binary(BinaryOperator::Comma, left, right) => {
            inner(if cx[right].has_side_effects() { right } else { left })
        }
        ExprKind::Conditional { condition, then: Some(then), otherwise } => {
            match cx.integer(condition) {
                Some(known) => inner(if known != 0 { then } else { otherwise }),
                None if [then, otherwise].map(inner) == [Ending::Stops; 2] => Ending::Stops,
                None => Ending::Joins(cx.location(value)),
            }
        }
        ExprKind::Assign(left, right)
            if cx.variable(left).is_some() && matches!(cx[right].kind(), ExprKind::Call { .. }) =>
        {
            Ending::Falls(start_of(cx, right))
        }
        _ => Ending::Falls(start_of(cx, value)),
    }
}
