//! Where files come from.

mod disk;
mod host;
#[cfg(feature = "tools")]
mod memory;
mod normal;
mod source;

pub use disk::Disk;
#[cfg(feature = "tools")]
pub use memory::MemoryFiles;
pub use normal::normalized;
pub use source::{FileContent, FileSystem};
