//! Carries out a command: a [`Run`] is all of it, and a `Job` is the work on one input.

mod run;
mod source;
mod steps;
mod write;

pub use run::Run;
