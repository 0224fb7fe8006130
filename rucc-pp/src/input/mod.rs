//! The files that are open, and reading tokens from them without expanding any.

mod conditionals;
mod files;
#[cfg_attr(not(feature = "tools"), path = "unwarned.rs")]
mod guard;
mod position;
mod reader;
mod stack;

pub(crate) use conditionals::{Conditional, Group, Guard};
pub(crate) use files::{AddedText, Refusal};
pub(crate) use position::{Boundary, Progress, Start as PassageStart};
pub(crate) use reader::Reader;
pub(crate) use stack::Inputs;
