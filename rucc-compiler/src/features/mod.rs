//! The answers of `__has_attribute`, `__has_builtin`, `__has_feature` and their kin, and what a
//! type checker needs to know of attributes and built-in functions.
//!
//! The long lists are measured from gcc and kept as text, which is searched where it lies:
//! a unit that asks nothing pays nothing.

mod attribute_facts;
mod attributes;
mod availability;
mod builtin_type;
mod builtins;
mod clang_language;
mod language;
mod name_hash;
mod signatures;
#[cfg(test)]
mod tests;
mod triple_parts;
#[cfg(test)]
mod type_tests;

pub use attribute_facts::{
    AttributeFacts, AttributeSubject, AttributeVerdict, SubjectType, attribute_facts,
};
pub use attributes::{AttributeSyntax, has_attribute};
pub use builtin_type::{BuiltinBase, BuiltinType, predeclared_scalar};
pub use builtins::has_builtin;
pub use clang_language::{has_clang_feature, has_warning, is_identifier};
pub use language::has_feature;
pub use signatures::{BuiltinFunction, builtin_function};
pub use triple_parts::{TriplePart, is_target};
