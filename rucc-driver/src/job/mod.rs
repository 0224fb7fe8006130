//! Carries out a command: a [`Run`] is all of it, and a `Job` is the work on one input. They share a
//! [`Session`].

mod describe;
mod run;
mod session;
mod source;
mod steps;
mod write;

pub use run::Run;
pub use session::Session;
