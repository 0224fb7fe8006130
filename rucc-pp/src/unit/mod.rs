//! One translation unit in progress: its parts, and the loop that drives them.

mod afterwards;
mod parts;
#[cfg(feature = "fast")]
mod passage;
mod prologue;

pub use afterwards::{ExpandedText, Macro};
pub(crate) use parts::{Batch, Unit};
#[cfg(feature = "fast")]
pub(crate) use passage::{Archive, Effect, Recording};
