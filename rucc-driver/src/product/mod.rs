//! What a unit is turned into. Nothing here knows of flags or files: a product takes a unit, and
//! writes to a stream.

pub(crate) mod constants;
mod format;
pub(crate) mod rule;
pub(crate) mod tokens;

pub(crate) use format::{Format, Product};
