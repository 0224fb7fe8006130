//! The macros that identify the operating system and its object format.

use rucc_target::{Arch, ByteOrder, Libc, Os};

use super::setting::Setting;
use super::writer::{Decimal, Writer};

pub(super) fn write(out: &mut Writer, setting: &Setting) {
    let target = setting.target;
    match target.os {
        Os::Linux => {
            out.flag("__gnu_linux__");
            out.traditional("linux");
            out.traditional("unix");
            if target.arch == Arch::PowerPc64 {
                out.flags(&["__PPC__", "__PPC64__", "__powerpc__", "__powerpc64__", "_CALL_LINUX"]);
            }
            out.flag("__ELF__");
        }
        Os::Windows if target.libc == Libc::MinGw => write_mingw(out, setting),
        Os::Windows => write_msvc(out, setting),
        Os::MacOs => write_macos(out, setting),
        Os::Wasi => out.flags(&["__wasi__", "__wasip1__"]),
        _ => out.flag("__ELF__"),
    }
    // Headers that were written for clang test these.
    if !matches!(target.libc, Libc::Glibc | Libc::MinGw) {
        out.flag_if(target.byte_order == ByteOrder::Little, "__LITTLE_ENDIAN__");
        if (target.int.size, target.long.size, target.pointer.size) == (4, 4, 4) {
            out.flags(&["_ILP32", "__ILP32__"]);
        }
    }
}

fn write_mingw(out: &mut Writer, setting: &Setting) {
    out.flag_if(setting.flags.has_unwind_tables(setting.target), "__SEH__");
    for &prefix in if setting.dialect.gnu { &["__", "_"][..] } else { &["__"] } {
        for convention in ["stdcall", "fastcall", "thiscall", "cdecl"] {
            out.pieces(&[prefix, convention], &["__attribute__((__", convention, "__))"]);
        }
    }
    out.define("__GXX_MERGED_TYPEINFO_NAMES", "0");
    out.define("__GXX_TYPEINFO_EQUALITY_INLINE", "0");
    out.flags(&["__MSVCRT__", "__MINGW32__", "_WIN32"]);
    out.traditional("WIN32");
    out.traditional("WINNT");
    out.define("_INTEGRAL_MAX_BITS", "64");
    out.flag("__MINGW64__");
    out.traditional("WIN64");
    out.flag("_WIN64");
    out.define("__declspec(x)", "__attribute__((x))");
}

fn write_msvc(out: &mut Writer, setting: &Setting) {
    out.flags(&["_WIN32", "_WIN64", "_MSC_BUILD", "_MSC_EXTENSIONS"]);
    out.define("_M_X64", "100");
    out.define("_M_AMD64", "100");
    out.define("_MSC_VER", "1933");
    out.define("_MSC_FULL_VER", "193300000");
    out.define("_INTEGRAL_MAX_BITS", "64");
    out.flag_if(!setting.target.char_is_signed, "_CHAR_UNSIGNED");
    if setting.dialect.is_cxx() {
        out.define("_MSVC_LANG", "__cplusplus");
        out.flags(&["_NATIVE_WCHAR_T_DEFINED", "_WCHAR_T_DEFINED"]);
        out.flag_if(setting.flags.has_rtti(), "_CPPRTTI");
        out.flag_if(setting.flags.has_exceptions(setting.dialect), "_CPPUNWIND");
    }
}

fn write_macos(out: &mut Writer, setting: &Setting) {
    out.flags(&["__APPLE__", "__MACH__", "__DYNAMIC__", "__STDC_NO_THREADS__"]);
    out.define("__APPLE_CC__", "6000");
    if setting.target.arch == Arch::Aarch64 {
        out.flags(&["__arm64", "__arm64__", "__ARM64_ARCH_8__", "__ARM_NEON__"]);
    }
    // clang assumes 10.4 when nothing names a version.
    let version = Decimal::new(setting.flags.macos_version.unwrap_or(1040));
    out.define("__ENVIRONMENT_MAC_OS_X_VERSION_MIN_REQUIRED__", version.as_str());
    out.define("__ENVIRONMENT_OS_VERSION_MIN_REQUIRED__", version.as_str());
}
