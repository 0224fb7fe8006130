//! What every room has: the tree, the diagnostics and the settings.

mod advice;
mod inspect;
mod occurrences;
mod parts;
mod report;
mod surroundings;
mod watch;

pub(crate) use parts::{Context, Depth};
pub(super) use surroundings::{Inside, Surroundings};
pub(crate) use watch::NamedTag;
