//! What the maker of bindings may choose. Implement [`RustOptions`], and hand it to [`bind`](crate::bind).

mod choices;
mod questions;
mod subjects;
mod traits;

pub use choices::{AliasStyle, EnumStyle, MacroStyle, Style, Text, UnionStyle, Visibility};
pub use questions::RustOptions;
pub use subjects::{Enumerator, Field, Subject};
pub use traits::Traits;
