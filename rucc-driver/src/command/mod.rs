//! A command line: the flags of the unit, which the crate `rucc` reads, and the work to do with it.
//!
//! `table` lists the flags about the work, `parse` reads both kinds, and `help` and `completions` print both.
//! `check` refuses what makes no sense together, and `configuration` adds what the work asks of the preprocessor.

mod check;
mod compilation;
mod completions;
mod configuration;
mod entry;
mod help;
mod line;
mod operand;
mod parse;
mod table;
mod work;

pub(crate) use compilation::{Compilation, Invocation};
pub use configuration::Configuration;
pub use line::Command;
pub(crate) use operand::Operand;
pub(crate) use work::{Header, Question};
