//! Finds a target's gcc and C library on disk, without running anything.
//!
//! This happens at every start, so it asks the file system only what the answer depends on: one
//! folder listing, one small file, and whether each candidate folder exists.

mod disk;
mod find;
mod folders;
mod installation;
mod known;
#[cfg(test)]
mod tests;

pub use find::{NotAGccInstallation, Toolchain, ToolchainRequest};
pub use folders::SystemFolder;
pub(crate) use known::{Found, Toolchains};
