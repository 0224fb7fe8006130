//! Calls whose arguments break what is known of the function.

mod absolute;
mod allocation;
mod library;
mod memory;
mod null;
mod place;
mod promises;
mod restrict;

use rucc_compiler::Behaviour;
use rucc_lex::Warning::{self, *};

use crate::rule::{Call, Hook, Rule};
use crate::view::View;
use library::Role;
pub(crate) use library::{Family, Format, Style};
pub(crate) use place::{end_of, start_of};
pub(crate) use promises::Promises;

const OF_ARGUMENTS: &[Warning] = &[
    AbsoluteValue,
    CallocTransposedArgs,
    Warning::Format,
    MemsetEltSize,
    MemsetTransposedArgs,
    Nonnull,
    Restrict,
    SizeofPointerMemaccess,
];

pub(crate) static RULES: &[Rule] = &[
    Rule(OF_ARGUMENTS, Hook::Call(check)),
    Rule(&[AllocSize], Hook::Function(allocation::check_sizes)),
];

pub(crate) fn is_checked(cx: &View<'_>, call: Call<'_>) -> bool {
    !call.arguments.is_empty()
        && (cx.is_evaluated(call.node) || cx.conduct().does(Behaviour::ChecksUnevaluatedCalls))
}

/// One rule serves all, so that the callee is looked up once.
fn check(cx: &View<'_>, call: Call<'_>) {
    if !is_checked(cx, call) {
        return;
    }
    let promises = Promises::of_callee(cx, call.callee);
    null::check_nonnull(cx, call, &promises);
    null::check_sentinel(cx, call, &promises);
    restrict::check(cx, call, &promises);
    allocation::check_order(cx, call, &promises);
    match promises.role {
        Some(Role::Absolute) => absolute::check(cx, call),
        Some(Role::Sized(access)) => memory::check(cx, call, access),
        _ => {}
    }
}
