//! What is declared, and whether it is used.

mod no_return;
mod prototypes;
mod redeclared;
mod register;
mod unused;

use rucc_lex::Warning::*;

use crate::rule::{Hook, Rule};
pub(crate) use no_return::lacks_any_return;

pub(crate) static RULES: &[Rule] = &[
    Rule(&[ReturnType], Hook::Function(no_return::check)),
    Rule(&[MissingDeclarations, MissingPrototypes], Hook::Function(prototypes::check)),
    Rule(&[NestedExterns], Hook::Declaration(redeclared::in_block)),
    Rule(&[RedundantDecls], Hook::Declaration(redeclared::again)),
    Rule(&[VolatileRegisterVar], Hook::Declaration(register::check)),
    Rule(&[UnusedParameter], Hook::Function(unused::parameters)),
    Rule(&[UnusedButSetParameter, UnusedButSetVariable], Hook::Function(unused::only_set)),
    Rule(&[UnusedFunction], Hook::Unit(unused::never_defined)),
];
