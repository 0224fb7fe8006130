//! gcc's command line and toolchain search for rucc, and the rucc binary.

mod toolchain;

pub use toolchain::{NotAGccInstallation, SystemFolder, Toolchain, ToolchainRequest};
