//! The only place that knows flags: from words to a [`Command`], and from that to a unit's options.
//!
//! `table` lists the flags, `parse` matches words against it, and `help` prints it. `check` refuses what
//! makes no sense together, and `options` adds what the target and the disk decide.

mod argument;
mod check;
mod compilation;
mod entry;
mod flags;
mod help;
mod input;
mod language;
mod long;
mod microsoft;
mod options;
mod parse;
mod response;
mod table;

pub(crate) use argument::Word;
pub(crate) use compilation::{Compilation, Invocation};
pub use flags::Command;
pub(crate) use flags::{Header, Question};
pub use input::Input;
pub use options::Configuration;
pub(crate) use response::split_for_windows;
