//! The grammar of GNU C, by recursive descent in one pass. It calls the checker as it reduces.
//!
//! A syntax error is reported where it is found, and unwinds as [`Abort`] to the nearest member, statement
//! or declaration, which passes over its rest.

mod grammar;
mod nesting;
mod parser;
mod recovery;

#[cfg(feature = "fast")]
pub(crate) use grammar::lone_tag;
pub(crate) use grammar::{declarations_until, in_unit, lone_expression, translation_unit};
pub(crate) use parser::Parser;
