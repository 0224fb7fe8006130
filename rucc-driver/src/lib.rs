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
//! [`Session::open`] and [`Session::parse`] go from flags and a file to a preprocessor or a tree.
//!
//! A [`Command`] is what the arguments say. A [`Session`] adds what is on disk: it turns a command
//! into [`rucc_pp::Options`] with [`Session::configure`], or carries it out with [`Session::run`].
//! A [`Project`] makes a command of each entry of a compilation database.
//!
//! Items that are hidden from this documentation are public only so that rucc's other crates can reach
//! them. They may change in any release.

#![deny(unsafe_code)]
#![cfg_attr(not(test), deny(clippy::disallowed_methods, clippy::disallowed_types))]

mod command;
mod describe;
mod environment;
mod files;
mod job;
mod message;
mod open;
mod outcome;
mod processor;
mod product;
mod project;
mod report;
mod session;
mod toolchain;

pub use command::{Command, Configuration, Input};
pub use environment::Environment;
pub use files::{OutputFile, would_replace};
pub use job::Run;
pub use outcome::{Outcome, Status};
pub use project::Project;
pub use report::Report;
#[doc(hidden)]
pub use report::Transcript;
pub use session::Session;
pub use toolchain::{NotAGccInstallation, SystemFolder, Toolchain, ToolchainRequest};
#[doc(hidden)]
pub use {processor::Processor, toolchain::is_launcher};
