//! Diagnostics as text, and the measures of source lines that other formats need too.

#[cfg(feature = "dumps")]
mod columns;
mod excerpt;
mod extent;
mod fix_its;
mod includers;
mod text;

#[cfg(feature = "dumps")]
pub use columns::{ColumnUnit, Columns};
pub use extent::{Extent, Extents};
pub use includers::includers;
pub use text::Renderer;
