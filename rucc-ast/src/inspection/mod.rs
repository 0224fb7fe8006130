//! Looks at each declaration of a unit as soon as it is checked, to warn of what it finds there.
//!
//! gcc's warnings are an [`Inspector`], and so can yours be: `rucc::Session::check` has an example.

mod finding;
mod view;

pub use finding::Finding;
#[doc(hidden)]
pub use finding::Topic;
pub use view::{Inspection, Inspector};
