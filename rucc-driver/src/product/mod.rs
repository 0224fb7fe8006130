//! What a unit is turned into. Nothing here knows of flags or files: a product takes a unit, and
//! writes to a stream.

pub(crate) mod constants;
mod format;
mod patterns;
pub(crate) mod rule;
pub(crate) mod tokens;
pub(crate) mod tree;

pub(crate) use format::{Format, Product};
pub(crate) use patterns::Patterns;
