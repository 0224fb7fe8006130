//! A header's constants and layouts, as plain data.

mod data;
mod evaluate;
mod header;
mod macros;
mod records;
mod unit;

pub use data::{
    Definition, DefinitionKind, LinkedAddress, MemberLayout, Place, RecordLayout, Register, Value,
};
pub use header::read_header;
pub use unit::Unit;
