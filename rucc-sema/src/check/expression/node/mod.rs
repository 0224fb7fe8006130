//! The one place that makes the nodes of expressions.

mod flags;
mod room;

pub(in crate::check) use flags::Finding;
pub(in crate::check) use room::{Holding, Nodes};
