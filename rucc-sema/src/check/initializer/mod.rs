//! Initializers.
//!
//! A [`Cursor`] has a frame for each aggregate that is being filled, with or without braces. Values are
//! logged in the order in which they are written, and a frame's part of the log becomes a list when it
//! closes. Only if designators went backwards is there anything to sort out.

mod constexpr;
mod cursor;
mod designator;
mod fill;
mod literal;
mod omission;
mod resolve;
mod room;
mod value;

pub(crate) use cursor::{Cursor, Storage};
pub(super) use room::Initializers;
