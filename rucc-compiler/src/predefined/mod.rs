//! The macros that gcc defines before it reads any file.
//!
//! They are written out as the text of `#define` lines, in the order of `gcc -E -dD`. Every size,
//! limit and type name is derived from the [`Target`]; only names that follow from nothing, such as
//! `__linux__`, are spelled out. This runs at every start, so it only copies short strings: the
//! digits of the floating-point limits are worked out by the build script.

mod check;
mod code_generation;
mod compiler;
mod cpu;
mod cxx;
mod flags;
mod floats;
mod gcc_flags;
mod integers;
mod math;
mod system;
#[cfg(test)]
pub(crate) mod tests;
mod writer;

use rucc_lex::{CStandard, CxxStandard, Dialect, Language};
use rucc_target::{Cpu, Libc, Target};

pub use check::{Contradiction, check_predefines};
pub use code_generation::CodeGeneration;
pub use flags::CompilerFlags;
pub(crate) use flags::Sanitizers;
pub use gcc_flags::FlagEffect;

use cpu::Abilities;
use math::MathRules;
use writer::Writer;

/// What the macros are derived from.
struct Setting<'a> {
    target: &'a Target,
    dialect: &'a Dialect,
    flags: &'a CompilerFlags,
    math: MathRules,
    abilities: Abilities,
}

impl<'a> Setting<'a> {
    fn new(target: &'a Target, dialect: &'a Dialect, flags: &'a CompilerFlags) -> Self {
        let math = flags.math.resolve(flags.optimization, dialect);
        let abilities = Abilities::new(target, dialect.gcc.major, &math);
        Self { target, dialect, flags, math, abilities }
    }

    /// The major version of the gcc that is followed.
    fn gcc(&self) -> u32 {
        self.dialect.gcc.major
    }

    /// Whether this is C of at least this edition. Assembler gets the macros of the default C.
    fn is_c_since(&self, edition: CStandard) -> bool {
        match self.dialect.language {
            Language::Assembler => Dialect::c(self.dialect.gcc).is_c_since(edition),
            _ => self.dialect.is_c_since(edition),
        }
    }

    fn has_char8(&self) -> bool {
        match self.dialect.is_cxx() {
            true => self.flags.cxx.char8.unwrap_or(self.dialect.is_cxx_since(CxxStandard::Cxx20)),
            false => self.gcc() >= 13 && self.is_c_since(CStandard::C23),
        }
    }
}

/// Appends the definitions that gcc shows under `<built-in>`, and rucc's own.
pub fn write_builtin(out: &mut Vec<u8>, target: &Target, dialect: &Dialect, flags: &CompilerFlags) {
    out.reserve(24 << 10);
    let out = &mut Writer::new(out, dialect);
    write_standard(out, dialect, flags);
    if flags.undef {
        return;
    }
    let setting = &Setting::new(target, dialect, flags);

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
    if target.has_decimal_floats && target.arch.is_x86() {
        out.flag("__DECIMAL_BID_FORMAT__");
    }

    out.flag("__rucc__");
    out.define("__rucc_major__", env!("CARGO_PKG_VERSION_MAJOR"));
    out.define("__rucc_minor__", env!("CARGO_PKG_VERSION_MINOR"));
    out.define("__rucc_patchlevel__", env!("CARGO_PKG_VERSION_PATCH"));
    out.string("__rucc_version__", env!("CARGO_PKG_VERSION"));
}

/// The definitions that `#pragma GCC target` can change, as they are for `target`.
pub fn switchable_macros(target: &Target, dialect: &Dialect, flags: &CompilerFlags) -> Vec<u8> {
    let mut text = Vec::new();
    if let Cpu::X86(processor) = &target.cpu {
        let setting = &Setting::new(target, dialect, flags);
        cpu::x86::write_switchable(&mut Writer::new(&mut text, dialect), setting, processor);
    }
    text
}

/// Appends the definitions that gcc's driver adds under `<command-line>`, before the user's.
pub fn write_command_line(
    out: &mut Vec<u8>,
    target: &Target,
    dialect: &Dialect,
    flags: &CompilerFlags,
) {
    let out = &mut Writer::new(out, dialect);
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
                CxxStandard::Cxx17 => "201703L",
                CxxStandard::Cxx20 => "202002L",
                _ if gcc < 14 => "202100L",
                _ => "202302L",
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
