//! The feature-test macros of C++.

use rucc_lex::CxxStandard::{self, Cxx11, Cxx14, Cxx17, Cxx20, Cxx23, Cxx26, Cxx98};
use rucc_lex::Language;
use rucc_target::{Arch, Os};

use super::setting::Setting;
use super::writer::Writer;

/// The name of a macro after `__cpp_`, its value, and the first edition and gcc with that value.
/// A later row for the same macro replaces an earlier one.
type Feature = (&'static str, &'static str, CxxStandard, u32);

const FEATURES: &[Feature] = &[
    ("binary_literals", "201304L", Cxx98, 0),
    ("hex_float", "201603L", Cxx98, 0),
    ("runtime_arrays", "198712L", Cxx98, 0),
    ("unicode_characters", "200704L", Cxx11, 0),
    ("raw_strings", "200710L", Cxx11, 0),
    ("unicode_literals", "200710L", Cxx11, 0),
    ("user_defined_literals", "200809L", Cxx11, 0),
    ("lambdas", "200907L", Cxx11, 0),
    ("constexpr", "200704L", Cxx11, 0),
    ("range_based_for", "200907L", Cxx11, 0),
    ("static_assert", "200410L", Cxx11, 0),
    ("decltype", "200707L", Cxx11, 0),
    ("attributes", "200809L", Cxx11, 0),
    ("rvalue_reference", "200610L", Cxx11, 0),
    ("rvalue_references", "200610L", Cxx11, 0),
    ("variadic_templates", "200704L", Cxx11, 0),
    ("initializer_lists", "200806L", Cxx11, 0),
    ("delegating_constructors", "200604L", Cxx11, 0),
    ("nsdmi", "200809L", Cxx11, 0),
    ("inheriting_constructors", "201511L", Cxx11, 0),
    ("ref_qualifiers", "200710L", Cxx11, 0),
    ("alias_templates", "200704L", Cxx11, 0),
    ("return_type_deduction", "201304L", Cxx14, 0),
    ("init_captures", "201304L", Cxx14, 0),
    ("generic_lambdas", "201304L", Cxx14, 0),
    ("constexpr", "201304L", Cxx14, 0),
    ("decltype_auto", "201304L", Cxx14, 0),
    ("aggregate_nsdmi", "201304L", Cxx14, 0),
    ("variable_templates", "201304L", Cxx14, 0),
    ("digit_separators", "201309L", Cxx14, 0),
    ("unicode_characters", "201411L", Cxx17, 0),
    ("static_assert", "201411L", Cxx17, 0),
    ("namespace_attributes", "201411L", Cxx17, 0),
    ("enumerator_attributes", "201411L", Cxx17, 0),
    ("nested_namespace_definitions", "201411L", Cxx17, 0),
    ("fold_expressions", "201603L", Cxx17, 0),
    ("nontype_template_args", "201411L", Cxx17, 0),
    ("range_based_for", "201603L", Cxx17, 0),
    ("constexpr", "201603L", Cxx17, 0),
    ("if_constexpr", "201606L", Cxx17, 0),
    ("capture_star_this", "201603L", Cxx17, 0),
    ("inline_variables", "201606L", Cxx17, 0),
    ("aggregate_bases", "201603L", Cxx17, 0),
    ("deduction_guides", "201703L", Cxx17, 0),
    ("noexcept_function_type", "201510L", Cxx17, 0),
    ("template_auto", "201606L", Cxx17, 0),
    ("structured_bindings", "201606L", Cxx17, 0),
    ("variadic_using", "201611L", Cxx17, 0),
    ("guaranteed_copy_elision", "201606L", Cxx17, 0),
    ("nontype_template_parameter_auto", "201606L", Cxx17, 0),
    ("init_captures", "201803L", Cxx20, 0),
    ("generic_lambdas", "201707L", Cxx20, 0),
    ("designated_initializers", "201707L", Cxx20, 0),
    ("constexpr", "202002L", Cxx20, 0),
    ("constexpr_in_decltype", "201711L", Cxx20, 0),
    ("conditional_explicit", "201806L", Cxx20, 0),
    ("consteval", "201811L", Cxx20, 0),
    ("consteval", "202211L", Cxx20, 14),
    ("constinit", "201907L", Cxx20, 0),
    ("deduction_guides", "201907L", Cxx20, 0),
    ("nontype_template_args", "201911L", Cxx20, 0),
    ("nontype_template_parameter_class", "201806L", Cxx20, 0),
    ("impl_destroying_delete", "201806L", Cxx20, 0),
    ("constexpr_dynamic_alloc", "201907L", Cxx20, 0),
    ("impl_three_way_comparison", "201907L", Cxx20, 0),
    ("aggregate_paren_init", "201902L", Cxx20, 0),
    ("using_enum", "201907L", Cxx20, 0),
    ("size_t_suffix", "202011L", Cxx23, 0),
    ("if_consteval", "202106L", Cxx23, 0),
    ("auto_cast", "202110L", Cxx23, 13),
    ("constexpr", "202110L", Cxx23, 0),
    ("constexpr", "202211L", Cxx23, 13),
    ("deduction_guides", "202207L", Cxx23, 14),
    ("multidimensional_subscript", "202110L", Cxx23, 0),
    ("multidimensional_subscript", "202211L", Cxx23, 13),
    ("named_character_escapes", "202207L", Cxx23, 13),
    ("static_call_operator", "202207L", Cxx23, 13),
    ("implicit_move", "202207L", Cxx23, 13),
    ("explicit_this_parameter", "202110L", Cxx23, 14),
    ("constexpr", "202306L", Cxx26, 14),
    ("constexpr", "202406L", Cxx26, 15),
    ("static_assert", "202306L", Cxx26, 14),
    ("placeholder_variables", "202306L", Cxx26, 14),
    ("structured_bindings", "202403L", Cxx26, 15),
    ("deleted_function", "202403L", Cxx26, 15),
    ("variadic_friend", "202403L", Cxx26, 15),
    ("pack_indexing", "202311L", Cxx26, 15),
    ("pp_embed", "202502L", Cxx26, 15),
];

pub(super) fn write(out: &mut Writer, setting: &Setting) {
    let Language::Cxx(edition) = setting.dialect.language else { return };
    let (flags, gcc) = (&setting.flags.cxx, setting.gcc());
    out.number("__GXX_WEAK__", !flags.no_weak);
    out.flag_if(!setting.flags.no_deprecation_warnings, "__DEPRECATED");
    // avr-gcc's driver switches it off.
    if flags.rtti.unwrap_or(setting.target.arch != Arch::Avr) {
        out.flag("__GXX_RTTI");
        write_feature(out, gcc, "rtti", "199711L");
    }
    out.flag_if(edition >= Cxx11, "__GXX_EXPERIMENTAL_CXX0X__");
    out.flag_if(edition >= Cxx11 && gcc >= 15, "__GXX_CONSTEXPR_ASM__");

    let applies = |&&(_, _, first_edition, first_gcc): &&Feature| {
        edition >= first_edition && gcc >= first_gcc && (gcc > 5 || first_edition < Cxx17)
    };
    let mut features = FEATURES.iter().filter(applies);
    while let Some(&(name, value, ..)) = features.next() {
        let value = match name {
            _ if features.clone().any(|later| later.0 == name) => continue,
            "inheriting_constructors"
                if !flags.new_inheriting_constructors.unwrap_or(flags.abi_version(gcc) >= 11) =>
            {
                "200802L"
            }
            "range_based_for"
                if edition >= Cxx17
                    && gcc >= 15
                    && flags.range_for_temporaries.unwrap_or(edition >= Cxx23) =>
            {
                "202211L"
            }
            _ => value,
        };
        write_feature(out, gcc, name, value);
    }
    write_optional(out, setting, if gcc > 5 { edition } else { edition.min(Cxx14) });
}

/// Defines `__cpp_NAME`. gcc 5, which is Debian's for AVR, lacks a few, and gives none a suffix.
pub(super) fn write_feature(out: &mut Writer, gcc: u32, name: &str, value: &str) {
    if gcc > 5 {
        out.pieces(&["__cpp_", name], &[value]);
    } else if !matches!(name, "hex_float" | "rvalue_references" | "threadsafe_static_init") {
        out.pieces(&["__cpp_", name], &[value.trim_end_matches('L')]);
    }
}

/// The features that have flags of their own.
fn write_optional(out: &mut Writer, setting: &Setting, edition: CxxStandard) {
    let (flags, gcc) = (&setting.flags.cxx, setting.gcc());
    let feature = |out: &mut Writer, is_on: bool, name: &str, value: &str| {
        if is_on {
            write_feature(out, gcc, name, value);
        }
    };
    let has_standard_concepts =
        edition >= Cxx20 || gcc >= 14 && flags.concepts && !flags.concepts_ts && edition >= Cxx17;
    let has_concepts_ts = gcc < 15 && flags.concepts_ts || gcc < 14 && flags.concepts;
    feature(
        out,
        has_standard_concepts || has_concepts_ts,
        "concepts",
        if has_standard_concepts { "202002L" } else { "201507L" },
    );
    for name in ["contracts", "contracts_literal_semantics", "contracts_roles"] {
        feature(out, flags.contracts, name, "201906L");
    }
    feature(out, flags.modules, "modules", "201810L");
    feature(out, flags.coroutines.unwrap_or(edition >= Cxx20), "impl_coroutine", "201902L");
    feature(out, setting.flags.transactional_memory, "transactional_memory", "201500L");
    feature(
        out,
        flags.sized_deallocation.unwrap_or(edition >= Cxx14),
        "sized_deallocation",
        "201309L",
    );
    let alignment = flags.aligned_new.unwrap_or(u32::from(edition >= Cxx17));
    if alignment > 0 {
        feature(out, true, "aligned_new", "201606L");
        let target = setting.target;
        let of_malloc = if (target.os, target.arch) == (Os::MacOs, Arch::Aarch64) {
            16
        } else {
            target.biggest_alignment
        };
        out.number(
            "__STDCPP_DEFAULT_NEW_ALIGNMENT__",
            if alignment == 1 { of_malloc } else { alignment },
        );
    }
    feature(
        out,
        flags.new_template_matching.unwrap_or(edition >= Cxx17),
        "template_template_args",
        "201611L",
    );
    feature(out, !flags.no_threadsafe_statics, "threadsafe_static_init", "200806L");
    feature(out, setting.has_char8(), "char8_t", if gcc >= 13 { "202207L" } else { "201811L" });
    out.flag_if(edition >= Cxx11 && setting.target.os != Os::BareMetal, "__STDCPP_THREADS__");
    feature(out, flags.implicit_constexpr && edition >= Cxx14, "implicit_constexpr", "20211111L");
}
