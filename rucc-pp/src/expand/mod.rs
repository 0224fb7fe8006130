//! Macro expansion, as gcc does it.
//!
//! The result of a macro is pushed as a frame and rescanned. The macro is disabled while its frame
//! lives, and a name that is read while its macro is disabled is painted for good. A frame dies only
//! when a token beyond it is asked for, so a call can take its arguments from after the macro that
//! produced its name.
//!
//! Expansion does not recurse. A call whose arguments need expanding waits on a stack of calls while
//! each argument is read through a frame of its own. What comes out is kept on a stack of
//! expanded tokens, from where the call takes it when its last argument is done.

mod altivec;
mod arguments;
mod builtin;
mod calendar;
mod call;
mod expander;
mod frames;
mod header_name;
mod paste;
mod query;
mod rescan;
mod snapshot;
mod stream;
mod stringize;
mod substitute;
mod text;

pub(crate) use expander::{Carry, Expander, Spacing};
pub(crate) use frames::FrameKind;
pub(crate) use snapshot::Arguments;
pub(crate) use stream::{Directives, EmbedQuery, News, Outcome, Reading, Stream, Witness};
pub(crate) use text::Halt;
