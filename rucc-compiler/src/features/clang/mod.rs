//! What clang 22 says of attributes and built-in functions.

mod attributes;
mod builtins;
mod platform;

pub use attributes::has_declspec_attribute;
pub(super) use attributes::{has_attribute, has_gnu_attribute};
pub use builtins::has_constexpr_builtin;
pub(super) use builtins::{builtin_function, has_builtin};
