//! Diagnostics, as data. Rendering them is the driver's job.

mod message;
mod policy;
mod warning;

pub use message::{Diagnostic, Note, Severity};
pub use policy::{Concern, WarningPolicy};
pub use warning::Warning;
