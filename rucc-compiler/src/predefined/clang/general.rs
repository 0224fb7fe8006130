//! The macros that describe clang itself, the language, and the code that it was asked to make.

use rucc_lex::{CStandard, Clang, CxxStandard, Dialect, Language};
use rucc_target::{Arch, Libc, Os, Target, Variant};

use super::math::Math;
use super::setting::Setting;
use crate::predefined::flags::{CompilerFlags, Sanitizers, StackProtector};
use crate::predefined::optimization::Optimization;
use crate::predefined::writer::Writer;

/// What every clang defines alike.
const FIXED: &str = "__llvm__=1 __clang__=1 __clang_literal_encoding__=\"UTF-8\" __CONSTANT_CFSTRINGS__=1 \
    __PRAGMA_REDEFINE_EXTNAME=1 __ATOMIC_RELAXED=0 __ATOMIC_CONSUME=1 __ATOMIC_ACQUIRE=2 __ATOMIC_RELEASE=3 \
    __ATOMIC_ACQ_REL=4 __ATOMIC_SEQ_CST=5 __MEMORY_SCOPE_SYSTEM=0 __MEMORY_SCOPE_DEVICE=1 __MEMORY_SCOPE_WRKGRP=2 \
    __MEMORY_SCOPE_WVFRNT=3 __MEMORY_SCOPE_SINGLE=4 __MEMORY_SCOPE_CLUSTR=5 __OPENCL_MEMORY_SCOPE_WORK_ITEM=0 \
    __OPENCL_MEMORY_SCOPE_WORK_GROUP=1 __OPENCL_MEMORY_SCOPE_DEVICE=2 __OPENCL_MEMORY_SCOPE_ALL_SVM_DEVICES=3 \
    __OPENCL_MEMORY_SCOPE_SUB_GROUP=4 __FPCLASS_SNAN=0x0001 __FPCLASS_QNAN=0x0002 __FPCLASS_NEGINF=0x0004 \
    __FPCLASS_NEGNORMAL=0x0008 __FPCLASS_NEGSUBNORMAL=0x0010 __FPCLASS_NEGZERO=0x0020 __FPCLASS_POSZERO=0x0040 \
    __FPCLASS_POSSUBNORMAL=0x0080 __FPCLASS_POSNORMAL=0x0100 __FPCLASS_POSINF=0x0200";

/// The macros that the standards require, which even `-undef` keeps.
pub(in crate::predefined) fn write_standard(
    out: &mut Writer,
    target: &Target,
    dialect: &Dialect,
    flags: &CompilerFlags,
) {
    let setting = Setting::new(target, dialect, flags);
    out.flag_if(!setting.imitates_microsoft() || flags.clang.ms_defines_stdc, "__STDC__");
    out.number("__STDC_HOSTED__", !flags.freestanding);
    out.list("__STDC_UTF_16__ __STDC_UTF_32__ __STDC_EMBED_NOT_FOUND__=0 __STDC_EMBED_FOUND__ __STDC_EMBED_EMPTY__=2");
    out.list(match dialect.language {
        Language::C(CStandard::C89) => "",
        Language::C(CStandard::C94) => "__STDC_VERSION__=199409L",
        Language::C(CStandard::C99) => "__STDC_VERSION__=199901L",
        Language::C(CStandard::C11) => "__STDC_VERSION__=201112L",
        Language::C(CStandard::C17) => "__STDC_VERSION__=201710L",
        Language::C(CStandard::C23) => "__STDC_VERSION__=202311L",
        Language::C(_) => "__STDC_VERSION__=202400L",
        Language::Cxx(_) => "",
        _ => "__STDC_VERSION__=201710L __ASSEMBLER__",
    });
    if let Language::Cxx(edition) = dialect.language {
        out.define("__cplusplus", date_of(edition));
        super::cxx::write_standard(out, &setting);
    }
}

pub(super) fn date_of(edition: CxxStandard) -> &'static str {
    match edition {
        CxxStandard::Cxx98 => "199711L",
        CxxStandard::Cxx11 => "201103L",
        CxxStandard::Cxx14 => "201402L",
        CxxStandard::Cxx17 => "201703L",
        CxxStandard::Cxx20 => "202002L",
        CxxStandard::Cxx23 => "202302L",
        _ => "202400L",
    }
}

pub(super) fn write(out: &mut Writer, setting: &Setting) {
    let Setting { target, dialect, flags, .. } = setting;
    out.list(FIXED);
    write_version(out, setting);
    write_code_generation(out, setting);
    out.flag_if(!dialect.gnu && !setting.imitates_microsoft(), "__STRICT_ANSI__");
    out.flag_if(setting.has_exceptions() && !setting.imitates_microsoft(), "__EXCEPTIONS");
    let has_underscore =
        target.libc == Libc::Apple || (target.os, target.arch) == (Os::Windows, Arch::X86);
    out.define("__USER_LABEL_PREFIX__", if has_underscore { "_" } else { "" });
    let is_bool =
        target.libc == Libc::Apple && (target.arch == Arch::Aarch64 || target.os != Os::MacOs);
    out.number("__OBJC_BOOL_IS_BOOL", is_bool);
    if flags.language().has_blocks(target) {
        out.list("__BLOCKS__ __block=__attribute__((__blocks__(byref)))");
    }
    out.list_if(flags.openmp, "_OPENMP=202011");
    out.list_if(flags.openacc, "_OPENACC=202506");
}

fn write_version(out: &mut Writer, setting: &Setting) {
    let Setting { dialect, flags, .. } = setting;
    let version = dialect.clang().map_or(Clang::MEASURED, |clang| clang.version);
    out.number("__clang_major__", version.major);
    out.number("__clang_minor__", version.minor);
    out.number("__clang_patchlevel__", version.patch);
    let text = flags.version_text.clone().unwrap_or_else(|| format!("Clang {version}"));
    out.string("__VERSION__", &text);
    let number = text.split_once("Clang ").map_or(&text[..], |(_, number)| number);
    // It keeps the space before the vendor's revision, even where there is none.
    out.string(
        "__clang_version__",
        &[number, if number.contains(' ') { "" } else { " " }].concat(),
    );
    if let Some(gcc) = setting.claimed_gcc() {
        out.number("__GNUC__", gcc.major);
        out.number("__GNUC_MINOR__", gcc.minor);
        out.number("__GNUC_PATCHLEVEL__", gcc.patch);
        out.define("__GXX_ABI_VERSION", "1002");
        let is_gnu89 = flags.gnu89_inline || !setting.is_c_since(CStandard::C99);
        out.flag(if is_gnu89 { "__GNUC_GNU_INLINE__" } else { "__GNUC_STDC_INLINE__" });
    }
}

fn write_code_generation(out: &mut Writer, setting: &Setting) {
    let Setting { target, flags, math, .. } = setting;
    out.pic(setting.pic());
    out.flag_if(flags.optimization.is_on(), "__OPTIMIZE__");
    out.flag_if(flags.optimization == Optimization::Size, "__OPTIMIZE_SIZE__");
    out.flag_if(flags.no_inline || !flags.optimization.is_on(), "__NO_INLINE__");
    out.flag_if(math.is_fast(), "__FAST_MATH__");
    out.flag_if(math.contains(Math::NO_ERRNO), "__NO_MATH_ERRNO__");
    out.number("__FINITE_MATH_ONLY__", math.contains(Math::FINITE));
    out.flag_if(flags.sanitizers.contains(Sanitizers::ADDRESS), "__SANITIZE_ADDRESS__");
    out.flag_if(flags.sanitizers.contains(Sanitizers::HWADDRESS), "__SANITIZE_HWADDRESS__");
    out.flag_if(flags.sanitizers.contains(Sanitizers::THREAD), "__SANITIZE_THREAD__");

    let by_default = match target.os {
        Os::OpenBsd | Os::Fuchsia => StackProtector::Strong,
        Os::MacOs
            if target.arch == Arch::X86_64 && target.version().is_none()
                || setting.is_before(10, 5) =>
        {
            StackProtector::Off
        }
        _ if target.libc == Libc::Apple => StackProtector::Default,
        _ => StackProtector::Off,
    };
    out.list(match (flags.stack_protector.unwrap_or(by_default), by_default) {
        _ if target.arch == Arch::Nvptx64 => "",
        (StackProtector::Strong, _) | (StackProtector::Default, StackProtector::Strong) => {
            "__SSP_STRONG__=2"
        }
        (StackProtector::Default, _) => "__SSP__",
        (StackProtector::All, _) => "__SSP_ALL__=3",
        _ => "",
    });
    let protection =
        flags.control_flow_protection.map_or((target.os == Os::OpenBsd).into(), |(last, _)| last);
    if protection != 0 && target.arch.is_x86() {
        out.number("__CET__", protection);
    }
    let has_frames = flags.debug_info || setting.has_exceptions() || has_unwind_tables(setting);
    let takes_directives =
        !matches!(target.os, Os::Windows | Os::Uefi) && target.arch != Arch::Wasm32;
    out.flag_if(
        has_frames && takes_directives && !flags.no_cfi_directives,
        "__GCC_HAVE_DWARF2_CFI_ASM",
    );
}

fn has_unwind_tables(setting: &Setting) -> bool {
    let Setting { target, flags, .. } = setting;
    let by_default = match target.arch {
        Arch::X86 | Arch::X86_64 | Arch::PowerPc | Arch::PowerPc64 => true,
        Arch::Aarch64 => target.variant() != Variant::Elf,
        Arch::Riscv32 | Arch::Riscv64 => target.os != Os::BareMetal,
        _ => matches!(target.os, Os::FreeBsd | Os::NetBsd | Os::Fuchsia),
    };
    // Apple's own processors unwind only at calls, and not at all under `-fno-exceptions`.
    let is_synchronous = target.libc == Libc::Apple && target.arch == Arch::Aarch64;
    let is_needed =
        flags.sanitizers.intersects(Sanitizers::all() - Sanitizers::UNDEFINED - Sanitizers::LEAK);
    let by_default = |kind: bool| (by_default && kind) && !flags.freestanding;
    flags
        .asynchronous_unwind_tables
        .unwrap_or(by_default(!is_synchronous) || is_needed && !flags.freestanding)
        || flags
            .unwind_tables
            .unwrap_or(by_default(is_synchronous && flags.exceptions != Some(false)))
}
