//! Statements, and how they are laid out.

mod bodies;
mod duplicated;
mod guard;
mod indentation;
mod jumps;
mod macro_body;
mod switch;

use rucc_lex::Warning::*;

use crate::rule::{Hook, Rule};

pub(crate) static RULES: &[Rule] = &[
    Rule(&[DanglingElse, EmptyBody], Hook::Statement(bodies::check)),
    Rule(&[DuplicatedBranches, DuplicatedCond], Hook::Statement(duplicated::statement)),
    Rule(&[DuplicatedBranches], Hook::Conditional(duplicated::conditional)),
    Rule(&[MisleadingIndentation, MultistatementMacros], Hook::Statement(after_guards)),
    Rule(&[JumpMissesInit], Hook::Function(jumps::check)),
    Rule(&[Switch, SwitchDefault, SwitchEnum], Hook::Statement(switch::check)),
];

/// Statements that look as if the `if` or the loop before them governed them.
fn after_guards(cx: &crate::view::View<'_>, block: rucc_ast::StmtId) {
    guard::each_with_next(cx, block, |guard, next| {
        indentation::check(cx, guard, next);
        macro_body::check(cx, guard, next);
    });
}
