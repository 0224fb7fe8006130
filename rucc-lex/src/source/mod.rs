//! Source text, and places in it.

mod file;
mod map;

pub use file::SourceFile;
pub use map::{Expansion, FileKind, Label, Location, MapNews, Place, SourceMap};
