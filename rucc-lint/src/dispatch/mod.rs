//! Runs the rules.

mod lints;
mod visit;

pub use lints::Lints;
