//! One function for each rule of the grammar, with the rule above it. Most have the names that C23 gives them.
//!
//! In a rule, `?` is for what is optional, `*` and `+` for what is repeated, and quotes for tokens. The grammar
//! is recursive, so these files call each other in a circle. They are the only ones that may.

mod asm;
mod attribute;
mod control;
mod declaration;
mod declarator;
mod expression;
mod extension;
mod initializer;
mod place;
mod primary;
mod specifiers;
mod statement;
mod tag;
mod windows;

pub(crate) use declaration::{declarations_until, in_unit, translation_unit};
pub(crate) use expression::lone_expression;
#[cfg(feature = "fast")]
pub(crate) use tag::lone_tag;
