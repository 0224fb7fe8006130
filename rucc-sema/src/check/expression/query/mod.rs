//! The operators that ask about types.

mod measure;
mod room;
mod selection;

pub(in crate::check) use room::Queries;
pub(crate) use selection::Association;
