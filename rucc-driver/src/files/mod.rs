//! Every file that a run reads or writes goes through here, so that no output can harm one.
//!
//! [`Reads`] remembers the identity of each file as it is read. [`Outputs`] owns all that is written,
//! and gives a file its name only if that replaces nothing which was read or written.

mod identity;
mod output_file;
mod outputs;
mod reads;
mod sources;

pub(crate) use identity::folded;
pub use identity::would_replace;
pub use output_file::OutputFile;
pub(crate) use outputs::{Destination, Halt, Outputs, Sink};
pub(crate) use reads::Reads;
pub(crate) use sources::{Sources, read_settings};
