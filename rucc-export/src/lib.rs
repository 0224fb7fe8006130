//! From rucc's typed tree of C to text: an outline for people, JSON for tools, and plain C.
//!
//! ```
//! use rucc_export::{Form, write};
//! use rucc_pp::{Options, Preprocessor};
//!
//! # fn preprocessor(text: &str) -> Preprocessor { todo!() }
//! ```
//!
//! No form recurses on the tree, and each is linear in the size of the unit.
//!
//! Items that are hidden from this documentation are public only so that rucc's other crates can
//! reach them. They may change in any release.

#![forbid(unsafe_code)]

mod c;
mod convention;
mod form;
#[doc(hidden)]
pub mod json;
mod literal;
mod outline;
mod visible;

pub use form::{Form, write};
pub use outline::Color;
#[doc(hidden)]
pub use visible::visible;
