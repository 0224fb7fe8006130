//! Every file that a run reads or writes goes through here, so that no output can harm one.
//!
//! [`Reads`] remembers the identity of each file as it is read. [`Outputs`] owns all that is written,
//! and gives a file its name only if that replaces nothing which was read or written. clippy keeps the
//! rest of the crate from opening a file in any other way.

#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

mod charset;
mod identity;
mod output_file;
mod outputs;
mod reads;
mod sources;
mod spool;

pub(crate) use charset::Charset;
pub(crate) use identity::folded;
pub use identity::would_replace;
pub use output_file::OutputFile;
pub(crate) use outputs::{Destination, Halt, Outputs, Sink};
pub(crate) use reads::Reads;
pub(crate) use sources::{Sources, read_settings};
