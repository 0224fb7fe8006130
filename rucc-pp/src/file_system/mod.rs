//! Where files come from.

mod disk;
mod host;
mod memory;
mod source;

pub use disk::Disk;
pub use memory::{MemoryFiles, normalized};
pub use source::{FileContent, FileSystem};
