//! What the rules see, and the questions that several of them ask.

mod attributes;
mod macros;
mod operands;
mod parts;
mod sameness;
mod text;

pub(crate) use parts::{Memory, View};
