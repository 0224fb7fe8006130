//! What clang 22 says of attributes and built-in functions.

mod attributes;
mod builtins;
mod language;
mod platform;
mod triple;

pub use attributes::has_declspec_attribute;
pub(super) use attributes::{has_attribute, has_gnu_attribute};
pub use builtins::has_constexpr_builtin;
pub(super) use builtins::{builtin_function, has_builtin, is_builtin_unsure};
pub(super) use language::has_feature;
pub use language::{has_warning, is_identifier};
pub use triple::{TriplePart, is_target};
