//! gcc's command line for rucc: from arguments, an environment and a folder to preprocessed text,
//! make rules, tokens, constants and rendered diagnostics.
//!
//! ```
//! use rucc_driver::{Command, Environment, Session, Status};
//!
//! let environment = Environment::default();
//! let arguments = ["--target=avr", "-E", "-P", "-DTWICE(x)=2*x", "-"];
//! let command = Command::parse("rucc", arguments, &environment)?;
//!
//! let (mut stdin, mut stdout) = (&b"TWICE(__SIZEOF_INT__)"[..], Vec::new());
//! let session = Session::new(environment);
//! let outcome = session.run(&command, &command.inputs()[0], &mut stdin, &mut stdout);
//! assert_eq!(outcome.status, Status::Success);
//! assert_eq!(stdout, b"2*2\n");
//! # Ok::<(), rucc_lex::Diagnostic>(())
//! ```
//!
//! To get a tree or a preprocessor, the crate [`rucc`] is enough. This one adds jobs, outputs and reports.
//!
//! A [`Command`] is what the arguments say. A [`Session`] adds what is on disk: it turns a command
//! into [`rucc_pp::Options`] with [`Session::configure`], or carries it out with [`Session::run`].
//! A [`Project`] makes a command of each entry of a compilation database.

#![forbid(unsafe_code)]
#![cfg_attr(not(test), deny(clippy::disallowed_methods, clippy::disallowed_types))]

mod command;
mod environment;
mod files;
mod job;
mod message;
mod outcome;
mod product;
mod project;
mod report;

pub use command::{Command, Configuration};
pub use environment::Environment;
pub use job::{Run, Session};
pub use outcome::{Outcome, Status};
pub use project::Project;
pub use report::{Report, Transcript};
pub use rucc::flags::Input;
pub use rucc::{
    NotAGccInstallation, OutputFile, SystemFolder, Toolchain, ToolchainRequest, would_replace,
};
