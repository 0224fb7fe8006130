//! Diagnostics, as data. Rendering them is the driver's job.

mod message;
mod policy;
mod warning;

pub use message::{Diagnostic, FixIt, Note, Severity};
pub use policy::{Concern, WarningPolicy};
pub use warning::{Warning, WarningSet};
