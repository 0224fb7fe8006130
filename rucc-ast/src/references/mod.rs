//! Written names with what they mean, and the bytes that nodes are written in.

mod index;
mod range;
mod reference;

pub(crate) use index::Index;
pub use index::{Occurrences, References};
pub use range::SourceRange;
pub use reference::{Reference, ReferenceKind, Role};
