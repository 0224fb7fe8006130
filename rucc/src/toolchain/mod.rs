//! Finds a compiler and a target's C library on disk, without running anything.
//!
//! This happens at every start, so it asks the file system only what the answer depends on: one
//! folder listing, one small file, and whether each candidate folder exists.

mod apple;
mod clang;
mod clang_order;
mod compiler;
mod disk;
mod find;
mod gcc_order;
mod installation;
mod known;
#[cfg(all(test, unix))]
mod layout_tests;
mod name;
#[cfg(all(test, unix))]
mod named_tests;
mod nix;
mod program;
mod request;
mod search;
mod specs;
#[cfg(test)]
mod tests;
mod windows;

pub(crate) use compiler::Compiler;
pub use find::{NotAGccInstallation, Toolchain};
pub(crate) use known::{Found, Toolchains};
pub use name::is_launcher;
pub(crate) use name::{Tool, triple_in};
pub(crate) use nix::{package_folders, unfollowed_flag};
pub(crate) use request::CxxLibrary;
pub use request::ToolchainRequest;
pub use search::SystemFolder;
