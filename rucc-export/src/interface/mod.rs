//! What a header declares, with each thing once, and which of it is asked for.

mod comment;
mod declared;
mod item;
#[cfg(feature = "patterns")]
mod patterns;
mod select;

pub(crate) use declared::Interface;
pub use item::ItemKind;
pub(crate) use item::{Item, ItemMap, ItemSet};
#[cfg(feature = "patterns")]
pub use patterns::Patterns;
pub(crate) use select::{Everything, Reach, select};
pub use select::{Filter, Followed, Selection};
