//! The answers of `__has_attribute`, `__has_builtin`, `__has_feature` and their kin, and what a
//! type checker needs to know of attributes and built-in functions.
//!
//! The long lists are measured from gcc and clang and kept as text, which is searched where it lies:
//! a unit that asks nothing pays nothing.

mod attribute_class;
mod attribute_facts;
mod attributes;
mod availability;
mod avr;
mod builtin_type;
mod builtins;
mod builtins_needs;
mod clang;
mod intrinsics;
mod language;
mod name_hash;
mod name_index;
mod openmp;
mod signatures;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod type_tests;

pub use attribute_class::{AttributeClass, attribute_class};
pub use attribute_facts::{
    AttributeFacts, AttributeSubject, AttributeVerdict, SubjectType, attribute_facts,
};
pub use attributes::{AttributeSyntax, has_attribute};
pub use builtin_type::{BuiltinBase, BuiltinType, predeclared_scalar};
pub use builtins::has_builtin;
pub use builtins_needs::PragmaTargets;
pub use clang::{TriplePart, has_warning, is_identifier, is_target};
pub use clang::{has_constexpr_builtin, has_declspec_attribute};
pub use language::has_feature;
pub use openmp::has_openmp_attribute;
pub use signatures::{BuiltinFunction, builtin_function};
