//! What every room has: the tree, the diagnostics and the settings.

mod parts;
mod report;
mod surroundings;

pub(crate) use parts::{Context, Depth};
pub(super) use surroundings::{Inside, Surroundings};
