//! The pragmas that are for the compiler, and what they have said so far.

mod follow;
mod form;
mod pack;
mod state;

pub(super) use follow::Pragmas;
pub(super) use state::PragmaState;
