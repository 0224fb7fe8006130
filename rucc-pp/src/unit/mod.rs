//! One translation unit in progress: its parts, and the loop that drives them.

mod afterwards;
mod parts;
mod passage;
mod prologue;

pub use afterwards::{ExpandedText, Macro};
pub(crate) use parts::{Batch, Unit};
pub(crate) use passage::{Archive, Effect, Recording};
