//! The macros of Windows, for MinGW and for Microsoft's library.

use rucc_lex::{CStandard, CxxStandard, Language};
use rucc_target::{Arch, Libc, Variant};

use super::general::date_of;
use super::math::Math;
use super::setting::Setting;
use crate::predefined::language_flags::LanguageFlags;
use crate::predefined::writer::Writer;

pub(super) fn write(out: &mut Writer, setting: &Setting) {
    let target = setting.target;
    out.flag("_WIN32");
    out.flag_if(target.arch != Arch::X86, "_WIN64");
    if target.libc == Libc::MinGw {
        return write_mingw(out, setting);
    }
    let has = |name| setting.processor().has(name);
    out.list(match (target.arch, target.variant()) {
        (_, Variant::Arm64Ec) => "_M_ARM64EC _M_X64=100 _M_AMD64=100",
        (Arch::Aarch64, _) => "_M_ARM64",
        (Arch::X86_64, _) => "_M_X64=100 _M_AMD64=100",
        _ if !target.ms_extensions => "_M_IX86=600",
        _ if has("__SSE2__") => "_M_IX86=600 _M_IX86_FP=2",
        _ if has("__SSE__") => "_M_IX86=600 _M_IX86_FP=1",
        _ => "_M_IX86=600 _M_IX86_FP=0",
    });
    write_language(out, setting);
    write_math(out, setting.math);
}

fn write_mingw(out: &mut Writer, setting: &Setting) {
    let Setting { target, flags, .. } = setting;
    out.traditional("WIN32");
    out.traditional("WINNT");
    out.list("__MINGW32__ __MSVCRT__ __GXX_TYPEINFO_EQUALITY_INLINE=0");
    if target.arch == Arch::X86 {
        out.flag("_X86_");
    } else {
        out.traditional("WIN64");
        out.flag("__MINGW64__");
        out.flag_if(!flags.clang.sjlj_exceptions, "__SEH__");
    }
    out.flag_if(flags.clang.sjlj_exceptions, "__USING_SJLJ_EXCEPTIONS__");
    out.flag_if(flags.windows_unicode, "UNICODE");
    let is_keyword = target.ms_extensions || flags.language().contains(LanguageFlags::DECLSPEC);
    out.list(if is_keyword { "__declspec=__declspec" } else { "__declspec(a)=__attribute__((a))" });
    for prefix in ["_", "__"].into_iter().filter(|_| !target.ms_extensions) {
        for convention in ["cdecl", "stdcall", "fastcall", "thiscall", "pascal"] {
            out.pieces(&[prefix, convention], &["__attribute__((__", convention, "__))"]);
        }
    }
}

fn write_language(out: &mut Writer, setting: &Setting) {
    let Setting { target, dialect, flags, .. } = setting;
    let version = setting.microsoft_version();
    let since = |minor| version.is_some_and(|it| (it.major, it.minor) >= (19, minor));
    out.list("_INTEGRAL_MAX_BITS=64 _MSVC_EXECUTION_CHARACTER_SET=65001");
    out.flag_if(!since(39), "__STDC_NO_THREADS__");
    out.flag_if(!target.char_is_signed, "_CHAR_UNSIGNED");
    out.flag_if(!target.arch.is_x86() && !flags.clang.ms_volatile, "_ISO_VOLATILE");
    out.flag_if(dialect.is_cxx() || setting.is_c_since(CStandard::C23), "__BOOL_DEFINED");
    out.flag_if(target.ms_extensions, "_MSC_EXTENSIONS");
    out.flag_if(flags.pthread || flags.clang.ms_library.is_some(), "_MT");
    if let Some((is_dll, is_debug)) = flags.clang.ms_library {
        out.flag_if(is_dll, "_DLL");
        out.flag_if(is_debug, "_DEBUG");
    }
    if let Some(version) = version {
        let number = version.major * 100 + version.minor;
        out.number("_MSC_VER", number);
        out.number("_MSC_FULL_VER", number * 100_000 + version.patch);
        out.list("_MSC_BUILD _CRT_USE_BUILTIN_OFFSETOF");
        out.flag_if(since(33), "_MSVC_CONSTEXPR_ATTRIBUTE");
    }
    let Language::Cxx(edition) = dialect.language else { return };
    out.list(if flags.has_rtti() { "_CPPRTTI" } else { "_HAS_STATIC_RTTI=0" });
    out.flag_if(setting.has_exceptions() && !flags.clang.no_cxx_exceptions, "_CPPUNWIND");
    if edition >= CxxStandard::Cxx14 && since(0) {
        out.define("_MSVC_LANG", date_of(edition));
    }
    if edition >= CxxStandard::Cxx11 {
        out.flag_if(since(0), "_HAS_CHAR16_T_LANGUAGE_SUPPORT");
        out.list_if(target.ms_extensions, "_RVALUE_REFERENCES_SUPPORTED _RVALUE_REFERENCES_V2_SUPPORTED _NATIVE_NULLPTR_SUPPORTED");
    }
}

/// These name the nearest of Microsoft's `/fp:` modes.
fn write_math(out: &mut Writer, math: Math) {
    out.flag_if(math.contains(Math::CONTRACTS), "_M_FP_CONTRACT");
    out.flag_if(!math.contains(Math::NO_TRAPS), "_M_FP_EXCEPT");
    out.list(match (math.contains(Math::FIXED_ROUNDING), math.is_imprecise()) {
        (true, true) => "_M_FP_FAST",
        (true, false) => "_M_FP_PRECISE",
        (false, false) => "_M_FP_STRICT",
        (false, true) => "",
    });
}
