//! Takes a header's output from what an earlier unit made of it.
//!
//! A header is cut into *passages*. One ends every few thousand bytes, after the name in an `#include`, and before each
//! other directive that does more than define, undefine or test macros. What a passage does follows from the macros that it
//! looks at, so a unit records those with the outcome: the macros that changed, and the text that was
//! printed or the tokens that were parsed. A later unit that reaches the same place with the same macros
//! takes the outcome, and reads nothing.
//!
//! Whatever would make the outcome depend on anything else *spoils* the recording, and the passage is
//! then read as usual each time: a diagnostic, `__DATE__`, `__has_include`, a `_Pragma` with an effect.
//! [`crate::journal`] sees to that. The exception is [`crate::counter`], which is too common.

mod backlog;
mod memory;
mod passages;
mod placed;
mod player;
mod product;
mod record;
mod slot;
mod taker;
mod tokens;

pub(crate) use backlog::Backlog;
pub(crate) use memory::Memories;
pub(crate) use player::Player;
#[cfg(test)]
pub(crate) use player::SPAN;
pub use record::{Run, Transcript};
pub(crate) use slot::Slot;
pub(crate) use taker::{Feeder, Mode, Scanner};
