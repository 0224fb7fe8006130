//! What a compiler does for a target: the flags that it takes, the macros that it predefines, and
//! its answers to `__has_attribute` and its kin. It knows nothing of directives.
//!
//! Items that are hidden from this documentation are public only so that rucc's other crates can
//! reach them. They may change in any release.

#![forbid(unsafe_code)]

mod features;
mod language;
mod predefined;
mod sorted_table;
mod warning_options;

#[doc(hidden)]
pub use features::{
    AttributeClass, AttributeFacts, AttributeSubject, AttributeSyntax, AttributeVerdict,
    BuiltinBase, BuiltinFunction, BuiltinType, SubjectType, attribute_class, attribute_facts,
    builtin_function, has_attribute, has_builtin, has_constexpr_builtin, has_declspec_attribute,
    has_feature, predeclared_scalar,
};
#[doc(hidden)]
pub use features::{PragmaTargets, has_builtin_after, has_openmp_attribute};
#[doc(hidden)]
pub use features::{TriplePart, has_clang_feature, has_warning, is_identifier, is_target};
#[doc(hidden)]
pub use language::{Behaviour, Conduct, Number, OwnOptions, Predeclared, VaList, VaListMember};
pub use language::{CallingConvention, ExtendedType};
#[doc(hidden)]
pub use predefined::{
    CodeGeneration, CompilerFlags, FlagClass, FlagEffect, macro_changes, oldest_system,
    predefined_assertions, write_builtin, write_command_line,
};
#[doc(hidden)]
pub use warning_options::{WarningOption, pragma_warning_option, warning_option};
