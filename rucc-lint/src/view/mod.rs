//! What the rules see, and the questions that several of them ask.

mod attributes;
mod macros;
mod operands;
mod parts;
mod range;
mod sameness;
mod text;

pub(crate) use parts::{Function, Memory, View};
pub(crate) use range::Width;
