//! What every room has: the tree, the diagnostics and the settings.

#[cfg(feature = "tools")]
mod advice;
#[cfg(feature = "tools")]
mod inspect;
#[cfg(feature = "tools")]
mod occurrences;
mod parts;
mod report;
mod surroundings;
#[cfg(not(feature = "tools"))]
mod unwatched;
mod watch;

pub(crate) use parts::{Context, Depth};
pub(super) use surroundings::{Inside, Surroundings};
pub(crate) use watch::NamedTag;
