//! Source text, and places in it.

mod comments;
mod file;
mod lines;
mod map;

pub use comments::comments;
pub use file::SourceFile;
pub use map::{Expansion, FileKind, Label, Location, Locator, MapNews, Place, Position, SourceMap};
