//! The macros that identify the operating system and its object format.

use rucc_target::{Arch, Os};

use super::setting::Setting;
use super::writer::Writer;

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
        Os::Windows => write_mingw(out, setting),
        _ => out.flag("__ELF__"),
    }
}

fn write_mingw(out: &mut Writer, setting: &Setting) {
    let is_wide = setting.target.arch == Arch::X86_64;
    out.flag_if(!is_wide, "_X86_");
    out.flag_if(is_wide && setting.flags.has_unwind_tables(setting.target), "__SEH__");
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
    if is_wide {
        out.flag("__MINGW64__");
        out.traditional("WIN64");
        out.flag("_WIN64");
    }
    out.define("__declspec(x)", "__attribute__((x))");
}
