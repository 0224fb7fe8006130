//! Shows an [`Observer`] how the lines of a unit become what they do.
//!
//! The expander and the directives send bare news through one door. The tracer keeps what gives them
//! meaning: where the current line began, what it has produced, and the conditions that are open.

mod condition;
mod observation;
mod step;
mod stretch;
mod tracer;

pub use condition::{Condition, Status};
pub use observation::{Include, Observation, Observer, Reason};
pub use step::Step;
pub(crate) use tracer::Tracer;
