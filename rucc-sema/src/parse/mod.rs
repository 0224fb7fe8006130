//! The grammar of GNU C, by recursive descent in one pass. It calls the checker as it reduces.
//!
//! A syntax error is reported where it is found, and unwinds as [`Abort`] to the nearest member, statement
//! or declaration, which passes over its rest.

mod asm;
mod attribute;
mod clang;
mod context;
mod control;
mod declaration;
mod declarator;
mod expression;
mod initializer;
mod microsoft;
mod nesting;
mod parser;
mod primary;
mod recovery;
mod specifiers;
mod statement;
mod tag;

pub(crate) use parser::Parser;
