//! Every file that a session reads goes through here, so that a tool can keep its outputs from harming one.
//!
//! clippy keeps the rest of the crate from opening a file in any other way.

#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

mod buffers;
#[cfg(feature = "output-file")]
mod output_file;
mod reads;
mod sources;

pub(crate) use buffers::Buffers;
#[cfg(feature = "output-file")]
pub use output_file::OutputFile;
pub use reads::{Reads, would_replace};
pub(crate) use sources::{Sources, decode, read_settings};
