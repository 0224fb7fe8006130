//! What gcc finds only when it compiles, most of it along the flow of control.

mod before_case;
mod comments;
mod compiled;
mod discarded;
mod fallthrough;
mod nonnull;
mod paths;
mod recursion;
mod result;
mod statics;
mod uninitialized;
mod use_of_value;

use rucc_lex::Warning::*;

use crate::rule::{Hook, Rule};

pub(crate) static RULES: &[Rule] = &[
    Rule(&[], Hook::Function(result::despite_noreturn)),
    Rule(&[ReturnType], Hook::Function(result::missing)),
    Rule(&[ImplicitFallthrough], Hook::Switch(fallthrough::check)),
    Rule(&[InfiniteRecursion], Hook::Call(recursion::check)),
    Rule(&[NonnullCompare], Hook::Function(nonnull::check)),
    Rule(&[SwitchUnreachable], Hook::Switch(before_case::check)),
    Rule(&[Uninitialized], Hook::Function(uninitialized::check)),
    Rule(&[UnusedResult], Hook::Dropped(discarded::check)),
    Rule(&[UnusedConstVariable, UnusedFunction, UnusedVariable], Hook::Unit(statics::check)),
    Rule(&[], Hook::End(compiled::release)),
];
