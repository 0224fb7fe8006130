//! The sections of the predefined text, in order.

use rucc_lex::{CStandard, CxxStandard, Dialect, Language};
use rucc_target::{Arch, Family, Libc, Os, Target};

use super::clang;
use super::compiler;
use super::cpu;
use super::cxx;
use super::flags::CompilerFlags;
use super::floats;
use super::integers;
use super::setting::Setting;
use super::system;
use super::writer::Writer;

/// Appends the definitions that gcc shows under `<built-in>`, and rucc's own.
pub fn write_builtin(out: &mut Vec<u8>, target: &Target, dialect: &Dialect, flags: &CompilerFlags) {
    out.reserve(24 << 10);
    let out = &mut Writer::new(out, dialect);
    match target.family() {
        Family::Gcc => write_standard(out, dialect, flags),
        Family::Clang => clang::write_standard(out, target, &dialect.on(target), flags),
    }
    if flags.undef {
        return;
    }
    match target.family() {
        Family::Gcc => write_gcc(out, &Setting::new(target, dialect, flags)),
        Family::Clang => clang::write(out, target, &dialect.on(target), flags),
    }
    out.flag("__rucc__");
    out.define("__rucc_major__", env!("CARGO_PKG_VERSION_MAJOR"));
    out.define("__rucc_minor__", env!("CARGO_PKG_VERSION_MINOR"));
    out.define("__rucc_patchlevel__", env!("CARGO_PKG_VERSION_PATCH"));
    out.string("__rucc_version__", env!("CARGO_PKG_VERSION"));
}

fn write_gcc(out: &mut Writer, setting: &Setting) {
    let Setting { target, dialect, .. } = setting;
    compiler::write_version(out, setting);
    compiler::write_code_generation(out, setting);
    integers::write_data_model(out, setting);
    if dialect.is_cxx() {
        out.number("__GNUG__", setting.gcc());
    }
    integers::write_types(out, setting);
    if dialect.is_cxx() {
        cxx::write(out, setting);
    }
    compiler::write_exceptions_and_abi(out, setting);
    integers::write_limits(out, setting);
    floats::write(out, setting);
    compiler::write_dialect(out, setting);
    compiler::write_atomics(out, setting);
    compiler::write_instrumentation(out, setting);
    integers::write_library_sizes(out, target);
    cpu::write(out, setting);
    system::write(out, setting);
    if setting.has_decimal_floats() && (target.arch.is_x86() || target.arch == Arch::Aarch64) {
        out.flag("__DECIMAL_BID_FORMAT__");
    }
}

/// Appends the definitions that gcc's driver adds under `<command-line>`, before the user's.
pub fn write_command_line(
    out: &mut Vec<u8>,
    target: &Target,
    dialect: &Dialect,
    flags: &CompilerFlags,
) {
    let out = &mut Writer::new(out, dialect);
    if target.family() == Family::Clang {
        return;
    }
    if target.os == Os::BareMetal {
        out.flag_if(target.arch == Arch::Arm, "__USES_INITFINI__");
        return;
    }
    if flags.is_hardened() && !flags.undef {
        if flags.optimization.is_on() {
            // A gcc that was built for glibc 2.34 or older says 2.
            out.define("_FORTIFY_SOURCE", "3");
        }
        out.flag("_GLIBCXX_ASSERTIONS");
    }
    out.flag_if(dialect.is_cxx() && matches!(target.libc, Libc::Glibc | Libc::Musl), "_GNU_SOURCE");
    if target.libc == Libc::MinGw {
        out.flag_if(flags.windows_threads || flags.runs_threads(), "_MT");
        out.flag_if(flags.windows_unicode, "UNICODE");
        // MinGW's driver takes this one away again, which `-dD` shows.
        out.flag_if(flags.pthread, "_REENTRANT");
        out.undefine("_REENTRANT");
    } else {
        out.flag_if(flags.pthread || flags.runs_threads(), "_REENTRANT");
    }
}

/// The macros that the standards require, which even `-undef` keeps.
fn write_standard(out: &mut Writer, dialect: &Dialect, flags: &CompilerFlags) {
    let gcc = dialect.gcc.major;
    out.flag("__STDC__");
    match dialect.language {
        Language::C(edition) => {
            let version = match edition {
                CStandard::C89 => None,
                CStandard::C94 => Some("199409L"),
                CStandard::C99 => Some("199901L"),
                CStandard::C11 => Some("201112L"),
                CStandard::C17 => Some("201710L"),
                CStandard::C23 if gcc < 15 => Some("202000L"),
                CStandard::C23 => Some("202311L"),
                _ => Some("202500L"),
            };
            version.inspect(|version| out.define("__STDC_VERSION__", version));
        }
        Language::Cxx(edition) => {
            let version = match edition {
                CxxStandard::Cxx98 => "199711L",
                CxxStandard::Cxx11 => "201103L",
                CxxStandard::Cxx14 => "201402L",
                CxxStandard::Cxx17 if gcc <= 5 => "201500L",
                CxxStandard::Cxx17 => "201703L",
                CxxStandard::Cxx20 => "202002L",
                _ if gcc < 14 => "202100L",
                CxxStandard::Cxx23 => "202302L",
                _ => "202400L",
            };
            out.define("__cplusplus", version);
        }
        _ => out.flag("__ASSEMBLER__"),
    }
    let first_c = if dialect.gnu { CStandard::C99 } else { CStandard::C11 };
    if dialect.is_since(first_c, CxxStandard::Cxx11) {
        out.flags(&["__STDC_UTF_16__", "__STDC_UTF_32__"]);
    }
    out.number("__STDC_HOSTED__", !flags.freestanding);
    if gcc >= 15 {
        out.define("__STDC_EMBED_NOT_FOUND__", "0");
        out.define("__STDC_EMBED_FOUND__", "1");
        out.define("__STDC_EMBED_EMPTY__", "2");
    }
}
