//! The macros that describe the compiler: its version and the code that it was asked to make.

use rucc_lex::{CStandard, CxxStandard};
use rucc_target::{Arch, IntRank, Libc, Os};

use super::cxx;
use super::flags::{Sanitizers, StackProtector};
use super::optimization::Optimization;
use super::setting::Setting;
use super::writer::{Decimal, Writer};

pub(super) fn write_version(out: &mut Writer, setting: &Setting) {
    let version = setting.dialect.gcc;
    out.number("__GNUC__", version.major);
    out.number("__GNUC_MINOR__", version.minor);
    out.number("__GNUC_PATCHLEVEL__", version.patch);
    if let Some(text) = &setting.flags.version_text {
        out.string("__VERSION__", text);
    } else {
        let [major, minor, patch] = [version.major, version.minor, version.patch].map(Decimal::new);
        out.pieces(
            &["__VERSION__"],
            &["\"", major.as_str(), ".", minor.as_str(), ".", patch.as_str(), "\""],
        );
    }
    for (order, value) in [
        ("RELAXED", "0"),
        ("SEQ_CST", "5"),
        ("ACQUIRE", "2"),
        ("RELEASE", "3"),
        ("ACQ_REL", "4"),
        ("CONSUME", "1"),
    ] {
        out.pieces(&["__ATOMIC_", order], &[value]);
    }
}

pub(super) fn write_code_generation(out: &mut Writer, setting: &Setting) {
    let Setting { flags, math, .. } = setting;
    out.pic(flags.pic(setting.target));
    out.flag_if(flags.sanitizers.intersects(Sanitizers::ADDRESS), "__SANITIZE_ADDRESS__");
    out.flag_if(flags.sanitizers.intersects(Sanitizers::HWADDRESS), "__SANITIZE_HWADDRESS__");
    out.flag_if(flags.sanitizers.contains(Sanitizers::THREAD), "__SANITIZE_THREAD__");
    out.flag_if(flags.optimization == Optimization::Size, "__OPTIMIZE_SIZE__");
    out.flag_if(flags.optimization.is_on(), "__OPTIMIZE__");
    out.flag_if(math.is_fast, "__FAST_MATH__");
    out.flag_if(math.signaling_nans, "__SUPPORT_SNAN__");
    out.flag_if(math.no_errno, "__NO_MATH_ERRNO__");
    if !setting.is_gcc_5() {
        out.flag_if(math.reciprocal, "__RECIPROCAL_MATH__");
        out.flag_if(math.no_signed_zeros, "__NO_SIGNED_ZEROS__");
        out.flag_if(math.no_trapping, "__NO_TRAPPING_MATH__");
        out.flag_if(math.associative, "__ASSOCIATIVE_MATH__");
        out.flag_if(math.rounding, "__ROUNDING_MATH__");
    }
    out.number("__FINITE_MATH_ONLY__", math.finite_only);
}

pub(super) fn write_exceptions_and_abi(out: &mut Writer, setting: &Setting) {
    // avr-gcc's driver switches them off.
    let is_off = setting.target.arch == Arch::Avr && setting.flags.exceptions.is_none();
    if setting.flags.has_exceptions(setting.dialect) && !is_off {
        out.flag("__EXCEPTIONS");
        if setting.dialect.is_cxx() {
            cxx::write_feature(out, setting.gcc(), "exceptions", "199711L");
        }
    }
    let abi = setting.flags.cxx.abi_version(setting.gcc() - u32::from(setting.gcc() == 5));
    out.number("__GXX_ABI_VERSION", abi.saturating_add(1000));
    out.flag_if(
        match (setting.target.libc, setting.target.arch) {
            (Libc::MinGw, Arch::X86_64) => !setting.flags.has_unwind_tables(setting.target),
            (_, arch) => arch == Arch::Avr,
        },
        "__USING_SJLJ_EXCEPTIONS__",
    );
}

pub(super) fn write_dialect(out: &mut Writer, setting: &Setting) {
    let Setting { target, dialect, flags, .. } = setting;
    out.define("__REGISTER_PREFIX__", "");
    let has_underscore =
        flags.leading_underscore.unwrap_or((target.os, target.arch) == (Os::Windows, Arch::X86));
    out.define("__USER_LABEL_PREFIX__", if has_underscore { "_" } else { "" });
    let has_c99 = setting.is_c_since(CStandard::C99) || dialect.is_cxx_since(CxxStandard::Cxx11);
    let is_gnu89 = !has_c99 || flags.gnu89_inline && !dialect.is_cxx();
    out.flag(if is_gnu89 { "__GNUC_GNU_INLINE__" } else { "__GNUC_STDC_INLINE__" });
    out.flag_if(flags.no_inline || !flags.optimization.is_on(), "__NO_INLINE__");
    out.flag_if(!dialect.gnu, "__STRICT_ANSI__");
    out.flag_if(!target.char_is_signed, "__CHAR_UNSIGNED__");
    out.flag_if(dialect.is_cxx() && !target.wchar_is_signed, "__WCHAR_UNSIGNED__");
}

pub(super) fn write_atomics(out: &mut Writer, setting: &Setting) {
    let Setting { target, abilities, .. } = setting;
    let is_atomic = |size| abilities.compare_and_swap.contains(&size);
    for size in [1, 2, 4, 8, 16].into_iter().filter(|&size| is_atomic(size)) {
        out.pieces(&["__GCC_HAVE_SYNC_COMPARE_AND_SWAP_", Decimal::new(size).as_str()], &["1"]);
    }
    let lock_free = |out: &mut Writer, name: &str, rank| {
        let value = if is_atomic(target.int_layout(rank).size) { "2" } else { "1" };
        out.pieces(&["__GCC_ATOMIC_", name, "_LOCK_FREE"], &[value]);
    };
    lock_free(out, "BOOL", IntRank::Char);
    lock_free(out, "CHAR", IntRank::Char);
    if setting.has_char8() {
        lock_free(out, "CHAR8_T", IntRank::Char);
    }
    lock_free(out, "CHAR16_T", target.char16_type().rank);
    lock_free(out, "CHAR32_T", target.char32_type().rank);
    lock_free(out, "WCHAR_T", target.wchar_type().rank);
    lock_free(out, "SHORT", IntRank::Short);
    lock_free(out, "INT", IntRank::Int);
    lock_free(out, "LONG", IntRank::Long);
    lock_free(out, "LLONG", IntRank::LongLong);
    out.flag("__GCC_ATOMIC_TEST_AND_SET_TRUEVAL");
    // C++ needs these, and falls back on a guess.
    let is_guessed = setting.dialect.is_cxx() && target.arch.family() == "riscv";
    if let Some(cache_lines) = abilities.cache_line.clone().or(is_guessed.then_some(32..=32)) {
        out.number("__GCC_DESTRUCTIVE_SIZE", *cache_lines.end());
        out.number("__GCC_CONSTRUCTIVE_SIZE", *cache_lines.start());
    }
    lock_free(out, "POINTER", target.size_rank);
    let has_barrier = !matches!(target.arch, Arch::Riscv32 | Arch::Riscv64 | Arch::Avr);
    out.flag_if(has_barrier, "__HAVE_SPECULATION_SAFE_VALUE");
}

pub(super) fn write_instrumentation(out: &mut Writer, setting: &Setting) {
    let Setting { target, dialect, flags, .. } = setting;
    // On RISC-V, Linux has had the tables by default since gcc 13.
    let is_default = matches!((target.os, target.arch), (Os::Linux, Arch::Riscv32 | Arch::Riscv64))
        && setting.gcc() >= 13
        && flags.asynchronous_unwind_tables.is_none();
    let unwinds = is_default || flags.has_unwind_tables(target) || flags.has_exceptions(dialect);
    // 32-bit Arm unwinds with tables of its own, so only a debugger needs DWARF's there.
    let has_frames =
        (flags.debug_info || unwinds && target.arch != Arch::Arm) && target.arch != Arch::Avr;
    out.flag_if(
        has_frames
            && !flags.no_cfi_directives
            && (target.os, target.arch) != (Os::Windows, Arch::X86_64),
        "__GCC_HAVE_DWARF2_CFI_ASM",
    );
    out.flag("__PRAGMA_REDEFINE_EXTNAME");
    match flags.stack_protector.or(flags.is_hardened().then_some(StackProtector::Strong)) {
        Some(StackProtector::Default) => out.define("__SSP__", "1"),
        Some(StackProtector::All) => out.define("__SSP_ALL__", "2"),
        Some(StackProtector::Strong) => out.define("__SSP_STRONG__", "3"),
        Some(StackProtector::Explicit) => out.define("__SSP_EXPLICIT__", "4"),
        Some(StackProtector::Off) | None => {}
    }
    if flags.openacc {
        out.define("_OPENACC", "201711");
    }
    if flags.openmp {
        out.define("_OPENMP", "201511");
    }
}
