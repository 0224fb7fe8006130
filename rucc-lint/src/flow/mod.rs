//! What gcc finds only when it compiles, most of it along the flow of control.

mod comments;
mod fallthrough;
mod statics;

use rucc_ast::{DeclFlags, Linkage};
use rucc_compiler::Behaviour;
use rucc_lex::Warning::*;

use crate::rule::{Function, Hook, Rule};
use crate::view::View;

pub(crate) static RULES: &[Rule] = &[
    Rule(&[UnusedConstVariable, UnusedFunction, UnusedVariable], Hook::Unit(statics::check)),
    Rule(
        &[ImplicitFallthrough],
        Hook::Function(|cx, it| {
            if is_compiled(cx, it) {
                fallthrough::check(cx)
            }
        }),
    ),
];

/// Whether gcc compiles `function` even if nothing calls it. It says nothing of one that it drops.
fn is_compiled(cx: &View<'_>, function: Function<'_>) -> bool {
    let decl = &cx[function.decl];
    !decl.is_local()
        && !decl.flags().contains(DeclFlags::EVER_INLINE)
        && (decl.linkage() == Linkage::External || !cx.conduct().does(Behaviour::Optimizes))
}
