//! What a unit hands to its consumer: a batch of tokens, with what happened between them.

mod batch;
mod buffer;
mod event;
mod runs;

pub(crate) use batch::{BATCH, Interests, Output};
pub(crate) use buffer::Buffer;
pub(crate) use event::{Bytes, Event, FileChange, FileReason, PassedPragma};
pub(crate) use runs::{Joining, LONG_GAP, Runs, indent_for};
