//! The macros that only C++ has.

use rucc_lex::CxxStandard::{self, Cxx11, Cxx14, Cxx17, Cxx20, Cxx23, Cxx26, Cxx98};
use rucc_lex::Language;
use rucc_target::{Arch, Libc, Os, Variant};

use super::setting::Setting;
use crate::predefined::integers::literal_suffix;
use crate::predefined::writer::{Decimal, Writer};

/// What each edition adds or raises, without `__cpp_`.
const FEATURES: [(CxxStandard, &str); 7] = [
    (
        Cxx98,
        "deleted_function=202403L impl_destroying_delete=201806L named_character_escapes=202207L \
        pack_indexing=202311L placeholder_variables=202306L template_template_args=201611L \
        trivial_relocatability=202502L variadic_friend=202403L",
    ),
    (
        Cxx11,
        "alias_templates=200704L attributes=200809L constexpr=200704 constexpr_in_decltype=201711L \
        decltype=200707L delegating_constructors=200604L inheriting_constructors=201511L \
        initializer_lists=200806L lambdas=200907L nsdmi=200809L range_based_for=200907 raw_strings=200710L \
        ref_qualifiers=200710L rvalue_references=200610L static_assert=202306L static_call_operator=202207L \
        unicode_characters=200704L unicode_literals=200710L user_defined_literals=200809L \
        variadic_templates=200704L",
    ),
    (
        Cxx14,
        "aggregate_nsdmi=201304L binary_literals=201304L constexpr=201304L decltype_auto=201304L \
        digit_separators=201309L generic_lambdas=201304L init_captures=201304L return_type_deduction=201304L \
        variable_templates=201304L",
    ),
    (
        Cxx17,
        "aggregate_bases=201603L capture_star_this=201603L constexpr=201603L deduction_guides=201703L \
        enumerator_attributes=201411L fold_expressions=201603L guaranteed_copy_elision=201606L \
        hex_float=201603L if_constexpr=201606L inline_variables=201606L namespace_attributes=201411L \
        nested_namespace_definitions=201411L noexcept_function_type=201510L nontype_template_args=201411L \
        nontype_template_parameter_auto=201606L range_based_for=201603L structured_bindings=202411L \
        template_auto=201606L variadic_using=201611L",
    ),
    (
        Cxx20,
        "aggregate_paren_init=201902L concepts=202002 conditional_explicit=201806L consteval=202211L \
        constexpr=202002L constexpr_dynamic_alloc=201907L constinit=201907L designated_initializers=201707L \
        generic_lambdas=201707L impl_coroutine=201902L impl_three_way_comparison=201907L \
        init_captures=201803L modules=1 using_enum=201907L",
    ),
    (
        Cxx23,
        "auto_cast=202110L constexpr=202211L explicit_this_parameter=202110L if_consteval=202106L \
        implicit_move=202207L multidimensional_subscript=202211L range_based_for=202211L size_t_suffix=202011L",
    ),
    (Cxx26, "constexpr=202406L"),
];

/// The macros that the standard requires, which even `-undef` keeps.
pub(super) fn write_standard(out: &mut Writer, setting: &Setting) {
    let target = setting.target;
    let alignment = match (target.os, target.arch) {
        (Os::Emscripten | Os::Uefi, _) | (_, Arch::Nvptx64) => 8,
        (_, Arch::Avr) => 1,
        (_, Arch::X86_64) => 16,
        (Os::Linux, Arch::S390x) if target.libc == Libc::Musl => 8,
        (Os::Linux | Os::Android | Os::Windows, _) if target.libc != Libc::Musl => {
            2 * target.pointer.size
        }
        (_, Arch::Aarch64) => 16,
        _ => target.long_double.align.max(target.long_long.align),
    };
    let suffix = literal_suffix(target, target.size_type());
    out.pieces(&["__STDCPP_DEFAULT_NEW_ALIGNMENT__"], &[Decimal::new(alignment).as_str(), suffix]);
    out.flag_if(setting.has_threads(), "__STDCPP_THREADS__");
}

pub(super) fn write(out: &mut Writer, setting: &Setting) {
    let Setting { target, dialect, flags, .. } = setting;
    let Language::Cxx(edition) = dialect.language else { return };
    let mut written = Vec::new();
    for (_, features) in FEATURES.iter().rev().filter(|(first, _)| edition >= *first) {
        for (name, value) in features.split(' ').filter_map(|feature| feature.split_once('=')) {
            if !written.contains(&name) {
                out.pieces(&["__cpp_", name], &[value]);
                written.push(name);
            }
        }
    }
    // Apple's older libraries lack the operators for these.
    let lacks = |macos, ios, watchos| match target.os {
        _ if target.variant() == Variant::Catalyst => false,
        Os::MacOs => setting.is_before(10, macos) || target.version().is_none(),
        Os::Ios | Os::TvOs => setting.is_before(ios, 0) || target.version().is_none(),
        Os::WatchOs => setting.is_before(watchos, 0) || target.version().is_none(),
        _ => false,
    };
    let is_sized = edition >= Cxx14 && target.libc != Libc::MinGw && !lacks(12, 10, 3);
    let is_aligned = edition >= Cxx17 && !lacks(13, 11, 4);
    out.list_if(
        flags.cxx.sized_deallocation.unwrap_or(is_sized),
        "__cpp_sized_deallocation=201309L",
    );
    out.list_if(flags.cxx.aligned_new.map_or(is_aligned, |it| it > 0), "__cpp_aligned_new=201606L");
    out.list_if(flags.has_rtti(), "__cpp_rtti=199711L");
    out.list_if(
        setting.has_exceptions() && !flags.clang.no_cxx_exceptions,
        "__cpp_exceptions=199711L",
    );
    out.list_if(setting.has_char8(), "__cpp_char8_t=202207L");
    out.list_if(
        setting.has_threads() && !flags.cxx.no_threadsafe_statics,
        "__cpp_threadsafe_static_init=200806L",
    );
    out.flag_if(!flags.no_deprecation_warnings, "__DEPRECATED");
    out.list_if(target.ms_extensions, "_NATIVE_WCHAR_T_DEFINED _WCHAR_T_DEFINED");
    out.list_if(!setting.imitates_microsoft(), "__private_extern__=extern");
    if dialect.gnu && target.int128.is_some() {
        out.list("__GLIBCXX_TYPE_INT_N_0=__int128 __GLIBCXX_BITSIZE_INT_N_0=128");
    }
    if let Some(gcc) = setting.claimed_gcc() {
        out.number("__GNUG__", gcc.major);
        out.flag("__GXX_WEAK__");
        out.flag_if(flags.has_rtti(), "__GXX_RTTI");
        out.flag_if(edition >= Cxx11, "__GXX_EXPERIMENTAL_CXX0X__");
    }
}
