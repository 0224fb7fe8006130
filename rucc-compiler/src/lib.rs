//! What a compiler does for a target: the flags that it takes, the macros that it predefines, and
//! its answers to `__has_attribute` and its kin. It knows nothing of directives.
//!
//! ```
//! use rucc_compiler::{CodeGeneration, CompilerFlags, FlagEffect, builtin_function, write_builtin};
//! use rucc_lex::Dialect;
//! use rucc_target::Target;
//!
//! let (mut target, dialect) = (Target::from_triple("x86_64-linux-gnu")?, Dialect::default());
//! let mut flags = CompilerFlags::default();
//! assert_eq!(flags.apply("-mavx2", &mut target), FlagEffect::Accepted);
//! assert_eq!(CodeGeneration::new(&target, &dialect, &flags).biggest_alignment, 32);
//!
//! let mut macros = Vec::new();
//! write_builtin(&mut macros, &target, &dialect, &flags);
//! assert!(String::from_utf8(macros)?.contains("#define __AVX2__ 1\n"));
//!
//! let printf = builtin_function(b"__builtin_printf", &target, &dialect, &flags).unwrap();
//! assert!(printf.is_variadic());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Items that are hidden from this documentation are public only so that rucc's other crates can
//! reach them. They may change in any release.

#![forbid(unsafe_code)]

mod features;
mod language;
mod predefined;
mod sorted_table;
mod warning_options;

pub use features::{
    AttributeClass, AttributeFacts, AttributeSubject, AttributeSyntax, AttributeVerdict,
    BuiltinBase, BuiltinFunction, BuiltinType, PragmaTargets, SubjectType, TriplePart,
    attribute_class, attribute_facts, builtin_function, has_attribute, has_builtin,
    has_constexpr_builtin, has_declspec_attribute, has_feature, has_openmp_attribute, has_warning,
    is_identifier, is_target, predeclared_scalar,
};
pub use language::{
    AtomicForm, Behaviour, CallingConvention, Conduct, DerivedResult, ExtendedType, Immediates,
    Number, OwnOptions, Predeclared, SpecialBuiltin, VaList, VaListMember, builtin_never_returns,
};
pub use predefined::{
    CallRules, CodeGeneration, CompilerFlags, FlagClass, FlagEffect, macro_changes, oldest_system,
    predefined_assertions, write_builtin, write_command_line,
};
pub use warning_options::{
    WarningOption, is_absent_warning, pragma_warning_option, warning_option,
};
