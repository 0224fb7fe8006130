//! The answers of `__has_attribute`, `__has_builtin`, `__has_feature` and their kin.
//!
//! The long lists are measured from gcc and kept as sorted text, which is searched where it lies:
//! a unit that asks nothing pays nothing.

mod attributes;
mod availability;
mod builtins;
mod language;
#[cfg(test)]
mod tests;

pub use attributes::{AttributeSyntax, has_attribute};
pub use builtins::has_builtin;
pub use language::has_feature;
