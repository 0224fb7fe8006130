//! Where the members of a struct or union go. Each compiler has its own rules.

mod clang;
mod gcc;
mod lay_out;
mod microsoft;
mod record;

pub use record::{FieldDemand, RecordRules};
