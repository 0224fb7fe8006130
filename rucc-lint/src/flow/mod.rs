//! What gcc finds only when it compiles, most of it along the flow of control.

mod statics;

use rucc_lex::Warning::{UnusedConstVariable, UnusedFunction, UnusedVariable};

use crate::rule::{Hook, Rule};

pub(crate) static RULES: &[Rule] =
    &[Rule(&[UnusedConstVariable, UnusedFunction, UnusedVariable], Hook::Unit(statics::check))];
