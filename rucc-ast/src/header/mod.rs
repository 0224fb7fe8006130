//! What a header offers to other programs: its declarations, its constants and its layouts.

mod data;
mod reading;
#[cfg(feature = "tools")]
mod records;
mod whole;

pub use data::{
    Definition, DefinitionKind, LinkedAddress, MemberLayout, RecordLayout, Register, Value,
};
pub use reading::Reading;
pub use whole::Header;
