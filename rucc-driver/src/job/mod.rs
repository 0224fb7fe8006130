//! Carries out a command: a [`Run`] is all of it, and a `Job` is the work on one input.

mod run;
mod source;
mod steps;

pub use run::Run;
