//! `__has_feature` and `__has_extension`, which gcc 14 took over from clang.

use rucc_lex::CxxStandard::{Cxx11, Cxx14, Cxx98};
use rucc_lex::{CStandard, Dialect};
use rucc_target::Target;

use super::availability::without_underscores;
use super::clang;
use crate::predefined::{CompilerFlags, Sanitizers};

/// The value of `__has_feature(name)`, or with `extension` that of `__has_extension(name)`.
pub fn has_feature(
    name: &[u8],
    extension: bool,
    target: &Target,
    dialect: &Dialect,
    flags: &CompilerFlags,
) -> bool {
    if dialect.clang().is_some() {
        return clang::has_feature(name, extension, target, dialect, flags);
    }
    let Ok(name) = str::from_utf8(without_underscores(name)) else { return false };
    let extension = extension && !flags.pedantic_errors;
    let cxx =
        |standard, extended| dialect.is_cxx_since(if extension { extended } else { standard });
    match name {
        "address_sanitizer" => flags.sanitizers.contains(Sanitizers::ADDRESS),
        "hwaddress_sanitizer" => flags.sanitizers.contains(Sanitizers::HWADDRESS),
        "thread_sanitizer" => flags.sanitizers.contains(Sanitizers::THREAD),
        "leak_sanitizer" => flags.sanitizers.contains(Sanitizers::LEAK),
        "undefined_behavior_sanitizer" => flags.sanitizers.contains(Sanitizers::UNDEFINED),
        "attribute_deprecated_with_message"
        | "attribute_unavailable_with_message"
        | "enumerator_attributes"
        | "tls" => true,
        "gnu_asm_goto_with_outputs" | "gnu_asm_goto_with_outputs_full" => extension,
        "c_alignas"
        | "c_alignof"
        | "c_atomic"
        | "c_generic_selections"
        | "c_static_assert"
        | "c_thread_local" => {
            dialect.is_c_since(if extension { CStandard::C89 } else { CStandard::C11 })
        }
        "cxx_binary_literals" => extension || dialect.is_since(CStandard::C23, Cxx14),
        "cxx_exceptions" => dialect.is_cxx() && flags.has_exceptions(dialect),
        "cxx_rtti" => dialect.is_cxx() && flags.has_rtti(),
        "cxx_access_control_sfinae" | "cxx_inline_namespaces" | "cxx_variadic_templates" => {
            cxx(Cxx11, Cxx98)
        }
        "cxx_contextual_conversions" => cxx(Cxx14, Cxx98),
        "cxx_init_captures" => cxx(Cxx14, Cxx11),
        _ => name.strip_prefix("cxx_").is_some_and(|name| {
            let is_in = |list: &str| list.split(' ').any(|listed| listed == name);
            dialect.is_cxx_since(Cxx11) && is_in(CXX11)
                || dialect.is_cxx_since(Cxx14) && is_in(CXX14)
        }),
    }
}

/// The features of C++11 that no earlier edition accepts, without their `cxx_`.
const CXX11: &str = "alias_templates alignas alignof attributes auto_type constexpr decltype \
    decltype_incomplete_return_types default_function_template_args defaulted_functions \
    delegating_constructors deleted_functions explicit_conversions generalized_initializers \
    implicit_moves inheriting_constructors lambdas local_type_template_args noexcept \
    nonstatic_member_init nullptr override_control range_for raw_string_literals \
    reference_qualified_functions rvalue_references static_assert strong_enums thread_local \
    trailing_return unicode_literals unrestricted_unions user_literals";

/// The same for C++14.
const CXX14: &str = "aggregate_nsdmi decltype_auto generic_lambdas relaxed_constexpr \
    return_type_deduction variable_templates";
