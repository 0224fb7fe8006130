//! Every file that a run writes goes through here, so that no output can harm one that it reads.
//!
//! [`rucc::Reads`] remembers the identity of each file as it is read. [`Outputs`] owns all that is written,
//! and gives a file its name only if that replaces nothing which was read or written. clippy keeps the
//! rest of the crate from opening a file in any other way.

#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

mod identity;
mod outputs;
mod spool;

pub(crate) use identity::folded;
pub(crate) use outputs::{Destination, Halt, Outputs, Sink};
