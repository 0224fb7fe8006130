//! What the object file has, and what it asks the linker for.

mod facts;
mod table;

pub use facts::{Binding, Emission, Symbol, Visibility};
pub use table::Symbols;
