//! gcc says nothing of a function that it drops, such as an inline one that nothing calls. So a fault in such a
//! function waits until code that is compiled names it.

use foldhash::HashMap;
use rucc_ast::{DeclFlags, DeclId, ExprId, ExprKind, Linkage, Node, StorageClass};
use rucc_compiler::Behaviour;
use rucc_lex::{Location, Warning};

use super::paths;
use super::statics::is_needed;
use crate::view::View;

/// A warning about the body of the function at hand.
#[derive(Debug)]
pub(super) struct Fault {
    warning: Option<Warning>,
    at: Location,
    message: String,
    note: Option<(Location, &'static str)>,
}

/// What is to be said if a function is compiled.
#[derive(Debug, Default)]
struct Held {
    faults: Vec<(DeclId, Fault)>,
    /// The functions with something held that it names.
    callees: Vec<DeclId>,
}

/// By a function's first declaration. It is nearly always empty, and then costs nothing.
#[derive(Debug, Default)]
struct Waiting(HashMap<DeclId, Held>);

impl Fault {
    pub(super) fn new(
        warning: impl Into<Option<Warning>>,
        at: Location,
        message: impl Into<String>,
    ) -> Self {
        Self { warning: warning.into(), at, message: message.into(), note: None }
    }

    pub(super) fn with_note(self, at: Location, message: &'static str) -> Self {
        Self { note: Some((at, message)), ..self }
    }

    pub(super) fn report(self, cx: &View<'_>) {
        let Some(function) = cx.function().map(|it| it.decl) else { return };
        match is_compiled(cx, function) {
            true => self.say(cx, function),
            false => hold(cx, function, |held| held.faults.push((function, self))),
        }
    }

    fn say(self, cx: &View<'_>, function: DeclId) {
        let mut finding = match self.warning {
            Some(warning) => cx.warn(warning, function, self.message),
            None => cx.warn_as(None, function, self.message),
        };
        finding.at(self.at);
        if let Some((at, message)) = self.note {
            finding.note(at, message);
        }
    }
}

fn hold(cx: &View<'_>, function: DeclId, change: impl FnOnce(&mut Held)) {
    cx.remember();
    change(cx.kept::<Waiting>().borrow_mut().0.entry(cx.first_declaration(function)).or_default());
}

/// Whether `function` is only there to be inlined, so that another unit has its code.
fn is_borrowed(cx: &View<'_>, function: DeclId) -> bool {
    let flags = cx[function].flags();
    cx[function].linkage() == Linkage::External
        && flags.contains(DeclFlags::EVER_INLINE)
        && match flags.contains(DeclFlags::GNU_INLINE) || cx.conduct().does(Behaviour::GnuInline) {
            true => cx[function].storage_class() == StorageClass::Extern,
            false => flags.contains(DeclFlags::ONLY_INLINE),
        }
}

/// Whether gcc compiles `function`, as far as that is known at its definition.
fn is_compiled(cx: &View<'_>, function: DeclId) -> bool {
    let is_inline = cx[function].flags().contains(DeclFlags::EVER_INLINE);
    match cx[function].linkage() {
        Linkage::External => !is_borrowed(cx, function),
        _ if cx.has_attribute(function, "used") => true,
        _ => !is_inline && (is_needed(cx, function) || !cx.conduct().does(Behaviour::Optimizes)),
    }
}

/// Says what was held for the functions that the declaration at hand names, or holds that for it in turn.
pub(super) fn release(cx: &View<'_>) {
    let waiting = cx.kept::<Waiting>();
    if waiting.borrow().0.is_empty() {
        return;
    }
    let waits = |expression: ExprId| match cx[expression].kind() {
        ExprKind::Name(decl) if cx.is_evaluated(expression) => {
            Some(cx.first_declaration(decl)).filter(|it| waiting.borrow().0.contains_key(it))
        }
        _ => None,
    };
    let (function, mut named) =
        (cx.function().map(|it| it.decl), Vec::from_iter(cx.exprs().filter_map(waits)));
    if let Some(graph) = function.filter(|_| !named.is_empty()).and_then(|it| paths::graph(cx, it))
    {
        let steps =
            graph.blocks().filter(|&it| graph[it].is_reachable()).flat_map(|it| graph[it].steps());
        named = steps
            .filter_map(|&step| if let Node::Expr(it) = step { waits(it) } else { None })
            .collect();
    }
    match function {
        _ if named.is_empty() => {}
        Some(function) if !is_compiled(cx, function) => {
            hold(cx, function, |held| held.callees.extend(named))
        }
        _ => {
            while let Some(function) = named.pop() {
                let Some(held) = waiting.borrow_mut().0.remove(&function) else { continue };
                if cx.definition(function).is_some_and(|it| !is_borrowed(cx, it)) {
                    held.faults.into_iter().for_each(|(function, fault)| fault.say(cx, function));
                    named.extend(held.callees);
                }
            }
        }
    }
}
