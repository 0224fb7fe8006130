//! Where the members of a struct or union go. Each compiler has its own rules.

pub(super) mod clang;
pub(super) mod gcc;
pub(super) mod microsoft;
mod record;

pub(super) use record::{Field, Placement};
pub use record::{FieldDemand, RecordRules};
