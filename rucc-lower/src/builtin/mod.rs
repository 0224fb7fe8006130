//! Which built-in function a call is.

mod atomic;
mod call;
mod operand;

pub use atomic::{Atomic, AtomicOperation, AtomicOutcome};
pub use call::{BitOperation, Builtin, BuiltinCall};
pub use operand::Operand;
