//! What a header declares, with each thing once, and which of it is asked for.

mod comment;
mod item;
mod patterns;
mod select;

pub(crate) use comment::comment_of;
pub(crate) use item::{Interface, Item};
pub use patterns::Patterns;
pub use select::Selection;
pub(crate) use select::{Reach, select};
