//! How a call is made. A type becomes a `Subject`, and the file of the target's ABI says how that is passed.

mod aarch64;
mod arm;
mod calls;
mod i386;
mod passing;
mod power;
mod riscv;
mod rules;
mod s390x;
mod subject;
mod system_v;
mod va_arg;
mod wasm;
mod windows;

pub use calls::{Call, Calls};
pub use passing::{Extension, Mode, Passing, Piece, RegisterClass};
pub use va_arg::{Counter, Move, Overflow, VaArg};
