//! What a unit is turned into. Nothing here knows of flags or files: a product takes a unit, and
//! writes to a stream.

pub(crate) mod constants;
pub(crate) mod data;
pub(crate) mod declarations;
pub(crate) mod explain;
mod format;
pub(crate) mod layout;
mod picks;
pub(crate) mod references;
pub(crate) mod rule;
pub(crate) mod tokens;
pub(crate) mod tree;
pub(crate) mod warnings;

pub(crate) use format::{Format, Product};
pub(crate) use picks::Picks;
