//! What the compiler knows without a declaration. `expression/name` declares each name when it is first met.

mod records;
mod table;

pub(super) use records::{BuiltinRecords, NOWHERE};
pub(super) use table::Builtins;
