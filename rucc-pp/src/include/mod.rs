//! Finding headers, and what is known of those that have been found.

mod chain;
mod failure;
mod finds;
mod header;
mod inclusion;
mod inclusions;
mod search;

pub(crate) use finds::Finds;
pub(crate) use header::HeaderId;
pub use inclusion::Inclusion;
pub use inclusions::IncludeEdge;
pub(crate) use search::{Delimiter, Failure, HeaderName, Includes, Start};
