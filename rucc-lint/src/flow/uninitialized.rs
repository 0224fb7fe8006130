//! `-Wuninitialized`: a read that every run makes, of something that nothing can have set by then.
//!
//! One scan follows what is known of each variable. It first runs over the expressions as they are written, which is
//! cheap and nearly always finds nothing. Only otherwise does it run again, along the graph.

use std::ops::Range;

use foldhash::{HashMap, HashSet};
use rucc_ast::{
    Conversion, DeclId, DeclKind, ExprId, ExprKind, Initializer, Node, Step, StmtId, StmtKind,
    TypeKind, UnaryOperator,
};
use rucc_lex::Warning::Uninitialized;

use super::compiled::Fault;
use super::paths;
use super::use_of_value::place_of_use;
use crate::rule::Function;
use crate::view::View;

/// A variable of which more parts than these are set counts as set.
const MOST_PARTS: usize = 16;

/// An array whose index has more nodes than these counts as set.
const LONGEST_INDEX: usize = 4;

/// Deeper operands of an initializer are not looked at.
const LONGEST_CHAIN: usize = 8;

/// Some bytes of a variable.
struct Place {
    variable: DeclId,
    bytes: Range<u64>,
}

/// The parts that may have been set of each variable that has not been set as a whole.
struct Unset {
    first: usize,
    is_open: Vec<bool>,
    open: usize,
    parts: HashMap<DeclId, Vec<Range<u64>>>,
}

impl Unset {
    /// The automatic variables that are used, and of which `is_wanted` holds.
    fn of(cx: &View<'_>, is_wanted: impl Fn(Option<Initializer>) -> bool) -> Option<Self> {
        let is_open = |it: DeclId| {
            matches!(cx[it].kind(), DeclKind::Variable(initializer) if is_wanted(initializer))
                && !cx[it].has_static_duration()
                && cx[it].asm_label().is_none()
                && cx.is_used(it)
        };
        let first = cx.decls().find(|&it| is_open(it))?;
        let is_open: Vec<_> = cx.decls().filter(|&it| it >= first).map(is_open).collect();
        let open = is_open.iter().filter(|&&it| it).count();
        Some(Self { first: first.index(), is_open, open, parts: HashMap::default() })
    }

    #[inline]
    fn has(&self, variable: DeclId) -> bool {
        self.is_open.get(variable.index().wrapping_sub(self.first)) == Some(&true)
    }

    fn close(&mut self, variable: DeclId) {
        if self.has(variable) {
            self.is_open[variable.index() - self.first] = false;
            self.open -= 1;
        }
    }

    /// The part of an open variable that the lvalue `place` is.
    #[inline]
    fn place(&self, cx: &View<'_>, place: ExprId) -> Option<Place> {
        let (mut inner, mut start) = (place, Some(0_u64));
        let variable = loop {
            let offset;
            (inner, offset) = match cx[inner].kind() {
                ExprKind::Name(variable) if self.has(variable) => break variable,
                ExprKind::Member { base, field, is_arrow: false } => match cx[field].kind() {
                    DeclKind::Field { offset, width: None, .. } => (base, Some(offset)),
                    _ => (base, None),
                },
                ExprKind::Subscript(base, index) => match cx[base].kind() {
                    ExprKind::Convert(Conversion::ArrayToPointer, array) => (
                        array,
                        cx[index]
                            .bits()
                            .zip(cx.size_of(cx[inner].ty()))
                            .and_then(|(index, size)| index.checked_mul(size)),
                    ),
                    _ if cx[base].is_lvalue() => (base, None),
                    _ => return None,
                },
                ExprKind::Unary(UnaryOperator::Real | UnaryOperator::Imaginary, whole)
                | ExprKind::Selection { chosen: whole, .. } => (whole, None),
                _ => return None,
            };
            start = start.zip(offset).and_then(|(a, b)| a.checked_add(b));
        };
        let bytes = start
            .zip(cx.size_of(cx[place].ty()))
            .map_or(0..u64::MAX, |(start, size)| start..start.saturating_add(size));
        Some(Place { variable, bytes })
    }

    fn set(&mut self, cx: &View<'_>, lvalue: ExprId) {
        let Some(Place { variable, bytes }) = self.place(cx, lvalue) else { return };
        if matches!(cx[lvalue].kind(), ExprKind::Name(_)) {
            return self.close(variable);
        }
        let parts = self.parts.entry(variable).or_default();
        parts.push(bytes);
        if parts.len() > MOST_PARTS {
            self.close(variable);
        }
    }

    /// Anything may set the variable that `lvalue` is in from now on.
    fn give_away(&mut self, cx: &View<'_>, lvalue: ExprId) {
        self.place(cx, lvalue).into_iter().for_each(|it| self.close(it.variable));
    }

    fn unset_in(&self, cx: &View<'_>, lvalue: ExprId) -> Option<DeclId> {
        let Place { variable, bytes } = self.place(cx, lvalue)?;
        let overlaps = |it: &Range<u64>| it.start < bytes.end && bytes.start < it.end;
        (!bytes.is_empty() && !self.parts.get(&variable).is_some_and(|it| it.iter().any(overlaps)))
            .then_some(variable)
    }

    #[inline]
    fn follow_asm(&mut self, cx: &View<'_>, statement: StmtId) {
        let StmtKind::Asm(asm) = cx[statement].kind() else { return };
        cx[asm]
            .outputs()
            .iter()
            .chain(cx[asm].inputs())
            .for_each(|it| self.give_away(cx, it.expression()));
    }

    /// Follows one step, and gives the variable that it reads unset.
    #[inline]
    fn follow(
        &mut self,
        cx: &View<'_>,
        step: ExprId,
        is_indexed: impl Fn() -> bool,
    ) -> Option<DeclId> {
        use UnaryOperator::*;
        match cx[step].kind() {
            ExprKind::Convert(Conversion::Load, lvalue) => return self.unset_in(cx, lvalue),
            ExprKind::CompoundAssign { left: lvalue, .. }
            | ExprKind::Unary(
                PreIncrement | PreDecrement | PostIncrement | PostDecrement,
                lvalue,
            ) => {
                let read = self.unset_in(cx, lvalue);
                self.set(cx, lvalue);
                return read;
            }
            ExprKind::Assign(lvalue, _) => self.set(cx, lvalue),
            ExprKind::Unary(AddressOf, lvalue) | ExprKind::VaArg(lvalue) => {
                self.give_away(cx, lvalue)
            }
            ExprKind::Convert(Conversion::ArrayToPointer, array)
                if self.place(cx, array).is_some() && !is_indexed() =>
            {
                self.give_away(cx, array)
            }
            // `va_start` and its like take an lvalue.
            ExprKind::Call { arguments, .. } => {
                cx[arguments].iter().for_each(|&it| self.give_away(cx, it))
            }
            _ => {}
        }
        None
    }
}

/// What is known of the whole function, wherever it stands.
#[derive(Default)]
struct Survey {
    parents: HashMap<Node, Node>,
    /// The variables that a call may set even before their address is taken.
    addressed: HashSet<DeclId>,
}

impl Survey {
    fn of(cx: &View<'_>, function: Function<'_>, unset: &mut Unset) -> Self {
        let (mut survey, mut path, mut nested) = (Self::default(), Vec::new(), 0);
        let is_function = |node| matches!(node, Node::Decl(it) if matches!(cx[it].kind(), DeclKind::Function { .. }));
        for step in cx.walk(function.body) {
            match step {
                Step::Enter(node) => {
                    survey.parents.extend(path.last().map(|&parent| (node, parent)));
                    path.push(node);
                    nested += usize::from(is_function(node));
                    let Node::Expr(expression) = node else { continue };
                    match cx[expression].kind() {
                        ExprKind::Name(variable) if nested > 0 => unset.close(variable),
                        ExprKind::Convert(Conversion::ArrayToPointer, _)
                            if survey.is_indexed(cx, expression) => {}
                        ExprKind::Unary(UnaryOperator::AddressOf, lvalue)
                        | ExprKind::Convert(Conversion::ArrayToPointer, lvalue) => {
                            survey.addressed.extend(unset.place(cx, lvalue).map(|it| it.variable))
                        }
                        _ => {}
                    }
                }
                Step::Leave(node) => {
                    path.pop();
                    nested -= usize::from(is_function(node));
                }
            }
        }
        survey
    }

    fn is_indexed(&self, cx: &View<'_>, array: ExprId) -> bool {
        matches!(self.parents.get(&array.into()), Some(&Node::Expr(it)) if matches!(cx[it].kind(), ExprKind::Subscript(base, _) if base == array))
    }
}

/// Whether the text reads a variable that has no initializer before it sets it.
fn reads_before_setting(cx: &View<'_>) -> bool {
    let Some(mut unset) = Unset::of(cx, |it| it.is_none()) else { return false };
    cx.stmts().for_each(|it| unset.follow_asm(cx, it));
    let mut steps = cx.exprs();
    while let Some(step) = steps.next().filter(|_| unset.open > 0) {
        // An operand does not know its operator, which is made after the index.
        let is_indexed = || {
            steps
                .clone()
                .take(LONGEST_INDEX)
                .any(|it| matches!(cx[it].kind(), ExprKind::Subscript(base, _) if base == step))
        };
        if unset.follow(cx, step, is_indexed).is_some() && cx.is_evaluated(step) {
            return true;
        }
    }
    false
}

/// Whether an initializer reads its own variable, as in `int n = n + 1`. A plain `int n = n` is how C says "trust me".
fn reads_itself(cx: &View<'_>, variable: DeclId) -> bool {
    let DeclKind::Variable(Some(Initializer::Expr(mut value))) = cx[variable].kind() else {
        return false;
    };
    let whole = value;
    for _ in 0..LONGEST_CHAIN {
        value = match cx[value].kind() {
            ExprKind::Name(it) => return it == variable && cx.written(whole) != value,
            ExprKind::Binary(_, _, right) if cx.variable(right) == Some(variable) => return true,
            ExprKind::Call { arguments, .. } => {
                return cx[arguments].iter().any(|&it| cx.variable(it) == Some(variable));
            }
            ExprKind::Convert(_, inner)
            | ExprKind::Cast(_, inner)
            | ExprKind::Member { base: inner, .. }
            | ExprKind::Subscript(inner, _)
            | ExprKind::Unary(UnaryOperator::Dereference, inner)
            | ExprKind::Binary(_, inner, _) => inner,
            _ => break,
        }
    }
    false
}

pub(super) fn check(cx: &View<'_>, function: Function<'_>) {
    let is_suspect = !cx[function.decl].is_local()
        && (reads_before_setting(cx) || cx.decls().any(|it| reads_itself(cx, it)));
    let Some(graph) = is_suspect.then(|| paths::graph(cx, function.decl)).flatten() else { return };
    let Some(mut unset) =
        Unset::of(cx, |_| true).filter(|_| !cx.exprs().any(|it| returns_twice(cx, it)))
    else {
        return;
    };
    let (survey, mut has_called) = (Survey::of(cx, function, &mut unset), false);
    for visit in paths::in_order(&graph) {
        for &step in graph[visit.block].steps() {
            let step = match step {
                Node::Expr(step) => step,
                Node::Stmt(it) => {
                    has_called |= matches!(cx[it].kind(), StmtKind::Asm(_));
                    unset.follow_asm(cx, it);
                    continue;
                }
                Node::Decl(variable) if cx[variable].kind() != DeclKind::Variable(None) => {
                    unset.close(variable);
                    continue;
                }
                _ => continue,
            };
            has_called |= matches!(cx[step].kind(), ExprKind::Call { .. });
            let Some(variable) = unset.follow(cx, step, || survey.is_indexed(cx, step)) else {
                continue;
            };
            // In memory, a store of a later round or of a callee is enough to leave gcc in doubt.
            let is_addressed = survey.addressed.contains(&variable);
            let is_in_memory = is_addressed
                || matches!(
                    cx.types().kind(cx[variable].ty()),
                    TypeKind::Record(_) | TypeKind::Array(..)
                );
            let is_doubtful = is_in_memory && visit.may_repeat || is_addressed && has_called;
            let Some(at) = place_of_use(cx, &survey.parents, step) else { continue };
            // gcc speaks of a variable once, if only to say "may be".
            unset.close(variable);
            if visit.is_certain && !is_doubtful {
                let message = format!("'{}' is read before it is set", cx.name(variable));
                Fault::new(Uninitialized, at, message)
                    .with_note(cx.location(variable), "it is declared here")
                    .report(cx);
            }
        }
    }
}

fn returns_twice(cx: &View<'_>, call: ExprId) -> bool {
    let ExprKind::Call { callee, .. } = cx[call].kind() else { return false };
    cx.function_named(callee).is_some_and(|it| {
        cx.has_attribute(it, "returns_twice")
            || matches!(
                cx.name(it).trim_start_matches('_'),
                "setjmp" | "sigsetjmp" | "builtin_setjmp" | "vfork" | "getcontext"
            )
    })
}
