//! References to what has been declared.

mod overload;
mod room;
mod uses;

pub(in crate::check) use room::References;
